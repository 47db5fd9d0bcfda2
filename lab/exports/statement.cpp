// The task: the teacher's description, then the facts that it may have left to the scenario.
#include "exports/statement.hpp"

#include <algorithm>

#include "core/message.hpp"
#include "exports/fixed_values.hpp"
#include "grading/cases/layout.hpp"
#include "scenario/binder.hpp"
#include "system/unicode.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace lab::exports {
namespace {

// The sentences about the starts, the goals or the targets.
struct Role {
  std::string key;
  const char *every_marked, *marked, *is;
};
const Role kStartRole = {"start", tr_later("Every cell marked {mark} is a start."),
                         tr_later("The start is the cell marked {mark}."),
                         tr_later("The start is {place}.")};
const Role kGoalRole = {"goal", tr_later("Every cell marked {mark} is a goal."),
                        tr_later("The goal is the cell marked {mark}."),
                        tr_later("The goal is {place}.")};
const Role kTargetRole = {"target", tr_later("Every cell marked {mark} is a target."),
                          tr_later("The target is the cell marked {mark}."),
                          tr_later("The target is {place}.")};

// Its name in a scenario, on a flat map, and on one with levels.
constexpr const char* kCorners[][3] = {
    {"top_left", tr_later("the top left cell"), tr_later("the top left cell of the first level")},
    {"top_right", tr_later("the top right cell"),
     tr_later("the top right cell of the first level")},
    {"bottom_left", tr_later("the bottom left cell"),
     tr_later("the bottom left cell of the last level")},
    {"bottom_right", tr_later("the bottom right cell"),
     tr_later("the bottom right cell of the last level")}};

class Facts {
 public:
  Facts(const grading::Suite& suite, const Markup& markup)
      : scenario_(*suite.scenario),
        layout_(*suite.layout),
        markup_(markup),
        sample_(first_sample(suite)),
        survey_(survey_map(*sample_.setting, *scenario_.rule, scenario_.where)) {}

