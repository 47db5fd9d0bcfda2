#include <nlohmann/json.hpp>

#include "core/limits.hpp"
#include "core/places.hpp"
#include "system/unicode.hpp"
#include "text/strings.hpp"
#include "views/replay/packed.hpp"
#include "views/replay/replay.hpp"

namespace lab {

std::string replay_table(const Recording& recording) {
  constexpr std::size_t kMostEntries = 100;
  const std::vector<std::uint64_t>& table = recording.result().table;
  if (table.empty() || recording.size() > limits::kPageStates) return "null";
  const Query& query = recording.query();
  const Places places(recording.space());
  std::vector<std::vector<std::string>> entries;
  std::size_t count = 0;
  places.each_target(query, [&](Place place) {
    if (++count > kMostEntries) return;
    entries.push_back({printable(shortened(places.name(place), 40)),
                       table[place] == kNotReached ? "" : with_commas(table[place])});
  });
  Packed values;
  if (query.ask == Ask::kRegions || query.ask == Ask::kRouteCounts) {
    for (std::size_t i = 0; i < recording.size(); ++i) {
      const std::optional<Place> place = places.of(recording.state(i));
      values.add(place ? table[*place] : 0);
    }
  }
  return nlohmann::json{{"ask", name_of(query.ask)},
                        {"entries", entries},
                        {"count", count},
                        {"values", values.text()}}
      .dump();
}

}  // namespace lab
