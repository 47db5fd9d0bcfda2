#include <algorithm>
#include <cstdlib>
#include <map>

#include "core/message.hpp"
#include "system/unicode.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"
#include "views/picture/graph.hpp"
#include "views/picture/lattice.hpp"
#include "views/picture/map_text.hpp"

namespace lab {
namespace {

using Link = GraphPicture::Link;

constexpr int kRowsApart = 4;

int columns_of(const std::string& text) { return display_width(printable(text)); }

Glyph vertex_glyph(const GraphPicture::Vertex& vertex) {
  return {"(" + vertex.name + ")", !vertex.found.empty()               ? Tone::kBad
                                   : vertex.is_start || vertex.is_goal ? Tone::kMark
                                                                       : Tone::kStrong};
}

// Texts at places. One that begins within another is left out, so the first to be put wins.
class Canvas {
 public:
  void put(int row, int middle, const Glyph& glyph) {
    const int width = columns_of(glyph.text), first = middle - width / 2;
    if (width == 0) return;
    std::map<int, Glyph>& line = rows_[row];
    const auto next = line.lower_bound(first + width);
    if (next != line.begin() &&
        std::prev(next)->first + columns_of(std::prev(next)->second.text) > first)
      return;
    line[first] = glyph;
    left_ = std::min(left_, first);
  }

  Lines lines(const Terminal& terminal) const {
    Lines lines(rows_.rbegin()->first + 1);
    for (const auto& [row, glyphs] : rows_) {
      for (const auto& [col, glyph] : glyphs)
        lines[row] = pad_right(lines[row], col - left_) + terminal.paint(glyph.text, glyph.tone);
    }
    return lines;
  }

