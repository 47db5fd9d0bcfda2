#include "web/grader/statement_page.hpp"

#include "core/message.hpp"
#include "course/report/page.hpp"
#include "exports/fixed_values.hpp"
#include "exports/statement.hpp"
#include "views/wording.hpp"

namespace lab::web {

std::string statement_page(const grading::Suite& suite, const Assignment& terms) {
  using course::element;
  using exports::kHtml;
  std::string tables;
  for (const exports::FixedValue& fixed : exports::fixed_values_of(suite)) {
    if (!fixed.fits_a_page())
      tables += element("h3", fixed.file_name()) + kHtml.block(fixed.text());
  }
  std::string body = describe_problem(suite, kHtml, tables) +
                     element("h2", tr_as("statement", "Samples")) +
                     worded(suite, "samples", kHtml, "");
  for (const grading::Test& test : suite.groups.front().tests) {
    body += R"(<div class="row"><div>)" + element("h3", tr("Input")) + kHtml.block(test.input) +
            "</div><div>" + element("h3", tr("Output")) + kHtml.block(test.answer) + "</div></div>";
  }
  const Scenario& scenario = *suite.scenario;
  return course::page(title_of(scenario),
                      tr("The judge allows {time} ms and {memory} MiB.",
                         {{"time", terms.time_limit.count()}, {"memory", terms.memory_limit_mib}}),
                      body + element("p", scenario.source, "faint"));
}

}  // namespace lab::web
