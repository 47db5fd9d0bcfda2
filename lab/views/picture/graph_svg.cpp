#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>
#include <tuple>

#include "core/message.hpp"
#include "text/phrases.hpp"
#include "views/picture/graph.hpp"
#include "views/picture/svg.hpp"

namespace lab {
namespace {

using Spot = std::complex<double>;  // x and y, since these add, scale and turn

svg::Point point_at(Spot spot) { return {spot.real(), spot.imag()}; }
std::string path_point(Spot spot) { return fmt::format("{:.1f} {:.1f}", spot.real(), spot.imag()); }

// The edges between each two vertices, whichever way they lead; 0 if nothing joins them.
std::vector<std::vector<double>> hops_of(const GraphPicture& graph) {
  const std::size_t count = graph.vertices.size();
  std::vector<std::vector<double>> hops(count, std::vector<double>(count));
  for (const GraphPicture::Link& link : graph.links)
    hops[link.from][link.to] = hops[link.to][link.from] = 1;
  for (std::size_t via = 0; via < count; ++via) {
    for (std::size_t a = 0; a < count; ++a) {
      for (std::size_t b = 0; b < count; ++b) {
        const double through = hops[a][via] + hops[via][b];
        if (hops[a][via] > 0 && hops[via][b] > 0 && (hops[a][b] == 0 || through < hops[a][b]))
          hops[a][b] = through;
      }
    }
  }
  return hops;
}

// Stress majorization: each vertex moves to where its distances to the others best match their
// hops. It gives how far from that they end.
double relax(const std::vector<std::vector<double>>& hops, std::vector<Spot>& spots) {
  constexpr int kRounds = 200;
  constexpr double kBetweenParts = 1.2;
  double stress = 0;
  for (int round = 0; round < kRounds; ++round) {
    stress = 0;
    for (std::size_t a = 0; a < spots.size(); ++a) {
      Spot sum;
      double weights = 0;
      for (std::size_t b = 0; b < spots.size(); ++b) {
        if (a == b) continue;
        const double now = std::max(std::abs(spots[a] - spots[b]), 1e-6);
        // Parts that nothing joins push each other off when near, and else draw gently together.
        const double wanted = hops[a][b] > 0 ? hops[a][b] : kBetweenParts;
        const double weight = hops[a][b] > 0 || now < wanted ? 1 / (wanted * wanted) : 0.004;
        sum += weight * (spots[b] + (spots[a] - spots[b]) * (wanted / now));
        weights += weight;
        stress += weight * (now - wanted) * (now - wanted);
      }
      if (weights > 0) spots[a] = sum / weights;
    }
  }
  return stress;
}

// The best of a few beginnings, turned so that it is wider than high, with the first vertex left.
std::vector<Spot> spots_of(const GraphPicture& graph) {
  const std::vector<std::vector<double>> hops = hops_of(graph);
  std::vector<Spot> best;
  double least = 0;
  for (int attempt = 0; attempt < 6; ++attempt) {
    std::vector<Spot> spots;
    for (std::size_t i = 0; i < hops.size(); ++i)
      spots.push_back(std::polar(std::sqrt(1.0 + i), (0.9 + attempt * std::numbers::phi) * i));
    const double stress = relax(hops, spots);
    if (best.empty() || stress < least) std::tie(best, least) = std::tuple(spots, stress);
  }
  Spot middle, axis;
  for (const Spot spot : best) middle += spot / static_cast<double>(best.size());
  for (const Spot spot : best) axis += (spot - middle) * (spot - middle);
  Spot turn = std::polar(1.0, -std::arg(axis) / 2);
  if (((best[0] - middle) * turn).real() > 0) turn = -turn;
  for (Spot& spot : best) spot = (spot - middle) * turn;
  return best;
}

class GraphPainter {
 public:
  explicit GraphPainter(const GraphPicture& graph) : graph_(graph), spots_(spots_of(graph)) {
    double label = 0;
    for (const auto& vertex : graph.vertices) {
      radius_ = std::max(radius_, svg::text_width(vertex.name, kFontSize) / 2 + 5);
      label = std::max(label, svg::text_width(value_text(vertex), kFontSize) - 30);
      if (vertex.number != kNotReached) greatest_ = std::max(greatest_, vertex.number);
    }
    for (const auto& link : graph.links)
      label = std::max(label, svg::text_width(link.label, kFontSize));
    const double scale =
        (2 * radius_ + 60 + label) * (graph.links.size() > 2 * spots_.size() ? 1.5 : 1);
    const Spot margin(radius_ + 40 + label, radius_ + 42);
    Spot least;
    for (Spot& spot : spots_) {
      spot *= scale;
      least = {std::min(least.real(), spot.real()), std::min(least.imag(), spot.imag())};
    }
    for (Spot& spot : spots_) {
      spot += margin - least;
      size_ = {std::max(size_.real(), (spot + margin).real()),
               std::max(size_.imag(), (spot + margin).imag())};
    }
  }

