#include "scenario/legend.hpp"

#include <algorithm>
#include <array>

#include "core/message.hpp"
#include "text/numbers.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace lab {
namespace {

Where row_of(const WrittenGrid& map, const Grid& grid, Cell cell) {
  return map.where_is({0, cell.level * grid.rows + cell.row, 0});
}

InputError error_at(const WrittenGrid& map, const Grid& grid, Cell cell, const std::string& cause) {
  const Where where = row_of(map, grid, cell);
  std::string quote = where.quote();
  // A stream's earlier lines are gone, but the grid still has the row.
  for (int col = 0, cols = quote.empty() ? std::min(grid.cols, 200) : 0; col < cols; ++col) {
    quote += grid.symbol(grid.index({cell.level, cell.row, col}));
  }
  return {where, cause, quote};
}

bool has(const std::optional<Symbols>& symbols, const std::string& symbol) {
  return symbols && std::find(symbols->begin(), symbols->end(), symbol) != symbols->end();
}

bool has_cost(const Setting& setting, const std::string& symbol) {
  return setting.costs && setting.costs->by_symbol.contains(symbol);
}

// Null when each open cell costs 1.
std::shared_ptr<const CellCosts> cell_costs(const SymbolCosts& given, const WrittenGrid& map,
                                            const Board& board) {
  const Grid& grid = *board.grid;
  CellCosts costs{.from_numbers = given.numbers};
  costs.by_code.fill(1);
  for (const auto& [symbol, cost] : given.by_symbol) {
    if (const auto code = grid.code_of(symbol)) costs.by_code[*code] = cost;
  }
  bool all_are_one = true;
  for (std::size_t i = 0; i < grid.size(); ++i) {
    const std::uint8_t code = grid.code(i);
    if (board.is_wall[code] != 0) continue;
    if (const auto number = given.numbers ? to_integer(grid.symbol(i)) : std::nullopt) {
      if (*number < 0) {
        refuse_cell(
            map, grid, grid.cell(i),
            tr("the cost {cost} at {cell} is negative; if it means a wall, list it under 'walls'",
               {{"cost", grid.symbol(i)}, {"cell", board.name(grid.cell(i))}}));
      }
      costs.by_code[code] = *number;
    }
    all_are_one = all_are_one && costs.at(grid, i) == 1;
    costs.has_free_cell = costs.has_free_cell || costs.at(grid, i) == 0;
  }
  return all_are_one ? nullptr : std::make_shared<CellCosts>(costs);
}

// A flat text becomes levels at its empty lines.
std::shared_ptr<const Grid> in_levels(const WrittenGrid& map) {
  if (map.gaps.empty()) return map.grid;
  const int rows = map.gaps.front();
  for (std::size_t level = 1; level <= map.gaps.size(); ++level) {
    const int first = map.gaps[level - 1];
    const int height = (level < map.gaps.size() ? map.gaps[level] : map.grid->rows) - first;
    if (height == rows) continue;
    throw InputError(map.where_is({0, first, 0}),
                     tr_n("the level that begins here has {n} row, but the first has {first}",
                          "the level that begins here has {n} rows, but the first has {first}",
                          height, {{"first", rows}}));
  }
  auto grid = std::make_shared<Grid>(*map.grid);
  grid->levels = grid->rows / rows;
  grid->rows = rows;
  return grid;
}

class Surveyor {
 public:
  Surveyor(const WrittenGrid& map, const Legend& legend, const Rule& rule, Survey& survey)
      : map_(map), legend_(legend), rule_(rule), survey_(survey), grid_(*survey.board.grid) {
    for (const char symbol : rule.symbols()) explain({symbol}, kPlain);
    if (legend.numbers) {
      for (char digit = '0'; digit <= '9'; ++digit) explain({digit}, kPlain);
      for (const std::string& symbol : grid_.long_symbols) {
        if (fits_an_int(symbol)) explain(symbol, kPlain);
      }
      meanings_[Grid::kOtherNumber] = kPlain;
    }
    for (const std::string& symbol : legend.floor) explain(symbol, kPlain);
    for (const std::string& symbol : legend.walls) {
      if (const auto code = explain(symbol, kPlain)) survey.board.is_wall[*code] = 1;
    }
    for (const char mark : legend.marks) explain({mark}, kMark);
  }

  // Nearly every cell is the usual wall or floor, so whole blocks of those are passed over with
  // a test that the compiler turns into a few vector instructions.
  void run() {
    const std::vector<std::uint8_t> usual = usual_codes();
    if (usual.empty()) return inspect(0, grid_.size());
    if (usual.size() <= 2) return inspect_all_but(usual.front(), usual.back());
    inspect_all_but(usual[0], usual[1], usual[2], usual.back());
  }

 private:
  enum Meaning : char { kUnknown, kPlain, kMark };

  static bool fits_an_int(const std::string& symbol) {
    const std::optional<std::int64_t> number = to_integer(symbol);
    return number && symbol[0] != '+' && *number >= INT32_MIN && *number <= INT32_MAX;
  }

  std::optional<std::uint8_t> explain(const std::string& symbol, Meaning meaning) {
    const std::optional<std::uint8_t> code = grid_.code_of(symbol);
    if (code) meanings_[*code] = meaning;
    return code;
  }

  std::vector<std::uint8_t> usual_codes() const {
    std::vector<std::uint8_t> codes;
    for (const Symbols* symbols : {&legend_.walls, &legend_.floor}) {
      for (std::size_t i = 0; i < symbols->size() && i < 2; ++i) {
        const auto code = grid_.code_of((*symbols)[i]);
        if (code && meanings_[*code] == kPlain) codes.push_back(*code);
      }
    }
    return codes;
  }

