// Chooses tests from a pool of examples: the directed ones, a few at random, and then whichever
// tell the most models of mistakes from the right answer.
#include "grading/suite.hpp"

#include <algorithm>
#include <numeric>

#include "grading/cases/pool.hpp"
#include "grading/cases/rule_audit.hpp"
#include "grading/models/model.hpp"
#include "text/strings.hpp"

namespace lab::grading {
namespace {

using Kind = Example::Kind;
using Examples = std::vector<const Example*>;

enum GroupIndex { kSamples, kSmall, kSpecial, kMany, kLarge };
constexpr int kUsualPoints[] = {10, 30, 25, 15, 20};
constexpr std::string_view kAbout[] = {"the samples", "small, ordinary cases",
                                       "edges, corners and special cases",
                                       "several cases in one input", "long routes and full size"};

constexpr std::size_t kMostSamples = 3;
constexpr std::size_t kCasesAnInput = 60;
constexpr std::size_t kBulkInputs = 8;

// Shares the points of absent groups among the rest, in proportion.
void share_points(const Assignment& terms, Suite& suite) {
  int total = 0, present = 0;
  for (std::size_t i = 0; i < suite.groups.size(); ++i) {
    Group& group = suite.groups[i];
    const auto given = terms.points.find(group.name);
    group.points = terms.points.empty()          ? kUsualPoints[i]
                   : given != terms.points.end() ? given->second
                                                 : 0;
    total += group.points;
    present += group.tests.empty() ? 0 : group.points;
  }
  std::erase_if(suite.groups, [](const Group& group) { return group.tests.empty(); });
  int left = suite.max_score = total;
  for (Group& group : suite.groups)
    left -= group.points = group.points * total / std::max(present, 1);
  std::max_element(suite.groups.begin(), suite.groups.end(), [](const Group& a, const Group& b) {
    return a.points < b.points;
  })->points += left;
}

class SuiteBuilder {
 public:
  explicit SuiteBuilder(Suite& suite)
      : suite_(suite), solver_(*suite.scenario), random_(suite.seed) {
    suite.pool = std::make_shared<const std::vector<Example>>(draw_pool(solver_, random_));
    audit_rule(*suite.scenario, pool());
    models_ = make_models(solver_, pool(), Variety::kEnoughToCatch);
    catchers_.resize(models_.size());
    const judge::Framing& framing = solver_.layout().declaration.cases;
    most_cases_ =
        framing.kind == judge::Framing::Kind::kOnce
            ? 1
            : std::min(suite.scenario->terms.max_cases.value_or(INT32_MAX), framing.max_count);
  }

  void build() {
    choose_samples();
    choose_small();
    int intricate_left = most_cases_ > 1 ? 4 : 30;
    for (const Example& example : pool()) {
      if (example.directed || (example.intricate && intricate_left-- > 0)) choose(example);
    }
    choose_by_mutation();
    if (most_cases_ == 1) choose_for_variety();
    for (std::size_t i = 0; i < kTestGroups.size(); ++i) {
      suite_.groups.push_back(
          {std::string(kTestGroups[i]), std::string(kAbout[i]), 0, i == kSamples});
      // The smallest first, so that a failure is met in its plainest form.
      std::stable_sort(
          chosen_[i].begin(), chosen_[i].end(), [&](const Example* a, const Example* b) {
            return i != kSamples &&
                   std::pair(a->text.size(), a->figure) < std::pair(b->text.size(), b->figure);
          });
      for (const Example* example : chosen_[i])
        test_of_[example] = add_test(i, {example}, example->about);
    }
    if (most_cases_ > 1) add_many();
    note_coverage();
    share_points(suite_.scenario->terms, suite_);
  }

 private:
  const std::vector<Example>& pool() const { return *suite_.pool; }

  static bool is_ordinary(const Example& example) {
    return example.kind == Kind::kSmall && example.shape.near &&
           example.status != Status::kUnreachable && !example.start_is_goal();
  }

