#include "grading/soundness.hpp"

#include <algorithm>

#include "grading/test_choice.hpp"
#include "judge/checker.hpp"
#include "judge/promises.hpp"
#include "text/strings.hpp"

namespace lab::grading {
namespace {

constexpr std::string_view kAddTests =
    "; list more 'cases', or name a folder of your own tests with 'assignment: {tests: FOLDER}'";

// Where any route is taken, one output may be right for two texts, but not for two lengths.
bool answers_differ(const Test& a, const Test& b, bool by_length) {
  return by_length ? a.results != b.results : judge::tidied(a.answer) != judge::tidied(b.answer);
}

bool has_two_answers(const Group& group, bool by_length) {
  return std::any_of(group.tests.begin(), group.tests.end(), [&](const Test& test) {
    return answers_differ(test, group.tests.front(), by_length);
  });
}

class Examination {
 public:
  Examination(Suite& suite, const CaseDrawer& drawer)
      : suite_(suite),
        layout_(*suite.layout),
        output_(layout_.declaration.output),
        drawer_(drawer),
        where_(suite.scenario->judge->where().text()) {}

  void check_strength() {
    constexpr int kEnoughDrafts = 100;
    constexpr std::size_t kEnoughCases = 10;
    std::size_t cases = 0;
    std::int64_t longest = 0, longest_shown = 0;
    bool lacks_route = false, constant = false;
    for (const Group& group : suite_.groups) {
      constant = constant || (!group.sample && !has_two_answers(group, false));
      for (const Test& test : group.tests) {
        for (const CaseResult& result : test.results) {
          (group.sample ? longest_shown : longest) =
              std::max(group.sample ? longest_shown : longest, result.figure);
          lacks_route = lacks_route || result.status == Status::kUnreachable;
        }
        if (test.own && !group.sample) cases += test.cases.size();
      }
    }
    for (const Example& example : *suite_.pool) cases += example.own ? 0 : 1;
    // Few cases from many valid drafts only mean that the problem has few inputs.
    const bool generates = drawer_.valid_drafts() >= kEnoughDrafts;
    if (cases < kEnoughCases && !generates) {
      return fault("only " + counted(cases, "secret case") +
                   " could be made, since nearly every generated input breaks a rule or a promise");
    }
    if (longest == 0 && layout_.ask() == Ask::kRoute)
      return fault("no secret test has a route of even one step");
    if (2 * longest < longest_shown && layout_.ask() == Ask::kRoute) {
      return fault("the longest secret route has " + counted(longest, "step") +
                   ", but a sample's has " + std::to_string(longest_shown));
    }
    if (constant && (output_.unreachable || output_.prints_length() || !generates)) {
      return fault("every test has the same answer, so printing it would pass");
    }
    if (constant) warn("every test has the same answer");
    if (output_.unreachable && !lacks_route) {
      add(Remark::kWarning,
          "no test is without a route; if every input has one, leave 'unreachable' out of "
          "'output', and else list a case that has none");
    }
    if (drawer_.solver().met_too_many_moves()) {
      add(Remark::kWarning,
          "the fullest maps are left out, since the rule makes too many moves from each cell, so "
          "a program that is slow only on those will pass; let the rule reach a group of cells "
          "through one state of its own, by moves that cost 0");
    }
  }

  // A search that ends at once says nothing of a program's speed, however large its input.
  void check_large_routes() {
    constexpr std::size_t kLargeBytes = 20'000;
    std::int64_t of_small = 0, of_large = -1;
    for (const Group& group : suite_.groups) {
      for (const Test& test : group.tests) {
        if (test.cases.size() > 1) continue;
        if (group.name == kTestGroups[kSmall])
          of_small = std::max(of_small, test.results[0].figure);
        if (test.input.size() > kLargeBytes) of_large = std::max(of_large, test.results[0].figure);
      }
    }
    if (layout_.ask() != Ask::kRoute || !output_.found || of_large < 0 || of_large > of_small)
      return;
    warn("no large input has a longer route than the small ones have, so a slow program may pass");
  }

