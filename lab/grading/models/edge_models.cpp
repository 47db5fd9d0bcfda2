// Models of a sound search in a graph that was not stored as the input gives it.
#include <algorithm>
#include <map>

#include "core/message.hpp"
#include "grading/models/faulty_spaces.hpp"
#include "grading/models/forecasts.hpp"
#include "text/strings.hpp"

namespace lab::grading {
namespace {

using Row = std::vector<judge::Value>;
using Rows = std::vector<Row>;

Rows rows_of(const judge::Field& list, const CaseInput& input) {
  const std::vector<judge::Value>& items = input.fields.at(list.name).items;
  Rows rows;
  for (auto row = items.begin(); row != items.end(); row += std::ssize(list.each)) {
    rows.emplace_back(row, row + std::ssize(list.each));
  }
  return rows;
}

// For a program that is right about another list of edges.
Model list_model(const Layout& layout, const judge::Field& list, Mistake mistake,
                 std::string evidence, std::function<Rows(Rows)> change) {
  return {mistake, std::move(evidence),
          [&layout, &list, change = std::move(change)](const Example& example, const Problem&) {
            if (!example.shape.near) return Forecast::either();
            CaseInput input = example.input;
            std::vector<judge::Value>& items = input.fields.at(list.name).items;
            const Rows rows = change(rows_of(list, input));
            items.clear();
            for (const Row& row : rows) items.insert(items.end(), row.begin(), row.end());
            try {
              const Problem other = Solver(layout).bind(input);
              return forecast_search(layout.declaration, example, *other.space, other.query, true);
            } catch (const InputError&) {
              return Forecast::either();
            }
          }};
}

Rows both_ways(Rows rows) {
  for (std::size_t i = 0, count = rows.size(); i < count; ++i) {
    Row back = rows[i];
    std::swap(back[0], back[1]);
    rows.push_back(std::move(back));
  }
  return rows;
}

Rows one_of_each(Rows rows, bool keeps_the_last, bool either_way) {
  if (keeps_the_last) std::reverse(rows.begin(), rows.end());
  std::set<Row> seen;
  std::erase_if(rows, [&](const Row& row) {
    const bool turns = either_way && row[1] < row[0];
    return !seen.insert({row[turns ? 1 : 0], row[turns ? 0 : 1]}).second;
  });
  return rows;
}

// A state's text begins with its vertex.
std::string vertex_of(const StateSpace& space, State state) {
  const std::string text = space.format(state);
  return text.substr(0, text.find(' '));
}

// Each row's edge is lost in the direction in which it is not written.
Model one_way_model(const Layout& layout, const judge::Field& list) {
  return {
      Mistake::kWrongDirection,
      tr("Your program answers just as a search does that takes each two-way edge only in the "
         "direction in which it is written."),
      [&layout, &list](const Example& example, const Problem& problem) {
        if (!example.shape.near || layout.ask() == Ask::kRegions) return Forecast::either();
        std::multimap<std::string, std::pair<std::string, std::optional<Cost>>> lost;
        for (const Row& row : rows_of(list, example.input)) {
          const auto text = [&](int at) {
            return judge::spell(layout.declaration, layout.origin(), row[at]);
          };
          std::optional<Cost> cost;
          if (example.has_costs && layout.has_cost_column(list))
            cost = std::get<std::int64_t>(row[2]);
          if (row[0] != row[1]) lost.insert({text(1), {text(0), cost}});
        }
        const StateSpace& real = *problem.space;
        const AlteredSpace space(real, [&](State from, std::vector<FullMove>& moves) {
          for (auto [edge, end] = lost.equal_range(vertex_of(real, from)); edge != end; ++edge) {
            const auto& way = edge->second;
            const auto move = std::find_if(moves.begin(), moves.end(), [&](const FullMove& one) {
              return vertex_of(real, one.to) == way.first &&
                     way.second.value_or(one.cost) == one.cost;
            });
            if (move != moves.end()) moves.erase(move);
          }
        });
        return forecast_search(layout.declaration, example, space, problem.query, false);
      }};
}

// Whether turning every edge round changes no answer.
bool is_two_way(Solver& solver, const judge::Field& list, std::span<const Example> pool) {
  for (std::size_t i = 0; i < pool.size(); i += 1 + pool.size() / 24) {
    if (!pool[i].shape.near) continue;
    CaseInput input = pool[i].input;
    std::vector<judge::Value>& items = input.fields.at(list.name).items;
    for (std::size_t row = 0; row < items.size(); row += list.each.size())
      std::swap(items[row], items[row + 1]);
    const std::optional<Preview> turned = solver.preview(input);
    if (!turned || *turned != pool[i].outcome()) return false;
  }
  return true;
}

}  // namespace

void add_edge_list_models(Solver& solver, std::span<const Example> pool,
                          std::vector<Model>& models) {
  const Layout& layout = solver.layout();
  for (const judge::Field* list : layout.declaration.fields()) {
    if (!layout.holds_edges(*list)) continue;
    const bool two_way = is_two_way(solver, *list, pool);
    models.push_back(two_way
                         ? one_way_model(layout, *list)
                         : list_model(layout, *list, Mistake::kWrongDirection,
                                      tr("Your program answers just as a search does that takes "
                                         "each one-way edge both ways."),
                                      both_ways));
    for (const bool keeps_the_last : {true, false}) {
      models.push_back(list_model(
          layout, *list, Mistake::kRepeatedEdgeLost,
          tr("Your program answers just as a search does that keeps only one of the edges between "
             "the "
             "same two vertices."),
          [=](Rows rows) { return one_of_each(std::move(rows), keeps_the_last, two_way); }));
    }
  }
}

}  // namespace lab::grading
