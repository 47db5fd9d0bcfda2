#include "exports/markup.hpp"

#include <algorithm>

#include "system/unicode.hpp"
#include "text/lines.hpp"
#include "text/strings.hpp"
#include "views/html.hpp"

namespace lab::exports {
namespace {

std::string html_block(std::string_view text) {
  // A parser drops the line feed that follows <pre>, and would take the text's own for it.
  return "<pre>\n" + escape_html(text) + "</pre>\n";
}

std::string tex_character(char c, char before) {
  if (contains("#$%&_{}", c)) return {'\\', c};
  if (c == '\\') return "\\textbackslash{}";
  if (c == '^') return "\\textasciicircum{}";
  if (c == '~') return "\\textasciitilde{}";
  if (c == '<') return "\\textless{}";
  if (c == '>') return "\\textgreater{}";
  if (c == '|') return "\\textbar{}";
  if (c == '[' || c == ']' || c == '*') return {'{', c, '}'};    // \item and \\ would take them
  if (c == before && contains("-,'`", c)) return {'{', '}', c};  // -- would become a dash
  return {c};
}

std::string tex_text(std::string_view text) {
  std::string escaped;
  char before = 0;
  for (const char c : printable(text)) {
    escaped += tex_character(c, before);
    before = c;
  }
  return escaped;
}

// Not `verbatim`, which the text itself could end.
std::string tex_block(std::string_view text) {
  std::vector<std::string> lines;
  LineReader reader(text);
  while (const auto line = reader.next()) {
    std::string escaped = line->empty() ? " " : tex_text(*line);
    for (char& c : escaped) c = c == ' ' ? '~' : c;
    lines.push_back("\\texttt{" + escaped + "}");
  }
  return "\\begin{quote}\n" + join(lines, "\\\\\n") + "\n\\end{quote}\n\n";
}

}  // namespace

std::string Markup::prose(std::string_view plain) const {
  std::string out;
  std::vector<std::string> lines;
  const auto end_paragraph = [&] {
    if (lines.empty()) return;
    // Blanks that line something up need a fixed width.
    const bool is_aligned = std::any_of(lines.begin(), lines.end(), [](const std::string& line) {
      return line.starts_with(' ') || contains(line, "   ") || contains(line, '\t');
    });
    const std::string whole = join(lines, "\n") + "\n";
    for (std::string& line : lines) line = text(line);
    out += is_aligned ? block(whole) : paragraph(join(lines, line_break));
    lines.clear();
  };
  LineReader reader(plain);
  while (const auto line = reader.next()) {
    if (line->empty()) end_paragraph();
    if (!line->empty()) lines.emplace_back(*line);
  }
  end_paragraph();
  return out;
}

std::string Markup::list(const std::vector<std::string>& items) const {
  std::string inner;
  for (const std::string& item : items) inner += item_tags.around(item);
  return items.empty() ? "" : list_tags.around(inner);
}

const Markup kHtml = {.text = escape_html,
                      .block = html_block,
                      .heading_tags = {"<h2>", "</h2>\n"},
                      .code_tags = {"<code>", "</code>"},
                      .paragraph_tags = {"<p>", "</p>\n"},
                      .list_tags = {"<ul>\n", "</ul>\n"},
                      .item_tags = {"<li>", "</li>\n"},
                      .line_break = "<br>\n"};

const Markup kTex = {.text = tex_text,
                     .block = tex_block,
                     .heading_tags = {"\\section*{", "}\n\n"},
                     .code_tags = {"\\texttt{", "}"},
                     .paragraph_tags = {"", "\n\n"},
                     .list_tags = {"\\begin{itemize}\n", "\\end{itemize}\n\n"},
                     .item_tags = {"\\item ", "\n"},
                     .line_break = "\\\\\n"};

}  // namespace lab::exports