  // Of sizes, promised symbols and a limit on the steps.
  void check_reach() {
    for (const judge::Field* field : layout_.declaration.fields()) {
      if (!layout_.gives_a_size(field->name) || !field->each[0].range.high.name.empty()) continue;
      std::int64_t reached = 0, allowed = 0;
      any_case([&](const CaseInput& input, CaseResult) {
        reached = std::max(reached, input.amount({0, field->name}));
        allowed = layout_.range_of(*field, field->each[0], input).second;
        return false;
      });
      if (reached >= allowed - allowed / 10) continue;
      warn(in_quotes(field->name) + " is at most " + with_commas(reached) + " in the tests, of " +
           with_commas(allowed) + " allowed");
    }
    std::string missing;
    for (const Palette::Extra& extra : layout_.palette.extras) {
      const auto has_it = [&](const CaseInput& input, CaseResult) {
        return is_shown({input.map->grid}, extra.symbol);
      };
      if (!any_case(has_it)) missing += extra.symbol;
    }
    if (!missing.empty()) warn("no test has any of the symbols " + in_quotes(missing));
    const std::uint64_t limit = suite_.scenario->base.max_depth;
    const auto is_at_the_limit = [&](const CaseInput&, CaseResult result) {
      return static_cast<std::uint64_t>(result.figure) == limit;
    };
    if (limit != kNoDepthLimit && output_.found && layout_.fields_of("max_depth").empty() &&
        !any_case(is_at_the_limit)) {
      warn("no route is as long as the limit of " + counted(limit, "step"));
    }
  }

  // What the lab cannot mark, or cannot test.
  void check_question() {
    const std::vector<Example>& pool = *suite_.pool;
    const bool has_costs =
        std::any_of(pool.begin(), pool.end(), [](const Example& e) { return e.has_costs; });
    const bool counts_moves =
        output_.prints(judge::kStepsAnswer) || output_.prints(judge::kCellsAnswer);
    if (has_costs && (output_.first_route || (counts_moves && !output_.prints_route()))) {
      add(Remark::kFault,
          "moves have costs, so the cheapest routes may differ, and the output would take only the "
          "lab's own; print {cost}, or take any route");
    }
    const auto is_unreduced = [](const Coverage& one) {
      return one.mistake == Mistake::kCountNotReduced;
    };
    if (suite_.scenario->base.modulus != 0 &&
        std::none_of(suite_.coverage.begin(), suite_.coverage.end(), is_unreduced)) {
      warn("no count of routes in the small tests reaches the modulus");
    }
    const judge::Field* edges = layout_.edge_list();
    if (edges != nullptr && edges->each[0].type == judge::Item::Type::kWord &&
        layout_.choices_of(*edges).empty()) {
      add(Remark::kQuestion,
          "the names in " + in_quotes(edges->name) +
              " have only the letters that your cases show, and a start or goal is missing from "
              "the "
              "list only if a case shows that too; show all that the statement allows");
    }
    const Fields& starts = layout_.start.fields;
    const auto is_in_query = [&](const judge::Field* field) {
      return layout_.declaration.is_in_query(field->name);
    };
    const std::optional<judge::Queries>& queries = layout_.declaration.queries;
    if (queries && !queries->set_up_again && layout_.queries_of_a_case().second > 100 &&
        std::none_of(starts.begin(), starts.end(), is_in_query)) {
      warn(
          "the queries share their start, but large inputs have few of them, so a program that "
          "searches again for each may pass");
    }
    for (const judge::Field* list : layout_.declaration.fields()) {
      const std::vector<std::string>& simple = layout_.promises.simple_graphs;
      if (!layout_.holds_edges(*list) || !(has_costs || layout_.ask() == Ask::kRouteCounts) ||
          drawer_.samples().vocabulary.odd_edges.contains(list->name) ||
          std::find(simple.begin(), simple.end(), list->name) != simple.end() ||
          list != layout_.edge_list()) {
        continue;
      }
      add(Remark::kQuestion,
          "no test has a loop or a repeated edge in " + in_quotes(list->name) +
              ", since none of your cases has; if the statement allows them, show them in a case, "
              "and else promise 'simple_graph'");
    }
  }

