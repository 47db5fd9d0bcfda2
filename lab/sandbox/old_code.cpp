#include "sandbox/old_code.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include "embedded/old_code.hpp"
#include "sandbox/outline.hpp"
#include "text/strings.hpp"

namespace lab::sandbox {
namespace {

using Habits = std::vector<OldHabit>;
using HabitKind = OldHabit::Kind;

// Old libraries declared these through one another's headers.
constexpr std::pair<std::string_view, std::string_view> kHeaders[] = {
    {"string.h",
     "memset memcpy memmove memcmp strlen strcmp strncmp strcpy strncpy strcat strchr strstr "
     "strtok"},
    {"stdio.h",
     "scanf printf getchar putchar puts sscanf sprintf fscanf fprintf fgets getc fflush freopen "
     "fopen fclose EOF FILE stdin stdout stderr"},
    {"stdlib.h", "abs exit system malloc calloc realloc free qsort atoi rand srand NULL"},
    {"math.h", "sqrt pow fabs floor ceil log"},
    {"limits.h", "INT_MAX INT_MIN UINT_MAX LONG_MAX LLONG_MAX SHRT_MAX"},
    {"ctype.h", "isdigit isalpha isspace islower isupper tolower toupper"},
    {"stdint.h", "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t INT32_MAX"},
    {"assert.h", "assert"},
    {"time.h", "time clock"},
    {"stdbool.h", "bool true false"},
    {"algorithm",
     "sort stable_sort reverse min max swap find count fill unique min_element max_element "
     "next_permutation lower_bound upper_bound binary_search"},
    {"string", "string getline"},
    {"vector", "vector"},
    {"deque", "deque"},
    {"array", "array"},
    {"utility", "pair make_pair"},
    {"tuple", "tuple tie make_tuple"},
    {"limits", "numeric_limits"},
    {"functional", "greater function"},
};

// How GCC says that it does not know the name which it quotes first; then how Clang does.
constexpr std::string_view kUnknownName[] = {
    "' was not declared",   "' is not a member of 'std'", "' does not name a",
    "' undeclared",         "unknown type name '",        "implicit declaration of",
    "' in namespace 'std'", "' has not been declared",    "use of undeclared identifier '",
    "no template named '",  "call to undeclared "};
constexpr std::string_view kLooseRule[] = {"[-fpermissive]",
                                           "[-Wnarrowing]",
                                           "implicit-int]",
                                           "int-conversion]",
                                           "incompatible-pointer-types]",
                                           "return-mismatch]",
                                           "with no value, in function"};
constexpr std::string_view kWindowsHeaders[] = {"conio.h",  "windows.h", "Windows.h", "stdafx.h",
                                                "StdAfx.h", "pch.h",     "tchar.h"};

template <std::size_t N>
bool has_any(std::string_view line, const std::string_view (&parts)[N]) {
  return std::any_of(parts, parts + N, [&](std::string_view part) { return contains(line, part); });
}

// Of the first thing quoted: `end` from 'end', from 'int end [9]' and from 'void end(int)'.
std::string quoted_name(std::string_view line) {
  const std::vector<std::string_view> parts = split(line, "'");
  if (parts.size() < 2) return "";
  const auto words = split(parts[1].substr(0, parts[1].find_first_of("[(")), " *&");
  const bool plain =
      !words.empty() && std::all_of(words.back().begin(), words.back().end(),
                                    [](char c) { return is_letter(c) || is_digit(c) || c == '_'; });
  return plain ? std::string(words.back()) : "";
}

std::optional<OldHabit> habit_of_unknown(const std::string& name, bool is_c) {
  if (name == "gets") return OldHabit{HabitKind::kGets};
  if (name == "__int64") return OldHabit{HabitKind::kInt64};
  if (name == "scanf_s") return OldHabit{HabitKind::kScanfS};
  for (const auto& [header, names] : kHeaders) {
    const bool of_c = header.ends_with(".h");
    if ((is_c && !of_c) || !contains(" " + std::string(names) + " ", " " + name + " ")) continue;
    return OldHabit{HabitKind::kMissingHeader, name,
                    of_c && !is_c ? "c" + std::string(header.substr(0, header.size() - 2))
                                  : std::string(header)};
  }
  return std::nullopt;
}

std::optional<OldHabit> habit_in(std::string_view line, bool is_c) {
  if (contains(line, "multiple definition of `_start'"))
    return OldHabit{HabitKind::kNameOfLinux, "_start"};
  const std::size_t start = std::min(line.find(" error: "), line.find(" warning: "));
  if (start == std::string_view::npos) return std::nullopt;
  line.remove_prefix(start);
  const std::string name = quoted_name(line);
  if (has_any(line, kUnknownName)) {
    if (std::optional<OldHabit> habit = habit_of_unknown(name, is_c)) return habit;
  }
  if (!name.empty() && contains(line, " as different kind of"))
    return OldHabit{HabitKind::kNameOfLinux, name};
  if (!name.empty() && contains(line, "reference to '") && contains(line, "' is ambiguous"))
    return OldHabit{HabitKind::kNameClash, name};
  for (const std::string_view header : kWindowsHeaders) {
    if (contains(line, " " + std::string(header) + ": No such file") ||
        contains(line, "'" + std::string(header) + "' file not found"))
      return OldHabit{HabitKind::kWindowsHeader, "", std::string(header)};
  }
  if (contains(line, "no return statement in function") ||
      contains(line, "function does not return a value ["))
    return OldHabit{HabitKind::kNoReturn};
  if (has_any(line, kLooseRule) || contains(line, "implicit-function-declaration]"))
    return OldHabit{HabitKind::kLooseRules};
  return std::nullopt;
}

// False if it was known already. One name will do for each missing header.
bool add_habit(Habits& habits, OldHabit habit) {
  const bool known = std::any_of(habits.begin(), habits.end(), [&](const OldHabit& other) {
    return other.kind == habit.kind && other.header == habit.header &&
           (other.name == habit.name || !habit.header.empty());
  });
  if (!known) habits.push_back(std::move(habit));
  return !known;
}

bool learn_habits(Habits& habits, std::string messages, bool is_c) {
  for (const char* quote : {"‘", "’"}) replace_all(messages, quote, "'");
  bool learnt = false;
  for (const std::string_view line : split(messages, "\n")) {
    if (auto habit = habit_in(line, is_c)) learnt = add_habit(habits, std::move(*habit)) || learnt;
  }
  return learnt;
}

// Linux takes the 64 of %I64d for a width, and says nothing.
std::string with_standard_formats(std::string code) {
  for (auto at = code.find("I64"); at != std::string::npos; at = code.find("I64", at + 1)) {
    const std::size_t before = at > 0 ? code.find_last_not_of("-+0123456789", at - 1) : 0;
    if (before != std::string::npos && code[before] == '%' && contains("diuxX", code[at + 3]))
      code.replace(at, 3, "ll");
  }
  return code;
}

std::size_t error_count(const RunResult& result) {
  const std::vector<std::string_view> lines = split(result.errors, "\n");
  return std::count_if(lines.begin(), lines.end(),
                       [](std::string_view line) { return contains(line, " error: "); });
}

class LenientBuild {
 public:
  LenientBuild(const Source& source, const Builder& builder)
      : source_(source),
        language_(source.language),
        builder_(builder),
        lenient_(language_.old_code == OldCode::allowed),
        is_c_(language_.name == "c") {}

