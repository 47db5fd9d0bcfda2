#include "sandbox/outline.hpp"

#include <algorithm>
#include <cctype>
#include <vector>

namespace lab::sandbox {
namespace {

using Tokens = std::vector<std::string_view>;

bool is_letter(unsigned char c) { return std::isalnum(c) || c == '_' || c == '$' || c >= 0x80; }

std::size_t length_through(std::string_view code, std::string_view closer, std::size_t from) {
  const std::size_t found = code.find(closer, from);
  return found == std::string_view::npos ? code.size() : found + closer.size();
}

std::size_t token_length(std::string_view code) {
  if (code.starts_with("//")) return std::min(code.find_first_of("\r\n"), code.size());
  if (code.starts_with("/*")) return length_through(code, "*/", 2);
  if (code.starts_with(R"(""")")) return length_through(code, R"(""")", 3);
  std::size_t length = 1;
  if (code[0] == '"' || code[0] == '\'') {
    while (length < code.size() && code[length] != code[0] && code[length] != '\n') {
      length += code[length] == '\\' ? 2 : 1;
    }
    return std::min(length + 1, code.size());
  }
  while (is_letter(code[0]) && length < code.size() && is_letter(code[length])) ++length;
  return length;
}

// Words, quoted strings and single signs.
Tokens tokens_of(std::string_view code) {
  Tokens tokens;
  while (!code.empty()) {
    const std::string_view token = code.substr(0, token_length(code));
    code.remove_prefix(token.size());
    const bool comment = token.starts_with("//") || token.starts_with("/*");
    if (!comment && !std::isspace(static_cast<unsigned char>(token[0]))) tokens.push_back(token);
  }
  return tokens;
}

// Either kind of quotation mark will do.
bool same_token(std::string_view a, std::string_view b) {
  const auto quoted = [](std::string_view t) {
    return t.size() > 1 && (t[0] == '"' || t[0] == '\'');
  };
  return quoted(a) && quoted(b) ? a.substr(1, a.size() - 2) == b.substr(1, b.size() - 2) : a == b;
}

bool declares_type(std::string_view word) {
  return word == "class" || word == "interface" || word == "enum" || word == "record";
}

}  // namespace

bool has_phrase(std::string_view code, std::string_view phrase) {
  const Tokens all = tokens_of(code);
  const Tokens wanted = tokens_of(phrase);
  return std::search(all.begin(), all.end(), wanted.begin(), wanted.end(), same_token) != all.end();
}

JavaOutline outline_java(std::string_view code) {
  const Tokens tokens = tokens_of(code);
  JavaOutline outline;
  std::string package;
  std::vector<std::string_view> open;  // for each open brace, the type that it began, if any
  std::string_view declared;
  bool is_public = false;
  for (std::size_t i = 0; i + 2 < tokens.size(); ++i) {
    const std::string_view token = tokens[i];
    if (token == "package") {
      while (++i < tokens.size() && tokens[i] != ";") package += tokens[i];
      package += '.';
    } else if (token == "public" && open.empty()) {
      is_public = true;
    } else if (declares_type(token) && is_letter(tokens[i + 1][0])) {
      declared = tokens[i + 1];
      if (is_public && outline.public_type.empty()) outline.public_type = declared;
    } else if (token == "{") {
      open.push_back(declared);
      declared = {};
    } else if (token == "}" && !open.empty()) {
      open.pop_back();
    } else if (token == "void" && tokens[i + 1] == "main" && !open.empty()) {
      const bool preferred = open.size() == 1 && open[0] == outline.public_type;
      if (!outline.main_class.empty() && !preferred) continue;
      outline.main_class = package;
      for (const std::string_view type : open) outline.main_class += std::string(type) + '$';
      outline.main_class.pop_back();
    }
  }
  return outline;
}

}  // namespace lab::sandbox
