#include "scenario/assignment.hpp"

#include <algorithm>

#include "scenario/in_language.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace lab {
namespace {

struct Unit {
  std::string name;
  std::int64_t worth;
};

// "2", "1.5 s" or "500ms", in the unit that is worth 1. A bare number is in the first unit.
std::optional<std::int64_t> to_quantity(const std::string& written,
                                        const std::vector<Unit>& units) {
  const std::string text = lowercase(trim(written));
  const std::size_t end = std::min(text.find_first_not_of("0123456789."), text.size());
  const std::string_view name = trim(std::string_view(text).substr(end));
  const auto unit = std::find_if(units.begin(), units.end(),
                                 [&](const Unit& one) { return name.empty() || one.name == name; });
  std::string digits = text.substr(0, end);
  std::int64_t divisor = 1;
  if (digits.size() > 12 || unit == units.end()) return std::nullopt;
  if (const std::size_t point = digits.find('.'); point != std::string::npos) {
    digits.erase(point, 1);
    for (std::size_t i = point; i < digits.size(); ++i) divisor *= 10;
  }
  const std::optional<std::int64_t> number = to_integer(digits);
  return number ? std::optional(*number * unit->worth / divisor) : std::nullopt;
}

std::chrono::milliseconds read_time(const Node& node) {
  const std::string& text = node.text("'time_limit'");
  const auto time = to_quantity(
      text, {{"s", 1000}, {"sec", 1000}, {"second", 1000}, {"seconds", 1000}, {"ms", 1}});
  if (time && *time >= 100 && *time <= 60'000) return std::chrono::milliseconds(*time);
  node.refuse("'time_limit' must be from 0.1 s to 60 s, written as '2 s' or '500 ms', not " +
              in_quotes(text));
}

std::int64_t read_memory(const Node& node) {
  const std::string& text = node.text("'memory_limit'");
  const auto size = to_quantity(
      text, {{"mb", 1}, {"mib", 1}, {"m", 1}, {"gb", 1024}, {"gib", 1024}, {"g", 1024}});
  if (size && *size >= 16 && *size <= 16'384) return *size;
  node.refuse("'memory_limit' must be from 16 MB to 16 GB, written as '256 MB' or '1 GB', not " +
              in_quotes(text));
}

Assignment::Submit read_submit(const Node& node) {
  const std::string word = canonical_name(node.text("'submit'"));
  if (word == "program") return Assignment::Submit::kProgram;
  if (word == "rule") return Assignment::Submit::kRule;
  node.refuse("'submit' cannot be " + in_quotes(word) + did_you_mean(word, {"program", "rule"}));
}

std::map<std::string, int> read_points(const Node& node) {
  node.allow_keys("'points'", {kTestGroups.begin(), kTestGroups.end()});
  std::map<std::string, int> points;
  int total = 0;
  for (const Node::Entry& group : node.entries("'points'")) {
    total += points[group.key] =
        static_cast<int>(group.value.integer("the points of " + in_quotes(group.key), 0, 10'000));
  }
  if (total == 0) node.refuse("'points' adds up to 0; give some group a point");
  return points;
}

std::map<std::string, std::int64_t> read_largest(const Node& node, const DeclaredInput& input) {
  std::vector<std::string> names;
  for (const auto& [name, least] : input.least_values) names.push_back(name);
  if (names.empty()) node.refuse("'largest' caps numbers that 'judge' reads, but it reads none");
  node.allow_keys("'largest'", names);
  std::map<std::string, std::int64_t> largest;
  for (const Node::Entry& field : node.entries("'largest'")) {
    largest[field.key] = field.value.integer("the largest " + in_quotes(field.key),
                                             input.least_values.at(field.key), INT64_MAX);
  }
  return largest;
}

// A list of words, or one text with blanks between them.
std::vector<std::string> read_words(const Node& node, const std::string& what) {
  std::vector<std::string> words;
  if (node.is_list()) {
    for (const Node& item : node.items(what)) words.push_back(item.text("a word of " + what));
  } else {
    for (const std::string_view word : split(node.text(what), " \t\n")) words.emplace_back(word);
  }
  if (words.empty()) node.refuse(what + " is empty");
  return words;
}

std::vector<std::string> read_command(const Node& node, const std::string& what) {
  const std::vector<std::string> known = {"{sources}", "{main}",     "{program}", "{folder}",
                                          "{class}",   "{encoding}", "{memory}"};
  std::vector<std::string> words = read_words(node, what);
  for (const std::string& word : words) {
    for (std::size_t at = word.find('{'); at != std::string::npos; at = word.find('{', at + 1)) {
      const std::string name = word.substr(at, word.find('}', at) - at + 1);
      if (std::find(known.begin(), known.end(), name) != known.end()) continue;
      node.refuse("unknown placeholder " + in_quotes(name) + " in " + what +
                  did_you_mean(name, known));
    }
  }
  return words;
}

ExtraLanguage read_language(const std::string& name, const Node& node) {
  const std::string what = "the language " + in_quotes(name);
  node.allow_keys(what, {"extensions", "compile", "run", "time_factor", "memory_factor"});
  ExtraLanguage language{.name = name, .run = read_command(node.require("run", what), "'run'")};
  for (const std::string& words : read_words(node.require("extensions", what), "'extensions'")) {
    for (const std::string_view word : split(words, ",*")) {
      language.extensions.push_back((word.starts_with('.') ? "" : ".") + lowercase(word));
    }
  }
  if (const Node* compile = node.find("compile")) {
    language.compile = read_command(*compile, "'compile'");
  }
  if (const Node* factor = node.find("time_factor")) {
    language.time_factor = static_cast<int>(factor->integer("'time_factor'", 1, 100));
  }
  if (const Node* factor = node.find("memory_factor")) {
    language.memory_factor = static_cast<int>(factor->integer("'memory_factor'", 1, 16));
  }
  return language;
}

NamedPath read_path(const Node& node, const std::string& what) {
  std::string path(trim(node.text(what)));
  if (path.empty()) node.refuse(what + " is empty");
  std::replace(path.begin(), path.end(), '\\', '/');  // as written on Windows
  return {path, node.where()};
}

KnownProgram read_known_program(const Node& node, bool right) {
  if (right || !node.is_map()) return {read_path(node, "a program's file"), right};
  node.allow_keys("a wrong program", {"file", "name", "hint"});
  KnownProgram program{read_path(node.require("file", "a wrong program"), "'file'")};
  if (const Node* name = node.find("name")) program.mistake = one_line(name->text("'name'"));
  if (const Node* hint = node.find("hint"))
    program.hint = trim(in_language(*hint, "hint").text("'hint'"));
  return program;
}

std::vector<KnownProgram> read_solutions(const Node& node) {
  node.allow_keys("'solutions'", {"right", "wrong"});
  std::vector<KnownProgram> programs;
  for (const Node::Entry& entry : node.entries("'solutions'")) {
    const Node& list = entry.value;
    for (const Node& item : list.is_list() ? list.items(entry.key) : std::vector{list}) {
      programs.push_back(read_known_program(item, entry.key == "right"));
    }
  }
  return programs;
}

std::map<std::string, std::string> read_statement(const Node& node) {
  node.allow_keys("'statement'", {"task", "input", "output", "samples", "limits", "hand_in"});
  std::map<std::string, std::string> sections;
  for (const Node::Entry& entry : node.entries("'statement'")) {
    sections[entry.key] = in_language(entry.value, entry.key).text(in_quotes(entry.key));
  }
  return sections;
}

}  // namespace

Assignment read_assignment(const Node& node, const DeclaredInput& input) {
  node.allow_keys("'assignment'",
                  {"submit", "seed", "time_limit", "memory_limit", "max_cases", "points", "largest",
                   "languages", "strict", "tests", "solutions", "statement"});
  Assignment assignment;
  if (const Node* submit = node.find("submit")) assignment.submit = read_submit(*submit);
  if (const Node* seed = node.find("seed")) assignment.seed = seed->integer("'seed'", 0, INT64_MAX);
  if (const Node* time = node.find("time_limit")) assignment.time_limit = read_time(*time);
  if (const Node* size = node.find("memory_limit"))
    assignment.memory_limit_mib = read_memory(*size);
  if (const Node* cases = node.find("max_cases")) {
    assignment.max_cases = cases->integer("'max_cases'", input.least_cases, INT32_MAX);
  }
  if (const Node* points = node.find("points")) assignment.points = read_points(*points);
  if (const Node* largest = node.find("largest"))
    assignment.largest = read_largest(*largest, input);
  if (const Node* strict = node.find("strict")) assignment.strict = strict->flag("'strict'");
  if (const Node* languages = node.find("languages")) {
    for (const Node::Entry& entry : languages->entries("'languages'")) {
      assignment.languages.push_back(read_language(entry.key, entry.value));
    }
  }
  if (const Node* tests = node.find("tests")) assignment.tests = read_path(*tests, "'tests'");
  if (const Node* known = node.find("solutions")) assignment.solutions = read_solutions(*known);
  if (const Node* words = node.find("statement")) assignment.statement = read_statement(*words);
  for (const char* key : {"tests", "solutions", "statement"}) {
    if (assignment.submit == Assignment::Submit::kProgram || node.find(key) == nullptr) continue;
    node.find(key)->refuse(in_quotes(key) + " is for assignments that ask for a program");
  }
  return assignment;
}

}  // namespace lab
