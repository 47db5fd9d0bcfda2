#include "views/picture/search_svg.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/message.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"
#include "views/picture/figure.hpp"
#include "views/picture/picture.hpp"
#include "views/picture/svg.hpp"
#include "views/search_text.hpp"

namespace lab {
namespace {

using svg::Point;

constexpr std::size_t kMostWaves = 40, kLongestLabel = 32, kMostPictures = 40;
constexpr double kWidth = 900, kRow = 38, kChipHeight = 22, kChipFontSize = 12;
constexpr double kBarLeft = 66, kLongestBar = 110, kChipsLeft = 250, kMoreWidth = 100;
constexpr svg::Font kFaint{kChipFontSize, svg::kFaintInk, "start"};

// A row for each wave: a bar for its size, then its first states, each joined to its predecessor.
class LayersPainter {
 public:
  explicit LayersPainter(const Recording& recording)
      : recording_(recording), waves_(spread(recording.waves(), kMostWaves)) {
    for (const std::size_t wave : waves_) widest_ = std::max(widest_, recording.wave_size(wave));
  }

  std::string paint(const std::string& title) {
    body_ = svg::text({0, 8},
                      recording_.query().algorithm == Algorithm::kAstar
                          ? tr_as("column", "total")
                          : words_for(recording_.query()).priority,
                      kFaint) +
            svg::text({kBarLeft, 8}, tr_as("column", "states"), kFaint) +
            svg::text({kChipsLeft, 8},
                      recording_.query().uses_costs() ? tr("in the order settled")
                                                      : tr("in order of discovery"),
                      kFaint);
    for (const std::size_t wave : waves_) {
      draw_bar(wave);
      draw_chips(wave);
      y_ += kRow;
    }
    y_ -= kRow / 4;
    draw_pictures();
    if (summarised_ || waves_.size() < recording_.waves()) {
      body_ += svg::text(
          {0, y_},
          tr_n("(summarised: {some} of {states}, in {shown} of {n} wave)",
               "(summarised: {some} of {states}, in {shown} of {n} waves)", recording_.waves(),
               {{"some", chips_.size()},
                {"states", states_text(recording_.size())},
                {"shown", waves_.size()}}),
          kFaint);
      y_ += kChipFontSize;
    }
    return svg::document(title, summary_of(recording_), right_, y_, edges_ + body_);
  }

 private:
  std::string colour(std::size_t wave) const {
    return svg::distance_colour(wave, recording_.waves() - 1);
  }
  std::string label(std::size_t position) const {
    return shortened(name_of(recording_.space(), recording_.state(position)), kLongestLabel);
  }
  double chip_width(std::size_t position) const {
    return svg::text_width(label(position), kChipFontSize) + 14;
  }

  void draw_bar(std::size_t wave) {
    const std::size_t size = recording_.wave_size(wave);
    const double length = std::max(2.0, kLongestBar * static_cast<double>(size) / widest_);
    body_ += svg::text({46, y_}, with_commas(recording_.wave_priority(wave)),
                       {13, svg::kInk, "end", true}) +
             svg::rectangle({kBarLeft, y_ - 8}, length, 16, colour(wave), 2) +
             svg::text({kBarLeft + length + 5, y_},
                       recording_.is_whole(wave) ? with_commas(size)
                                                 : tr_n("{n} so far", "{n} so far", size),
                       kFaint);
  }

  // The first that fit; the path's state takes the last place if it is not among them.
  std::vector<std::size_t> chosen_from(std::size_t wave) const {
    std::vector<std::size_t> chosen;
    const std::size_t size = recording_.wave_size(wave);
    double x = kChipsLeft;
    for (std::size_t i = 0; i < size; ++i) {
      const std::size_t position = recording_.in_wave(wave, i);
      if (x <= kWidth) x += chip_width(position) + 6;
      if (chosen.empty() || x <= kWidth - (i + 1 < size ? kMoreWidth : 0)) {
        chosen.push_back(position);
        continue;
      }
      x = kWidth + 1;  // the row is full
      if (recording_.is_on_path(position)) chosen.back() = position;
    }
    return chosen;
  }

