#include "judge/edge_rows.hpp"

#include <algorithm>

#include "core/message.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace lab::judge {
namespace {

using Rows = ListLayout::Rows;
using Listed = ListLayout::Listed;

std::int64_t values_in(const Range& range, const CaseInput& input) {
  return std::max<std::int64_t>(input.amount(range.high) - input.amount(range.low) + 1, 0);
}

void write_edge(const ListRead& list, const CaseInput& input, const std::vector<std::int64_t>& edge,
                std::vector<Words>& rows) {
  const std::vector<Item>& each = list.field.each;
  const auto row = static_cast<std::size_t>(edge[0] - input.amount(each[0].range.low));
  const auto col = static_cast<std::size_t>(edge[1] - input.amount(each[1].range.low));
  const bool matrix = list.layout.rows == Rows::kMatrix;
  if (row >= rows.size() || (matrix && col >= rows[row].size())) {
    throw InputError(input.where, in_quotes(list.field.name) + " has no row for an edge", "");
  }
  if (!matrix) {
    for (std::size_t i = 1; i < edge.size(); ++i) rows[row].push_back(std::to_string(edge[i]));
  } else if (edge[0] != edge[1] || !list.layout.diagonal) {
    rows[row][col] = std::to_string(edge.size() > 2 ? edge[2] : list.layout.none == 1 ? 0 : 1);
  }
}

}  // namespace

EdgeRowReader::EdgeRowReader(const ListRead& list, const CaseInput& input)
    : list_(list),
      input_(input),
      what_(in_quotes(list.field.name)),
      row_(input.amount(list.field.each[0].range.low) - 1),
      has_row_(values_in(list.field.each[0].range, input)) {}

std::int64_t EdgeRowReader::number(const std::string& word, std::size_t item,
                                   const Where& where) const {
  const Range& range = list_.field.each[item].range;
  return read_integer(word, where, what_, input_.amount(range.low), input_.amount(range.high));
}

void EdgeRowReader::add_row(std::span<const std::string> words, const Where& where) {
  ++row_;
  const ListLayout& layout = list_.layout;
  if (layout.rows == Rows::kMatrix) return add_matrix_row(words, where);
  const std::size_t width = list_.field.each.size() - 1;
  const std::size_t head = layout.rows == Rows::kNumbered ? 2 : layout.rows == Rows::kCounted;
  const std::size_t tail = layout.until.size();
  if (tail > 0 && words.size() >= tail &&
      std::equal(layout.until.rbegin(), layout.until.rend(), words.rbegin()) &&
      (words.size() - tail) % width == 0) {
    words = words.first(words.size() - tail);
  }
  if (words.size() < head || (words.size() - head) % width != 0 ||
      (head > 0 && to_integer(words[head - 1]) != std::int64_t((words.size() - head) / width))) {
    throw InputError(where,
                     tr("this row of {what} has too few values, or too many", {{"what", what_}}));
  }
  const std::int64_t from = head == 2 ? number(words[0], 0, where) : row_;
  const std::int64_t place = from - input_.amount(list_.field.each[0].range.low);
  if (has_row_[place])
    throw InputError(where, tr("{vertex} has a row already", {{"vertex", from}}));
  has_row_[place] = true;
  for (std::size_t at = head; at < words.size(); at += width) {
    edge_ = {from};
    for (std::size_t i = 0; i < width; ++i) edge_.push_back(number(words[at + i], 1 + i, where));
    add_edge();
  }
}

