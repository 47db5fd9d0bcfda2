#include "grading/cases/own_tests.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "judge/input_reader.hpp"
#include "judge/input_writer.hpp"
#include "system/files.hpp"
#include "text/strings.hpp"

namespace lab::grading {
namespace {

constexpr std::size_t kMostOwnTests = 1000;

// With one blank between words, no blank at a line's ends, and no empty line at the end.
std::string squeezed(std::string_view text) {
  std::string out;
  LineReader lines(text);
  while (const auto line = lines.next()) {
    std::string_view gap;
    for (const std::string_view word : split(*line, " \t")) {
      (out += gap) += word;
      gap = " ";
    }
    out += '\n';
  }
  return out.substr(0, out.find_last_not_of('\n') + 1);
}

// By their path without its ending, and then by that ending.
std::map<std::string, std::map<std::string, std::string>> files_by_stem(const fs::path& folder,
                                                                        const Where& named_at) {
  std::error_code error;
  std::map<std::string, std::map<std::string, std::string>> files;
  for (const auto& entry : fs::recursive_directory_iterator(folder, error)) {
    const fs::path& path = entry.path();
    const std::string ending = lowercase(path.extension().string());
    if (ending != ".in" && ending != ".ans" && ending != ".out") continue;
    if (path.filename().string().starts_with('.') || entry.is_directory()) continue;
    files[fs::path(path).replace_extension().string()][ending] = path.string();
  }
  const std::string name = in_quotes(folder.string());
  if (error) throw InputError(named_at, "cannot read the folder " + name + ": " + error.message());
  if (files.empty()) throw InputError(named_at, name + " holds no test, such as 1.in with 1.ans");
  if (files.size() > kMostOwnTests) {
    throw InputError(named_at, name + " holds more than " + counted(kMostOwnTests, "test"));
  }
  return files;
}

OwnTest read_own_test(const LoadedScenario& scenario,
                      const std::map<std::string, std::string>& files) {
  const auto answer = files.find(files.contains(".ans") ? ".ans" : ".out");
  if (!files.contains(".in") || answer == files.end()) {
    throw InputError(Where::named(files.begin()->second),
                     files.contains(".in") ? "there is no .ans or .out file beside this test"
                                           : "there is no .in file beside this answer");
  }
  OwnTest test{files.at(".in"), answer->second, read_bytes(files.at(".in"))};
  const std::string bytes = read_bytes(test.answer_file);
  LineReader lines(bytes);
  while (const auto line = lines.next()) (test.answer += *line) += '\n';
  judge::InputReader reader(*scenario.declaration, *scenario.base.setting,
                            judge::bytes_of(test.input), test.input_file);
  while (auto one = reader.next()) test.cases.push_back(std::move(*one));
  const Where where = Where::named(test.input_file);
  if (test.cases.empty()) throw InputError(where, "this test holds no case");
  const std::size_t count =
      scenario.declaration->queries ? test.cases.back().position.set : test.cases.size();
  if (std::cmp_greater(count, scenario.terms.max_cases.value_or(INT64_MAX))) {
    throw InputError(where, "this test holds " + counted(count, "case") +
                                ", which is more than the assignment's 'max_cases'");
  }
  return test;
}

// Nothing where the scenario's maps do not tell, as when they are lists of cells.
std::optional<bool> are_maps_spaced(const Scenario& scenario) {
  constexpr int kCellsCompared = 16;
  for (const Case& one : scenario.cases) {
    const WrittenGrid* map = one.setting->map.get();
    if (map == nullptr || map->row_lines.empty() || map->grid->cols < 2) continue;
    std::vector<std::string> cells;
    for (int col = 0; col < std::min(map->grid->cols, kCellsCompared); ++col) {
      cells.push_back(map->grid->symbol(col));
    }
    const std::string written = squeezed(map->where_is({}).quote());
    if (contains(written, join(cells, ""))) return false;
    if (contains(written, join(cells, " "))) return true;
  }
  return std::nullopt;
}

bool can_be_packed(const judge::GridRead& map) {
  return !map.numbers || (map.numbers->low.number >= 0 && map.numbers->high.name.empty() &&
                          map.numbers->high.number <= 9);
}

class SpacingFitter {
 public:
  SpacingFitter(const LoadedScenario& scenario, const std::vector<OwnTest>& tests)
      : declaration_(*scenario.declaration), origin_(scenario.base.setting->origin) {
    constexpr std::size_t kEnoughBytes = 1 << 18;
    for (const OwnTest& test : tests) tests_.push_back(&test);
    std::stable_sort(tests_.begin(), tests_.end(), [](const OwnTest* a, const OwnTest* b) {
      return a->input.size() < b->input.size();
    });
    for (std::size_t bytes = 0; texts_.size() < tests_.size() && bytes < kEnoughBytes;) {
      bytes += texts_.emplace_back(squeezed(tests_[texts_.size()]->input)).size();
    }
  }