  void draw_chips(std::size_t wave) {
    const std::vector<std::size_t> chosen = chosen_from(wave);
    double x = kChipsLeft;
    for (const std::size_t position : chosen) {
      const double width = chip_width(position);
      const Point centre{x + width / 2, y_};
      const bool lit = recording_.is_on_path(position);
      if (const auto from = chips_.find(recording_.parent(position)); from != chips_.end()) {
        edges_ +=
            svg::line(fmt::format("M{:.1f} {}L{:.1f} {}", from->second.x,
                                  from->second.y + kChipHeight / 2, centre.x, y_ - kChipHeight / 2),
                      lit ? svg::kPath : svg::kFaintInk, lit ? 2.5 : 0.8);
      }
      chips_[position] = centre;
      body_ +=
          svg::rectangle({x, y_ - kChipHeight / 2}, width, kChipHeight,
                         lit ? std::string(svg::kPath) : colour(wave), 5) +
          svg::text(centre, label(position),
                    {.colour = lit ? svg::kPaper : svg::kInk, .bold = lit, .fixed_width = true});
      x += width + 6;
    }
    if (const std::size_t more = recording_.wave_size(wave) - chosen.size()) {
      body_ += svg::text({x, y_}, tr_n("+ {n} more", "+ {n} more", more), kFaint);
      x += kMoreWidth;
      summarised_ = true;
    }
    right_ = std::max(right_, x);
  }

  // The path once more, as the rule draws its states.
  void draw_pictures() {
    const std::vector<State>& path = recording_.result().path;
    if (path.empty() || path.size() > kMostPictures) return;
    const std::vector<std::string> labels = labels_along(recording_.space(), path);
    constexpr double kLine = 16;
    Point at{0, y_};
    for (std::size_t step = 0; step < path.size(); ++step) {
      const Lines lines = lines_of(recording_.space().picture(path[step]));
      if (lines.empty()) return;
      const std::string caption =
          step == 0 ? tr("start")
                    : fmt::format("{}: {}", step, shortened(tr_rule(labels[step - 1]), 12));
      const double width = 0.61 * 13 * width_of(lines) + 14, height = kLine * lines.size() + 8;
      if (at.x > 0 && at.x + width > right_) at = {0, y_};
      body_ += svg::text({at.x, at.y + 6}, caption, {kChipFontSize, svg::kPath, "start", true}) +
               svg::rectangle({at.x, at.y + kLine}, width, height,
                              colour(std::min(step, recording_.waves() - 1)), 5);
      for (std::size_t i = 0; i < lines.size(); ++i) {
        body_ += svg::text({at.x + 7, at.y + kLine * (i + 1.75)}, lines[i],
                           {.size = 13, .anchor = "start", .fixed_width = true});
      }
      y_ = std::max(y_, at.y + height + 2 * kLine);
      at.x += std::max(width, svg::text_width(caption, kChipFontSize)) + 10;
    }
  }

  const Recording& recording_;
  std::vector<std::size_t> waves_;
  std::size_t widest_ = 1;
  std::map<std::size_t, Point> chips_;  // the centres of those drawn, by position
  std::string edges_, body_;
  double y_ = kRow, right_ = kChipsLeft + 130;
  bool summarised_ = false;
};

}  // namespace

std::string search_svg(const Recording& recording, const std::string& title) {
  const Query& query = recording.query();
  const bool on_map = has_map(recording.space(), query);
  if (on_map ? query.ask == Ask::kRouteCounts : is_a_graph(recording.space())) {
    const auto figure = figure_svg(
        {recording.space(), query, recording.result(), {}, {}, title, summary_of(recording)});
    if (figure) return *figure;
  }
  if (!on_map) return LayersPainter(recording).paint(title);
  Picture picture = final_picture_of(recording, Copies::kByRestOfState);
  picture.title = title;
  picture.caption = summary_of(recording);
  return map_svg(picture);
}

}  // namespace lab
