#include "views/picture/figure.hpp"

#include <algorithm>

#include "core/message.hpp"
#include "core/places.hpp"
#include "core/rule_space.hpp"
#include "views/picture/graph.hpp"
#include "views/picture/map_text.hpp"

namespace lab {
namespace {

bool has_table(const Figure& figure) {
  return figure.space.board().grid && !figure.result.table.empty();
}

// At most `side` cells each way, round the first difference if the map is larger.
Picture table_picture(const Figure& figure, int side) {
  const Places places(figure.space);
  const Grid& grid = *places.grid();
  Picture picture = picture_of(figure.space, figure.query);
  picture.title = figure.title;
  picture.caption = figure.caption;
  picture.distance_name = table_word(figure.query);
  picture.are_labels = figure.query.ask == Ask::kRegions;
  const auto wrong = std::find_if(figure.entries.begin(), figure.entries.end(),
                                  [](const judge::TableEntry& entry) { return entry.differs(); });
  picture.region = Region::of(grid);
  if (wrong != figure.entries.end()) {
    picture.region = picture.region.around(grid.cell(wrong->place), 4, side, side);
  }
  for (Place place = 0; place < places.size(); ++place) {
    const std::uint64_t value = figure.result.table[place];
    const Cell cell = grid.cell(place);
    if (value != kNotReached && picture.region.contains(cell))
      picture.distances.push_back({cell, value});
  }
  for (const judge::TableEntry& entry : figure.entries) {
    const Cell cell = grid.cell(entry.place);
    if (entry.differs()) picture.differences.push_back({cell, entry.expected, entry.found});
  }
  return picture;
}

}  // namespace

bool is_a_graph(const StateSpace& space) {
  const auto* by_rule = dynamic_cast<const RuleSpace*>(&space);
  return by_rule != nullptr && by_rule->rule().table().places != nullptr;
}

std::string table_word(const Query& query) {
  if (query.ask == Ask::kRegions) return tr("region");
  if (query.ask == Ask::kRouteCounts) return tr("routes");
  return query.uses_costs() ? tr("cost") : tr("distance");
}

std::optional<std::string> figure_text(const Figure& figure, const Terminal& terminal) {
  constexpr int kSide = 12;
  if (has_table(figure)) return table_text(table_picture(figure, kSide), terminal);
  const std::optional<GraphPicture> graph = graph_picture(figure);
  return graph ? std::optional(graph_text(*graph, terminal)) : std::nullopt;
}

std::optional<std::string> figure_svg(const Figure& figure) {
  constexpr int kSide = 16;
  if (has_table(figure)) return map_svg(table_picture(figure, kSide));
  const std::optional<GraphPicture> graph = graph_picture(figure);
  return graph ? std::optional(graph_svg(*graph, figure.title, figure.caption)) : std::nullopt;
}

}  // namespace lab
