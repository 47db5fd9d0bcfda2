#include "conformance/claims.hpp"

#include <algorithm>
#include <functional>
#include <map>

#include "conformance/estimates.hpp"
#include "conformance/walk.hpp"
#include "core/places.hpp"
#include "scenario/binder.hpp"
#include "text/strings.hpp"

namespace lab::conformance {
namespace {

using States = std::vector<State>;
using Fault = std::optional<std::string>;

struct Visit {
  State state = 0;
  States successors, sorted;
  bool is_goal = false;
};

States sorted_set(States states) {
  std::sort(states.begin(), states.end());
  states.erase(std::unique(states.begin(), states.end()), states.end());
  return states;
}

// Walks a part of one case's space, and then answers questions about each state of that part.
class Inspector {
 public:
  explicit Inspector(const RuleSpace& space) : space_(space), log_(space) {}

  // The goals are walked from too, since the fast engine searches back from them.
  void look(const Query& query, const Allowance& allowance, Coverage& coverage) {
    States ends = first_states(space_, query);
    if (query.goal) ends.insert(ends.end(), query.goal->states.begin(), query.goal->states.end());
    walk(ends, query.max_depth, allowance, coverage, log_, [&](State state) {
      States next = successors(state);
      visits_.push_back({state, next, sorted_set(next), space_.is_goal(state)});
      ++coverage.states;
      coverage.moves += next.size();
      return next;
    });
  }

  // The fault at the nearest state that has one.
  Fault first(Fault (Inspector::*test)(const Visit&)) {
    for (const Visit& visit : visits_) {
      if (Fault fault = std::invoke(test, this, visit)) return fault;
    }
    return std::nullopt;
  }

  // Asks twice more, with and without labels, so that a rule that alternates is caught too.
  Fault differs_when_asked_again(const Visit& visit) {
    States again = successors(visit.state);
    if (again == visit.successors) {
      again.clear();
      for (const Move& move : space_.moves(visit.state)) again.push_back(move.to);
    }
    if (again != visit.successors) {
      return "the moves from " + text(visit.state) + " differ from call to call: first " +
             text(visit.successors) + ", then " + text(again);
    }
    if (space_.is_goal(visit.state) == visit.is_goal) return std::nullopt;
    return "whether " + text(visit.state) + " is a goal differs from call to call";
  }

  // Asking also tests that no cost is negative.
  Fault differs_with_costs(const Visit& visit) {
    std::vector<CostedMove> first, second;
    States targets;
    for (const CostedMove move : space_.costed_moves(visit.state, first))
      targets.push_back(move.to);
    space_.costed_moves(visit.state, second);
    if (first != second)
      return "the costs of the moves from " + text(visit.state) + " differ from call to call";
    if (targets == visit.successors) return std::nullopt;
    return "the moves from " + text(visit.state) + " are " + text(visit.successors) +
           ", but with costs they are " + text(targets);
  }

  std::span<const State> visited() const { return std::span(log_.states).first(visits_.size()); }

  Fault is_lost_in_print(const Visit& visit) {
    const std::string printed = space_.format(visit.state);
    const auto fault = [&](const std::string& what) {
      return "a state does not survive print and parse: " + in_quotes(printed) + what;
    };
    try {
      const State parsed = space_.parse(printed);
      if (parsed == visit.state) return std::nullopt;
      return fault(space_.format(parsed) == printed
                       ? " is the text of two different states"
                       : " is read back as " + in_quotes(space_.format(parsed)));
    } catch (const RuleRefusal& refusal) {
      return fault(std::string(" cannot be read back: ") + refusal.what());
    }
  }

  Fault is_not_its_cell(const Visit& visit) {
    const std::optional<Cell> cell = space_.cell_of(visit.state);
    if (!cell || space_.state_at(*cell) != visit.state) {
      return "its states claim to be cells, but " + text(visit.state) +
             " is not the state at its own cell";
    }
    if (!space_.facts().ids_are_indices || space_.board().grid->index(*cell) == visit.state)
      return std::nullopt;
    return "the id of " + text(visit.state) + " is not its cell's index, as was claimed";
  }

  Fault has_no_way_back(const Visit& visit) {
    for (const State to : visit.successors) {
      if (log_.positions.at(to) >= visits_.size()) continue;
      const States& back = visits_[log_.positions.at(to)].sorted;
      if (std::binary_search(back.begin(), back.end(), visit.state)) continue;
      return "it claims to be reversible, but " + text(visit.state) + " leads to " + text(to) +
             ", which has no move back";
    }
    return std::nullopt;
  }

  Fault strays_from_offsets(const Visit& visit) {
    const std::optional<Cell> from = space_.cell_of(visit.state);
    if (!from || !space_.facts().states_are_cells) {
      return "it declares offsets, but its states are not cells";
    }
    States promised;
    for (const Cell offset : space_.facts().offsets) {
      if (!space_.board().open(*from + offset)) continue;
      if (const std::optional<State> to = space_.state_at(*from + offset)) promised.push_back(*to);
    }
    if (sorted_set(promised) != visit.sorted) {
      return "from " + text(visit.state) + " its offsets lead to " + text(sorted_set(promised)) +
             ", but its moves to " + text(visit.sorted);
    }
    return space_.facts().offsets_in_order ? strays_in_detail(visit, *from, promised) : Fault();
  }

