#include "views/waves/waves.hpp"

#include <algorithm>

#include "core/message.hpp"
#include "core/places.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"
#include "views/picture/figure.hpp"
#include "views/picture/picture.hpp"
#include "views/search_text.hpp"

namespace lab {
namespace {

constexpr std::size_t kMostRegions = 30;

// A line for each: its size, and its states in the order found.
std::string regions_text(const Recording& recording, const Terminal& terminal) {
  std::vector<std::size_t> firsts;
  for (std::size_t i = 0; i < recording.size(); ++i) {
    if (recording.begins_region(i)) firsts.push_back(i);
  }
  const std::size_t count = firsts.size();
  firsts.push_back(recording.size());
  std::string text =
      "  " + terminal.paint(tr("Regions, each from the first place that is left"), Tone::kStrong) +
      "\n";
  for (std::size_t region = 0; region < std::min(count, kMostRegions); ++region) {
    const std::size_t size = firsts[region + 1] - firsts[region];
    const auto item = [&](std::size_t i) {
      return terminal.paint(name_of(recording.space(), recording.state(firsts[region] + i)));
    };
    const std::string lead =
        pad_left(std::to_string(region + 1), 4) + "  " + pad_right(states_text(size), 11) + " ";
    text += list_some(size, item, terminal.paint(lead, Tone::kFaint), 2, terminal);
  }
  if (count <= kMostRegions) return text;
  return text +
         terminal.paint(
             "  " + in_brackets(tr_n("and {n} more", "and {n} more", count - kMostRegions)),
             Tone::kFaint) +
         "\n";
}

// The first few targets that the search did not reach.
std::string missed_text(const Recording& recording, const Terminal& terminal) {
  const Result& result = recording.result();
  if (!result.summary || result.summary->missed == 0) return "";
  const Places places(recording.space());
  std::vector<Place> missed;
  places.each_target(recording.query(), [&](Place place) {
    if (result.table[place] == kNotReached) missed.push_back(place);
  });
  const auto item = [&](std::size_t i) { return terminal.paint(one_line(places.name(missed[i]))); };
  return "\n" + list_some(missed.size(), item,
                          "  " + terminal.paint(tr("Not reached") + "  ", Tone::kStrong), 2,
                          terminal);
}

}  // namespace

std::string waves_text(const Recording& recording, const Terminal& terminal) {
  const StateSpace& space = recording.space();
  const Query& query = recording.query();
  const bool on_map = has_map(space, query);
  const auto figure = [&] {
    const auto text = figure_text({space, query, recording.result()}, terminal);
    if (text || !on_map || !query.wants_table()) return text ? *text + "\n" : "";
    return terminal.paint("  " + tr("(the table is too large to draw here; try --svg FILE)"),
                          Tone::kFaint) +
           "\n\n";
  };
  if (query.ask == Ask::kRegions) return figure() + regions_text(recording, terminal);
  std::string text = on_map
                         ? map_waves_text(recording, terminal)
                         : (is_a_graph(space) ? figure() : "") + layers_text(recording, terminal);
  if (on_map && query.ask == Ask::kRouteCounts && !query.goal) {
    text += "\n" + figure();
    text.pop_back();
  }
  return text + missed_text(recording, terminal) + path_text(recording, terminal);
}

}  // namespace lab
