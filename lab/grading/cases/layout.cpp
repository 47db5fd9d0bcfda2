#include "grading/cases/layout.hpp"

#include <algorithm>

#include "judge/answers/answer.hpp"
#include "judge/promises.hpp"
#include "scenario/params.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace lab::grading {
namespace {

using judge::Item;

void collect_texts(const Node& node, std::vector<std::string>& texts) {
  if (node.is_text()) texts.push_back(canonical_name(node.text("'bind'")));
  if (!node.is_list()) return;
  for (const Node& item : node.items("'bind'")) collect_texts(item, texts);
}

// The fields that `bound` names, or else the one that is called `key`.
Fields feeding(const judge::Declaration& declaration, const Node* bound, const std::string& key) {
  std::vector<std::string> names;
  bound != nullptr ? collect_texts(*bound, names) : names.push_back(key);
  Fields fields;
  for (const std::string& name : names) {
    for (const judge::Field* field : declaration.fields()) {
      if (field->name == name) fields.push_back(field);
    }
  }
  return fields;
}

const Node* bound_to(const judge::Declaration& declaration, const std::string& key) {
  return declaration.bind ? declaration.bind->find(key) : nullptr;
}

Maps maps_shown_by(const Scenario& scenario, const std::vector<OwnTest>& tests) {
  Maps maps;
  const auto add = [&](const std::shared_ptr<const WrittenGrid>& map) {
    if (map && (maps.empty() || maps.back() != map->grid)) maps.push_back(map->grid);
  };
  for (const Case& one : scenario.cases) {
    if (one.setting->map_kind != Setting::MapKind::kMade) add(one.setting->map);
  }
  for (const OwnTest& test : tests) {
    for (const CaseInput& input : test.cases) add(input.map);
  }
  return maps;
}

// A rule may find its own starts on the map, by one of its symbols.
End rules_own_start(const LoadedScenario& scenario) {
  End end;
  Binder binder(scenario.rule);
  for (const Case& one : scenario.cases) {
    if (!one.setting->map || one.start) continue;
    const Problem problem = binder.bind(one);
    const Grid& grid = *problem.space->board().grid;
    for (const State start : problem.query.starts) {
      const std::optional<Cell> cell = problem.space->cell_of(start);
      const char symbol = cell && grid.contains(*cell) ? grid.codes[grid.index(*cell)] : '\0';
      const bool marks_them = std::count(grid.codes.begin(), grid.codes.end(), symbol) ==
                              std::ssize(problem.query.starts);
      if (!marks_them || symbol != end.mark.value_or(symbol)) return {};
      end = {{}, symbol, end.several || problem.query.starts.size() > 1};
    }
  }
  return end.mark && contains(scenario.rule->symbols(), *end.mark) ? end : End{};
}

End find_end(const Layout& layout, const std::string& role, const std::optional<Endpoints>& fixed,
             char usual_mark, bool needs_a_mark) {
  // An end that follows a size, as vertex n does, cannot be moved by itself.
  const auto unless_tied = [&](End end) {
    const auto is_size = [&](const judge::Field* field) {
      return layout.gives_a_size(field->name);
    };
    return std::any_of(end.fields.begin(), end.fields.end(), is_size) ? End{} : end;
  };
  if (Fields one = layout.fields_of(role); !one.empty()) return unless_tied({one});
  if (Fields many = layout.fields_of(role + "s"); !many.empty()) return {many, {}, true};
  if (layout.declaration.grid() == nullptr || bound_to(layout.declaration, role) != nullptr) {
    return {};
  }
  const std::string usual(1, usual_mark);
  if (fixed) {
    if (!fixed->all_marks().empty()) return {{}, fixed->all_marks()[0], fixed->several};
    const bool names_it = fixed->states.size() == 1 && fixed->states[0].text == usual;
    return names_it ? End{{}, usual_mark} : End{};
  }
  const Maps& maps = layout.shown_maps;
  const bool is_a_mark = !contains(layout.scenario.rule->symbols(), usual_mark);
  if (maps.empty() ? needs_a_mark : is_a_mark && is_shown(maps, usual)) return {{}, usual_mark};
  return usual_mark == kStartMark && !needs_a_mark ? rules_own_start(layout.scenario) : End{};
}

std::string repeated_marks(const End& end, const std::optional<Endpoints>& fixed) {
  if (!end.mark || !end.several) return "";
  return fixed ? fixed->all_marks() : std::string(1, *end.mark);
}

// Where the scenario promises nothing of a symbol, what all of its maps have in common is kept.
void add_shown_counts(Layout& layout, const std::string& starts, const std::string& goals) {
  for (const Palette::Extra& extra : layout.palette.extras) {
    const auto& declared = layout.declaration.promises.occurs;
    const auto is_about_it = [&](const auto& occurs) { return occurs.symbol == extra.symbol; };
    const std::set<std::int64_t>& counts = extra.shown_counts;
    if (std::any_of(declared.begin(), declared.end(), is_about_it) || counts.contains(0)) continue;
    const std::string& marks = contains(starts, extra.symbol) ? starts : goals;
    const bool is_mark = contains(marks, extra.symbol);
    // One of several kinds of start may well be the only one of its kind, and then one map tells.
    const bool enough_maps =
        is_mark ? marks.size() > 1 : layout.shown_maps.size() > 1 && layout.palette.has_plain_floor;
    if (enough_maps && counts.size() == 1 && *counts.begin() <= (is_mark ? 1 : 2)) {
      layout.promises.occurs.push_back({extra.symbol, {{*counts.begin()}, {*counts.begin()}}});
    } else if (is_mark) {
      layout.promises.occurs.push_back({extra.symbol, {{1}, {judge::kAnyNumber}}});
    }
  }
}

bool ends_at_the_border(const Layout& layout) {
  const std::optional<Endpoints>& goal = layout.scenario.base.goal;
  if (layout.declaration.grid() == nullptr || layout.goal.is_given() || !layout.start.is_given() ||
      !layout.declaration.output.found || bound_to(layout.declaration, "goal") != nullptr) {
    return false;
  }
  return !goal || (goal->states.size() == 1 && canonical_name(goal->states[0].text) == "border");
}

std::vector<judge::Amount> find_sides(const judge::Declaration& declaration) {
  if (const judge::GridRead* grid = declaration.grid()) return grid->shape;
  std::vector<std::string> texts;
  if (const Node* size = bound_to(declaration, "size")) collect_texts(*size, texts);
  std::vector<judge::Amount> sides;
  for (const std::string& text : texts) {
    const std::optional<std::int64_t> number = to_integer(text);
    sides.push_back({number.value_or(0), number ? "" : text});
  }
  return sides;
}

bool is_a_point(const End& end, const std::optional<Endpoints>& fixed) {
  std::size_t numbers = 0;
  for (const judge::Field* field : end.fields) numbers += field->each.size();
  if (end.fields.empty() && fixed && !fixed->states.empty()) {
    const std::vector<std::string> words = words_of(fixed->states[0].text);
    numbers = std::count_if(words.begin(), words.end(), is_integer);
  }
  return numbers == 2 || numbers == 3;  // more make a puzzle's position
}

bool begins_with_a_pair(const Layout& layout, const judge::Field& field) {
  return layout.scenario.rule->dimensions() == 0 && !layout.states_are_points && field.count &&
         field.each.size() > 1 && field.each[0].type == field.each[1].type;
}

}  // namespace

