#include "text/rows.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "text/lines.hpp"
#include "text/strings.hpp"

namespace lab {
namespace {

constexpr auto kNowhere = std::string_view::npos;

class RowScanner {
 public:
  RowScanner(const Where& where, const RowSyntax& syntax,
             const std::function<void(const Row&)>& visit)
      : where_(where), syntax_(syntax), visit_(visit) {
    const auto assign = [&](std::string_view characters, Role role) {
      for (const char c : characters) roles_[static_cast<unsigned char>(c)] = role;
    };
    assign(" ", kBlank);
    assign("\t", kTab);
    assign(",;", kComma);
    assign("{[(", kOpen);
    assign("}])", kClose);
    assign("\"'", kQuote);
    assign(syntax.symbols, kData);
  }

  void scan(std::string_view line, int number) {
    row_.line = where_.line == 0 ? 0 : where_.line + number - 1;
    if (trim(line).empty()) {
      row_.after_gap = true;
      return;
    }
    if (is_frame(trim(line)) || (syntax_.comments && is_comment(trim(line)))) return;
    if (is_table_row(trim(line))) roles_['|'] = kComma;
    if (syntax_.comments) line = line.substr(0, std::min(line.find(" # "), line.find("\t# ")));
    line = without_code(line);
    separator_ = has(line, kComma) ? kComma : has(trim(line), kTab) ? kTab : kBlank;
    separators_ = 0;
    while (!line.empty()) line.remove_prefix(scan_piece(line));
    if (row_.items.empty() && separators_ > 0 && depth_ == 0) row_.after_gap = true;
    end_row();
  }

 private:
  enum Role : char { kData, kBlank, kTab, kComma, kOpen, kClose, kQuote };

  Role role(char c) const { return roles_[static_cast<unsigned char>(c)]; }
  bool has(std::string_view text, Role wanted) const {
    return std::any_of(text.begin(), text.end(), [&](char c) { return role(c) == wanted; });
  }
  static bool has_lowercase(std::string_view text) {
    return std::any_of(text.begin(), text.end(), [](char c) { return c >= 'a' && c <= 'z'; });
  }
  static bool is_comment(std::string_view line) {
    return line.starts_with('#') || line.starts_with('%') || line.starts_with("//");
  }

  // Markdown's, whose bars part the cells.
  bool is_table_row(std::string_view line) const {
    return line.starts_with("| ") && line.ends_with(" |") && !contains(syntax_.symbols, '|');
  }

  // A Markdown fence, the rule under a table's header, or the quotes that end a Python string.
  bool is_frame(std::string_view line) const {
    const bool is_rule =
        line.starts_with('|') && contains(line, "--") && line.find_first_not_of("|-: ") == kNowhere;
    return (is_rule || line.starts_with("```") || is_triple_quote(line)) &&
           !contains(syntax_.symbols, line.front());
  }
  static bool is_triple_quote(std::string_view text) { return text == R"(""")" || text == "'''"; }

  // Drops the `int maze[5][5] =` before an array, and a comment or NumPy's dtype after a row.
  std::string_view without_code(std::string_view line) {
    line = line.substr(0, line.find(", dtype="));
    const std::size_t equals = line.find('=');
    if (equals != kNowhere && !contains(syntax_.symbols, '=') && is_letter(trim(line).front())) {
      const std::string_view value = trim(line.substr(equals + 1));
      const std::size_t open = value.find_first_of("{[(");  // after any `new int` or `np.array`
      if (value.empty() || is_triple_quote(value) || open != kNowhere) {
        if (std::exchange(declared_, true)) {
          throw InputError(where_.at_line(row_.line),
                           "a second variable begins here; keep only the one that is wanted");
        }
        line = value.substr(std::min(open, value.size()));
      }
    }
    // MATLAB ends a row with a semicolon.
    if (depth_ > 0 && line.ends_with(';') && role(';') == kComma) line.remove_suffix(1);
    for (std::size_t hash = line.find(" #"); hash != kNowhere; hash = line.find(" #", hash + 1)) {
      const std::size_t before = line.find_last_not_of(" ,", hash);
      const bool after_code = before != kNowhere && role(line[before]) >= kClose;
      if (after_code || (before == kNowhere && depth_ > 0 && has_lowercase(line))) {
        return line.substr(0, hash);
      }
    }
    const std::size_t slashes = line.find("//");
    if (slashes != kNowhere && !contains(syntax_.symbols, '/')) {
      const std::string_view code = trim(line.substr(0, slashes));
      if (code.empty() ? depth_ > 0 : role(code.back()) >= kComma) line = code;
    }
    return line;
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
        if (const std::size_t end = text.find(text.front(), 1); end != kNowhere) {
          row_.strings = depth_ > 0 || row_.items.empty();
          add(text.substr(1, end - 1));
          return end + 1;
        }
        [[fallthrough]];
      case kData:
        return scan_word(text);
      default:
        if (first == separator_ && first != kBlank) ++separators_;
        return 1;
    }
  }

  // Where commas or tabs part the items, an item may hold blanks, as "Paris (North)" does.
  std::size_t scan_word(std::string_view text) {
    if (!row_.items.empty() || depth_ == 0) row_.strings = false;
    int inner = 0;  // parentheses opened inside the item
    const auto* const end = std::find_if(text.begin() + 1, text.end(), [&](char c) {
      if (c == '(' && separator_ != kBlank) ++inner;
      if (c == '(' ? inner > 0 : c == ')' && inner-- > 0) return false;
      return role(c) != kData && role(c) != kQuote && (role(c) != kBlank || separator_ == kBlank);
    });
    const std::string_view word = text.substr(0, end - text.begin());
    add(role(' ') == kData && separator_ == kBlank ? word : trim(word));
    return word.size();
  }

  void add(std::string_view item) {
    if (item.empty()) return;
    if (row_.items.empty()) {
      row_.indent = closed_ > 0 ? 0 : separators_;
    } else if (separators_ > 1 && depth_ == 0) {
      throw InputError(where_.at_line(row_.line), "this row has an empty cell after " +
                                                      in_quotes(row_.items.back()) +
                                                      "; write a value in every cell");
    }
    row_.items.push_back(item);
    closed_ = separators_ = 0;
  }

  void end_row() {
    if (row_.items.empty()) return;
    visit_(row_);
    row_.items.clear();
    row_.after_gap = row_.strings = false;
  }

  const Where& where_;
  const RowSyntax& syntax_;
  const std::function<void(const Row&)>& visit_;
  std::array<Role, 256> roles_{};
  Row row_;
  Role separator_ = kBlank;  // of the line in hand
  int separators_ = 0;       // since the last item
  int depth_ = 0;            // of brackets
  int closed_ = 0;           // brackets closed since the last item
  bool declared_ = false;    // a variable has been given its value
};

}  // namespace

void for_each_row(std::string_view text, const Where& where, const RowSyntax& syntax,
                  const std::function<void(const Row&)>& visit) {
  RowScanner scanner(where, syntax, visit);
  LineReader lines(text);
  while (const auto line = lines.next()) scanner.scan(*line, lines.number());
}

}  // namespace lab
