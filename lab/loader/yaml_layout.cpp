#include "loader/yaml_layout.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "core/limits.hpp"
#include "core/message.hpp"
#include "text/lines.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace lab {
namespace {

constexpr auto kNowhere = std::string_view::npos;

// One line, taken apart as far as `- key: value # comment`.
struct Line {
  explicit Line(std::string_view whole) : text(trim(whole)), indent(whole.find_first_not_of(' ')) {
    value = text;
    while (value.starts_with("- ") || value == "-") value = trim(value.substr(1));
    is_item = value.size() != text.size();
    key_indent = indent + (text.size() - value.size());
    const std::size_t colon = value.find(':');
    if (colon != kNowhere && is_name(trim(value.substr(0, colon))) &&
        (colon + 1 == value.size() || value[colon + 1] == ' ' || value[colon + 1] == '\t')) {
      key = canonical_name(value.substr(0, colon));
      value = trim(value.substr(colon + 1));
    }
    if (value.starts_with('"') || value.starts_with('\'')) return;
    const std::size_t hash =
        value.starts_with('#') ? 0 : std::min(value.find(" #"), value.find("\t#"));
    if (hash == kNowhere) return;
    comment = trim(value.substr(hash));
    value = trim(value.substr(0, hash));
  }

  static bool is_name(std::string_view word) {
    return !word.empty() && std::all_of(word.begin(), word.end(), [](char c) {
      return is_letter(c) || is_digit(c) || c == '_' || c == '-' || c == ' ';
    });
  }

  bool is_comment() const { return text.starts_with('#'); }
  bool opens_block() const {
    const std::string_view last = value.substr(value.starts_with('&') ? value.find(' ') + 1 : 0);
    return (last.starts_with('|') || last.starts_with('>')) && last.size() <= 3 &&
           last.find_first_not_of("+-123456789", 1) == kNowhere;
  }

  std::string_view text, value, comment;
  std::string key;
  std::size_t indent, key_indent = 0;
  bool is_item = false;
};

// Prose has words; a row of a map has at most a letter here and there.
bool has_words(std::string_view text) {
  int run = 0;
  return std::any_of(text.begin(), text.end(), [&](char c) {
    run = (c >= 'a' && c <= 'z') || !is_ascii(c) ? run + 1 : c >= 'A' && c <= 'Z' ? 1 : 0;
    return run >= 2 && !(run == 2 && c >= 'A' && c <= 'Z');
  });
}

// Of what YAML takes for a comment. "# 2" numbers a row.
bool could_be_symbols(std::string_view comment) {
  const bool numbers_a_row =
      comment.starts_with("# ") && std::any_of(comment.begin(), comment.end(), is_digit);
  return comment.size() > 1 && !has_words(comment) && !numbers_a_row;
}

// The quote that is open after one more character, or 0.
char quote_after(char open, char c) {
  if (open != 0) return c == open ? '\0' : open;
  return c == '"' || c == '\'' ? c : '\0';
}

class LayoutCheck {
 public:
  explicit LayoutCheck(const Where& file) : file_(file) {
    LineReader reader(file.source->text);
    while (const auto line = reader.next()) lines_.push_back(*line);
  }

  void run() {
    for (std::size_t at = 0; at < lines_.size(); ++at) {
      const Line line(lines_[at]);
      if (!line.key.empty()) last_key_ = line.key;
      if (brackets_ > 0 || line.value.starts_with('[')) check_symbols_in_brackets(at, line);
      if (line.text.empty() || line.is_comment()) continue;
      count_values(at, (line.is_item ? 1 : 0) + (line.key.empty() ? 0 : 2));
      check_line(at, line);
      if (line.key == "grid") check_grid(at, line);
      if (line.opens_block()) at = block_end(at, line) - 1;
      if (line.value.starts_with('"') || line.value.starts_with('\'')) at = quote_end(at, line);
    }
  }

 private:
  [[noreturn]] void refuse(std::size_t at, const std::string& cause) const {
    throw InputError(file_.at_line(static_cast<int>(at) + 1), cause);
  }

  void check_line(std::size_t at, const Line& line) {
    if (brackets_ == 0 && lines_[at][line.indent] == '\t') {
      refuse(at, tr("this line is indented with a tab, which YAML does not allow; use spaces"));
    }
    if (brackets_ == 0 && line.text.starts_with("\u3000")) {
      refuse(at, tr("YAML does not take this line's first character for indentation"));
    }
    if (brackets_ > 0 || line.value.starts_with('[') || line.value.starts_with('{')) {
      count_brackets(at, line.value);
      if (line.key == "title" && line.value.starts_with('[')) {
        refuse(at, tr("YAML takes this [ for the start of a list; put the title in quotes"));
      }
      return;
    }
    if (line.key.empty()) check_colon(at, line);
    if ((line.key == "walls" || line.key == "floor") && !line.comment.empty() &&
        !has_words(line.comment)) {
      refuse(at, tr("YAML takes this # for the start of a comment; put the symbols in quotes, as "
                    "in {key}: \"#\"",
                    {{"key", line.key}}));
    }
  }

