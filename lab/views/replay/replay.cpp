#include "views/replay/replay.hpp"

#include <fmt/format.h>

#include "core/message.hpp"
#include "embedded/replay_html.hpp"
#include "embedded/replay_script.hpp"
#include "embedded/replay_style.hpp"
#include "text/lines.hpp"
#include "text/phrases.hpp"
#include "views/html.hpp"
#include "views/search_text.hpp"
#include "views/wording.hpp"

namespace lab {
namespace {

// The script's modules are joined into one, in which they have nothing left to import.
std::string without_imports(std::string_view modules) {
  std::string script;
  LineReader lines(modules);
  while (const auto line = lines.next()) {
    if (!line->starts_with("import ")) (script += *line) += '\n';
  }
  return script;
}

}  // namespace

std::string replay_page(const Recording& recording, const Scenario& scenario, const Case& one) {
  const std::string& language = spoken_language().code;
  const std::string summary = labelled(one.label(), summary_of(recording));
  return fmt::format(
      fmt::runtime(embedded::replay_html), fmt::arg("language", language),
      fmt::arg("noscript",
               escape_html(tr("This page replays a search, and needs JavaScript to do so."))),
      fmt::arg("catalogues", escape_script_json(page_catalogues({"replay/page/"}, language))),
      fmt::arg("title", escape_html(title_of(scenario))), fmt::arg("summary", escape_html(summary)),
      fmt::arg("description", escape_html(scenario.description)),
      fmt::arg("source", escape_html(scenario.source)), fmt::arg("style", embedded::replay_style),
      fmt::arg("data", escape_script_json(replay_data(recording))),
      fmt::arg("table", escape_script_json(replay_table(recording))),
      fmt::arg("script", without_imports(embedded::replay_script)));
}

}  // namespace lab