 private:
  std::map<int, std::map<int, Glyph>> rows_;
  int left_ = 0;
};

const Link* link_back(const GraphPicture& graph, const Link& link) {
  for (const Link& other : graph.links) {
    if (other.from == link.to && other.to == link.from) return &other;
  }
  return nullptr;
}

// Two opposite edges share a line, so where their labels differ, a note gives them.
std::string label_of(const GraphPicture& graph, const Link& link) {
  const Link* back = link_back(graph, link);
  if (back == nullptr || back->label == link.label) return link.label;
  return "*";
}

void draw_link(const GraphPicture& graph, const Link& link, Cell from, Cell to, Canvas& canvas) {
  const Link* back = link_back(graph, link);
  const Tone tone = link.on_path || (back != nullptr && back->on_path) ? Tone::kPath : Tone::kPlain;
  const int down = to.row - from.row, right = to.col - from.col;
  canvas.put((from.row + to.row) / 2, (from.col + to.col) / 2,
             {label_of(graph, link), Tone::kNotice});
  if (down == 0) {
    const int width = columns_of(vertex_glyph(graph.vertices[link.to]).text);
    const int beside = right > 0 ? to.col - width / 2 - 1 : to.col - width / 2 + width;
    if (graph.directed) canvas.put(to.row, beside, {right > 0 ? ">" : "<", tone});
    if (back != nullptr && link.from < link.to) return;  // the other has its head still to put
    for (int col = std::min(from.col, to.col); col < std::max(from.col, to.col); ++col)
      canvas.put(to.row, col, {tone == Tone::kPath ? "=" : "-", tone});
    return;
  }
  const int steps = std::abs(down);
  const char* stroke = right == 0 ? "|" : (right > 0) == (down > 0) ? "\\" : "/";
  for (int step = steps - 1; step > (back != nullptr ? 1 : 0); --step) {
    const bool is_head = graph.directed && step == steps - 1;
    canvas.put(from.row + down * step / steps, from.col + right * step / steps,
               {!is_head   ? stroke
                : down > 0 ? "v"
                           : "^",
                tone});
  }
}

std::string link_words(const GraphPicture& graph, const Link& link) {
  return graph.vertices[link.from].name + (graph.directed ? " -> " : " - ") +
         graph.vertices[link.to].name + (link.label.empty() ? "" : " (" + link.label + ")");
}

std::optional<Lines> drawing(const GraphPicture& graph, const Terminal& terminal) {
  int name = 0, label = 0;
  for (const auto& vertex : graph.vertices)
    name = std::max(name, columns_of(vertex_glyph(vertex).text));
  for (const Link& link : graph.links) label = std::max(label, columns_of(label_of(graph, link)));
  const int apart =
      (std::max(name + label + 4, 2 * label + 2) + kRowsApart - 1) / kRowsApart * kRowsApart;
  auto cells = place_on_lattice(graph, std::max((terminal.width - 2 - name) / apart + 1, 1));
  if (!cells) return std::nullopt;
  Canvas canvas;
  for (std::size_t i = 0; i < cells->size(); ++i) {
    Cell& cell = (*cells)[i];
    cell = {0, cell.row * kRowsApart, cell.col * apart};
    canvas.put(cell.row, cell.col, vertex_glyph(graph.vertices[i]));
  }
  std::vector<std::string> loops, starred;
  for (const Link& link : graph.links) {
    if (link.from == link.to) {
      loops.push_back(link_words(graph, link));
      continue;
    }
    if (label_of(graph, link) != link.label) starred.push_back(link_words(graph, link));
    draw_link(graph, link, (*cells)[link.from], (*cells)[link.to], canvas);
  }
  Lines lines = canvas.lines(terminal);
  if (!starred.empty()) lines.push_back(terminal.paint("* " + join(starred, ", "), Tone::kFaint));
  if (!loops.empty())
    lines.push_back(terminal.paint(tr("also {loops}", {{"loops", listed(loops)}}), Tone::kFaint));
  return lines;
}

Lines edge_lists(const GraphPicture& graph, const Terminal& terminal) {
  std::vector<std::vector<std::string>> rows;
  for (std::size_t i = 0; i < graph.vertices.size(); ++i) {
    std::vector<std::string> ends;
    for (const Link& link : graph.links) {
      if (link.from != i && (graph.directed || link.to != i)) continue;
      const std::string& name = graph.vertices[link.from == i ? link.to : link.from].name;
      ends.push_back(terminal.paint(name + (link.label.empty() ? "" : " (" + link.label + ")"),
                                    link.on_path ? Tone::kPath : Tone::kPlain));
    }
    const Glyph vertex = vertex_glyph(graph.vertices[i]);
    rows.push_back({terminal.paint(vertex.text, vertex.tone),
                    ends.empty()     ? ""
                    : graph.directed ? "->"
                                     : "--",
                    join(ends, ", ")});
  }
  return lines_of(table(rows, "lll", ""));
}

// A column for each vertex, in as many blocks as the width calls for.
Lines value_rows(const GraphPicture& graph, const Terminal& terminal) {
  const bool compares = graph.has_differences();
  std::vector<Lines> columns = {
      {terminal.paint(tr("vertex"), Tone::kFaint),
       terminal.paint(compares ? tr_as("figure", "expected") : graph.value_name, Tone::kFaint)}};
  if (compares) columns[0].push_back(terminal.paint(tr_as("figure", "printed"), Tone::kFaint));
  for (const GraphPicture::Vertex& vertex : graph.vertices) {
    if (vertex.value.empty()) continue;
    Lines column = {terminal.paint(vertex.name, Tone::kFaint), terminal.paint(vertex.value)};
    if (compares) column.push_back(column.back());
    if (!vertex.found.empty()) column.back() = terminal.paint("[" + vertex.found + "]", Tone::kBad);
    const int width = width_of(column);
    for (std::string& line : column) line = pad_left(line, width);
    columns.push_back(std::move(column));
  }
  return side_by_side(columns, terminal.width - 2, 2);
}

std::string route_line(const GraphPicture& graph, const std::vector<std::size_t>& route,
                       const std::string& name, const Terminal& terminal) {
  std::vector<std::string> names;
  for (const std::size_t vertex : route)
    names.push_back(terminal.paint(graph.vertices[vertex].name));
  return wrap(names, "  " + terminal.paint(pad_right(name + " ", 10), Tone::kFaint),
              terminal.width);
}

}  // namespace

std::string graph_text(const GraphPicture& graph, const Terminal& terminal) {
  const std::optional<Lines> drawn = drawing(graph, terminal);
  std::string text = indented(drawn ? *drawn : edge_lists(graph, terminal));
  if (!graph.value_name.empty()) text += "\n" + indented(value_rows(graph, terminal));
  if (graph.student_path.empty()) return text;
  return text + "\n" +
         (graph.path.empty()
              ? ""
              : route_line(graph, graph.path, tr_as("figure", "shortest"), terminal)) +
         route_line(graph, graph.student_path, tr_as("figure", "printed"), terminal);
}

}  // namespace lab
