// The little that a statement needs of HTML and of TeX, so that it is worded once for both.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lab::exports {

struct Markup {
  struct Tags {
    std::string_view open, close;
    std::string around(const std::string& inner) const {
      return std::string(open) + inner + std::string(close);
    }
  };

  // These take plain text, which stays text whatever it holds.
  std::string (*text)(std::string_view);
  std::string (*block)(std::string_view);  // fixed-width lines
  std::string code(std::string_view plain) const { return code_tags.around(text(plain)); }
  std::string heading(std::string_view plain) const { return heading_tags.around(text(plain)); }
  // Paragraphs end at empty lines. Line breaks and indentation stay.
  std::string prose(std::string_view plain) const;

  // These take markup.
  std::string paragraph(const std::string& inner) const { return paragraph_tags.around(inner); }
  std::string list(const std::vector<std::string>& items) const;

  Tags heading_tags, code_tags, paragraph_tags, list_tags, item_tags;
  std::string_view line_break;
};

extern const Markup kHtml, kTex;

}  // namespace lab::exports
