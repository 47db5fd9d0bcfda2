// The task: the teacher's description, then the facts that it may have left to the scenario.
#include "exports/statement.hpp"

#include <algorithm>

#include "exports/fixed_values.hpp"
#include "grading/cases/layout.hpp"
#include "scenario/binder.hpp"
#include "system/unicode.hpp"
#include "text/strings.hpp"

namespace lab::exports {
namespace {

class Facts {
 public:
  Facts(const grading::Suite& suite, const Markup& markup)
      : scenario_(*suite.scenario),
        layout_(*suite.layout),
        markup_(markup),
        sample_(first_sample(suite)),
        survey_(survey_map(*sample_.setting, *scenario_.rule, scenario_.where)) {}

  std::vector<std::string> all() const {
    std::vector<std::string> facts = {
        moves(),
        board(),
        symbols(),
        coordinates(),
        ends("start", scenario_.base.start, layout_.start),
        ends("goal", scenario_.base.goal, layout_.goal),
        scenario_.base.walled_ends
            ? "The " +
                  (scenario_.base.walled_end.empty() ? "start or the goal"
                                                     : scenario_.base.walled_end) +
                  " may be on a wall, and then there is no route."
            : "",
        ends("target", scenario_.base.targets, {}),
        costs(),
        regions(),
        depth()};
    std::erase(facts, "");
    return facts;
  }

 private:
  bool comes_from_input(const std::string& key) const {
    const judge::Declaration& declaration = *scenario_.declaration;
    const std::vector<const judge::Field*> fields = declaration.fields();
    return (declaration.bind && declaration.bind->find(key) != nullptr) ||
           std::any_of(fields.begin(), fields.end(),
                       [&](const judge::Field* field) { return field->name == key; });
  }

  // The rule's own words hold only where the problem takes the rule as it is.
  std::string moves() const {
    const bfslab_rule& table = scenario_.rule->table();
    const auto sets = [&](const std::string& role, const std::optional<Endpoints>& fixed) {
      return fixed || comes_from_input(role) || comes_from_input(role + "s");
    };
    if (scenario_.rule->about().empty() || !layout_.palette.unused.empty() ||
        (table.starts != nullptr && sets("start", scenario_.base.start)) ||
        (table.is_goal != nullptr && sets("goal", scenario_.base.goal))) {
      return "";
    }
    return "Moves: " + markup_.text(printable_line(scenario_.rule->about()));
  }

  std::string board() const {
    const Grid* grid = survey_.board.grid.get();
    if (grid == nullptr) return survey_.board.dimensions > 0 ? "The board has no edge." : "";
    if (sample_.setting->map != scenario_.base.setting->map) return "";
    return "The board has " + (grid->levels > 1 ? counted(grid->levels, "level") + " of " : "") +
           counted(grid->rows, "row") + " and " + counted(grid->cols, "column") + ".";
  }

  // Those of the tests, or of the one map that all cases share.
  std::string symbols() const {
    const Setting& setting = *sample_.setting;
    if (!setting.map) return "";
    Symbols walls = layout_.palette.walls, floor, others;
    if (scenario_.declaration->grid() != nullptr) {
      if (layout_.palette.has_plain_floor) floor = {layout_.palette.floor};
      if (floor.empty() && !layout_.palette.numbers) others = {layout_.palette.floor};
      for (const auto& extra : layout_.palette.extras) {
        if (!contains(setting.marks, extra.symbol)) others.push_back(extra.symbol);
      }
    } else if (setting.map_kind != Setting::MapKind::kMade) {
      const Legend legend(setting, *scenario_.rule, scenario_.where);
      walls = in_the_map(legend.walls);
      floor = in_the_map(legend.floor);
    } else if (contains(setting.map->grid->codes, '#')) {
      walls = {"#"};
      floor = {"."};
    }
    std::sort(others.begin(), others.end());
    std::vector<std::string> parts;
    if (!walls.empty()) parts.push_back(any_of(walls) + " is a wall");
    if (!floor.empty()) parts.push_back(any_of(floor) + " is an open cell");
    std::string text = parts.empty() ? "" : "On the map, " + join(parts, " and ") + ".";
    if (others.empty()) return text;
    return text + (text.empty() ? "A cell may hold " : " A cell may also hold ") + any_of(others) +
           ".";
  }

  Symbols in_the_map(Symbols symbols) const {
    std::erase_if(symbols, [&](const std::string& symbol) {
      return !grading::is_shown({sample_.setting->map->grid}, symbol);
    });
    return symbols;
  }

  std::string any_of(Symbols symbols) const {
    for (std::string& symbol : symbols) symbol = symbol == " " ? "a blank" : markup_.code(symbol);
    return series(std::move(symbols), "or");
  }

  std::string coordinates() const {
    const bool lettered = scenario_.declaration->cell == judge::CellSpelling::kChess;
    if (survey_.board.dimensions == 0 || lettered) return "";
    return std::string(survey_.board.dimensions == 3 ? "Levels, rows" : "Rows") +
           " and columns are counted from " + std::to_string(survey_.board.origin) +
           ", beginning at the top left.";
  }

