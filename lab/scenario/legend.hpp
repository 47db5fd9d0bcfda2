// What each symbol of a map means: wall, floor, mark, or something of the rule's.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/rule.hpp"
#include "scenario/scenario.hpp"

namespace lab {

inline constexpr char kStartMark = 'S';
inline constexpr char kGoalMark = 'E';

// The defaults give way to any symbol that the scenario or the rule has a use for.
struct Legend {
  Legend(const Setting& setting, const Rule& rule, const Where& where);

  Symbols walls, floor;
  std::string marks;
  bool numbers;  // any whole number that is no wall is floor
};

struct Survey {
  Board board;
  std::map<char, std::vector<Cell>> marks;  // the cells of each, in reading order
};

// With the facts apart, for one that has other advice to give.
struct UnknownSymbol : InputError {
  UnknownSymbol(const InputError& error, Where row, std::string written, std::string name)
      : InputError(error),
        where(std::move(row)),
        symbol(std::move(written)),
        cell(std::move(name)) {}

  Where where;
  std::string symbol, cell;
};

// Makes the board that the rule will see. Throws UnknownSymbol, or another InputError.
Survey survey_map(const Setting& setting, const Rule& rule, const Where& where);

// Throws InputError at the cell's row.
[[noreturn]] void refuse_cell(const WrittenGrid& map, const Grid& grid, Cell cell,
                              const std::string& cause);

}  // namespace lab