  Fault strays_from_edges(const Visit& visit) {
    const EdgeRows& rows = *space_.facts().edges;
    std::vector<CostedMove> listed, asked;
    for (std::size_t i = rows.first[visit.state]; i < rows.first[visit.state + 1]; ++i) {
      listed.push_back({rows.to[i], rows.costs.empty() ? 1 : rows.costs[i]});
    }
    space_.costed_moves(visit.state, asked);
    if (listed == asked) return std::nullopt;
    return "from " + text(visit.state) + " its edges are not its moves, in their order and at " +
           "their costs";
  }

 private:
  // For a rule whose moves are the offsets in their order: that, and each one's label and cost.
  Fault strays_in_detail(const Visit& visit, Cell from, const States& promised) {
    const Facts& facts = space_.facts();
    const Board& board = space_.board();
    const std::string subject = "from " + text(visit.state);
    const std::vector<Move> moves = space_.moves(visit.state);
    if (promised != visit.successors) return subject + " its moves are not in its offsets' order";
    std::vector<CostedMove> costed;
    space_.costed_moves(visit.state, costed);
    std::vector<Cost> costs;
    if (board.grid && !board.costs && board.open(from))
      costs = space_.offset_costs(board.grid->code(board.grid->index(from)));
    for (std::size_t i = 0, move = 0; i < facts.offsets.size() && move < costed.size(); ++i) {
      if (!board.open(from + facts.offsets[i])) continue;
      const std::string& label = moves.at(move).label;
      if (facts.offsets_name_moves && labels_.try_emplace(i, label).first->second != label) {
        return subject + " a move is named " + in_quotes(label) + ", but elsewhere its offset is " +
               in_quotes(labels_[i]);
      }
      if (!costs.empty() && costs[i] != costed[move].cost) {
        return subject + " the move to " + text(costed[move].to) + " costs " +
               with_commas(costed[move].cost) + ", but its offset " + with_commas(costs[i]);
      }
      ++move;
    }
    return std::nullopt;
  }

  States successors(State from) {
    const std::span<const State> found = space_.successors(from, buffer_);
    return {found.begin(), found.end()};
  }

  std::string text(State state) const { return space_.name(state); }
  std::string text(const States& states) const {
    constexpr std::size_t kMostShown = 12;
    std::vector<std::string> texts;
    for (std::size_t i = 0; i < states.size() && i <= kMostShown; ++i) {
      texts.push_back(i < kMostShown ? text(states[i]) : "...");
    }
    return "[" + join(texts, "; ") + "]";
  }

  const RuleSpace& space_;
  SearchLog log_;
  std::vector<Visit> visits_;  // of the log's first states
  States buffer_;
  std::map<std::size_t, std::string> labels_;  // by offset
};

void inspect(const Problem& problem, const std::string& case_name, const Allowance& allowance,
             Coverage& coverage, Findings& findings) {
  const RuleSpace& space = *problem.space;
  const Facts& facts = space.facts();
  Inspector inspector(space);
  inspector.look(problem.query, allowance, coverage);

  const auto test = [&](const char* kind, const char* claim, auto find_fault) {
    const Fault fault = inspector.first(find_fault);
    findings.add({kind, !fault, fault.value_or(claim), fault ? case_name : ""});
    return !fault;
  };
  // The other tests would only echo this fault.
  if (!test("repeatable", "the moves are the same, in the same order, on every call",
            &Inspector::differs_when_asked_again)) {
    return;
  }
  if (facts.id_bound) findings.add({"ids", true, "every id is below the declared bound"});
  // The lab itself reads the cells of a rule in C that has no `parse`.
  if (space.rule().table().parse != nullptr || !facts.states_are_cells) {
    test("text", "every state survives print and parse", &Inspector::is_lost_in_print);
  }
  if (facts.states_are_cells) {
    test("cells", "each state is the one at its cell", &Inspector::is_not_its_cell);
  }
  if (facts.reversible) {
    test("reversible", "every move can be taken back, as claimed", &Inspector::has_no_way_back);
  }
  if (!facts.offsets.empty()) {
    test("offsets", "the moves are exactly the declared offsets", &Inspector::strays_from_offsets);
  }
  if (facts.edges) {
    test("edges", "the moves are exactly the listed edges", &Inspector::strays_from_edges);
  }
  if (facts.has_costs) {
    test("costs", "every cost is from 0 up, and the same on every call",
         &Inspector::differs_with_costs);
  }
  // The lab's own estimate, for offsets, is as true as they are.
  if (space.rule().table().estimate == nullptr) return;
  if (std::optional<Finding> found = check_estimate(space, problem.query, inspector.visited())) {
    if (!found->holds) found->case_name = case_name;
    findings.add(*found);
  }
}

}  // namespace

Findings check_claims(const std::shared_ptr<const Rule>& rule, const std::vector<Case>& cases,
                      Budget budget) {
  Findings findings;
  Binder binder(rule);
  for (const Case& one : cases) {
    const std::optional<Allowance> allowance = budget.next_case();
    if (!allowance) break;
    Coverage coverage;
    try {
      inspect(binder.bind(one), one.name, *allowance, coverage, findings);
    } catch (const IdBoundError& error) {
      findings.add({"ids", false, error.what(), one.name});
      coverage.complete = false;
    } catch (const RuleError& error) {
      findings.add({"errors", false, error.what(), one.name});
      coverage.complete = false;
    }
    budget.spend(coverage);
  }
  findings.coverage = budget.coverage();
  return findings;
}

}  // namespace lab::conformance
