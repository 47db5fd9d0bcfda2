#include "scenario/in_language.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace lab {
namespace {

// Such as "zh" or "pt_br".
bool names_a_language(const Node::Entry& entry) {
  const std::string code = entry.written.substr(0, entry.key.find('_'));
  return (code.size() == 2 || code.size() == 3) &&
         std::all_of(code.begin(), code.end(), [](char c) { return c >= 'a' && c <= 'z'; });
}

}  // namespace

const Node& in_language(const Node& node, const std::string& key, const std::string& language) {
  if (!node.is_map()) return node;
  const std::vector<Node::Entry>& versions = node.entries(key);
  // Any other map is likely to be text with a colon, and is refused as that.
  if (versions.empty() || !std::all_of(versions.begin(), versions.end(), names_a_language))
    return node;
  for (const Node::Entry& version : versions) version.value.text(in_quotes(key));
  if (const Node* version = node.find(canonical_name(language))) return *version;
  for (const std::string& code : {language.substr(0, language.find('-')), std::string("en")}) {
    for (const Node::Entry& version : versions) {
      if (version.key.substr(0, version.key.find('_')) == code) return version.value;
    }
  }
  return versions.front().value;
}

}  // namespace lab
