#include "text/data_text.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/message.hpp"
#include "text/lines.hpp"
#include "text/lookalikes.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace lab {
namespace {

class DataFinder {
 public:
  DataFinder(std::string_view text, DataText& data) : text_(text), data_(data) {
    for (const unsigned char c : std::string_view(data.syntax.list ? "/{[(\"'#%>-" : "/{[(\"'")) {
      needs_care_[c] = true;
    }
    std::fill(needs_care_.begin() + 128, needs_care_.end(), true);
  }

  void run() {
    data_.text.reserve(text_.size() + 1);
    while (const auto line = lines_.next()) {
      const std::string kept =
          is_frame(trim(*line)) ? "" : without_code(without_comments(*line), *line);
      data_.text += trim(kept).empty() && !line->empty() ? DataText::kSkipped : kept;
      data_.text += '\n';
    }
    if (open_comment_ > 0) {
      throw InputError(data_.at(open_comment_),
                       tr("the comment that /* opens here is never closed"));
    }
    if (comments_ > kMostCommentsNoted) {
      data_.notes.push_back(
          {last_comment_,
           tr_n("Comments were skipped on {n} more line, of which this is the last.",
                "Comments were skipped on {n} more lines, of which this is the last.",
                comments_ - kMostCommentsNoted)});
    }
  }

 private:
  static constexpr std::size_t kMostCommentsNoted = 10;
  static constexpr auto kNone = std::string_view::npos;