  std::vector<std::string> all() const {
    std::vector<std::string> facts = {moves(),
                                      board(),
                                      symbols(),
                                      coordinates(),
                                      ends(kStartRole, scenario_.base.start, layout_.start),
                                      ends(kGoalRole, scenario_.base.goal, layout_.goal),
                                      walled_ends(),
                                      ends(kTargetRole, scenario_.base.targets, {}),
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

  std::string walled_ends() const {
    const Case& base = scenario_.base;
    if (!base.walled_ends) return "";
    if (base.walled_end == "start")
      return tr("The start may be on a wall, and then there is no route.");
    if (base.walled_end == "goal")
      return tr("The goal may be on a wall, and then there is no route.");
    return tr("The start or the goal may be on a wall, and then there is no route.");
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
    return tr("Moves: {about}",
              {{"about", markup_.text(printable_line(tr_rule(scenario_.rule->about())))}});
  }

  std::string board() const {
    const Grid* grid = survey_.board.grid.get();
    if (grid == nullptr) return survey_.board.dimensions > 0 ? tr("The board has no edge.") : "";
    if (sample_.setting->map != scenario_.base.setting->map) return "";
    const std::string rows = tr_n("{n} row", "{n} rows", grid->rows),
                      columns = tr_n("{n} column", "{n} columns", grid->cols);
    if (grid->levels == 1)
      return tr("The board has {rows} and {columns}.", {{"rows", rows}, {"columns", columns}});
    return tr_n("The board has {n} level of {rows} and {columns}.",
                "The board has {n} levels of {rows} and {columns}.", grid->levels,
                {{"rows", rows}, {"columns", columns}});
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
    const char* legend =
        walls.empty()   ? tr_later("On the map, {floor} is an open cell.")
        : floor.empty() ? tr_later("On the map, {wall} is a wall.")
                        : tr_later("On the map, {wall} is a wall and {floor} is an open cell.");
    std::string text = walls.empty() && floor.empty()
                           ? ""
                           : tr(legend, {{"wall", any_of(walls)}, {"floor", any_of(floor)}});
    if (others.empty()) return text;
    return sentences({text, tr(text.empty() ? tr_later("A cell may hold {symbols}.")
                                            : tr_later("A cell may also hold {symbols}."),
                               {{"symbols", any_of(others)}})});
  }

  Symbols in_the_map(Symbols symbols) const {
    std::erase_if(symbols, [&](const std::string& symbol) {
      return !grading::is_shown({sample_.setting->map->grid}, symbol);
    });
    return symbols;
  }

  std::string any_of(Symbols symbols) const {
    for (std::string& symbol : symbols)
      symbol = symbol == " " ? tr("a blank") : markup_.code(symbol);
    return listed_with_or(symbols);
  }

  std::string coordinates() const {
    const bool lettered = scenario_.declaration->cell == judge::CellSpelling::kChess;
    if (survey_.board.dimensions == 0 || lettered) return "";
    return tr(
        survey_.board.dimensions == 3
            ? tr_later(
                  "Levels, rows and columns are counted from {origin}, beginning at the top left.")
            : tr_later("Rows and columns are counted from {origin}, beginning at the top left."),
        {{"origin", survey_.board.origin}});
  }

  std::string ends(const Role& words, const std::optional<Endpoints>& fixed,
                   const grading::End& end) const {
    const std::string& role = words.key;
    if (comes_from_input(role) || comes_from_input(role + "s")) return "";
    const Ask ask = scenario_.base.ask;
    if (role == "start" ? ask == Ask::kRegions : role == "goal" ? !takes_a_goal(ask) : !fixed)
      return "";
    const char usual = role == "start" ? kStartMark : kGoalMark;
    const bool has_map = survey_.board.grid != nullptr;
    std::string marks = fixed ? (has_map ? fixed->all_marks() : "") : "";
    if (!fixed && (end.mark || survey_.marks.contains(usual))) marks = end.mark.value_or(usual);
    std::vector<std::string> said, states;
    if (!marks.empty()) {
      const std::vector<std::string_view> each = characters_of(marks);
      const std::string mark = any_of({each.begin(), each.end()});
      const bool several = fixed ? fixed->several : end.several;
      said.push_back(tr(several ? words.every_marked : words.marked, {{"mark", mark}}));
    }
    for (const StateText& state : fixed ? fixed->states : std::vector<StateText>()) {
      if (!contains(marks, state.text)) states.push_back(place(state));
    }
    if (role == "target" && states.size() > 1) {
      said.push_back(tr("The targets are {places}.", {{"places", listed_with_and(states)}}));
    } else if (!states.empty()) {
      said.push_back(tr(words.is, {{"place", listed_with_or(states)}}));
    }
    return sentences(said);
  }

  std::string place(const StateText& state) const {
    const Board& board = survey_.board;
    if (board.dimensions == 0) return markup_.code(state.text);
    const std::string name = canonical_name(state.text);
    if (name == "border") return tr("any open cell on the border of the map");
    const std::optional<Cell> cell = cell_named_by(state, board);
    if (!cell) return markup_.code(state.text);
    for (const auto& corner : kCorners) {
      if (name == corner[0]) return tr(corner[board.dimensions == 3 ? 2 : 1]);
    }
    return markup_.code(board.name(*cell));
  }

  std::string costs() const {
    const std::optional<SymbolCosts>& costs = sample_.setting->costs;
    if (!costs) return "";
    if (costs->numbers) return tr("It costs a cell's number to enter it. The start's is not paid.");
    std::vector<std::string> parts;
    for (const auto& [symbol, cost] : costs->by_symbol)
      parts.push_back(
          tr("{cost} to enter {symbol}", {{"cost", cost}, {"symbol", any_of({symbol})}}));
    if (parts.empty()) return tr("It costs 1 to enter any open cell.");
    return tr("It costs {costs} and 1 to enter any other open cell.", {{"costs", clauses(parts)}});
  }

  std::string regions() const {
    if (scenario_.base.ask != Ask::kRegions) return "";
    return sentences({tr("A region is all the places that moves join to each other."),
                      scenario_.base.targets ? tr("Only regions that hold a target count.") : ""});
  }

  std::string depth() const {
    const std::uint64_t limit = scenario_.base.max_depth;
    if (limit == kNoDepthLimit || comes_from_input("max_depth")) return "";
    return tr_n("Whatever is more than {n} step away counts as out of reach.",
                "Whatever is more than {n} steps away counts as out of reach.", limit);
  }

  const LoadedScenario& scenario_;
  const grading::Layout& layout_;
  const Markup& markup_;
  Case sample_;
  Survey survey_;
};

std::string describe_fixed_value(const FixedValue& fixed, const Markup& markup) {
  const std::string about = markup.text(printable_line(fixed.about));
  std::string lead = fixed.is_map ? about : markup.code(fixed.name);
  if (!fixed.is_map && !about.empty())
    lead = tr("{name} ({about})", {{"name", lead}, {"about", about}});
  if (!fixed.fits_a_page()) {
    return markup.paragraph(tr("{value}: see the file {file}.",
                               {{"value", lead}, {"file", markup.code(fixed.file_name())}}));
  }
  const std::string text = fixed.text();
  if (!contains(trim(text), '\n')) return markup.paragraph(labelled(lead, markup.code(trim(text))));
  return markup.paragraph(tr("{value}:", {{"value", lead}})) + markup.block(text);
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

std::string help_of(const bfslab_param& param) {
  return param.help != nullptr ? tr_rule(param.help) : "";
}

std::string describe_problem(const grading::Suite& suite, const Markup& markup,
                             const std::string& figure) {
  // By custom an English statement begins without a heading.
  std::string text =
      spoken_language().code == "en" ? "" : markup.heading(tr_as("statement", "Task"));
  text +=
      worded(suite, "task", markup,
             markup.prose(suite.scenario->description) + markup.list(Facts(suite, markup).all()));
  // Nobody can do without a fixed map, whatever the wording.
  for (const FixedValue& fixed : fixed_values_of(suite))
    text += describe_fixed_value(fixed, markup);
  return text + figure + markup.heading(tr_as("statement", "Input")) +
         describe_input(suite, markup) + markup.heading(tr_as("statement", "Output")) +
         describe_output(suite, markup);
}

}  // namespace lab::exports
