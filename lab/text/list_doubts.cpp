#include "text/list_doubts.hpp"

#include <algorithm>

#include "core/message.hpp"
#include "text/list_headings.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace lab {
namespace {

using Rows = std::span<const Row>;

template <class Test>
bool any_item(Rows rows, const Test& test) {
  return std::any_of(rows.begin(), rows.end(), [&](const Row& row) {
    return std::any_of(row.items.begin(), row.items.end(), test);
  });
}

// Contest data begins with "vertices edges", which reads just like one more edge.
void doubt_counts(Rows rows, bool has_headings, DataText& data) {
  const Row& first = rows.front();
  if (rows.size() < 3 || first.items.size() != 2) return;
  const auto vertices = to_integer(first.items[0]), edges = to_integer(first.items[1]);
  const auto could_count = [&](std::int64_t count) {
    return !any_item(rows.subspan(1), [&](auto item) { return to_integer(item) > count; });
  };
  if (!vertices || !edges || *edges < 2) return;
  const auto below = static_cast<std::int64_t>(rows.size() - 1);
  const bool numbered = std::all_of(rows.begin(), rows.end(), holds_only_numbers);
  const bool swapped = *vertices <= below && *vertices >= std::max<std::int64_t>(below - 1, 2);
  if (!could_count(*vertices) && !(swapped && could_count(*edges))) return;
  const Where where = data.where.at_line(first.line);
  if (numbered && *edges == below && !has_headings && could_count(*vertices)) {
    throw InputError(where, tr("this line could be a row, or the counts of vertices and edges; put "
                               "# before it if it is the counts, or else move it lower"));
  }
  data.notes.push_back(
      {where, tr("{text} was read as a row. If it holds the counts of vertices and edges, put # "
                 "before it and before any query below the edges.",
                 {{"text", in_quotes(text_of(first))}})});
}

// Such as "Graph 1", "Total 30", or a letter typed for a digit.
void doubt_words_among_numbers(Rows rows, DataText& data) {
  const std::size_t numbered = std::count_if(rows.begin(), rows.end(), holds_only_numbers);
  if (numbered == rows.size() || numbered < 2 * (rows.size() - numbered)) return;
  const Row& row = *std::find_if_not(rows.begin(), rows.end(), holds_only_numbers);
  data.notes.push_back({data.where.at_line(row.line),
                        tr("{text} was read as a row, though most rows hold only numbers.",
                           {{"text", in_quotes(text_of(row))}})});
}

// Among rows such as "New York,Boston", the row "New York" has lost a value.
void doubt_mixed_separators(Rows rows, DataText& data) {
  const auto by_blanks = [](const Row& row) { return row.by_blanks; };
  const std::size_t count = std::count_if(rows.begin(), rows.end(), by_blanks);
  if (count == 0 || count == rows.size()) return;
  const Row& odd = *std::find_if(rows.begin(), rows.end(), [&](const Row& row) {
    return row.by_blanks == (2 * count <= rows.size());
  });
  const std::string text = text_of(odd);
  const Where where = data.where.at_line(odd.line);
  if (odd.by_blanks && any_item(rows, [&](auto item) { return item == text; })) {
    throw InputError(where, tr("{text} is one name in other rows, so this row lacks a value",
                               {{"text", in_quotes(text)}}));
  }
  data.notes.push_back(
      {where,
       tr("This row is not separated as the others are. It was read as {values}.",
          {{"values", in_quotes(join(std::vector<std::string>(odd.items.begin(), odd.items.end()),
                                     "', '"))}})});
}

void doubt_title_as_words(Rows rows, DataText& data) {
  const auto is_one_word = [](const Row& row) { return row.items.size() == 1; };
  const std::string first = text_of(rows.front());
  const bool like_a_title =
      !is_one_word(rows.front()) || lowercase(first) == "word" || lowercase(first) == "words";
  if (rows.size() < 3 || !like_a_title || !std::all_of(rows.begin() + 1, rows.end(), is_one_word))
    return;
  data.notes.push_back(
      {data.where.at_line(rows.front().line),
       tr("{text} was read as part of the list. If it is a title, put # before it.",
          {{"text", in_quotes(first)}})});
}

}  // namespace

void note_doubts(Rows rows, std::size_t width, bool has_headings, DataText& data) {
  const auto like_a_comment = [](auto item) {
    return item.starts_with('#') || item.starts_with('%');
  };
  if (data.doubtful_comment.source && (rows.empty() || any_item(rows, like_a_comment))) {
    throw InputError(data.doubtful_comment,
                     tr("this line could be a comment or a row; put a blank after its first "
                        "character if it is a comment, or else put its first name in quotes"));
  }
  if (rows.empty()) return;
  if (width <= 1) return doubt_title_as_words(rows, data);
  if (width == 2) doubt_counts(rows, has_headings, data);
  doubt_words_among_numbers(rows, data);
  doubt_mixed_separators(rows, data);
}

}  // namespace lab
