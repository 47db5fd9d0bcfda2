// What is drawn on a map. map_text, map_svg and the replay page each write it in their own form.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/message.hpp"
#include "runner/recording.hpp"
#include "views/picture/tiles.hpp"

namespace lab {

inline constexpr Cell kNowhere{-Region::kFar, 0, 0};  // for a state that stands on no cell

// From a time on, counted in moves, the rule shows a cell as this symbol.
struct CellChange {
  Cell cell;
  Cost time = 0;
  char symbol = 0;
};

// A cell where a student's table is wrong.
struct CellDifference {
  Cell cell;
  std::string expected, found;
};

// Any part but the board may be empty. All text is plain.
struct Picture {
  Board board;
  std::vector<Cell> starts, goals, path;
  std::optional<Cell> exit;  // the jump by which the path's last move leaves the map, if it does
  std::vector<CellChange> changes;      // in order of time
  std::vector<Cell> student_path;       // it may cross walls, jump, or leave the map
  std::vector<CellDistance> distances;  // a cell listed twice shows the lesser
  std::string title, caption;
  std::string path_name = tr("shortest path"),
              student_path_name = tr("student's path");  // in the key
  std::string distance_name = tr("distance");
  std::vector<CellDifference> differences;
  bool are_labels = false;  // the distances only tell regions apart
  // Where these are left empty, the writer chooses its own.
  Region region;
  std::vector<std::string> level_names;  // one for each level of `region`; none for a flat map
};

// Whether the search can be drawn on a board at all.
bool has_map(const StateSpace& space, const Query& query);

// The query's starts and goals, and the path. Of a border that is all goals, only the one reached.
Picture picture_of(const StateSpace& space, const Query& query, std::span<const State> path = {});

// Up to a time, in its order. On a large map, the rule is asked only about every so many moves.
std::vector<CellChange> changes_until(const StateSpace& space, Cost time);
// The path's moves, or without one, those of the longest route that the search tried.
Cost last_time(const Recording& recording);

// A state may be more than its cell, as when keys are held. Where the rest of the state takes only
// a few values, each can have its own copy of the map, stacked as the levels of a 3-D one are.
enum class Copies { kOne, kByRestOfState };
// The same, with a distance for each of the recording's positions.
Picture picture_of(const Recording& recording, Copies copies);

// The same for a still view, without the costs that the search might yet have improved.
Picture final_picture_of(const Recording& recording, Copies copies);

// One <svg> element, which serves as a file or inside a page. It has its own white ground and no
// ids, styles or scripts, so a page may hold many. The board needs `dimensions` of 2 or 3; a large
// one is cut to its busy part or drawn in blocks, and the figure says so.
std::string map_svg(const Picture& picture);

}  // namespace lab