  std::string paint(const std::string& title, const std::string& caption) {
    for (const GraphPicture::Link& link : graph_.links) draw_link(link);
    for (std::size_t i = 1; i < graph_.student_path.size(); ++i) {
      const Spot from = spots_[graph_.student_path[i - 1]], to = spots_[graph_.student_path[i]];
      const Spot bend = (from + to) / 2.0 + (to - from) * Spot(0, -0.22);
      lines_ += svg::line("M" + path_point(from) + "Q" + path_point(bend) + " " + path_point(to),
                          svg::kStudentPath, 2.5, 6);
    }
    for (std::size_t i = 0; i < spots_.size(); ++i)
      draw_vertex(graph_.vertices[i], spots_[i], free_side(i));
    const std::string key = key_text();
    words_ += svg::text({0, size_.imag()}, key, {12, svg::kFaintInk, "start"});
    return svg::document(title.empty() && caption.empty() ? "A graph" : title, caption,
                         std::max(size_.real(), 0.85 * svg::text_width(key, 12)), size_.imag() + 6,
                         lines_ + words_);
  }

 private:
  static constexpr double kFontSize = 13;

  static std::string value_text(const GraphPicture::Vertex& vertex) {
    return vertex.found.empty() ? vertex.value : vertex.found + " (" + vertex.value + ")";
  }

  void write_label(Spot at, const std::string& text, std::string_view ground,
                   std::string_view ink) {
    if (text.empty()) return;
    const double width = svg::text_width(text, 12) + 6;
    words_ += svg::rectangle({at.real() - width / 2, at.imag() - 8}, width, 16, ground, 4) +
              svg::text(point_at(at), text, {.size = 12, .colour = ink});
  }

  // An edge bends if one leads back too, or if it would run through another vertex.
  double bend_of(const GraphPicture::Link& link) const {
    for (const GraphPicture::Link& other : graph_.links) {
      if (other.from == link.to && other.to == link.from) return 0.25;
    }
    for (const Spot spot : spots_) {
      const Spot along = (spot - spots_[link.from]) / (spots_[link.to] - spots_[link.from]);
      const double length = std::abs(spots_[link.to] - spots_[link.from]);
      if (along.real() > 0.1 && along.real() < 0.9 && std::abs(along.imag()) * length < radius_ + 4)
        return std::copysign(4 * radius_ / length, -along.imag());
    }
    return 0;
  }

  void draw_link(const GraphPicture::Link& link) {
    const std::string_view colour = link.on_path ? svg::kPath : svg::kFaintInk;
    const double width = link.on_path ? 3.5 : 1.4;
    const Spot from = spots_[link.from], to = spots_[link.to];
    if (link.from == link.to) {
      const Spot top = from - Spot(0, radius_ + 6);
      lines_ += svg::circle(point_at(top), 10, "none", colour);
      return write_label(top - Spot(0, 18), link.label, svg::kPaper, svg::kInk);
    }
    const Spot bend = (from + to) / 2.0 + (to - from) * Spot(0, bend_of(link));
    const Spot way = (to - bend) / std::abs(to - bend), tip = to - way * (radius_ + 2);
    lines_ += svg::line("M" + path_point(from) + "Q" + path_point(bend) + " " + path_point(tip),
                        colour, width);
    if (graph_.directed) {
      lines_ += svg::line("M" + path_point(tip - way * Spot(10, 5)) + "L" + path_point(tip) + "L" +
                              path_point(tip - way * Spot(10, -5)),
                          colour, width + 0.4);
    }
    // Off the middle, where two edges that cross would both put theirs.
    constexpr double kAlong = 0.42;
    write_label(from * ((1 - kAlong) * (1 - kAlong)) + bend * (2 * kAlong * (1 - kAlong)) +
                    to * (kAlong * kAlong),
                link.label, svg::kPaper, svg::kInk);
  }

