// What students are given. Of the suite, only the samples may come in here.
#include "core/message.hpp"
#include "core/places.hpp"
#include "engines/engine.hpp"
#include "exports/fixed_values.hpp"
#include "exports/formats.hpp"
#include "exports/portable.hpp"
#include "exports/starters.hpp"
#include "exports/statement.hpp"
#include "grading/grade.hpp"
#include "grading/wording.hpp"
#include "scenario/binder.hpp"
#include "scenario/params.hpp"
#include "text/lines.hpp"
#include "text/phrases.hpp"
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
      strip +=
          "<span>" + tr_n("{n} more step", "{n} more steps", path.size() - i) + "<br>&rarr;</span>";
      i = path.size() - 1;
    } else if (i > 0) {
      const bool named = labels[i - 1] != space.format(path[i]);
      strip += "<span>" + kHtml.text(named ? tr_rule(labels[i - 1]) : "") + "<br>&rarr;</span>";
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

std::string captioned(const std::string& drawing, const std::string& caption) {
  return "<figure>\n" + drawing + "<figcaption>" +
         kHtml.text(tr_as("under a figure", "{caption}.", {{"caption", caption}})) +
         "</figcaption>\n</figure>\n";
}

// Draws the first case whose route has a step in it, or else the last.
std::string figure(const LoadedScenario& scenario, const std::vector<NamedCase>& cases) {
  Binder binder(scenario.rule);
  for (const NamedCase& named : cases) {
    const Problem problem = binder.bind(named.one);
    const RuleSpace& space = *problem.space;
    const Result result = make_queue_engine()->search(space, problem.query);
    if (problem.query.wants_table() || (is_a_graph(space) && result.path.size() > 1)) {
      if (const auto drawing = figure_svg({space, problem.query, result}))
        return captioned(*drawing, named.name);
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
    if (!result.steps) return captioned(drawing, named.name);
    const std::string route =
        problem.query.uses_costs()
            ? tr("a cheapest route, at a cost of {cost}", {{"cost", with_commas(*result.cost)}})
            : tr_n("a shortest route, of {n} step", "a shortest route, of {n} steps",
                   *result.steps);
    return captioned(drawing, labelled(named.name, route));
  }
  return "";
}

std::string sample_figure(const grading::Suite& suite) {
  const LoadedScenario& scenario = *suite.scenario;
  std::vector<NamedCase> cases;
  int number = 0;
  for (const grading::Test& test : suite.groups.front().tests) {
    ++number;
    const char* name = test.cases.size() == 1          ? tr_later("Sample {sample}")
                       : scenario.declaration->queries ? tr_later("Sample {sample}, query {part}")
                                                       : tr_later("Sample {sample}, case {part}");
    for (std::size_t i = 0; i < test.cases.size(); ++i) {
      cases.push_back({tr(name, {{"sample", number}, {"part", i + 1}}),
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
  return kHtml.block(kept) + (whole ? ""
                                    : kHtml.paragraph(tr("Cut short; all of it is in {file}.",
                                                         {{"file", kHtml.code(file)}})));
}

std::string add_samples(const grading::Suite& suite, Package& package) {
  std::string tables;
  int count = 0;
  for (const grading::Test& test : suite.groups.front().tests) {
    const std::string number = std::to_string(++count), stem = "samples/" + number;
    package[stem + ".in"] = {test.input};
    package[stem + ".out"] = {test.answer};
    tables += fill_template("handout/sample.html",
                            {{"INPUT_TITLE", tr("Sample input {number}", {{"number", number}})},
                             {"OUTPUT_TITLE", tr("Sample output {number}", {{"number", number}})},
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

std::string table_row(const std::vector<std::string>& cells,
                      const Markup::Tags& tags = {"<td>", "</td>"}) {
  std::string row;
  for (const std::string& cell : cells) row += tags.around(kHtml.text(cell));
  return "<tr>" + row + "</tr>\n";
}

std::string limit_rows(const Assignment& terms) {
  std::string rows =
      table_row({tr_as("of programs", "Language"), tr("CPU time"), tr_as("limit", "Memory")},
                {"<th>", "</th>"});
  for (const sandbox::Language& language : grading::languages_of(terms)) {
    if (language.extensions.empty()) continue;
    const sandbox::Limits limits = sandbox::scaled(grading::limits_of(terms), language);
    rows += table_row({language.extensions.front(), seconds(limits.cpu_time),
                       std::to_string(limits.memory_bytes / sandbox::kMebibyte) + " MiB"});
  }
  return rows;
}

std::string point_rows(const grading::Suite& suite) {
  std::string rows =
      table_row({tr("Group"), tr("Tests"), tr_as("at most", "Points")}, {"<th>", "</th>"});
  for (const grading::Group& group : suite.groups) {
    rows += table_row(
        {grading::group_title(group.name), tr(group.about), std::to_string(group.points)});
  }
  return rows;
}

File page(const Scenario& scenario, const std::string& body) {
  const std::string source = printable_line(scenario.source);
  return {fill_template(
      "handout/page.html",
      {{"TITLE", kHtml.text(printable_line(title_of(scenario)))},
       {"LANGUAGE", spoken_language().code},
       {"BODY", body},
       {"SOURCE",
        source.empty() ? "" : kHtml.text(tr("Source: {source}", {{"source", source}}))}})};
}

std::string rule_demands(const LoadedScenario& scenario) {
  const Rule& rule = *scenario.rule;
  Binder binder(scenario.rule);
  const Problem problem = binder.bind(scenario.cases.front());
  std::vector<std::string> demands;
  if (const auto states = first_states(*problem.space, problem.query); !states.empty()) {
    demands.push_back(tr("It writes and reads a state as in {example}.",
                         {{"example", kHtml.code(problem.space->format(states.front()))}}));
  }
  if (!rule.symbols().empty()) {
    demands.push_back(
        tr("It explains the map symbols {symbols}.", {{"symbols", kHtml.code(rule.symbols())}}));
  }
  for (const bfslab_param& param : rule.params()) {
    const bool has_default = param.fallback != nullptr;
    demands.push_back(sentences(
        {tr(has_default ? tr_later("It has the parameter {name}, {type}, by default {default}.")
                        : tr_later("It has the parameter {name}, {type}."),
            {{"name", kHtml.code(param.name)},
             {"type", kHtml.text(describe_type(param))},
             {"default", kHtml.code(has_default ? param.fallback : "")}}),
         kHtml.text(help_of(param))}));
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
  const std::string about_limits = kHtml.paragraph(tr(
      "The limits hold for each input file. A group's points are for passing all of its tests."));
  const std::string hand_in =
      kHtml.paragraph(tr("One source file, which reads the standard input and prints the answers "
                         "and nothing else. {cpp} and {python} read the input already: write "
                         "{solve} in either, and try it on the files in {samples}.",
                         {{"cpp", kHtml.code("starter.cpp")},
                          {"python", kHtml.code("starter.py")},
                          {"solve", kHtml.code("solve")},
                          {"samples", kHtml.code("samples")}}));
  const std::string body = fill_template(
      "handout/program.html", {{"PROBLEM", describe_problem(suite, kHtml, sample_figure(suite))},
                               {"SAMPLES_TITLE", tr_as("statement", "Samples")},
                               {"LIMITS_TITLE", tr("Limits and points")},
                               {"HAND_IN_TITLE", tr("What to hand in")},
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
  package["statement.html"] = page(
      scenario,
      fill_template(
          "handout/rule.html",
          {{"TASK", kHtml.prose(scenario.description)},
           {"FIGURE", figure(scenario, {{tr("The sample"), scenario.cases.front()}})},
           {"HAND_IN_TITLE", tr("What to hand in")},
           {"HAND_IN", tr("One C++ file with a bfslab rule. It is compared with the teacher's, "
                          "state by state: from each, both must offer the same moves.")},
           {"START_TITLE", tr("Getting started")},
           {"START", tr("In this folder, make a working rule, {file}. Change its moves, then try "
                        "it on the sample:",
                        {{"file", kHtml.code("mine/mine.cpp")}})},
           {"DEMANDS", rule_demands(scenario)}}));
  return package;
}

}  // namespace lab::exports
