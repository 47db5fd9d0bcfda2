#include <algorithm>
#include <nlohmann/json.hpp>

#include "language/language.hpp"
#include "text/strings.hpp"
#include "views/replay/replay.hpp"

namespace lab {

std::string page_catalogues(const std::vector<std::string_view>& sources, std::string_view code) {
  nlohmann::json all = nlohmann::json::object();
  for (const Catalogue& catalogue : catalogues()) {
    if (!code.empty() && code != catalogue.code) continue;
    nlohmann::json messages = nlohmann::json::object();
    for (const auto& [key, entry] : catalogue.entries) {
      const std::string& files = entry.files;
      const auto uses = [&](std::string_view source) { return contains(files, source); };
      if (std::any_of(sources.begin(), sources.end(), uses)) messages[key] = entry.forms;
    }
    all[catalogue.code] = {
        {"name", catalogue.name}, {"forms", catalogue.forms}, {"messages", messages}};
  }
  return all.dump();
}

}  // namespace lab