  std::string ends(const std::string& role, const std::optional<Endpoints>& fixed,
                   const grading::End& end) const {
    if (comes_from_input(role) || comes_from_input(role + "s")) return "";
    const Ask ask = scenario_.base.ask;
    if (role == "start" ? ask == Ask::kRegions : role == "goal" ? !takes_a_goal(ask) : !fixed)
      return "";
    const char usual = role == "start" ? kStartMark : kGoalMark;
    const bool has_map = survey_.board.grid != nullptr;
    std::string marks = fixed ? (has_map ? fixed->all_marks() : "") : "";
    if (!fixed && (end.mark || survey_.marks.contains(usual))) marks = end.mark.value_or(usual);
    std::vector<std::string> sentences, states;
    if (!marks.empty()) {
      const std::vector<std::string_view> each = characters_of(marks);
      const std::string mark = any_of({each.begin(), each.end()});
      sentences.push_back((fixed ? fixed->several : end.several)
                              ? "Every cell marked " + mark + " is a " + role + "."
                              : "The " + role + " is the cell marked " + mark + ".");
    }
    for (const StateText& state : fixed ? fixed->states : std::vector<StateText>()) {
      if (!contains(marks, state.text)) states.push_back(place(state));
    }
    if (role == "target" && states.size() > 1)
      return join(sentences, " ") + " The targets are " + series(states) + ".";
    if (!states.empty()) sentences.push_back("The " + role + " is " + series(states, "or") + ".");
    return join(sentences, " ");
  }

  std::string place(const StateText& state) const {
    const Board& board = survey_.board;
    if (board.dimensions == 0) return markup_.code(state.text);
    std::string name = canonical_name(state.text);
    if (name == "border") return "any open cell on the border of the map";
    const std::optional<Cell> cell = cell_named_by(state, board);
    if (!cell) return markup_.code(state.text);
    if (!name.starts_with("top_") && !name.starts_with("bottom_")) {
      return markup_.code(board.name(*cell));
    }
    const std::string level =
        name.starts_with("top_") ? " of the first level" : " of the last level";
    replace_all(name, "_", " ");
    return "the " + name + " cell" + (board.dimensions == 3 ? level : "");
  }

  std::string costs() const {
    const std::optional<SymbolCosts>& costs = sample_.setting->costs;
    if (!costs) return "";
    if (costs->numbers) return "It costs a cell's number to enter it. The start's is not paid.";
    std::vector<std::string> parts;
    for (const auto& [symbol, cost] : costs->by_symbol)
      parts.push_back(std::to_string(cost) + " to enter " + any_of({symbol}));
    parts.emplace_back("1 to enter any other open cell");
    return "It costs " + series(parts) + ".";
  }

  std::string regions() const {
    if (scenario_.base.ask != Ask::kRegions) return "";
    return std::string("A region is all the places that moves join to each other.") +
           (scenario_.base.targets ? " Only regions that hold a target count." : "");
  }

  std::string depth() const {
    const std::uint64_t limit = scenario_.base.max_depth;
    if (limit == kNoDepthLimit || comes_from_input("max_depth")) return "";
    return "Whatever is more than " + counted(limit, "step") + " away counts as out of reach.";
  }

  const LoadedScenario& scenario_;
  const grading::Layout& layout_;
  const Markup& markup_;
  Case sample_;
  Survey survey_;
};

std::string describe_fixed_value(const FixedValue& fixed, const Markup& markup) {
  const std::string about = markup.text(printable_line(fixed.about));
  const std::string lead =
      fixed.is_map ? about : markup.code(fixed.name) + (about.empty() ? "" : " (" + about + ")");
  if (!fixed.fits_a_page()) {
    return markup.paragraph(lead + ": see the file " + markup.code(fixed.file_name()) + ".");
  }
  const std::string text = fixed.text();
  if (contains(trim(text), '\n')) return markup.paragraph(lead + ":") + markup.block(text);
  return markup.paragraph(lead + ": " + markup.code(trim(text)));
}

}  // namespace

std::string printable_line(std::string_view text) {
  const std::vector<std::string_view> words = split(text, " \t\r\n");
  return printable(join({words.begin(), words.end()}, " "));
}

std::string worded(const grading::Suite& suite, const std::string& section, const Markup& markup,
                   const std::string& usual) {
  const auto& sections = suite.scenario->terms.statement;
  return sections.contains(section) ? markup.prose(sections.at(section)) : usual;
}

std::string series(std::vector<std::string> parts, const std::string& last_word) {
  std::string last = parts.back();
  parts.pop_back();
  return parts.empty() ? last : join(parts, ", ") + " " + last_word + " " + last;
}

std::string describe_task(const grading::Suite& suite, const Markup& markup) {
  std::string text =
      worded(suite, "task", markup,
             markup.prose(suite.scenario->description) + markup.list(Facts(suite, markup).all()));
  // Nobody can do without a fixed map, whatever the wording.
  for (const FixedValue& fixed : fixed_values_of(suite))
    text += describe_fixed_value(fixed, markup);
  return text;
}

}  // namespace lab::exports