  Build build() {
    Build best = under({}, add_sources());
    if (!is_rejected(best)) return best;
    // Another standard has other names in its library.
    Habits clashes, others;
    for (const OldHabit& habit : best.habits)
      (habit.kind == HabitKind::kNameClash ? clashes : others).push_back(habit);
    if (!language_.newer_standard.empty() && clashes.empty()) {
      Build newer = under({language_.newer_standard}, best.habits);
      if (!is_rejected(newer)) return newer;
      if (error_count(newer.result) < error_count(best.result)) best = std::move(newer);
    }
    if (!lenient_) return best;
    for (const std::string& standard : language_.older_standards) {
      Build older = under({standard}, others);
      if (is_rejected(older)) continue;
      if (clashes.empty()) clashes.push_back({HabitKind::kOlderStandard});
      for (const OldHabit& habit : clashes) add_habit(older.habits, habit);
      return older;
    }
    return best;
  }

 private:
  // As against stopped at a limit, which another try would only meet again.
  static bool is_rejected(const Build& build) { return build.result.exit_status != 0; }

  // Returns the habits that no compiler complains of.
  Habits add_sources() const {
    Habits habits;
    for (const SourceFile& file : source_.files) {
      if (language_.old_code == OldCode::unknown) {
        builder_.add_file(file.name, file.bytes);
        continue;
      }
      const std::string standard = with_standard_formats(file.bytes);
      builder_.add_file(file.name, lenient_ ? standard : file.bytes);
      if (standard != file.bytes) add_habit(habits, {HabitKind::kInt64Format});
      if (has_phrase(lowercase(file.bytes), "system(\"pause\")"))
        add_habit(habits, {HabitKind::kPause});
      if (is_c_ && has_phrase(file.bytes, "void main(")) add_habit(habits, {HabitKind::kVoidMain});
    }
    return habits;
  }