  // The direction that is farthest from the vertex's edges; below, if that is as good as any.
  Spot free_side(std::size_t vertex) const {
    Spot best;
    double widest = -1;
    for (int eighth = 2; eighth < 10; ++eighth) {
      const Spot way = std::polar(1.0, eighth * std::numbers::pi / 4);
      double room = 1.2;
      for (const GraphPicture::Link& link : graph_.links) {
        if (link.from != vertex && link.to != vertex) continue;
        const Spot edge = link.from == link.to
                              ? Spot(0, -1)
                              : spots_[link.from + link.to - vertex] - spots_[vertex];
        room = std::min(room, std::abs(std::arg(edge / way)));
      }
      if (room > widest) std::tie(best, widest) = std::tuple(way, room);
    }
    return best;
  }

  void draw_vertex(const GraphPicture::Vertex& vertex, Spot at, Spot beside) {
    const std::string fill = vertex.is_start                ? std::string(svg::kInk)
                             : vertex.is_goal               ? std::string(svg::kPath)
                             : vertex.number == kNotReached ? std::string(svg::kFloor)
                             : graph_.are_labels            ? svg::label_colour(vertex.number)
                                                 : svg::distance_colour(vertex.number, greatest_);
    const bool dark = vertex.is_start || vertex.is_goal;
    const double side = 2 * radius_;
    words_ += vertex.is_goal
                  ? svg::rectangle(point_at(at - Spot(radius_, radius_)), side, side, fill, 6)
                  : svg::circle(point_at(at), radius_, fill, dark ? fill : svg::kFaintInk);
    words_ +=
        svg::text(point_at(at), vertex.name,
                  {.size = kFontSize, .colour = dark ? svg::kPaper : svg::kInk, .bold = true});
    const bool wrong = !vertex.found.empty();
    const double half = svg::text_width(value_text(vertex), 12) / 2 + 3;
    write_label(at + Spot(beside.real() * (radius_ + half), beside.imag() * (radius_ + 9)),
                value_text(vertex), wrong ? svg::kPath : svg::kWall, svg::kPaper);
  }

  std::string key_text() const {
    std::string key;
    const auto add = [&](bool shown, const std::string& words) {
      if (shown) key = statements({key, words});
    };
    const auto any = [&](bool GraphPicture::Vertex::*role) {
      return std::any_of(graph_.vertices.begin(), graph_.vertices.end(),
                         [&](const auto& vertex) { return vertex.*role; });
    };
    add(any(&GraphPicture::Vertex::is_start), tr("black: start"));
    add(any(&GraphPicture::Vertex::is_goal), tr("square: goal"));
    add(!graph_.value_name.empty(), tr("beside a vertex: {value}", {{"value", graph_.value_name}}));
    add(graph_.has_differences(), tr("red: printed (expected)"));
    add(graph_.path.size() > 1, tr("thick: shortest path"));
    add(graph_.student_path.size() > 1, tr("dashed: student's path"));
    return key;
  }

  const GraphPicture& graph_;
  std::vector<Spot> spots_;
  double radius_ = 16;
  std::uint64_t greatest_ = 0;
  Spot size_;
  std::string lines_, words_;
};

}  // namespace

std::string graph_svg(const GraphPicture& graph, const std::string& title,
                      const std::string& caption) {
  return GraphPainter(graph).paint(title, caption);
}

}  // namespace lab