  void check_symbols_in_brackets(std::size_t at, const Line& line) const {
    if (last_key_ != "grid" && last_key_ != "walls" && last_key_ != "floor") return;
    char quote = 0, before = ' ';
    for (std::size_t i = 0; i < line.text.size(); before = line.text[i++]) {
      const char c = line.text[i];
      quote = quote_after(quote, c);
      if (quote != 0 || c != '#' || !contains(" \t[,", before)) continue;
      if (!could_be_symbols(line.text.substr(i))) return;
      refuse(at, tr("YAML takes this # for the start of a comment; put it in quotes, as in \"#\""));
    }
  }

  // About as many as the tree will have, and known in a fraction of the time that parsing takes.
  void count_values(std::size_t at, std::size_t more) {
    if ((values_ += more) <= limits::kYamlValues) return;
    refuse(at, "the scenario passes the limit of " + counted(limits::kYamlValues, "value") +
                   " here; keep a large map or list in a file of its own");
  }

  // Deep brackets are refused here because the parser reads to their end before it says a word.
  void count_brackets(std::size_t at, std::string_view text) {
    char quote = 0;
    for (const char c : text) {
      quote = quote_after(quote, c);
      if (quote != 0) continue;
      if (c == ',' || c == ':' || c == '[' || c == '{') count_values(at, 1);
      if (c == ']' || c == '}') {
        brackets_ = std::max(brackets_ - 1, 0);
      } else if ((c == '[' || c == '{') && ++brackets_ > limits::kNesting) {
        refuse(at,
               "the nesting here is deeper than the limit of " + std::to_string(limits::kNesting));
      }
    }
    if (quote != 0) brackets_ = 0;  // an apostrophe, or text that goes on: we have lost count
  }

  // `rule：grid4` and `rule:grid4` are no keys to YAML, but more of the text before them.
  void check_colon(std::size_t at, const Line& line) const {
    const std::size_t wide = line.value.find("："), plain = line.value.find(':');
    const std::string_view before = line.value.substr(0, std::min(wide, plain));
    if (before.size() == line.value.size() || !Line::is_name(before) || !is_letter(before[0]))
      return;
    if (wide < plain) refuse(at, tr("a key needs a plain colon and a space after it"));
    if (contains(before, ' ') || line.value.substr(plain).starts_with("://") || line.is_item)
      return;
    refuse(at, tr("a key needs a space after its colon"));
  }

  // The first line after a block of text.
  std::size_t block_end(std::size_t header, const Line& line) const {
    std::size_t least = (line.key.empty() ? line.indent : line.key_indent) + 1;
    bool first = line.value.find_first_of("123456789") == kNowhere;
    std::size_t at = header + 1;
    for (; at < lines_.size(); ++at) {
      const std::size_t indent = lines_[at].find_first_not_of(' ');
      if (indent == kNowhere) continue;
      if (indent < least) break;
      if (std::exchange(first, false)) least = indent;
    }
    return at;
  }

  // The line on which a quoted value ends.
  std::size_t quote_end(std::size_t opening, const Line& line) const {
    const char quote = line.value.front();
    std::string_view text = line.value.substr(1);
    for (std::size_t at = opening; at < lines_.size();
         text = ++at < lines_.size() ? lines_[at] : "") {
      for (std::size_t i = 0; i < text.size(); ++i) {
        const bool escape = quote == '"' ? text[i] == '\\' : text.substr(i, 2) == "''";
        if (escape) ++i;
        if (escape || text[i] != quote) continue;
        const std::string_view after = trim(text.substr(i + 1));
        if (at == opening || after.empty() || contains(",]}#", after.front())) return at;
        at = lines_.size();  // this quote opens another value
        break;
      }
    }
    refuse(opening, tr("the {quote} opened on this line is never closed", {{"quote", quote}}));
  }