void EdgeRowReader::add_matrix_row(std::span<const std::string> words, const Where& where) {
  const Range& columns = list_.field.each[1].range;
  const std::int64_t width = values_in(columns, input_);
  Words entries(words.begin(), words.end());
  if (words.size() == 1 && width > 1) {
    const std::vector<std::string_view> digits = characters_of(words[0]);
    entries = Words(digits.begin(), digits.end());
  }
  if (std::ssize(entries) != width) {
    throw InputError(where, tr_n("this row of {what} has {n} value, but should have {expected}",
                                 "this row of {what} has {n} values, but should have {expected}",
                                 entries.size(), {{"what", what_}, {"expected", width}}));
  }
  std::int64_t to = input_.amount(columns.low) - 1;
  for (const std::string& entry : entries) {
    const std::optional<std::int64_t> value = to_integer(entry);
    if (++to == row_ && list_.layout.diagonal && value == list_.layout.diagonal) continue;
    if (value == list_.layout.none) continue;
    edge_ = {row_, to};
    if (list_.field.each.size() > 2) edge_.push_back(number(entry, 2, where));
    if (list_.field.each.size() == 2) read_integer(entry, where, what_, 0, 1);
    add_edge();
  }
}

void EdgeRowReader::add_edge() {
  const bool is_mirrored = list_.layout.listed == Listed::kBoth && edge_[0] > edge_[1];
  if (is_mirrored) std::swap(edge_[0], edge_[1]);
  std::vector<std::int64_t>& edges = is_mirrored ? mirrored_ : edges_;
  edges.insert(edges.end(), edge_.begin(), edge_.end());
}

std::vector<std::int64_t> EdgeRowReader::finish(const Where& where) {
  if (list_.layout.listed != Listed::kBoth) return std::move(edges_);
  const auto sorted = [width = std::ssize(list_.field.each)](const std::vector<std::int64_t>& all) {
    std::vector<std::vector<std::int64_t>> edges;
    for (auto edge = all.begin(); edge != all.end(); edge += width) {
      if (edge[0] != edge[1]) edges.emplace_back(edge, edge + width);
    }
    std::sort(edges.begin(), edges.end());
    return edges;
  };
  const auto edges = sorted(edges_), mirrored = sorted(mirrored_);
  const auto [one, other] =
      std::mismatch(edges.begin(), edges.end(), mirrored.begin(), mirrored.end());
  if (one == edges.end() && other == mirrored.end()) return std::move(edges_);
  const auto& lone = one == edges.end()        ? *other
                     : other == mirrored.end() ? *one
                                               : std::min(*one, *other);
  throw InputError(
      where,
      tr("the rows of {one} and {other} in {what} disagree about the edge between them",
         {{"one", lone[0]}, {"other", lone[1]}, {"what", what_}}),
      "");
}

std::vector<Words> edge_rows(const ListRead& list, const CaseInput& input) {
  const ListLayout& layout = list.layout;
  const std::vector<Item>& each = list.field.each;
  const std::int64_t first = input.amount(each[0].range.low);
  std::vector<Words> rows(values_in(each[0].range, input));
  for (std::size_t row = 0; layout.rows == Rows::kMatrix && row < rows.size(); ++row) {
    rows[row].assign(values_in(each[1].range, input), std::to_string(layout.none));
    const std::size_t col = first + row - input.amount(each[1].range.low);
    if (layout.diagonal && col < rows[row].size())
      rows[row][col] = std::to_string(*layout.diagonal);
  }
  std::vector<std::int64_t> edge;
  for (const Value& value : input.fields.at(list.field.name).items) {
    edge.push_back(std::get<std::int64_t>(value));
    if (edge.size() < each.size()) continue;
    if (layout.listed != Listed::kForwards && edge[0] > edge[1]) std::swap(edge[0], edge[1]);
    write_edge(list, input, edge, rows);
    std::swap(edge[0], edge[1]);
    if (layout.listed == Listed::kBoth && edge[0] != edge[1]) write_edge(list, input, edge, rows);
    edge.clear();
  }
  for (std::size_t row = 0; row < rows.size(); ++row) {
    Words& words = rows[row];
    if (layout.rows == Rows::kCounted || layout.rows == Rows::kNumbered)
      words.insert(words.begin(), std::to_string(words.size() / (each.size() - 1)));
    if (layout.rows == Rows::kNumbered) words.insert(words.begin(), std::to_string(first + row));
    words.insert(words.end(), layout.until.begin(), layout.until.end());
  }
  return rows;
}

}  // namespace lab::judge