std::vector<std::string> words_of(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, kValueSeparators);
  return {parts.begin(), parts.end()};
}

Layout::Layout(const LoadedScenario& loaded, const std::vector<OwnTest>& tests)
    : scenario(loaded),
      declaration(*loaded.declaration),
      sides(find_sides(declaration)),
      shown_maps(maps_shown_by(loaded, tests)),
      promises(declaration.promises) {
  for (const judge::Field* field : declaration.fields()) {
    if (field->count && !field->count->name.empty()) counts.insert(field->count->name);
    for (const Item& item : field->each) {
      if (!item.range.high.name.empty()) bounds.insert(item.range.high.name);
    }
  }
  const bfslab_rule& table = scenario.rule->table();
  if (declaration.queries) query_count = declaration.queries->count.value_or(judge::Amount()).name;
  if (ask() != Ask::kRegions) {
    start = find_end(*this, "start", scenario.base.start, kStartMark, table.starts == nullptr);
  }
  if (takes_a_goal(ask())) {
    goal = find_end(*this, "goal", scenario.base.goal, kGoalMark,
                    table.is_goal == nullptr && declaration.output.found);
  }
  goal_is_a_way_out = ends_at_the_border(*this);
  states_are_points = scenario.rule->dimensions() == 0 && (is_a_point(start, scenario.base.start) ||
                                                           is_a_point(goal, scenario.base.goal));
  if (declaration.grid() == nullptr) return;
  const std::string starts = repeated_marks(start, scenario.base.start);
  const std::string goals = repeated_marks(goal, scenario.base.goal);
  const std::string single = {start.mark.value_or('\0'), goal.mark.value_or('\0')};
  palette = find_palette(scenario, shown_maps, single, starts + goals);
  add_shown_counts(*this, starts, goals);
}

Fields Layout::fields_of(const std::string& key) const {
  return feeding(declaration, bound_to(declaration, key), key);
}

Fields Layout::fields_of_param(const std::string& name) const {
  const Node* params = bound_to(declaration, "params");
  return feeding(declaration, params != nullptr ? params->find(name) : nullptr, name);
}

bool Layout::is_side(const std::string& name) const {
  return std::any_of(sides.begin(), sides.end(),
                     [&](const judge::Amount& side) { return side.name == name; });
}

bool Layout::holds_edges(const judge::Field& field) const {
  return begins_with_a_pair(*this, field) && !holds_walks(field);
}

