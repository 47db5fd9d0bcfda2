// Tests that put several queries to one map or graph.
#include <algorithm>

#include "core/message.hpp"
#include "grading/cases/value_changes.hpp"
#include "grading/test_choice.hpp"
#include "text/strings.hpp"

namespace lab::grading {
namespace {

using Examples = std::vector<const Example*>;

class QueryTests {
 public:
  QueryTests(Suite& suite, Solver& solver, Random& random)
      : suite_(suite), solver_(solver), random_(random) {}

  void add_all() {
    constexpr std::size_t kInputs = 10;
    constexpr std::int64_t kMostQueries = 10'000;
    Examples small, large;
    for (const Example& example : *suite_.pool) {
      if (example.kind == Example::Kind::kLarge) large.push_back(&example);
      if (example.kind <= Example::Kind::kMedium && example.shape.depth > 1)
        small.push_back(&example);
    }
    random_.shuffle(small);
    for (std::size_t i = 0; i < std::min(small.size(), kInputs); ++i) {
      // Where an input has several cases, some tests have two.
      const bool two = i % 2 == 1 && solver_.layout().most_cases() > 1;
      add(kMany, two ? Examples{small[i - 1], small[i]} : Examples{small[i]}, i < 2 ? 2 + i : 30);
    }
    const auto by_work = [](const Example* a, const Example* b) { return a->work < b->work; };
    if (!small.empty())
      add(kMany, {*std::min_element(small.begin(), small.end(), by_work)}, kMostQueries);
    random_.shuffle(large);
    for (std::size_t i = 0; i < std::min<std::size_t>(large.size(), 2); ++i)
      add(kLarge, {large[i]}, kMostQueries);
  }

 private:
  // Together the queries cost a plain program little more than one search of full size does.
  void add(GroupIndex group, const Examples& firsts, std::int64_t wanted) {
    std::vector<Example> all;
    for (const Example* first : firsts) {
      const auto affordable = static_cast<std::int64_t>(3 * solver_.most_states() / first->work);
      const std::int64_t count =
          std::min({wanted, affordable, solver_.layout().queries_of_a_case().second});
      all.push_back(*first);
      for (Example& query : more_queries(solver_, *first, count - 1, random_))
        all.push_back(std::move(query));
    }
    Examples queries;
    for (const Example& query : all) queries.push_back(&query);
    if (queries.size() < 2 || !solver_.can_compose(queries)) return;
    Test test = solver_.compose(queries);
    test.about = tr_n("{n} query", "{n} queries", queries.size());
    test.own = false;
    suite_.groups[group].add(std::move(test));
  }

  Suite& suite_;
  Solver& solver_;
  Random& random_;
};

}  // namespace

void add_query_tests(Suite& suite, Solver& solver, Random& random) {
  QueryTests(suite, solver, random).add_all();
}

}  // namespace lab::grading
