// Searches a map for a rule that declares its offsets, without calling the rule for moves.
//
// A search starts on the byte grid, hands over to bit tiles while its frontier is wide, and takes
// over again in a long corridor. A leaper's frontier is wide at once, so given goals it starts on
// tiles, and from both ends: two waves of half the radius cover half the area of one.
//
// The route is always a queue's: the first of the shortest, in the order of the starts and then of
// the moves. Tiles know no order, so for a route they spread backwards, from the goals to the byte
// grid's frontier. The route goes through the first cell of that frontier which they reach, and
// from there always takes the first move that leads a step nearer.
#pragma once

#include <optional>
#include <vector>

#include "core/query.hpp"
#include "engines/fast/bit_tiles.hpp"
#include "engines/fast/byte_grid.hpp"
#include "engines/fast/fast_engine.hpp"
#include "engines/fast/map_fill.hpp"
#include "engines/fast/zero_one_search.hpp"

namespace lab::fast {

class GridSearch {
 public:
  explicit GridSearch(const Tuning& tuning);

  // No start may be a goal. Gives nothing for a question that needs the table search.
  std::optional<Result> run(const StateSpace& space, const Query& query);
  // These too give nothing for a question that they do not suit.
  std::optional<Result> find_regions(const StateSpace& space, const Query& query);
  std::optional<Result> find_zero_one_cost(const StateSpace& space, const Query& query);

 private:
  bool read_map(const StateSpace& space, const Query& query);
  bool has_no_limit() const;
  bool read_ends();
  bool can_use_tiles() const;
  bool suits_both_ends() const;

  void search_from_starts();
  bool take_a_turn_on_tiles();
  bool finish_route_on_tiles();
  bool has_narrowed(const Wave& wave, std::uint64_t steps) const;
  void search_asking_rule();
  void search_from_both_ends();
  void begin_waves();

  void found(std::uint64_t steps);
  void found_in_frontier(std::uint64_t steps, const auto& is_on_route);

  std::size_t wide_frontier_;
  std::uint64_t serial_ = 0;  // of the space that `map_` describes
  GridMap map_;
  ByteGrid bytes_;
  TiledMap tiled_;
  bool is_tiled_ = false;
  Wave forward_, backward_;
  MapFill fill_;
  ZeroOneSearch zero_one_;

  // The current question.
  const StateSpace* space_ = nullptr;
  const Query* query_ = nullptr;
  bool wants_route_ = false;
  std::vector<Cell> starts_, goals_;
  bool has_waves_ = false;
  Result result_;
};

}  // namespace lab::fast
