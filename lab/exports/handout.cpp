// What students are given. Of the suite, only the samples may come in here.
#include "core/places.hpp"
#include "engines/engine.hpp"
#include "exports/fixed_values.hpp"
#include "exports/formats.hpp"
#include "exports/portable.hpp"
#include "exports/starters.hpp"
#include "exports/statement.hpp"
#include "grading/grade.hpp"
#include "scenario/binder.hpp"
#include "scenario/params.hpp"
#include "text/lines.hpp"
#include "text/strings.hpp"
#include "views/picture/figure.hpp"
#include "views/picture/picture.hpp"
#include "views/wording.hpp"

namespace lab::exports {
namespace {

// For states that stand on no board: each of a route's first few, and its last.
std::string state_strip(const StateSpace& space, const std::vector<State>& path) {
  constexpr std::size_t kMostShown = 10;
  const std::vector<std::string> labels = labels_along(space, path);
  std::string strip;
  for (std::size_t i = 0; i < path.size(); ++i) {
    if (i == kMostShown && i + 1 < path.size()) {
      strip += "<span>" + counted(path.size() - i, "more step") + "<br>&rarr;</span>";
      i = path.size() - 1;
    } else if (i > 0) {
      const bool named = labels[i - 1] != space.format(path[i]);
      strip += "<span>" + kHtml.text(named ? labels[i - 1] : "") + "<br>&rarr;</span>";
    }
    const std::string picture = space.picture(path[i]);
    strip += kHtml.block(picture.empty() ? space.format(path[i]) : picture);
  }
  return "<div class=\"strip\">" + strip + "</div>\n";
}

struct NamedCase {
  std::string name;
  Case one;
};

// Draws the first case whose route has a step in it, or else the last.
std::string figure(const LoadedScenario& scenario, const std::vector<NamedCase>& cases) {
  Binder binder(scenario.rule);
  for (const NamedCase& named : cases) {
    const Problem problem = binder.bind(named.one);
    const RuleSpace& space = *problem.space;
    const Result result = make_queue_engine()->search(space, problem.query);
    if (problem.query.wants_table() || (is_a_graph(space) && result.path.size() > 1)) {
      if (const auto drawing = figure_svg({space, problem.query, result}))
        return "<figure>\n" + *drawing + "<figcaption>" + kHtml.text(named.name) +
               ".</figcaption>\n</figure>\n";
      if (problem.query.wants_table()) continue;
    }
    if (result.path.size() < 2 && &named != &cases.back()) continue;
    if (problem.query.starts.empty()) continue;
    const State start = problem.query.starts.front();
    Picture picture = picture_of(space, problem.query, result.path);
    picture.changes = changes_until(space, result.steps.value_or(0));
    const std::string drawing =
        space.board().dimensions > 0 && space.cell_of(start)
            ? map_svg(picture)
            : state_strip(space, result.path.empty() ? std::vector{start} : result.path);
    const std::string route = result.steps && problem.query.uses_costs()
                                  ? ": a cheapest route, at a cost of " + with_commas(*result.cost)
                              : result.steps
                                  ? ": a shortest route, of " + counted(*result.steps, "step")
                                  : "";
    return "<figure>\n" + drawing + "<figcaption>" + kHtml.text(named.name) + route +
           ".</figcaption>\n</figure>\n";
  }
  return "";
}

std::string sample_figure(const grading::Suite& suite) {
  const LoadedScenario& scenario = *suite.scenario;
  std::vector<NamedCase> cases;
  int number = 0;
  for (const grading::Test& test : suite.groups.front().tests) {
    const std::string sample = "Sample " + std::to_string(++number);
    for (std::size_t i = 0; i < test.cases.size(); ++i) {
      cases.push_back({sample + (test.cases.size() > 1
                                     ? (scenario.declaration->queries ? ", query " : ", case ") +
                                           std::to_string(i + 1)
                                     : ""),
                       judge::to_case(*scenario.declaration, scenario.base, test.cases[i])});
    }
  }
  return figure(scenario, cases);
}

// As much as fits a page.
std::string sample_block(std::string_view text, const std::string& file) {
  constexpr int kLines = 45;
  constexpr std::size_t kWidth = 400;
  std::string kept;
  bool whole = true;
  LineReader lines(text);
  while (const auto line = lines.next()) {
    whole = whole && lines.number() <= kLines && line->size() <= kWidth;
    if (lines.number() > kLines) break;
    kept += shortened(*line, kWidth) + "\n";
  }
  return kHtml.block(kept) +
         (whole ? "" : kHtml.paragraph("Cut short; all of it is in " + kHtml.code(file) + "."));
}

std::string add_samples(const grading::Suite& suite, Package& package) {
  std::string tables;
  int count = 0;
  for (const grading::Test& test : suite.groups.front().tests) {
    const std::string number = std::to_string(++count), stem = "samples/" + number;
    package[stem + ".in"] = {test.input};
    package[stem + ".out"] = {test.answer};
    tables += fill_template("handout/sample.html",
                            {{"NUMBER", number},
                             {"INPUT", sample_block(test.input, stem + ".in")},
                             {"OUTPUT", sample_block(test.answer, stem + ".out")}});
  }
  return tables;
}

std::string seconds(std::chrono::milliseconds time) {
  std::string fraction = std::to_string(1000 + time.count() % 1000).substr(1);
  fraction.erase(fraction.find_last_not_of('0') + 1);
  return std::to_string(time.count() / 1000) + (fraction.empty() ? "" : "." + fraction) + " s";
}

std::string table_row(const std::vector<std::string>& cells) {
  std::string row;
  for (const std::string& cell : cells) row += "<td>" + kHtml.text(cell) + "</td>";
  return "<tr>" + row + "</tr>\n";
}

std::string limit_rows(const Assignment& terms) {
  std::string rows;
  for (const sandbox::Language& language : grading::languages_of(terms)) {
    if (language.extensions.empty()) continue;
    const sandbox::Limits limits = sandbox::scaled(grading::limits_of(terms), language);
    rows += table_row({language.extensions.front(), seconds(limits.cpu_time),
                       std::to_string(limits.memory_bytes / sandbox::kMebibyte) + " MiB"});
  }
  return rows;
}

std::string point_rows(const grading::Suite& suite) {
  std::string rows;
  for (const grading::Group& group : suite.groups) {
    rows += table_row({group.name, group.about, std::to_string(group.points)});
  }
  return rows;
}

File page(const Scenario& scenario, const std::string& body) {
  const std::string source = printable_line(scenario.source);
  return {fill_template("handout/page.html",
                        {{"TITLE", kHtml.text(printable_line(title_of(scenario)))},
                         {"BODY", body},
                         {"SOURCE", source.empty() ? "" : "Source: " + kHtml.text(source)}})};
}

std::string rule_demands(const LoadedScenario& scenario) {
  const Rule& rule = *scenario.rule;
  Binder binder(scenario.rule);
  const Problem problem = binder.bind(scenario.cases.front());
  std::vector<std::string> demands;
  if (const auto states = first_states(*problem.space, problem.query); !states.empty()) {
    demands.push_back("It writes and reads a state as in " +
                      kHtml.code(problem.space->format(states.front())) + ".");
  }
  if (!rule.symbols().empty()) {
    demands.push_back("It explains the map symbols " + kHtml.code(rule.symbols()) + ".");
  }
  for (const bfslab_param& param : rule.params()) {
    demands.push_back(
        "It has the parameter " + kHtml.code(param.name) + ", " + kHtml.text(describe_type(param)) +
        (param.fallback != nullptr ? ", by default " + kHtml.code(param.fallback) : "") + ". " +
        kHtml.text(param.help != nullptr ? param.help : ""));
  }
  return kHtml.list(demands);
}

}  // namespace

Package handout_package(const grading::Suite& suite) {
  const LoadedScenario& scenario = *suite.scenario;
  Package package;
  package["starter.cpp"] = {cpp_starter(suite)};
  package["starter.py"] = {python_starter(suite)};
  for (const FixedValue& fixed : fixed_values_of(suite)) {
    if (!fixed.fits_a_page()) package[fixed.file_name()] = {fixed.text()};
  }
  const std::string about_limits = kHtml.paragraph(
      "The limits hold for each input file. A group's points are for passing all of its tests.");
  const std::string hand_in = kHtml.paragraph(
      "One source file, which reads the standard input and prints the answers and nothing else. "
      "<code>starter.cpp</code> and <code>starter.py</code> read the input already: write "
      "<code>solve</code> in either, and try it on the files in <code>samples</code>.");
  const std::string body = fill_template(
      "handout/program.html", {{"TASK", describe_task(suite, kHtml)},
                               {"FIGURE", sample_figure(suite)},
                               {"INPUT", describe_input(suite, kHtml)},
                               {"OUTPUT", describe_output(suite, kHtml)},
                               {"ABOUT_SAMPLES", worded(suite, "samples", kHtml, "")},
                               {"ABOUT_LIMITS", worded(suite, "limits", kHtml, about_limits)},
                               {"HAND_IN", worded(suite, "hand_in", kHtml, hand_in)},
                               {"SAMPLES", add_samples(suite, package)},
                               {"LIMITS", limit_rows(scenario.terms)},
                               {"POINTS", point_rows(suite)}});
  package["statement.html"] = page(scenario, body);
  return package;
}

Package rule_handout_package(const LoadedScenario& scenario) {
  // The first case is the sample. The others are among what the rule is graded on.
  std::vector<Node::Entry> keys = scenario_keys(scenario, {"rule", "judge", "assignment"});
  for (Node::Entry& entry : keys) {
    if (entry.key == "cases") entry.value = Node::of_list({entry.value.items("")[0]}, entry.where);
  }
  keys.insert(keys.begin(),
              {"rule", Node::of_text("mine/mine.cpp", scenario.where), scenario.where});
  Package package;
  const Node sample = gather_files(scenario, keys, package);
  package["sample.yaml"] = {yaml_text(sample)};
  package["statement.html"] =
      page(scenario,
           fill_template("handout/rule.html",
                         {{"TASK", kHtml.prose(scenario.description)},
                          {"FIGURE", figure(scenario, {{"The sample", scenario.cases.front()}})},
                          {"DEMANDS", rule_demands(scenario)}}));
  return package;
}

}  // namespace lab::exports