  void inspect_all_but(auto... usual) {
    constexpr std::size_t kBlock = 256;
    const auto* codes = reinterpret_cast<const std::uint8_t*>(grid_.codes.data());
    std::size_t at = 0;
    for (; at + kBlock <= grid_.size(); at += kBlock) {
      std::uint8_t unusual = 0;  // a difference is 0 only between equals
      for (std::size_t i = 0; i < kBlock; ++i) {
        unusual |= std::min({static_cast<std::uint8_t>(codes[at + i] - usual)...});
      }
      if (unusual != 0) inspect(at, at + kBlock);
    }
    inspect(at, grid_.size());
  }

  void inspect(std::size_t begin, std::size_t end) {
    for (std::size_t i = begin; i < end; ++i) {
      const Meaning meaning = meanings_[grid_.code(i)];
      if (meaning == kMark) survey_.marks[grid_.codes[i]].push_back(grid_.cell(i));
      if (meaning == kUnknown) refuse(i);
    }
  }

  [[noreturn]] void refuse(std::size_t index) const {
    const std::string known =
        clauses({tr("walls are {walls}, floor is {floor}, marks are {marks}",
                    {{"walls", in_quotes(join(legend_.walls, ""))},
                     {"floor", in_quotes(join(legend_.floor, ""))},
                     {"marks", in_quotes(legend_.marks)}}),
                 rule_.symbols().empty()
                     ? ""
                     : tr("the rule adds {symbols}", {{"symbols", in_quotes(rule_.symbols())}})});
    const Cell cell = grid_.cell(index);
    const std::string symbol = grid_.symbol(index), name = survey_.board.name(cell);
    const std::string cause =
        tr("unknown symbol {symbol} at {cell}: {known}; mend it, add it to 'walls' or 'floor', or "
           "name it as in 'goal: {mark: T}'",
           {{"symbol", in_quotes(symbol)}, {"cell", name}, {"known", known}});
    throw UnknownSymbol(error_at(map_, grid_, cell, cause), row_of(map_, grid_, cell), symbol,
                        name);
  }

  const WrittenGrid& map_;
  const Legend& legend_;
  const Rule& rule_;
  Survey& survey_;
  const Grid& grid_;
  std::array<Meaning, 256> meanings_{};
};

}  // namespace

Legend::Legend(const Setting& setting, const Rule& rule, const Where& where)
    : marks(setting.marks),
      numbers(rule.reads_numbers() || (setting.costs && setting.costs->numbers)) {
  const auto unclaimed = [&](Symbols defaults) {
    std::erase_if(defaults, [&](const std::string& symbol) {
      return has(setting.walls, symbol) || has(setting.floor, symbol) ||
             contains(setting.marks, symbol) || contains(rule.symbols(), symbol) ||
             contains(setting.target_marks, symbol) || (numbers && is_integer(symbol));
    });
    return defaults;
  };
  walls = setting.walls ? *setting.walls : unclaimed({"#", "1"});
  floor = setting.floor ? *setting.floor : unclaimed({".", "0"});
  marks += join(unclaimed({{kStartMark}, {kGoalMark}}), "");
  if (setting.costs) {
    if (!setting.walls)
      std::erase_if(walls, [&](const std::string& wall) { return has_cost(setting, wall); });
    for (const auto& entry : setting.costs->by_symbol) {
      if (!has(floor, entry.first) && !contains(marks, entry.first)) floor.push_back(entry.first);
    }
  }
  for (const char mark : setting.target_marks) {
    if (!has(floor, {mark}) && !contains(marks, mark)) floor.push_back({mark});
  }
  for (const std::string& wall : walls) {
    if (has(floor, wall) || (wall.size() == 1 && contains(marks, wall))) {
      throw InputError(where, in_quotes(wall) + " is listed in 'walls', so it cannot also be " +
                                  (has(floor, wall) ? "floor" : "a mark"));
    }
  }
}

Survey survey_map(const Setting& setting, const Rule& rule, const Where& where) {
  Survey survey{
      .board = {.origin = setting.origin, .dimensions = rule.dimensions(), .chess = setting.chess}};
  const bool solid = rule.dimensions() == 3;
  if (setting.costs && (!setting.map || rule.table().cell_of == nullptr)) {
    throw InputError(
        setting.costs->where,
        "'costs' is for the cells of a map, but " +
            (setting.map ? "the states of the rule " + in_quotes(rule.name()) + " stand on none"
                         : "this case has no map"));
  }
  if (!setting.map) {
    if (!solid) return survey;
    throw InputError(where, tr("the rule {rule} needs a 'grid' or a 'size'",
                               {{"rule", in_quotes(rule.name())}}));
  }
  const WrittenGrid& map = *setting.map;
  survey.board.grid = solid ? in_levels(map) : map.grid;
  survey.board.dimensions = solid ? 3 : 2;
  if (survey.board.grid->levels > 1 && !solid) {
    throw InputError(map.where, tr("the map has levels, but the rule {rule} moves on a flat one",
                                   {{"rule", in_quotes(rule.name())}}));
  }
  if (setting.map_kind == Setting::MapKind::kMade) {
    survey.board.is_wall['#'] = has_cost(setting, "#") ? 0 : 1;
  } else {
    const Legend legend(setting, rule, where);
    Surveyor(map, legend, rule, survey).run();
    survey.board.marks = legend.marks;
  }
  if (setting.costs) survey.board.costs = cell_costs(*setting.costs, map, survey.board);
  return survey;
}

void refuse_cell(const WrittenGrid& map, const Grid& grid, Cell cell, const std::string& cause) {
  throw error_at(map, grid, cell, cause);
}

}  // namespace lab