  void check_symbols() {
    const Palette& palette = layout_.palette;
    if (!palette.unused.empty() && rule_uses_its_symbols()) {
      add(Remark::kQuestion,
          "the tests leave out the rule's symbols " + in_quotes(palette.unused) +
              ", which no case shows; if the problem has them, promise 'occurs: {symbols: \"" +
              palette.unused + "\"}'");
    }
    const auto& promised = layout_.promises.occurs;
    for (const Palette::Extra& extra : palette.extras) {
      const auto is_about_it = [&](const auto& occurs) { return occurs.symbol == extra.symbol; };
      const auto& declared = layout_.declaration.promises.occurs;
      if (!palette.has_plain_floor || extra.shown_counts.size() != 1 ||
          *extra.shown_counts.begin() == 0 || *extra.shown_counts.begin() > 2 ||
          std::any_of(declared.begin(), declared.end(), is_about_it)) {
        continue;
      }
      const auto kept = std::find_if(promised.begin(), promised.end(), is_about_it);
      const bool is_fixed = kept != promised.end() && kept->times.high.number < judge::kAnyNumber;
      add(Remark::kQuestion,
          in_quotes(extra.symbol) + " occurs " + counted(*extra.shown_counts.begin(), "time") +
              " in each of your maps, and " +
              (is_fixed ? "so in every test" : "any number of times in the tests") +
              "; if the statement says otherwise, promise it with 'occurs'");
    }
    if (all_maps_are_walled() && !layout_.promises.walled_border) {
      add(Remark::kQuestion,
          "each of your maps has a wall all round it, and the tests do not; if the statement says "
          "so, promise 'walled_border'");
    }
  }

 private:
  template <class Condition>
  bool any_case(const Condition& holds) const {
    for (const Group& group : suite_.groups) {
      for (const Test& test : group.tests) {
        for (std::size_t i = 0; i < test.cases.size(); ++i) {
          if (holds(test.cases[i], test.results[i])) return true;
        }
      }
    }
    return false;
  }

  void add(Remark::Severity severity, const std::string& text) {
    suite_.remarks.push_back({severity, where_, text});
  }
  void fault(const std::string& text) { add(Remark::kFault, text + std::string(kAddTests)); }
  void warn(const std::string& text) { add(Remark::kWarning, text + std::string(kAddTests)); }

  // A problem that shows none of them has put others in their place, or does without.
  bool rule_uses_its_symbols() const {
    const std::string_view symbols = layout_.scenario.rule->symbols();
    return layout_.palette.unused.size() < symbols.size() || layout_.palette.extras.empty();
  }

  bool all_maps_are_walled() const {
    const Maps& maps = layout_.shown_maps;
    const auto is_walled = [&](const std::shared_ptr<const Grid>& grid) {
      Board board{grid};
      for (const std::string& wall : layout_.palette.walls) {
        if (const auto code = grid->code_of(wall)) board.is_wall[*code] = 1;
      }
      return judge::has_walled_border(board);
    };
    return layout_.declaration.grid() != nullptr && !maps.empty() &&
           std::all_of(maps.begin(), maps.end(), is_walled);
  }

  Suite& suite_;
  const Layout& layout_;
  const judge::Output& output_;
  const CaseDrawer& drawer_;
  std::string where_;
};

}  // namespace

void defeat_constant_outputs(Suite& suite, Solver& solver) {
  for (const bool by_length : {solver.layout().declaration.output.takes_any_route(), false}) {
    for (Group& group : suite.groups) {
      if (group.sample || group.tests.empty() || has_two_answers(group, by_length)) continue;
      // Of about the same size as the rest of the group.
      std::vector<const Example*> examples;
      for (const Example& example : *suite.pool) examples.push_back(&example);
      const auto unlikeness = [&](const Example* example) {
        return std::pair(example->kind == Example::Kind::kSample,
                         std::abs(std::ssize(example->text) - std::ssize(group.tests[0].input)));
      };
      std::stable_sort(examples.begin(), examples.end(), [&](const Example* a, const Example* b) {
        return unlikeness(a) < unlikeness(b);
      });
      for (const Example* example : examples) {
        Test test = solver.compose({example});
        if (!answers_differ(test, group.tests.front(), by_length)) continue;
        group.add(std::move(test));
        break;
      }
    }
  }
}

void remark_on_tests(Suite& suite, const CaseDrawer& drawer) {
  Examination examination(suite, drawer);
  examination.check_strength();
  examination.check_large_routes();
  examination.check_reach();
  examination.check_question();
  examination.check_symbols();
}

}  // namespace lab::grading