  std::vector<std::size_t> caught_by(const Example& example) {
    std::vector<std::size_t> caught;
    const Problem problem = solver_.bind(example.input);
    for (std::size_t i = 0; i < models_.size(); ++i) {
      if (catchers_[i] != nullptr || models_[i].is_loose()) continue;
      if (models_[i].forecast(example, problem).stance == Forecast::Stance::kWrong)
        caught.push_back(i);
    }
    return caught;
  }

  void choose(const Example& example, std::optional<GroupIndex> group = std::nullopt) {
    if (!test_of_.emplace(&example, "").second) return;
    chosen_[group.value_or(example.kind >= Kind::kLong ? kLarge : kSpecial)].push_back(&example);
    for (const std::size_t model : caught_by(example)) catchers_[model] = &example;
  }

  void choose_samples() {
    for (const Example& example : pool()) {
      if (example.kind == Kind::kSample && chosen_[kSamples].size() < kMostSamples) {
        choose(example, kSamples);
      }
    }
    for (const Example& example : pool()) {
      if (chosen_[kSamples].empty() && is_ordinary(example) && example.figure > 2)
        choose(example, kSamples);
    }
    if (chosen_[kSamples].empty()) choose(pool().front(), kSamples);
  }

  // Where an input holds one case, these stand in for the bulk that `many` would bring.
  void choose_small() {
    Examples ordinary;
    for (const Example& example : pool()) {
      if (is_ordinary(example)) ordinary.push_back(&example);
    }
    if (!ordinary.empty()) choose(*ordinary.front(), kSmall);  // the smallest there is
    random_.shuffle(ordinary);
    std::stable_partition(ordinary.begin(), ordinary.end(),
                          [](const Example* example) { return example->figure > 2; });
    ordinary.resize(std::min<std::size_t>(ordinary.size(), most_cases_ > 1 ? 5 : 20));
    for (const Example* example : ordinary) choose(*example, kSmall);
  }

  // Against mistakes that no model foresees. Mostly, the longer of two routes is taken.
  void choose_for_variety() {
    constexpr std::size_t kExtraTests = 24;
    Examples rest;
    for (const Example& example : pool()) {
      if (example.kind <= Kind::kMedium && !test_of_.contains(&example)) rest.push_back(&example);
    }
    random_.shuffle(rest);
    for (std::size_t i = 0; i + 1 < std::min(rest.size(), 2 * kExtraTests); i += 2) {
      choose(*rest[i % 8 != 0 && rest[i + 1]->figure > rest[i]->figure ? i + 1 : i]);
    }
  }

  // Greedy set cover, a batch of the pool at a time, so that most models are soon out of the way.
  void choose_by_mutation() {
    constexpr std::size_t kBatch = 48;
    for (std::size_t first = 0; first < pool().size(); first += kBatch) {
      std::vector<std::vector<std::size_t>> catches;
      for (std::size_t i = first; i < std::min(first + kBatch, pool().size()); ++i) {
        catches.push_back(caught_by(pool()[i]));
      }
      while (true) {
        const auto best =
            std::max_element(catches.begin(), catches.end(),
                             [](const auto& a, const auto& b) { return a.size() < b.size(); });
        if (best->empty()) break;
        choose(pool()[first + (best - catches.begin())]);
        for (std::vector<std::size_t>& caught : catches) {
          std::erase_if(caught, [&](std::size_t model) { return catchers_[model] != nullptr; });
        }
      }
    }
  }

  std::string add_test(std::size_t group, const Examples& examples, const std::string& about) {
    std::vector<Test>& tests = suite_.groups[group].tests;
    Test& test = tests.emplace_back(solver_.compose(examples));
    test.about = about;
    // Judges call their samples sample-1 and so on.
    const std::string stem = group == kSamples
                                 ? "sample-"
                                 : suite_.groups[group].name + (tests.size() < 10 ? "-0" : "-");
    test.name = stem + std::to_string(tests.size());
    return test.name;
  }

