#include "grading/cases/palette.hpp"

#include <algorithm>

#include "judge/promises.hpp"
#include "scenario/legend.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace lab::grading {
namespace {

bool holds(const Symbols& symbols, const std::string& symbol) {
  return std::find(symbols.begin(), symbols.end(), symbol) != symbols.end();
}

class PaletteFinder {
 public:
  PaletteFinder(const LoadedScenario& scenario, const Maps& maps, const std::string& marks)
      : scenario_(scenario),
        setting_(*scenario.base.setting),
        rule_(*scenario.rule),
        read_(*scenario.declaration->grid()),
        legend_(setting_, rule_, scenario.where),
        maps_(maps),
        marks_(legend_.marks + marks) {
    for (const judge::Promises::Occurs& occurs : scenario.declaration->promises.occurs) {
      check_known(occurs);
      const bool never = occurs.times.high.name.empty() && occurs.times.high.number == 0;
      (never ? banned_ : named_).push_back(occurs.symbol);
    }
    for (const char mark : setting_.target_marks) named_.push_back({mark});
    for (const auto& [symbol, cost] : setting_.costs.value_or(SymbolCosts()).by_symbol) {
      named_.push_back(symbol);
    }
  }

  Palette find(const std::string& repeated_marks) const {
    Palette palette{.walls = setting_.walls ? *setting_.walls : default_in_use(legend_.walls)};
    std::erase_if(palette.walls, [&](const std::string& wall) { return holds(banned_, wall); });
    Symbols open = setting_.floor ? *setting_.floor : default_in_use(legend_.floor);
    drop_unusable(open, palette);
    palette.has_plain_floor = !open.empty();
    if (palette.has_plain_floor) palette.floor = plainest(open);

    const Symbols others = others_in_use(palette);
    open.insert(open.end(), others.begin(), others.end());
    drop_unusable(open, palette);
    if (palette.numbers) palette.floor = std::to_string(palette.numbers->low.number);
    if (palette.floor.empty()) palette.floor = open.empty() ? "." : commonest(open);
    for (const char mark : repeated_marks) {
      if (!holds(banned_, {mark})) open.push_back({mark});
    }
    for (const std::string& symbol : std::set<std::string>(open.begin(), open.end())) {
      if (symbol == palette.floor) continue;
      Palette::Extra& extra = palette.extras.emplace_back(Palette::Extra{symbol});
      for (const auto& grid : maps_) extra.shown_counts.insert(judge::count_symbol(*grid, symbol));
    }
    return palette;
  }

 private:
  void check_known(const judge::Promises::Occurs& occurs) const {
    const std::string& symbol = occurs.symbol;
    if (holds(legend_.walls, symbol) || holds(legend_.floor, symbol) ||
        (symbol.size() == 1 && contains(marks_ + std::string(rule_.symbols()), symbol)) ||
        (legend_.numbers && is_integer(symbol))) {
      return;
    }
    throw InputError(occurs.where, "no map can hold " + in_quotes(symbol) +
                                       ": it is no wall, floor or mark, nor a symbol of the rule");
  }

  bool is_in_use(const std::string& symbol) const {
    return is_shown(maps_, symbol) || holds(named_, symbol);
  }

  void drop_unusable(Symbols& open, const Palette& palette) const {
    std::erase_if(open, [&](const std::string& symbol) {
      return holds(banned_, symbol) || holds(palette.walls, symbol) ||
             (symbol.size() == 1 && contains(marks_, symbol));
    });
  }

  // Of the two default symbols for one thing, a problem uses one at most. A plain maze always does.
  Symbols default_in_use(const Symbols& defaults) const {
    for (const std::string& symbol : defaults) {
      if (is_in_use(symbol)) return {symbol};
    }
    const bool plain_maze = rule_.symbols().empty() && legend_.floor.size() <= most_plain_floors();
    if (defaults.empty() || legend_.numbers || !(plain_maze || maps_.empty())) return {};
    const auto is_a_digit = [](const Symbols& symbols) {
      return symbols.size() == 1 && is_integer(symbols[0]);
    };
    const bool digits = is_shown(maps_, "0") || is_shown(maps_, "1") || is_a_digit(legend_.walls) ||
                        is_a_digit(legend_.floor) || read_.numbers ||
                        (read_.spaced && maps_.empty());
    if (digits && !is_integer(defaults.back())) return {};  // that digit means something else
    return {digits ? defaults.back() : defaults.front()};
  }

