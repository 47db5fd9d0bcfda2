#include "exports/fixed_values.hpp"

#include <algorithm>

#include "core/message.hpp"
#include "exports/statement.hpp"
#include "scenario/params.hpp"
#include "text/strings.hpp"

namespace lab::exports {
namespace {

constexpr std::size_t kPageRows = 32, kPageCols = 72;

// Nothing for a board that has only a size.
std::optional<FixedValue> map_of(const Setting& setting) {
  const Grid& grid = *setting.map->grid;
  if (setting.map_kind == Setting::MapKind::kMade && !contains(grid.codes, '#')) return {};
  const bool packed = grid.long_symbols.empty();
  const bool solid = grid.levels > 1 || !setting.map->gaps.empty();
  FixedValue map{
      .name = "map",
      .about = solid ? tr("The map, row by row and level after level") : tr("The map, row by row"),
      .shape = packed ? FixedValue::Shape::kList : FixedValue::Shape::kTable,
      .is_map = true};
  for (std::size_t first = 0; first < grid.size(); first += grid.cols) {
    std::vector<std::string>& row = map.rows.emplace_back();
    if (packed) row.push_back(grid.codes.substr(first, grid.cols));
    for (int col = 0; !packed && col < grid.cols; ++col) row.push_back(grid.symbol(first + col));
  }
  return map;
}

FixedValue fixed_param(const bfslab_param& param, const ParamValue& value, std::string name) {
  FixedValue fixed{.name = std::move(name),
                   .about = help_of(param),
                   .shape = param.shape == BFSLAB_ONE    ? FixedValue::Shape::kOne
                            : param.shape == BFSLAB_LIST ? FixedValue::Shape::kList
                                                         : FixedValue::Shape::kTable,
                   .integers = param.type == BFSLAB_INTEGER};
  const std::size_t columns = param.shape == BFSLAB_TABLE ? param.columns : 1;
  for (std::size_t i = 0; i < value.texts.size(); ++i) {
    if (i % columns == 0) fixed.rows.emplace_back();
    fixed.rows.back().push_back(fixed.integers ? std::to_string(value.integers[i])
                                               : value.texts[i]);
  }
  return fixed;
}

bool input_sets(const judge::Declaration& declaration, const std::string& param) {
  const Node* bound = declaration.bind ? declaration.bind->find("params") : nullptr;
  return (bound != nullptr && bound->find(param) != nullptr) ||
         std::count(declaration.params.begin(), declaration.params.end(), param) > 0;
}

bool is_left_out(const Rule& rule, const std::string& param) {
  const char* names = rule.table().params_not_in_statement;
  const std::vector<std::string_view> all = split(names != nullptr ? names : "", " ");
  return std::any_of(all.begin(), all.end(),
                     [&](std::string_view name) { return canonical_name(name) == param; });
}

}  // namespace

std::string FixedValue::text() const {
  std::vector<std::string> lines;
  for (const std::vector<std::string>& row : rows) lines.push_back(join(row, " "));
  const std::string one_line = join(lines, " ");
  const bool is_short = shape != Shape::kTable && !is_map && one_line.size() <= kPageCols;
  return (is_short ? one_line : join(lines, "\n")) + "\n";
}

bool FixedValue::fits_a_page() const {
  const std::string all = text();
  const std::vector<std::string_view> lines = split(all, "\n");
  return lines.size() <= kPageRows &&
         std::all_of(lines.begin(), lines.end(),
                     [](std::string_view line) { return line.size() <= kPageCols; });
}

std::string FixedValue::file_name() const { return name + ".txt"; }

Case first_sample(const grading::Suite& suite) {
  return judge::to_case(*suite.scenario->declaration, suite.scenario->base,
                        suite.groups.front().tests.front().cases.front());
}

std::vector<FixedValue> fixed_values_of(const grading::Suite& suite) {
  const LoadedScenario& scenario = *suite.scenario;
  const Setting& fixed = *scenario.base.setting;
  const Case sample = first_sample(suite);
  std::vector<FixedValue> fixed_values;
  if (fixed.map && sample.setting->map == fixed.map) {
    if (auto map = map_of(fixed)) fixed_values.push_back(std::move(*map));
  }
  const std::vector<std::string> names = param_names(*scenario.rule);
  const auto values = read_param_values(*scenario.rule, *sample.setting, scenario.where);
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (!fixed.params.contains(names[i]) || input_sets(*scenario.declaration, names[i])) continue;
    if (values[i].texts.empty() || is_left_out(*scenario.rule, names[i])) continue;
    const std::string numbered = "parameter_" + std::to_string(i + 1);
    fixed_values.push_back(
        fixed_param(scenario.rule->params()[i], values[i],
                    names[i] == "map" ? numbered : plain_name(names[i], numbered)));
  }
  return fixed_values;
}

std::string plain_name(std::string_view name, const std::string& fallback) {
  const auto is_plain = [](char c) { return is_letter(c) || is_digit(c) || c == '_'; };
  const bool usable =
      !name.empty() && is_letter(name[0]) && std::all_of(name.begin(), name.end(), is_plain);
  return usable ? lowercase(name) : fallback;
}

}  // namespace lab::exports
