// Searches a map for a rule that declares its offsets, without calling the rule for moves.
//
// A search starts on the byte grid, hands over to bit tiles while its frontier is wide, and takes
// over again in a long corridor. A leaper's frontier is wide at once, so given goals it starts on
// tiles, and from both ends: two waves of half the radius cover half the area of one.
//
// A queue's route is the first of the shortest ones, in the order of the starts and then of the
// moves. So for a route the search goes backwards, from the goals. Then it walks from the first
// start that it has met, and always takes the first move that leads a step nearer.
#pragma once

#include <optional>
#include <vector>

#include "core/query.hpp"
#include "engines/fast/bit_tiles.hpp"
#include "engines/fast/byte_grid.hpp"
#include "engines/fast/fast_engine.hpp"

namespace lab::fast {

class GridSearch {
 public:
  explicit GridSearch(const Tuning& tuning);

  // No start may be a goal. Gives nothing for a question that needs the table search.
  std::optional<Result> run(const StateSpace& space, const Query& query);

 private:
  bool read_map();
  bool read_ends();
  bool can_use_tiles() const;
  bool suits_both_ends() const;

  void search_from_starts();
  bool take_a_turn_on_tiles();
  void search_asking_rule();
  void search_from_both_ends();
  void begin_waves();

  void found(std::uint64_t steps);
  void walk_route(std::uint64_t steps);

  std::size_t wide_frontier_;
  std::uint64_t serial_ = 0;  // of the space that `map_` describes
  GridMap map_;
  ByteGrid bytes_;
  TiledMap tiled_;
  bool is_tiled_ = false;
  Wave forward_, backward_;

  // The current question.
  const StateSpace* space_ = nullptr;
  const Query* query_ = nullptr;
  bool wants_route_ = false;
  std::vector<Cell> starts_, goals_;       // for a route, these have changed places
  std::vector<std::uint64_t> tile_turns_;  // the steps of each
  Result result_;
};

}  // namespace lab::fast