  void check_grid(std::size_t header, const Line& line) const {
    if (line.value.starts_with('>'))
      refuse(header, tr("> would fold the rows into one; write 'grid: |'"));
    const bool is_c_array = line.value.starts_with('{') && !contains(line.value, ':') &&
                            line.value != "{" && line.value != "{}";
    if (is_c_array || (line.opens_block() && could_be_symbols(line.comment))) {
      refuse(header, tr("write 'grid: |' on a line of its own, and the map below it"));
    }
    if (line.opens_block()) return check_after_block(header, line);
    if (line.value.find_first_of("[{\"'") == 0 || is_alias(line.value)) return;
    check_plain_row(header, line);
    bool listed = false;
    for (std::size_t at = header + 1; at < lines_.size(); ++at) {
      const Line row(lines_[at]);
      if (row.text.empty() || (row.is_comment() && (has_words(row.text) || row.text == "#")))
        continue;
      const bool inside =
          row.indent > line.key_indent || (row.is_item && row.indent == line.key_indent);
      if (!row.key.empty() || (!inside && !row.is_comment())) return;
      listed = listed || row.is_item;
      if (listed) {
        if (row.opens_block()) at = block_end(at, row) - 1;
        if (inside) check_plain_row(at, row);
      } else if (row.value.find_first_of("[]{\"'") == 0) {
        return;
      } else if (inside) {
        refuse(header, tr("write 'grid: |' above the rows; without the |, YAML joins them into one "
                          "line and drops those that begin with #"));
      }
    }
  }

  static bool is_alias(std::string_view value) {
    return value.size() > 1 && contains("*&", value[0]) && Line::is_name(value.substr(1));
  }

  void check_plain_row(std::size_t at, const Line& row) const {
    const bool cut = !row.comment.empty() && !has_words(row.comment);
    const bool special = row.value.find_first_of("*@!&%`") == 0 && !is_alias(row.value);
    if (!cut && !special) return;
    refuse(at, statements({cut ? tr("YAML takes this row's # for the start of a comment")
                               : tr("YAML takes this row's first character for a sign of its own"),
                           tr("put the row in quotes, or write the rows below 'grid: |'")}));
  }

  // A row that begins with # and is indented too little ends the block, as a comment.
  void check_after_block(std::size_t header, const Line& line) const {
    const std::size_t end = block_end(header, line);
    std::string_view last_row;
    for (std::size_t at = header + 1; at < end; ++at) {
      if (!lines_[at].empty()) last_row = trim(lines_[at]);
    }
    for (std::size_t at = end; at < lines_.size(); ++at) {
      const Line next(lines_[at]);
      if (next.text.empty()) continue;
      if (lines_[at][next.indent] == '\t') return;  // named as a tab in its turn
      const bool adjacent = !lines_[at - 1].empty();
      const bool as_wide = next.text.size() == last_row.size();
      const bool like_a_row =
          has_words(next.text)
              ? as_wide && !contains(next.text, ' ') && next.key.empty()
              : as_wide || (adjacent && next.text.find_first_not_of("#.SE01 ,") == kNowhere &&
                            next.text.size() > 1 && next.text.size() < 2 * last_row.size() + 8);
      if (like_a_row && !next.is_item && next.key.empty() && next.text != "---" &&
          next.text != "...") {
        refuse(at, statements({next.is_comment() ? tr("this row of the map is indented too little, "
                                                      "so YAML would drop it as a comment")
                                                 : tr("this row of the map is indented too little"),
                               tr("indent every row as far as the first")}));
      }
      if (!next.is_comment()) return;
    }
  }

  const Where& file_;
  std::vector<std::string_view> lines_;
  std::string last_key_;
  int brackets_ = 0;
  std::size_t values_ = 0;
};

}  // namespace

void check_layout(const Where& file) { LayoutCheck(file).run(); }

bool opens_block(std::string_view line) {
  // A long line is a row or a list; do not take it apart for every value on it.
  return line.size() < 200 && Line(line).opens_block();
}

void refuse_syntax(const Where& where, const std::string& complaint) {
  constexpr std::pair<std::string_view, std::string_view> kAdvice[] = {
      {"illegal map value",
       tr_later("check this line's indentation, and put text that holds ': ' in quotes")},
      {"end of map not found",
       tr_later("indent this line as far as the keys that it belongs with")},
      {"end of sequence not found",
       tr_later("indent this line as far as the items that it belongs with")},
      {"end of sequence flow",
       tr_later("a [ is never closed, or a comma or a pair of quotes is missing")},
      {"end of map flow",
       tr_later("a { is never closed, or a comma or a pair of quotes is missing")},
      {"anchor", tr_later("put text that begins with * or & in quotes")},
      {"alias", tr_later("put text that begins with * or & in quotes")},
      {"unknown token", tr_later("put text that begins with @, ` or % in quotes")},
      {"escape", tr_later("between double quotes, write \\\\ for a backslash")},
      {"hex number", tr_later("between double quotes, write \\\\ for a backslash")},
      {"illegal EOF", tr_later("a quote is never closed")}};
  std::string cause = tr("not valid YAML ({complaint})", {{"complaint", complaint}});
  for (const auto& [symptom, advice] : kAdvice) {
    if (!contains(complaint, symptom)) continue;
    cause = statements({cause, tr(advice)});
    break;
  }
  // The parser may give up just past the last line.
  Where line = where.at_line(std::max(where.line, 1));
  if (line.line > 1 && line.quote().empty()) --line.line;
  throw InputError(line, cause);
}

}  // namespace lab