  // Each right choice carries the agreement further into the tests, so one at a time will do.
  // `fixed` has a 1 for each choice that the scenario has made.
  std::string fit(const std::string& declared, const std::string& fixed) {
    std::string best = declared;
    const Agreement at_first = agreement(declared);
    Agreement most = at_first;
    for (std::size_t turn = 0; turn < best.size() * best.size(); ++turn) {
      const std::size_t i = turn % best.size();
      if (most.tests == texts_.size()) break;
      if (fixed[i] == '1') continue;
      std::string other = best;
      other[i] = other[i] == '1' ? '0' : '1';
      const Agreement found = agreement(other);
      if (found.bytes <= most.bytes) continue;
      best = other;
      most = found;
    }
    return most.tests > at_first.tests ? best : declared;
  }

  void check_lines() const {
    const auto lines_of = [](std::string text) {
      std::erase(text, ' ');
      const std::vector<std::string_view> lines = split(text, "\n");
      return std::vector<std::string>(lines.begin(), lines.end());
    };
    for (std::size_t i = 0; i < texts_.size(); ++i) {
      if (lines_of(texts_[i]) == lines_of(written(i))) return;
    }
    const std::string ours = written(0);
    const auto [at, own_at] =
        std::mismatch(ours.begin(), ours.end(), texts_[0].begin(), texts_[0].end());
    const std::size_t start = std::string_view(ours).substr(0, at - ours.begin()).rfind('\n') + 1;
    const auto line = static_cast<int>(1 + std::count(texts_[0].begin(), own_at, '\n'));
    throw InputError(Where::start_of(tests_[0]->input_file, tests_[0]->input).at_line(line),
                     "generated tests would have " +
                         in_quotes(ours.substr(start, ours.find('\n', start) - start)) +
                         " on this line; change 'read' so that it has the lines of your tests");
  }

 private:
  struct Agreement {
    std::size_t tests = 0, bytes = 0;
  };

  std::string written(std::size_t test) const {
    return squeezed(judge::write_input(declaration_, origin_, tests_[test]->cases));
  }

  Agreement agreement(const std::string& spacing) {
    declaration_.set_spacing(spacing);
    Agreement sum;
    for (std::size_t i = 0; i < texts_.size(); ++i) {
      const std::string ours = written(i);
      sum.tests += ours == texts_[i] ? 1 : 0;
      sum.bytes +=
          std::mismatch(ours.begin(), ours.end(), texts_[i].begin(), texts_[i].end()).first -
          ours.begin();
    }
    return sum;
  }

  judge::Declaration declaration_;
  int origin_;
  std::vector<const OwnTest*> tests_;  // the smallest first
  std::vector<std::string> texts_;     // of enough of them, squeezed
};

}  // namespace

std::vector<OwnTest> read_own_tests(const LoadedScenario& scenario) {
  std::vector<OwnTest> tests;
  if (const std::optional<NamedPath>& folder = scenario.terms.tests) {
    const fs::path path = scenario.path.parent_path() / folder->path;
    for (const auto& [stem, files] : files_by_stem(path, folder->where)) {
      tests.push_back(read_own_test(scenario, files));
    }
  }
  return tests;
}

void learn_spacing(LoadedScenario& scenario, const std::vector<OwnTest>& tests) {
  judge::Declaration& declaration = *scenario.declaration;
  const judge::GridRead* map = declaration.grid();
  const bool is_open = map != nullptr && !map->says_spaced && can_be_packed(*map);
  std::string spacing = declaration.spacing();
  std::string fixed = spacing;  // an empty line that is declared stays
  fixed[0] = is_open ? '0' : '1';
  fixed[1] = '0';
  if (const auto spaced = is_open ? are_maps_spaced(scenario) : std::nullopt) {
    spacing[0] = *spaced ? '1' : '0';
  }
  declaration.set_spacing(spacing);
  if (tests.empty()) return;
  declaration.set_spacing(SpacingFitter(scenario, tests).fit(spacing, fixed));
  SpacingFitter(scenario, tests).check_lines();
}

}  // namespace lab::grading