bool Layout::holds_walks(const judge::Field& field) const {
  const Fields fields = declaration.fields();
  const auto is_a_vertex = [&](const Item& item) {
    return !item.range.high.name.empty() && item.range.high.name == field.each[0].range.high.name;
  };
  return begins_with_a_pair(*this, field) && field.each.size() > 2 &&
         std::all_of(field.each.begin(), field.each.end(), is_a_vertex) &&
         std::any_of(
             fields.begin(), std::find(fields.begin(), fields.end(), &field),
             [&](const judge::Field* earlier) { return begins_with_a_pair(*this, *earlier); });
}

bool Layout::must_connect(const judge::Field& edges) const {
  return (promises_a_route() && &edges == edge_list()) ||
         std::count(promises.connected.begin(), promises.connected.end(), edges.name) > 0;
}

const judge::Field* Layout::edge_list() const {
  for (const judge::Field* field : declaration.fields()) {
    if (holds_edges(*field)) return field;
  }
  return nullptr;
}

bool Layout::promises_a_route() const {
  const judge::Output& output = declaration.output;
  if (output.found || ask() == Ask::kEverything) return !output.unreachable;
  return output.prints(judge::kDistancesAnswer) && !judge::kDistancesAnswer.form(output).unreached;
}

bool Layout::prints_one_number() const {
  const judge::Output& output = declaration.output;
  const judge::Template pieces =
      output.found ? *output.found : output.explored.value_or(judge::Template());
  const auto is_an_answer = [](const judge::Piece& piece) { return piece.answer != nullptr; };
  return output.list() == nullptr && std::count_if(pieces.begin(), pieces.end(), is_an_answer) == 1;
}

std::int64_t Layout::most_cases() const {
  if (declaration.cases.kind == judge::Framing::Kind::kOnce) return 1;
  return std::min(scenario.terms.max_cases.value_or(INT32_MAX), declaration.cases.max_count);
}

Layout::Span Layout::queries_of_a_case() const {
  if (!declaration.queries) return {1, 1};
  if (!declaration.queries->count) return {1, INT32_MAX};
  const std::int64_t added = declaration.queries->count->number;
  if (query_count.empty()) return {added, added};
  const judge::Field& field = *declaration.field_named(query_count);
  const auto& [low, high] = field.each[0].range;
  const std::int64_t most =
      high.name.empty() ? range_of(field, field.each[0], {}).second : INT32_MAX;
  return {std::max<std::int64_t>(low.number + added, 1), most + added};
}

bool Layout::comes_in_pairs(const std::string& symbol) const {
  return std::any_of(promises.occurs.begin(), promises.occurs.end(), [&](const auto& occurs) {
    return occurs.in_pairs && occurs.symbol == symbol;
  });
}

bool Layout::is_single_mark(const std::string& symbol) const {
  const auto is_its_mark = [&](const End& end) { return !end.several && end.mark == symbol[0]; };
  return symbol.size() == 1 && (is_its_mark(start) || is_its_mark(goal));
}

Layout::Span Layout::range_of(const judge::Field& field, const Item& item,
                              const CaseInput& input) const {
  const std::int64_t low = input.amount(item.range.low);
  std::int64_t high = input.amount(item.range.high);
  const auto& largest = scenario.terms.largest;
  if (largest.contains(field.name)) high = std::min(high, largest.at(field.name));
  return {low, std::max(low, high)};
}

std::int64_t Layout::most_of(const std::string& name, const CaseInput& input) const {
  const judge::Field& field = *declaration.field_named(name);
  return range_of(field, field.each[0], input).second;
}

Layout::Span Layout::times(const std::string& symbol, const CaseInput& input) const {
  Span span = {0, judge::kAnyNumber};
  for (const judge::Promises::Occurs& occurs : promises.occurs) {
    if (occurs.symbol != symbol) continue;
    span.first = std::max(span.first, input.amount(occurs.times.low));
    span.second = std::min(span.second, input.amount(occurs.times.high));
  }
  return {span.first, std::max(span.first, span.second)};
}

std::vector<std::string> Layout::choices_of(const judge::Field& field) const {
  if (promises.one_of.contains(field.name)) return promises.one_of.at(field.name);
  for (const bfslab_param& param : scenario.rule->params()) {
    const Fields fields = fields_of_param(canonical_name(param.name));
    if (std::find(fields.begin(), fields.end(), &field) == fields.end()) continue;
    if (param.type == BFSLAB_FLAG) return {"true", "false"};
    if (param.choices != nullptr) return words_of(param.choices);
  }
  return {};
}

Cell Layout::size_of(const CaseInput& input) const {
  std::vector<int> lengths(3 - std::min<std::size_t>(sides.size(), 3), 1);
  for (const judge::Amount& side : sides) {
    lengths.push_back(static_cast<int>(std::max<std::int64_t>(input.amount(side), 1)));
  }
  return {lengths[0], lengths[1], lengths[2]};
}

}  // namespace lab::grading
