// Debian has no WebAssembly build of utf8proc. This is the little of it that the views need in a
// browser, which composes text itself, and has columns only in figures.
#include <utf8proc.h>

#include <bit>

utf8proc_ssize_t utf8proc_iterate(const utf8proc_uint8_t* str, utf8proc_ssize_t strlen,
                                  utf8proc_int32_t* codepoint_ref) {
  const int ones = std::countl_one(str[0]), length = ones == 0 ? 1 : ones;
  if (ones == 1 || ones > 4 || length > strlen) return UTF8PROC_ERROR_INVALIDUTF8;
  utf8proc_int32_t point = str[0] & (0x7F >> ones);
  for (int i = 1; i < length; ++i) {
    if (std::countl_one(str[i]) != 1) return UTF8PROC_ERROR_INVALIDUTF8;
    point = point << 6 | (str[i] & 0x3F);
  }
  *codepoint_ref = point;
  return length;
}

// It tells only controls from the rest.
utf8proc_category_t utf8proc_category(utf8proc_int32_t codepoint) {
  return codepoint < 0x20 || (codepoint >= 0x7F && codepoint < 0xA0) ? UTF8PROC_CATEGORY_CC
                                                                     : UTF8PROC_CATEGORY_LO;
}

// Chinese, Japanese and Korean are twice as wide.
int utf8proc_charwidth(utf8proc_int32_t codepoint) {
  return (codepoint >= 0x2E80 && codepoint < 0xD7A4) || (codepoint > 0xFF00 && codepoint <= 0xFF60)
             ? 2
             : 1;
}

// It only checks the text.
utf8proc_ssize_t utf8proc_decompose(const utf8proc_uint8_t* str, utf8proc_ssize_t strlen,
                                    utf8proc_int32_t* /*buffer*/, utf8proc_ssize_t /*bufsize*/,
                                    utf8proc_option_t /*options*/) {
  utf8proc_int32_t point = 0;
  for (utf8proc_ssize_t at = 0, length = 0; at < strlen; at += length) {
    length = utf8proc_iterate(str + at, strlen - at, &point);
    if (length < 0) return length;
  }
  return 0;
}
