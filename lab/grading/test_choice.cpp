#include "grading/test_choice.hpp"

#include <algorithm>

#include "core/message.hpp"
#include "grading/models/faulty_searches.hpp"
#include "grading/models/model.hpp"
#include "grading/models/near_misses.hpp"
#include "text/strings.hpp"

namespace lab::grading {
namespace {

using Kind = Example::Kind;
using Examples = std::vector<const Example*>;

constexpr std::string_view kAbout[] = {tr_later("the samples"), tr_later("small, ordinary cases"),
                                       tr_later("edges, corners and special cases"),
                                       tr_later("several cases in one input"),
                                       tr_later("long routes and full size")};

constexpr std::size_t kCasesAnInput = 60;
constexpr std::size_t kBulkInputs = 8;
constexpr std::uint64_t kHopelessWork = 1'000'000'000;  // moves

class TestChooser {
 public:
  TestChooser(Suite& suite, Solver& solver, Random& random)
      : suite_(suite),
        solver_(solver),
        random_(random),
        models_(make_models(solver, pool(), Variety::kEnoughToCatch)),
        most_cases_(solver.layout().most_cases()),
        most_queries_(solver.layout().queries_of_a_case().second) {
    catchers_.resize(models_.size());
  }

  void choose_all() {
    choose_samples();
    choose_small();
    Examples intricate;
    for (const Example& example : pool()) {
      if (example.directed) choose(example);
      if (example.intricate) intricate.push_back(&example);
    }
    random_.shuffle(intricate);
    intricate.resize(std::min<std::size_t>(intricate.size(), most_cases_ > 1 ? 4 : 30));
    for (const Example* example : intricate) choose(*example);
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
    if (most_queries_ > 1) add_query_tests(suite_, solver_, random_);
    note_coverage();
  }

 private:
  const std::vector<Example>& pool() const { return *suite_.pool; }

  static bool is_ordinary(const Example& example) {
    return example.kind == Kind::kSmall && example.shape.near && !example.own &&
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
    chosen_[group.value_or(group_for(example))].push_back(&example);
    for (const std::size_t model : caught_by(example)) catchers_[model] = &example;
  }

  void choose_samples() {
    for (const Example& example : pool()) {
      if (example.kind == Kind::kSample) choose(example, kSamples);
    }
    for (const Example& example : pool()) {
      if (chosen_[kSamples].empty() && is_ordinary(example) && example.figure > 2)
        choose(example, kSamples);
    }
    const auto generated = std::find_if(pool().begin(), pool().end(),
                                        [](const Example& example) { return !example.own; });
    if (chosen_[kSamples].empty()) {
      choose(generated != pool().end() ? *generated : pool().front(), kSamples);
    }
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
    Test test = solver_.compose(examples);
    test.about = about;
    test.own = test.own && group != kMany;
    const bool catches = std::count(catchers_.begin(), catchers_.end(), examples.front()) > 0;
    if (examples.front()->directed || catches) test.reason = Test::kForAMistake;
    if (test.own) test.reason = Test::kForTheTeacher;
    return suite_.groups[group].add(std::move(test)).name;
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
    add_test(kMany, {plain.back(), plain.back()}, tr("the same case twice"));
    add_test(kMany, {plain.back(), plain[plain.size() / 2]}, tr("two cases"));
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
      add_test(kMany, cases, tr_n("{n} case", "{n} cases", cases.size()));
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
    const auto first_test = [&](const auto& is_wanted) -> std::string {
      for (const Examples& group : chosen_) {
        const auto found = std::find_if(group.begin(), group.end(), is_wanted);
        if (found != group.end()) return test_of_.at(*found);
      }
      return "";
    };
    // A mistake is said to escape only where that is certain.
    const judge::Output& output = solver_.layout().declaration.output;
    const std::string first = suite_.groups[kSamples].tests[0].name;
    caught.emplace(Mistake::kNeverStops, first);
    if (output.prints_route()) caught.emplace(Mistake::kPathReversed, first);
    if (output.unreachable) {
      caught.emplace(Mistake::kUnreachableUnhandled, first_test([](const Example* example) {
                       return example->status == Status::kUnreachable;
                     }));
    }
    const auto note = [&](Mistake mistake, const std::string& test) {
      if (!test.empty()) caught.emplace(mistake, test);
    };
    if (!caught.contains(Mistake::kNotBreadthFirst)) {
      note(Mistake::kNotBreadthFirst,
           first_test([&](const Example* example) { return misleads_a_stack(solver_, *example); }));
    }
    note(Mistake::kFailsAtFullSize,
         first_test([](const Example* example) { return example->kind == Kind::kLarge; }));
    note(Mistake::kTotalOverflow,
         first_test([](const Example* e) { return e->has_costs && e->figure > INT32_MAX; }));
    note(Mistake::kSearchPerStart,
         first_test([](const Example* e) { return e->starts * e->work > kHopelessWork; }));
    note(Mistake::kStaleEntries, first_test([&](const Example* e) {
           return e->has_costs && !e->input.map && e->kind == Kind::kLarge &&
                  work_with_stale_entries(solver_.bind(e->input)) > kHopelessWork;
         }));
    if (solver_.layout().ask() == Ask::kRegions) {
      note(Mistake::kRecursionTooDeep,
           first_test([](const Example* e) { return e->kind == Kind::kLarge; }));
    }
    if (output.found && !output.prints_length()) {  // any search can tell whether there is a route
      caught.erase(Mistake::kNotBreadthFirst);
      caught.erase(Mistake::kDistanceOverflow);
    }
    if (!suite_.groups[kMany].tests.empty()) {
      caught.emplace(Mistake::kOnlyFirstCase, suite_.groups[kMany].tests[0].name);
      caught.emplace(Mistake::kStateKeptBetweenCases, suite_.groups[kMany].tests[0].name);
    }
    for (const auto& [mistake, test] : caught) suite_.coverage.push_back({mistake, test});
  }

  Suite& suite_;
  Solver& solver_;
  Random& random_;
  std::vector<Model> models_;
  Examples catchers_;  // by model; null while no test tells it from the right answer
  std::array<Examples, kTestGroups.size()> chosen_;
  std::map<const Example*, std::string> test_of_;
  std::int64_t most_cases_, most_queries_;
};

}  // namespace

void choose_tests(Suite& suite, Solver& solver, Random& random) {
  TestChooser(suite, solver, random).choose_all();
}

}  // namespace lab::grading
