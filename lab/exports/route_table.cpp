#include "exports/route_table.hpp"

#include <fmt/format.h>

#include <unordered_map>
#include <unordered_set>

#include "engines/engine.hpp"
#include "exports/package.hpp"
#include "exports/programs/fingerprint.hpp"
#include "exports/single_file.hpp"
#include "judge/answer_writer.hpp"
#include "scenario/binder.hpp"

namespace lab::exports {
namespace {

// The states at each distance, up to `steps`.
std::vector<std::vector<State>> layers_to(const Problem& problem, std::uint64_t steps) {
  std::vector<std::vector<State>> layers = {problem.query.starts};
  std::unordered_set<State> seen(layers[0].begin(), layers[0].end());
  std::vector<State> buffer;
  while (layers.size() <= steps) {
    std::vector<State> next;
    for (const State from : layers.back()) {
      for (const State to : problem.space->successors(from, buffer)) {
        if (seen.insert(to).second) next.push_back(to);
      }
    }
    layers.push_back(std::move(next));
  }
  return layers;
}

// One test's right outputs, as a graph whose edges carry text. A right output is the text along a
// path from node 0 to the last node.
class OutputGraph {
 public:
  explicit OutputGraph(const judge::Declaration& declaration) : declaration_(declaration) {}

  void add_case(const judge::CaseInput& input, std::uint64_t number, const Problem& problem) {
    const Result result = make_queue_engine()->search(*problem.space, problem.query);
    const judge::Question question{declaration_, *problem.space, problem.query};
    if (result.status != Status::kFound ||
        (result.steps == 0U && declaration_.output.start_is_goal)) {
      return append(judge::write_answer(question, input, number, result));
    }
    append(judge::text_before(question, input, number));
    for (const judge::Piece& piece : declaration_.output.found.value()) {
      if (const judge::RouteAnswer* route = piece.route()) {
        append_routes(problem, *result.steps, *route);
      } else {
        append(piece.answer != nullptr ? piece.padded(piece.answer->print(question, result))
                                       : judge::fixed_text(piece, question, input, number));
      }
    }
    append(judge::text_after(question, input, number));
  }

  // The last node, and then "FROM TO LENGTH:TEXT" for each edge.
  std::string text() const { return std::to_string(last_) + edges_; }
  std::size_t size() const { return edges_.size(); }

 private:
  void add_edge(std::size_t from, std::size_t to, const std::string& text) {
    edges_ += fmt::format(" {} {} {}:{}", from, to, text.size(), text);
  }

  void append(const std::string& text) {
    if (text.empty()) return;
    add_edge(last_, nodes_, text);
    last_ = nodes_++;
  }

  // From the goals backwards, so that only the states on a shortest route get a node.
  void append_routes(const Problem& problem, std::uint64_t steps, const judge::RouteAnswer& route) {
    const StateSpace& space = *problem.space;
    const std::string& between = route.form(declaration_.output).between;
    const std::vector<std::vector<State>> layers = layers_to(problem, steps);
    const std::size_t end = nodes_++;
    std::unordered_map<State, std::size_t> later;  // the nodes of the next layer
    for (const State state : layers.back()) {
      if (problem.query.is_goal(space, state)) later[state] = end;
    }
    for (std::size_t depth = steps; depth-- > 0;) {
      std::unordered_map<State, std::size_t> here;
      for (const State from : layers[depth]) {
        for (const Move& move : space.moves(from)) {
          if (!later.contains(move.to)) continue;
          if (here.emplace(from, nodes_).second) ++nodes_;
          add_edge(here[from], later[move.to],
                   (route.of_states || depth > 0 ? between : "") +
                       route.item(declaration_, space, move));
        }
      }
      later = std::move(here);
    }
    for (const State start : layers.front()) {
      if (!later.contains(start)) continue;
      add_edge(last_, later[start],
               route.of_states ? route.item(declaration_, space, {start, ""}) : "");
    }
    last_ = end;
  }

  const judge::Declaration& declaration_;
  std::string edges_;
  std::size_t nodes_ = 1, last_ = 0;
};

}  // namespace

std::optional<std::string> route_table(const grading::Suite& suite, std::size_t most_bytes) {
  const LoadedScenario& scenario = *suite.scenario;
  const judge::Declaration& declaration = scenario.require_declaration("export");
  Binder binder(scenario.rule);
  std::string rows;
  for (const grading::Group& group : suite.groups) {
    for (const grading::Test& test : group.tests) {
      OutputGraph graph(declaration);
      std::uint64_t number = 0;
      for (const judge::CaseInput& input : test.cases) {
        const Problem problem = binder.bind(judge::to_case(declaration, scenario.base, input));
        // Cheapest routes lie in no layers, so only a checker with the rule can judge them.
        if (problem.query.uses_costs() && problem.space->facts().has_costs) return std::nullopt;
        graph.add_case(input, ++number, problem);
        if (rows.size() + graph.size() > most_bytes) return std::nullopt;
      }
      rows += fmt::format("  if (input == {}ULL) return {};\n", fingerprint(test.input),
                          cpp_string(graph.text()));
    }
  }
  if (rows.size() > most_bytes) return std::nullopt;
  return fill_template("route_table.cpp.in", {{"ROWS", rows}});
}

}  // namespace lab::exports