  Where here() const { return data_.at(lines_.number()); }
  bool is_mark(char c, std::string_view marks) const {
    return contains(marks, c) && !contains(data_.syntax.symbols, c);
  }
  static bool is_triple_quote(std::string_view text) { return text == R"(""")" || text == "'''"; }

  // A Markdown fence, the rule under a table's header, the quotes that end a Python string, a C
  // directive, or the line by which Excel is told the separator.
  bool is_frame(std::string_view line) {
    if (lines_.number() == 1 && read_separator(line)) return true;
    if (skip_directive(line)) return true;
    if (line.empty() || !is_mark(line.front(), "|`\"'")) return false;
    if (line.starts_with("```"))
      return std::all_of(line.begin() + 3, line.end(),
                         [](char c) { return is_letter(c) || c == '+'; });
    return is_triple_quote(line) ||
           (contains(line, "--") && line.find_first_not_of("|-: ") == kNone);
  }

  // In a list, such a line is a comment.
  bool skip_directive(std::string_view line) {
    if (data_.syntax.list || depth_ > 0 || !line.starts_with('#')) return false;
    const std::string word(line.substr(0, line.find_first_of(" \t<\"")));
    if (!contains(" #include #pragma #define #ifndef #endif ", " " + word + " ")) return false;
    note_comment(line);
    return true;
  }

  bool read_separator(std::string_view line) {
    if (line.starts_with('"')) line = line.substr(1, line.find('"', 1) - 1);
    if (lowercase(line.substr(0, 4)) != "sep=") return false;
    const char separator = line.size() == 4 ? '\t' : line[4];  // a tab there has been trimmed
    if (is_word_byte(separator) || line.find_first_not_of(separator, 4) != kNone) return false;
    data_.separator = separator;
    data_.notes.push_back({here(), tr("This line only names the separator, and was skipped.")});
    return true;
  }

  std::string without_comments(std::string_view line) {
    if (open_comment_ == 0 && depth_ == 0 &&
        std::none_of(line.begin(), line.end(), [&](unsigned char c) { return needs_care_[c]; })) {
      return std::string(line);
    }
    // Where a line has plain separators, any others on it belong to a remark or a name.
    const bool has_separators =
        line.substr(0, line.find_last_not_of(",;")).find_first_of(",;\t") != kNone;
    const bool mend_separators = !data_.syntax.list || !has_separators || depth_ > 0;
    std::string kept;
    while (!line.empty()) {
      if (open_comment_ > 0) {
        const std::size_t end = line.find("*/");
        note_comment(line.substr(0, end));
        if (end == kNone) break;
        open_comment_ = 0;
        line.remove_prefix(end + 2);
        kept += ' ';
      } else if (opens_comment("/*", kept, line)) {
        open_comment_ = lines_.number();
        line.remove_prefix(2);
      } else if (is_line_comment(kept, line)) {
        note_comment(line);
        break;
      } else {
        const std::size_t mended = mend_separators ? mend_separator(line, kept) : 0;
        line.remove_prefix(mended > 0 ? mended : keep(line, kept));
      }
    }
    return kept;
  }

  // Not inside a word, as in a web address.
  bool opens_comment(std::string_view mark, std::string_view kept, std::string_view rest) const {
    return rest.starts_with(mark) && is_mark('/', "/") &&
           (kept.empty() || contains(" \t,;{[()]}\"'", kept.back()) ||
            (depth_ > 0 && is_digit(kept.back())));
  }

  bool is_line_comment(std::string_view kept, std::string_view rest) {
    if (rest[0] != '#' && rest[0] != '%' && rest[0] != '/') return false;
    const bool list = data_.syntax.list, after_blank = kept.ends_with(' ') || kept.ends_with('\t');
    if (rest[0] == '/') {
      return opens_comment("//", kept, rest) &&
             (list || depth_ > 0 || has_word(rest) || rest.starts_with("// ") ||
              (!kept.empty() && is_mark(kept.back(), " \t,;}])")));
    }
    if (!kept.empty() && !after_blank) return false;
    const std::size_t last = kept.find_last_not_of(" \t,");
    if (last == kNone && list) {
      if (is_spreadsheet_error(rest)) return false;
      if (rest.size() > 1 && is_word_byte(rest[1]) && !data_.doubtful_comment.source) {
        data_.doubtful_comment = here();
      }
      return true;
    }
    if (rest[0] == '%' || !after_blank) return false;
    // On a map # is a wall, unless it stands among Python's brackets and quotes.
    if (last == kNone || is_mark(kept[last], "{[(")) return depth_ > 0 && has_word(rest);
    return is_mark(kept[last], "}])\"'") || (list && rest.starts_with("# "));
  }

  void note_comment(std::string_view comment) {
    if (trim(comment).empty()) return;
    last_comment_ = here();
    if (++comments_ > kMostCommentsNoted) return;
    data_.notes.push_back(
        {here(), tr("The comment {text} was skipped.", {{"text", in_quotes(trim(comment))}})});
  }

  // These two add the front of `rest` to `kept`, and return how much of it they took.

  std::size_t mend_separator(std::string_view rest, std::string& kept) {
    if (is_ascii(rest[0]) && !data_.syntax.arrows) return 0;
    for (const auto& [wide, plain] : kWideSeparators) {
      if (!rest.starts_with(wide) || contains(data_.syntax.symbols, wide)) continue;
      if (plain == ' ' && !data_.syntax.list) return 0;  // on a map it may be meant as floor
      kept += plain;
      return wide.size();
    }
    if (!data_.syntax.arrows) return 0;
    for (const std::string_view arrow : {"->", "-->", "<->", "=>", "→", "↔", " -- "}) {
      if (!rest.starts_with(arrow)) continue;
      if (!contains(arrows_, "," + std::string(arrow))) {
        (arrows_ += ',') += arrow;
        data_.notes.push_back(
            {here(), tr("The sign {sign} was read only as a separator. The rule's parameters say "
                        "whether a row leads one way or both ways.",
                        {{"sign", in_quotes(trim(arrow))}})});
      }
      kept += '\t';
      return arrow.size();
    }
    return 0;
  }

  std::size_t keep(std::string_view rest, std::string& kept) {
    const char c = rest[0];
    std::size_t length = 1;
    if (is_mark(c, "\"'") && (kept.empty() || !is_word_byte(kept.back()))) {
      length = std::max<std::size_t>(quoted_length(rest), 1);
    } else if (is_mark(c, "{[(")) {
      ++depth_;
    } else if (is_mark(c, "}])")) {
      depth_ = std::max(depth_ - 1, 0);
    } else if (depth_ == 0 && is_mark(c, ";") && kept.ends_with(']')) {
      return 1;  // the end of the statement
    } else if (depth_ > 0 && is_mark(c, ";") &&
               trim(std::string_view(kept).substr(kept.find_last_of("{[(;") + 1))
                       .find_first_of(", ") != kNone) {
      kept += "][";  // MATLAB ends a row so
      return 1;
    }
    kept += rest.substr(0, length);
    return length;
  }

  // Drops the `int maze[5][5] =` before an array, and NumPy's dtype after it.
  std::string without_code(std::string kept, std::string_view line) {
    kept.erase(std::min(kept.find(", dtype="), kept.size()));
    const std::size_t equals = kept.find('=');
    if (equals == kNone || !is_mark('=', "=") || !is_letter(trim(kept).front())) return kept;
    const std::string_view name = trim(std::string_view(kept).substr(0, equals));
    const std::string_view value = trim(std::string_view(kept).substr(equals + 1));
    const std::size_t open = value.find_first_of("{[(");  // after any `new int` or `np.array`
    // MATLAB prints `m =` above rows that have no brackets.
    const bool heads_a_map = !data_.syntax.list && trim(data_.text).empty() &&
                             kept.ends_with(" =") && name.find_first_of(" \t,;") == kNone;
    const bool value_follows = value.empty() && (opens_array(line) || heads_a_map);
    if (open == kNone && !is_triple_quote(value) && !value_follows) return kept;
    if (value_follows) {
      data_.notes.push_back(
          {here(), tr("{name} was skipped as a variable's name.", {{"name", in_quotes(name)}})});
    }
    if (std::exchange(declared_, true)) {
      throw InputError(here(),
                       tr("a second variable begins here; keep only the one that is wanted"));
    }
    if (name.ends_with(']') && contains(name, "][")) {
      const std::string_view side = name.substr(name.rfind('[') + 1);
      data_.declared_width =
          std::max<std::int64_t>(to_integer(trim(side.substr(0, side.size() - 1))).value_or(0), 0);
    }
    return std::string(value.substr(std::min(open, value.size())));
  }

  // Whether what comes after the line does so.
  bool opens_array(std::string_view line) const {
    const std::size_t next =
        text_.find_first_not_of(" \t\r\n", line.data() + line.size() - text_.data());
    return next != kNone && is_mark(text_[next], "{[(\"'/");
  }

  std::string_view text_;
  DataText& data_;
  LineReader lines_{text_};
  std::array<bool, 256> needs_care_{};  // most lines have no such byte, and are kept whole
  std::string arrows_;                  // those that have a note
  std::size_t comments_ = 0;
  Where last_comment_;
  int open_comment_ = 0;   // the line of a /* that is not yet closed
  int depth_ = 0;          // of brackets
  bool declared_ = false;  // a variable has been given its value
};

}  // namespace

DataText find_data(std::string_view text, const Where& where, const RowSyntax& syntax) {
  DataText data{.where = where, .syntax = syntax};
  DataFinder(text, data).run();
  return data;
}

std::size_t quoted_length(std::string_view text) {
  const char quote = text.front();
  std::size_t end = text.find(quote, 1);
  // CSV doubles a quote that is part of the item.
  while (end < text.size() - 1 && text[end + 1] == quote) end = text.find(quote, end + 2);
  if (end == std::string_view::npos) return 0;
  // The second of 'Tis and O'Hare closes nothing.
  const bool inside_a_word = end + 1 < text.size() && is_letter(text[end + 1]);
  return inside_a_word ? 0 : end + 1;
}

}  // namespace lab
