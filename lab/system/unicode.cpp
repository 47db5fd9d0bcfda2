#include "system/unicode.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>

#include "text/strings.hpp"

namespace lab {
namespace {

constexpr utf8proc_int32_t kInvalid = -1;

// Calls visit(code point or kInvalid, its bytes) for each character.
template <class Visit>
void for_each_character(std::string_view text, const Visit& visit) {
  while (!text.empty()) {
    utf8proc_int32_t point = kInvalid;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                         static_cast<utf8proc_ssize_t>(text.size()), &point);
    const std::string_view bytes = text.substr(0, std::max<utf8proc_ssize_t>(length, 1));
    visit(length > 0 ? point : kInvalid, bytes);
    text.remove_prefix(bytes.size());
  }
}

// Besides the controls proper, those that make a terminal reorder the text around them.
bool is_control(utf8proc_int32_t point) {
  return utf8proc_category(point) == UTF8PROC_CATEGORY_CC || (point >= 0x202A && point <= 0x202E) ||
         (point >= 0x2066 && point <= 0x2069);
}

bool may_break_between(utf8proc_int32_t before, utf8proc_int32_t after) {
  if (before == kInvalid || after == kInvalid) return false;
  if (utf8proc_charwidth(before) < 2 && utf8proc_charwidth(after) < 2) return false;
  const utf8proc_category_t left = utf8proc_category(before), right = utf8proc_category(after);
  return left != UTF8PROC_CATEGORY_PS && left != UTF8PROC_CATEGORY_PI &&
         right != UTF8PROC_CATEGORY_PE && right != UTF8PROC_CATEGORY_PF &&
         right != UTF8PROC_CATEGORY_PO && utf8proc_charwidth(after) > 0;
}

}  // namespace

bool is_utf8(std::string_view text) {
  if (all_ascii(text)) return true;
  return utf8proc_decompose(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                            static_cast<utf8proc_ssize_t>(text.size()), nullptr, 0, {}) >= 0;
}

std::string composed(std::string text) {
  if (all_ascii(text)) return text;
  utf8proc_uint8_t* result = nullptr;
  const auto length =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                   static_cast<utf8proc_ssize_t>(text.size()), &result,
                   static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE));
  if (length >= 0) text.assign(reinterpret_cast<const char*>(result), length);
  std::free(result);
  return text;
}

std::string printable(std::string_view text) {
  std::string safe;
  for_each_character(text, [&](utf8proc_int32_t point, std::string_view bytes) {
    if (point == '\t') {
      safe += ' ';
    } else if (point == '\n' || (point != kInvalid && !is_control(point))) {
      safe += bytes;
    } else {
      constexpr std::string_view kHex = "0123456789ABCDEF";
      for (const unsigned char byte : bytes) safe += {'\\', 'x', kHex[byte / 16], kHex[byte % 16]};
    }
  });
  return safe;
}

char32_t code_point(std::string_view text) {
  utf8proc_int32_t point = kInvalid;
  utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                   static_cast<utf8proc_ssize_t>(text.size()), &point);
  return point == kInvalid ? U'\uFFFD' : static_cast<char32_t>(point);
}

int display_width(std::string_view text) {
  int width = 0;
  for_each_character(text, [&](utf8proc_int32_t point, std::string_view /*bytes*/) {
    width += point == kInvalid ? 1 : utf8proc_charwidth(point);
  });
  return width;
}

std::vector<std::string_view> unbreakable_pieces(std::string_view word) {
  std::vector<std::string_view> pieces;
  utf8proc_int32_t before = kInvalid;
  for_each_character(word, [&](utf8proc_int32_t point, std::string_view bytes) {
    if (pieces.empty() || may_break_between(before, point)) {
      pieces.push_back(bytes);
    } else {
      pieces.back() = {pieces.back().data(), pieces.back().size() + bytes.size()};
    }
    before = point;
  });
  return pieces;
}

}  // namespace lab