  Build under(const Command& standard, Habits habits) {
    constexpr int kMostRounds = 5;  // one error can hide another
    Build build{.habits = std::move(habits)};
    for (int round = 0; round < kMostRounds; ++round) {
      build.flags = lenient_ ? allowances(build.habits) : Command();
      build.flags.insert(build.flags.end(), standard.begin(), standard.end());
      build.result = builder_.compile(build.flags);
      if (language_.old_code == OldCode::unknown) break;
      const bool learnt = learn_habits(build.habits, build.result.errors, is_c_);
      // GCC 12 lets C call gets undeclared, and then loses half of the pointer that it returns.
      const bool lacks_gets = round == 0 && std::any_of(build.habits.begin(), build.habits.end(),
                                                        [](const OldHabit& habit) {
                                                          return habit.kind == HabitKind::kGets;
                                                        });
      if (!learnt || !lenient_ || !(is_rejected(build) || lacks_gets)) break;
    }
    return build;
  }

  Command allowances(const Habits& habits) {
    // Since GCC 8, a C++ function that ends without its `return` runs on into other code. With
    // these flags it returns, as it used to.
    Command flags;
    if (!is_c_) flags = {"-fsanitize=unreachable", "-fsanitize-undefined-trap-on-error"};
    std::string prelude, renamings;
    for (const OldHabit& habit : habits) {
      switch (habit.kind) {
        case HabitKind::kMissingHeader:
          prelude += "#include <" + habit.header + ">\n";
          break;
        case HabitKind::kNameOfLinux:
          renamings += "#define " + habit.name + " " + habit.name + "_\n";
          break;
        case HabitKind::kWindowsHeader:
          add_once(".old/" + habit.header, "");
          flags.insert(flags.end(), {"-idirafter", ".old"});
          prelude += "#define LAB_WINDOWS\n";
          break;
        case HabitKind::kGets:
          prelude += "#define LAB_GETS\n";
          break;
        case HabitKind::kInt64:
          prelude += "#define __int64 long long\n";
          break;
        case HabitKind::kScanfS:
          prelude += "#define LAB_SCANF_S\n";
          break;
        case HabitKind::kVoidMain:
          flags.emplace_back("-Wl,--wrap=main");
          prelude += "#define LAB_VOID_MAIN\n";
          break;
        case HabitKind::kLooseRules:
          flags.insert(flags.end(), {"-fpermissive", "-Wno-narrowing"});
          break;
        default:
          break;
      }
    }
    if (prelude.empty() && renamings.empty()) return flags;
    prelude += embedded::old_code;
    // The library is read first, so that only the student's own names change.
    if (!renamings.empty()) prelude += library_includes() + renamings;
    const std::string name = ".old/" + std::to_string(added_.size()) + ".h";
    add_once(name, prelude);
    flags.insert(flags.end(), {"-include", name});
    return flags;
  }

  std::string library_includes() const {
    std::string text;
    for (const SourceFile& file : source_.files) {
      for (const std::string_view line : split(file.bytes, "\r\n")) {
        const std::vector<std::string_view> words = split(line, " \t#<>\"\xEF\xBB\xBF");
        if (!contains(line, '#') || words.size() < 2 || words[0] != "include") continue;
        const bool is_own =
            std::any_of(source_.files.begin(), source_.files.end(), [&](const SourceFile& own) {
              return ("/" + own.name).ends_with("/" + std::string(words[1]));
            });
        const std::string header = "<" + std::string(words[1]) + ">";
        if (!is_own) text += "#if __has_include(" + header + ")\n#include " + header + "\n#endif\n";
      }
    }
    return text;
  }

  void add_once(const std::string& name, std::string_view bytes) {
    if (added_.insert(name).second) builder_.add_file(name, bytes);
  }

  const Source& source_;
  const Language& language_;
  const Builder& builder_;
  bool lenient_, is_c_;
  std::set<std::string> added_;
};

}  // namespace

Build build_leniently(const Source& source, const Builder& builder) {
  return LenientBuild(source, builder).build();
}

}  // namespace lab::sandbox