  void add_many() {
    Examples rest;
    for (const Example& example : pool()) {
      if (example.kind <= Kind::kMedium) rest.push_back(&example);
    }
    random_.shuffle(rest);
    std::stable_partition(rest.begin(), rest.end(),
                          [](const Example* example) { return example->intricate; });
    Examples plain = chosen_[chosen_[kSmall].empty() ? kSamples : kSmall];
    add_test(kMany, {plain.back(), plain.back()}, "the same case twice");
    add_test(kMany, {plain.back(), plain[plain.size() / 2]}, "two cases");
    // An input costs a plain program less than one case of full size does.
    const std::uint64_t most_work = 3 * solver_.most_states();
    auto next = rest.begin();
    for (std::size_t made = 0; made < kBulkInputs && next != rest.end(); ++made) {
      const std::size_t most = std::min<std::size_t>(most_cases_, made == 0 ? 8 : kCasesAnInput);
      Examples cases;
      for (std::uint64_t work = 0; next != rest.end() && cases.size() < most; ++next) {
        work += std::max((*next)->work, clearing_work());
        if (work > most_work && cases.size() > 1) break;
        cases.push_back(*next);
      }
      add_test(kMany, cases, counted(cases.size(), "case"));
    }
  }

  // A program may clear arrays of full size for every case, however small that is.
  std::uint64_t clearing_work() const {
    std::uint64_t most = 0;
    for (const Example& example : pool()) most = std::max(most, example.work);
    return most / 64;
  }

  void note_coverage() {
    std::map<Mistake, std::string> caught;
    for (std::size_t i = 0; i < models_.size(); ++i) {
      if (catchers_[i] != nullptr) caught.emplace(models_[i].mistake, test_of_.at(catchers_[i]));
    }
    const auto test_in = [&](GroupIndex group, const auto& is_wanted) {
      const auto found = std::find_if(chosen_[group].begin(), chosen_[group].end(), is_wanted);
      return found != chosen_[group].end() ? test_of_.at(*found) : "";
    };
    // The rest have no exact model, but any test of the right kind exposes them.
    const judge::Output& output = solver_.layout().declaration.output;
    const std::string first = suite_.groups[kSamples].tests[0].name;
    caught.emplace(Mistake::kNeverStops, first);
    if (output.prints_route()) caught.emplace(Mistake::kPathReversed, first);
    if (output.unreachable) caught.emplace(Mistake::kUnreachableUnhandled, "");
    if (output.found) {
      caught.emplace(Mistake::kNotBreadthFirst, test_in(kSmall, [](const Example* example) {
                       return !example->shape.whole && !example->shape.tree && example->figure > 2;
                     }));
    }
    caught.emplace(Mistake::kFailsAtFullSize, test_in(kLarge, [](const Example* example) {
                     return example->kind == Kind::kLarge;
                   }));
    if (caught.at(Mistake::kFailsAtFullSize).empty() && pool().back().shape.whole) {
      caught.erase(Mistake::kFailsAtFullSize);  // every input is small
    }
    if (most_cases_ > 1) {
      caught.emplace(Mistake::kOnlyFirstCase, suite_.groups[kMany].tests[0].name);
      caught.emplace(Mistake::kStateKeptBetweenCases, suite_.groups[kMany].tests[0].name);
    }
    if (std::any_of(pool().begin(), pool().end(), [](const Example& e) { return !e.shape.near; })) {
      caught.emplace(Mistake::kRevisitsStates, "");
    }
    for (const auto& [mistake, test] : caught) suite_.coverage.push_back({mistake, test});
  }

  Suite& suite_;
  Solver solver_;
  Random random_;
  std::vector<Model> models_;
  Examples catchers_;  // by model; null while no test tells it from the right answer
  std::array<Examples, kTestGroups.size()> chosen_;
  std::map<const Example*, std::string> test_of_;
  std::int64_t most_cases_ = 1;
};

}  // namespace

Suite build_suite(const LoadedScenario& scenario, std::uint64_t seed) {
  Suite suite{std::make_shared<const LoadedScenario>(scenario), seed};
  SuiteBuilder(suite).build();
  return suite;
}

}  // namespace lab::grading
