#include "text/rows.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "core/message.hpp"
#include "text/lines.hpp"
#include "text/strings.hpp"

namespace lab {
namespace {

class RowScanner {
 public:
  RowScanner(const DataText& data, const std::function<void(const Row&)>& visit)
      : symbols_(data.syntax.symbols), visit_(visit), chosen_(data.separator) {
    assign(" ", kBlank);
    assign("\t", kTab);
    assign("{[(", kOpen);
    assign("}])", kClose);
    assign("\"'", kQuote);
  }

  void scan(std::string_view line, int number) {
    row_.line = number;
    if (line.empty()) row_.after_gap = true;
    if (line.empty() || line == DataText::kSkipped) return;
    choose_separator(trim(line));
    separators_ = 0;
    while (!line.empty()) line.remove_prefix(scan_piece(line));
    if (row_.items.empty() && separators_ > 0 && depth_ == 0) row_.after_gap = true;
    end_row();
  }

 private:
  enum Role : char { kData, kBlank, kTab, kComma, kOpen, kClose, kQuote };

  Role role(char c) const { return roles_[static_cast<unsigned char>(c)]; }
  void assign(std::string_view characters, Role given) {
    for (const char c : characters) {
      if (!contains(symbols_, c)) roles_[static_cast<unsigned char>(c)] = given;
    }
  }
  bool has(std::string_view text, Role wanted) const {
    return std::any_of(text.begin(), text.end(), [&](char c) { return role(c) == wanted; });
  }

  // Once a file has shown that it uses tabs, semicolons or bars, a comma is part of its item.
  void choose_separator(std::string_view line) {
    if (line.starts_with("| ") && line.ends_with(" |") && !contains(symbols_, '|')) chosen_ = '|';
    const bool follows = depth_ == 0 && chosen_ != 0 && chosen_ != ' ' && contains(line, chosen_) &&
                         !contains(line, ",\t");
    assign(",;", follows ? kData : kComma);
    if (follows && chosen_ != '\t') assign({&chosen_, 1}, kComma);
    separator_ = has(line, kComma) ? kComma : has(line, kTab) ? kTab : kBlank;
    if (chosen_ != 0 || line.find_first_of(",{[(") != std::string_view::npos) return;
    if (separator_ != kBlank) chosen_ = separator_ == kTab ? '\t' : ';';
  }

  // Takes one mark or item from the front of the text, and returns its length.
  std::size_t scan_piece(std::string_view text) {
    switch (const Role first = role(text.front())) {
      case kOpen:
        end_row();
        if (closed_ >= 2) row_.after_gap = true;
        ++depth_;
        closed_ = separators_ = 0;
        return 1;
      case kClose:
        end_row();
        depth_ = std::max(depth_ - 1, 0);
        ++closed_;
        return 1;
      case kQuote:
        if (const std::size_t length = quoted_length(text)) {
          row_.strings = depth_ > 0 || row_.items.empty();
          add(text.substr(1, length - 2));
          return length;
        }
        [[fallthrough]];
      case kData:
        return scan_word(text);
      default:
        if (first == separator_ && first != kBlank) ++separators_;
        return 1;
    }
  }

  // Where commas or tabs separate the items, an item may hold blanks, as "Paris (North)" does.
  std::size_t scan_word(std::string_view text) {
    if (!row_.items.empty() || depth_ == 0) row_.strings = false;
    int inner = 0;  // parentheses opened inside the item
    const auto ends_it = [&](char c) {
      if (c == '(' && separator_ != kBlank) ++inner;
      if (c == '(' ? inner > 0 : c == ')' && inner-- > 0) return false;
      return role(c) != kData && role(c) != kQuote && (role(c) != kBlank || separator_ == kBlank);
    };
    const std::string_view word =
        text.substr(0, std::find_if(text.begin() + 1, text.end(), ends_it) - text.begin());
    add(role(' ') == kData && separator_ == kBlank ? word : trim(word));
    return word.size();
  }

  void add(std::string_view item) {
    if (item.empty()) return;
    if (row_.items.empty()) {
      row_.indent = closed_ > 0 ? 0 : separators_;
    } else if (separators_ > 1 && depth_ == 0) {
      row_.items.resize(row_.items.size() + separators_ - 1);
    }
    row_.items.push_back(item);
    closed_ = separators_ = 0;
  }

  void end_row() {
    if (row_.items.empty()) return;
    row_.by_blanks = separator_ == kBlank;
    row_.cells = row_.indent + row_.items.size() + separators_;
    visit_(row_);
    row_.items.clear();
    row_.after_gap = row_.strings = false;
  }

  std::string_view symbols_;
  const std::function<void(const Row&)>& visit_;
  std::array<Role, 256> roles_{};
  Row row_;
  char chosen_;              // the file's own separator, once known
  Role separator_ = kBlank;  // of the current line
  int separators_ = 0;       // since the last item
  int depth_ = 0;            // of brackets
  int closed_ = 0;           // brackets closed since the last item
};

}  // namespace

void for_each_row(const DataText& data, const std::function<void(const Row&)>& visit) {
  RowScanner scanner(data, visit);
  LineReader lines(data.text);
  while (const auto line = lines.next()) scanner.scan(*line, data.at(lines.number()).line);
}

void check_filled(const Row& row, const Where& file) {
  const auto empty = std::find(row.items.begin(), row.items.end(), "");
  if (empty == row.items.end()) return;
  throw InputError(file.at_line(row.line),
                   tr("this row has an empty cell after {value}; write a value in every cell",
                      {{"value", in_quotes(empty[-1])}}));
}

// Every line of a DataText has its line feed, and a quote never ends an unquoted item.
bool was_quoted(std::string_view item) {
  return !item.empty() && contains("\"'", *(item.data() + item.size()));
}

std::string text_of(const Row& row) {
  return join(std::vector<std::string>(row.items.begin(), row.items.end()), " ");
}

}  // namespace lab
