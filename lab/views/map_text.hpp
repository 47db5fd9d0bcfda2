// Draws a map in characters, with its rows and columns numbered.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/query.hpp"
#include "views/terminal.hpp"

namespace lab {

struct Glyph {
  std::string text;
  Tone tone = Tone::kPlain;
  std::string_view meaning;  // for the key under a map, where the text does not explain itself
};
// What to draw in place of some cells.
using Overlay = std::map<Cell, Glyph>;

// Digits are data once there is any but the 0 and 1 of floor and wall.
bool holds_numbers(const Board& board);

// Walls are '#' and floor is '.', whatever the scenario calls them; other symbols stay.
// `numbers` says that the cells' digits are data.
Glyph plain_glyph(const Board& board, Cell cell, bool numbers = false);

// S and E, and between them an arrow for each step to a neighbour, or the count of moves so far
// for a longer jump. A cell that the path returns to is a +, since one arrow would mislead.
Overlay path_overlay(const StateSpace& space, const Query& query, std::span<const State> path);

// Just the arrows or counts, for a list of cells that need not be a legal path.
Overlay route_overlay(const Board& board, std::span<const Cell> route);

// The whole map if it fits; else the part around the overlay, and says so; else nothing.
std::optional<std::string> draw_map(const Board& board, const Overlay& overlay,
                                    const Terminal& terminal);

}  // namespace lab