  std::size_t most_plain_floors() const { return setting_.floor ? 1 : legend_.floor.size(); }

  // The rule's symbols, and its numbers.
  Symbols others_in_use(Palette& palette) const {
    Symbols symbols = named_;
    const bool takes_all = takes_all_of_the_rules();
    for (const char symbol : rule_.symbols()) {
      if (takes_all || is_in_use({symbol})) {
        symbols.push_back({symbol});
      } else if (!contains(marks_, symbol)) {
        palette.unused += symbol;
      }
    }
    if (!legend_.numbers) return symbols;
    if (!palette.has_plain_floor && (read_.numbers || maps_.empty())) {
      palette.numbers = read_.numbers.value_or(judge::Range{{0}, {9}});
      return symbols;
    }
    const bool has_range =
        read_.numbers && read_.numbers->low.name.empty() && read_.numbers->high.name.empty();
    for (int digit = 0; digit <= 9; ++digit) {
      const bool named =
          has_range && digit >= read_.numbers->low.number && digit <= read_.numbers->high.number;
      const std::string symbol = std::to_string(digit);
      if (named || maps_.empty() || is_shown(maps_, symbol)) symbols.push_back(symbol);
    }
    for (const auto& grid : maps_) {
      std::copy_if(grid->long_symbols.begin(), grid->long_symbols.end(),
                   std::back_inserter(symbols), is_integer);
    }
    return symbols;
  }

  // Where the teacher shows no map and names no symbol, choosing the rule has named them all.
  bool takes_all_of_the_rules() const {
    if (!maps_.empty() || rule_.symbols().empty() || legend_.floor.size() > most_plain_floors()) {
      return false;
    }
    const auto is_the_rules = [&](const std::string& symbol) {
      return contains(rule_.symbols(), symbol);
    };
    const bool own_rule = std::filesystem::path(scenario_.rule_name).has_extension();
    if (own_rule && !setting_.walls && !setting_.floor) {
      throw InputError(
          scenario_.rule_where,
          "nothing says whether this problem's maps have '#' and '.' beside the rule's "
          "own symbols; show a map under 'cases', or give 'walls' and 'floor'");
    }
    return std::none_of(named_.begin(), named_.end(), is_the_rules);
  }

  std::string plainest(const Symbols& floors) const {
    for (const char* usual : {".", "0", " "}) {
      if (holds(floors, usual)) return usual;
    }
    return commonest(floors);
  }

  std::string commonest(const Symbols& symbols) const {
    std::vector<std::int64_t> counts;
    for (const std::string& symbol : symbols) {
      std::int64_t& count = counts.emplace_back();
      for (const auto& grid : maps_) count += judge::count_symbol(*grid, symbol);
    }
    return symbols[std::max_element(counts.begin(), counts.end()) - counts.begin()];
  }

  const LoadedScenario& scenario_;
  const Setting& setting_;
  const Rule& rule_;
  const judge::GridRead& read_;
  Legend legend_;
  const Maps& maps_;
  std::string marks_;
  Symbols named_, banned_;  // by the promises, the targets and the costs
};

}  // namespace

Palette find_palette(const LoadedScenario& scenario, const Maps& maps,
                     const std::string& single_marks, const std::string& repeated_marks) {
  return PaletteFinder(scenario, maps, single_marks + repeated_marks).find(repeated_marks);
}

bool is_shown(const Maps& maps, const std::string& symbol) {
  return std::any_of(maps.begin(), maps.end(), [&](const auto& grid) {
    const std::optional<std::uint8_t> code = grid->code_of(symbol);
    return code && contains(grid->codes, static_cast<char>(*code));
  });
}

}  // namespace lab::grading
