#include "views/terminal.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "system/unicode.hpp"
#include "text/lines.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace lab {
namespace {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::string blanks(int count) { return std::string(std::max(count, 0), ' '); }

// Lines that grow piece by piece.
class Paragraph {
 public:
  Paragraph(std::string_view lead, int width)
      : text_(lead), width_(width), margin_(painted_width(lead)), column_(margin_) {}

  // The gap is left out at the start of a line.
  void add(std::string_view gap, std::string_view piece) {
    const int length = painted_width(piece);
    if (column_ > margin_) {
      const int after_gap = column_ + static_cast<int>(gap.size());
      const bool fits = after_gap + length <= width_;
      text_ += fits ? std::string(gap) : "\n" + blanks(margin_);
      column_ = fits ? after_gap : margin_;
    }
    text_ += piece;
    column_ += length;
  }

  std::string text() const { return text_.substr(0, text_.find_last_not_of(' ') + 1) + "\n"; }

 private:
  std::string text_;
  int width_, margin_, column_;
};

}  // namespace

Terminal Terminal::detect() {
  Terminal terminal;
  terminal.colour = isatty(STDOUT_FILENO) != 0 && environment("NO_COLOR").empty() &&
                    environment("TERM") != "dumb";
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0) {
    terminal.width = size.ws_col;
  } else if (const auto columns = to_integer(environment("COLUMNS"))) {
    terminal.width = static_cast<int>(std::clamp<std::int64_t>(*columns, 20, 1000));
  }
  return terminal;
}

std::string Terminal::paint(std::string_view text, Tone tone) const {
  constexpr const char* kCodes[] = {"", "1", "2", "32", "1;31", "33", "1;36", "1;35"};
  if (!colour || tone == Tone::kPlain || text.empty()) return printable(text);
  return fmt::format("\x1B[{}m{}\x1B[0m", kCodes[static_cast<int>(tone)], printable(text));
}

int painted_width(std::string_view text) {
  int width = 0;
  for (std::size_t escape = 0; (escape = text.find('\x1B')) != std::string_view::npos;) {
    width += display_width(text.substr(0, escape));
    text.remove_prefix(std::min(text.find('m', escape), text.size() - 1) + 1);
  }
  return width + display_width(text);
}

std::string pad_right(std::string_view text, int width) {
  return std::string(text) + blanks(width - painted_width(text));
}

std::string pad_left(std::string_view text, int width) {
  return blanks(width - painted_width(text)) + std::string(text);
}

std::string wrap(const std::vector<std::string>& items, std::string_view lead, int width) {
  Paragraph paragraph(lead, width);
  for (const std::string& item : items) paragraph.add(" ", item);
  return paragraph.text();
}

std::string wrap_prose(std::string_view text, std::string_view lead, int width) {
  std::string wrapped;
  LineReader lines(text);
  while (const auto line = lines.next()) {
    Paragraph paragraph(lines.number() == 1 ? std::string(lead) : blanks(painted_width(lead)),
                        width);
    for (const std::string_view word : split(*line, " \t")) {
      for (const std::string_view piece : unbreakable_pieces(word))
        paragraph.add(piece.data() == word.data() ? " " : "", printable(piece));
    }
    wrapped += paragraph.text();
  }
  return wrapped;
}

std::string table(const std::vector<std::vector<std::string>>& rows, std::string_view alignments,
                  std::string_view indent) {
  std::vector<int> widths(alignments.size());
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i)
      widths[i] = std::max(widths[i], painted_width(row[i]));
  }
  std::string text;
  for (const auto& row : rows) {
    std::string line(indent);
    for (std::size_t i = 0; i < row.size(); ++i) {
      line += (alignments[i] == 'r' ? pad_left(row[i], widths[i]) : pad_right(row[i], widths[i])) +
              "  ";
    }
    text += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
  }
  return text;
}

Lines lines_of(std::string_view text) {
  Lines lines;
  LineReader reader(text);
  while (const auto line = reader.next()) lines.emplace_back(*line);
  return lines;
}

int width_of(const Lines& block) {
  int width = 0;
  for (const std::string& line : block) width = std::max(width, painted_width(line));
  return width;
}

Lines side_by_side(const std::vector<Lines>& blocks, int width, int gap) {
  Lines lines;
  std::size_t top = 0;
  int left = 0;
  for (const Lines& block : blocks) {
    const int block_width = width_of(block);
    if (left > 0 && left + block_width > width) {
      top = lines.size() + 1;
      left = 0;
    }
    lines.resize(std::max(lines.size(), top + block.size()));
    for (std::size_t i = 0; i < block.size(); ++i) {
      if (!block[i].empty()) lines[top + i] = pad_right(lines[top + i], left) + block[i];
    }
    left += block_width + gap;
  }
  return lines;
}

std::string indented(const Lines& lines) {
  std::string text;
  for (const std::string& line : lines) text += line.empty() ? "\n" : "  " + line + "\n";
  return text;
}

std::string duration_text(double nanoseconds) {
  constexpr const char* kUnits[] = {"ns", "µs", "ms", "s"};
  int unit = 0;
  double value = nanoseconds;
  for (; value >= 999.5 && unit < 3; ++unit) value /= 1000;
  const int decimals = unit == 0 || value >= 99.95 ? 0 : value >= 9.995 ? 1 : 2;
  return fmt::format("{:.{}f} {}", value, decimals, kUnits[unit]);
}

}  // namespace lab
