#include "text/cost_column.hpp"

#include <algorithm>

#include "core/message.hpp"
#include "text/numbers.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace lab {
namespace {

// From 0 for the clearest. "time" and "value" are left out, since they as often mean something
// else.
std::optional<int> rank_as_cost(std::string_view name) {
  constexpr std::string_view kNames[] = {" weight weights cost costs w wt 权重 权值 权 边权 代价 ",
                                         " length len distance dist price fare toll fee duration "
                                         "km miles minutes hours 距离 长度 费用 "};
  const std::string canonical = canonical_name(name);
  for (int rank = 0; rank < 2; ++rank) {
    for (const std::string_view word : split(canonical, "_()[] ")) {
      if (contains(kNames[rank], " " + std::string(word) + " ")) return rank;
    }
  }
  return std::nullopt;
}

std::optional<std::int64_t> to_cost(std::string_view text) {
  const std::optional<std::int64_t> number = to_integer(without_zero_fraction(text));
  return number >= 0 ? number : std::nullopt;
}

bool has_another_number(const Row& row, std::span<const std::size_t> used) {
  for (std::size_t i = 0; i < row.items.size(); ++i) {
    if (std::count(used.begin(), used.end(), row.indent + i) == 0 && is_number(row.items[i]))
      return true;
  }
  return false;
}

}  // namespace

bool names_a_cost(std::string_view name) { return rank_as_cost(name).has_value(); }

bool ends_in_a_cost(std::span<const std::string_view> values, std::size_t columns) {
  return values.size() == columns + 1 && is_number(values.back());
}

std::int64_t read_cost(std::string_view text, const Where& where) {
  if (const std::optional<std::int64_t> cost = to_cost(text)) return *cost;
  const std::string cost = in_quotes(text);
  throw InputError(
      where, statements({text.starts_with('-') ? tr("the cost {cost} is negative", {{"cost", cost}})
                         : is_integer(text)
                             ? tr("the cost {cost} overflows 64 bits", {{"cost", cost}})
                             : tr("the cost {cost} is not a whole number", {{"cost", cost}}),
                         tr("a cost is a whole number from 0 up")}));
}

std::vector<std::int64_t> read_cost_column(const Row& header, std::span<const Row> rows,
                                           std::span<const std::size_t> other_columns,
                                           const Where& file, Notes& notes) {
  std::optional<std::size_t> column;  // counted from the start of the line
  const auto name = [&](std::size_t i) { return header.items[i - header.indent]; };
  for (std::size_t i = header.indent; i < header.indent + header.items.size(); ++i) {
    if (std::count(other_columns.begin(), other_columns.end(), i) > 0 || !names_a_cost(name(i)))
      continue;
    if (!column || rank_as_cost(name(i)) < rank_as_cost(name(*column))) column = i;
  }
  if (!column) {
    if (header.items.size() > other_columns.size()) {
      notes.push_back({file.at_line(header.line),
                       tr("The other columns were not used, so each row costs 1. If one holds the "
                          "costs, call it 'weight'."),
                       !rows.empty() && has_another_number(rows.front(), other_columns)});
    }
    return {};
  }
  std::vector<std::int64_t> costs;
  for (const Row& row : rows) {
    const std::size_t at = *column - row.indent;
    const std::string_view text = at < row.items.size() ? row.items[at] : "";
    if (const std::optional<std::int64_t> cost = to_cost(text)) {
      costs.push_back(*cost);
      continue;
    }
    notes.push_back({file.at_line(row.line),
                     tr("Column {column} was ignored, so each row costs 1: its value {value} is "
                        "not a whole number from 0 up.",
                        {{"column", in_quotes(name(*column))}, {"value", in_quotes(text)}}),
                     true});
    return {};
  }
  notes.push_back(
      {file.at_line(header.line), tr("The cost of each row is read from column {column}.",
                                     {{"column", in_quotes(name(*column))}})});
  return costs;
}

}  // namespace lab
