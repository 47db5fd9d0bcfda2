#include "cli/question.hpp"

#include <algorithm>
#include <set>

#include "core/message.hpp"
#include "judge/input_reader.hpp"
#include "loader/watchdog.hpp"
#include "scenario/params.hpp"
#include "system/console.hpp"
#include "system/files.hpp"
#include "system/unicode.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace lab::cli {
namespace {

void add_states(const Arguments& arguments, const std::string& role,
                std::vector<Node::Entry>& keys) {
  const Where where = Where::named("--" + role);
  std::vector<Node> states;
  for (const std::string& text : arguments.values(role))
    states.push_back(Node::of_text(composed(text), where));
  if (states.size() == 1) keys.push_back({role, states[0], where});
  if (states.size() > 1) keys.push_back({role + "s", Node::of_list(states, where), where});
}

void add_params(const Arguments& arguments, std::vector<Node::Entry>& keys) {
  const Where where = Where::named("--set");
  std::vector<Node::Entry> params;
  for (const std::string& text : arguments.values("set")) {
    const std::size_t equals = text.find('=');
    if (equals == std::string::npos)
      throw UsageError(tr("--set takes NAME=VALUE, not {text}", {{"text", in_quotes(text)}}));
    const std::string name = text.substr(0, equals), value = text.substr(equals + 1);
    const bool is_path = canonical_name(name).ends_with("_file");
    params.push_back({name, Node::of_text(is_path ? value : composed(value), where), where});
  }
  if (!params.empty()) keys.push_back({"params", Node::of_map(params, where), where});
}

std::vector<Case> cases_from_input(const LoadedScenario& scenario, const std::string& path) {
  const judge::Declaration& declaration = scenario.require_declaration("--input");
  const std::string name = path == "-" ? "stdin" : path;
  const auto read_each = [&](const auto& use) {
    judge::InputReader reader(declaration, *scenario.base.setting,
                              path == "-" ? standard_input() : open_stream(path), name);
    for (std::size_t number = 1; const judge::CaseInput* input = reader.next_packed(); ++number) {
      check_case_count(number, input->where);
      use(*input);
    }
  };
  // Counting is far cheaper than keeping, so a file with too many cases is refused first.
  std::error_code ignored;
  if (fs::is_regular_file(path, ignored)) read_each([](const judge::CaseInput& /*input*/) {});
  std::vector<Case> cases;
  read_each([&](const judge::CaseInput& input) {
    cases.push_back(
        judge::to_case(declaration, scenario.base, input, cases.empty() ? nullptr : &cases.back()));
    cases.back().name =
        "case " + std::to_string(input.position.set) +
        (declaration.queries ? ", query " + std::to_string(input.position.query) : "");
  });
  if (cases.empty())
    throw InputError(Where::named(name).at_line(1), tr("the input is empty: it holds no case"));
  return cases;
}

Case chosen_case(const std::vector<Case>& cases, const std::string& choice) {
  const Where where = Where::named("--case");
  if (is_integer(choice))
    return cases[read_integer(choice, where, tr_later("the case"), 1, std::ssize(cases)) - 1];
  std::vector<std::string> names;
  for (const Case& one : cases) {
    if (canonical_name(one.name) == canonical_name(choice) || one.label() == choice) return one;
    if (names.size() < 20)
      names.push_back(one.translated_name.empty() ? one.name : one.translated_name);
  }
  throw InputError(where, tr("no case is named {name}", {{"name", in_quotes(choice)}}) +
                              did_you_mean(choice, names));
}

// Cases that differed only in their start and goal are now one question.
void keep_one_for_each_setting(std::vector<Case>& cases) {
  std::set<std::pair<const Setting*, std::uint64_t>> seen;
  const std::size_t dropped = std::erase_if(cases, [&](const Case& one) {
    return !seen.emplace(one.setting.get(), one.max_depth).second;
  });
  if (dropped == 0 || cases.size() != 1) return;
  cases.front().name = tr_later("command line");
  cases.front().translated_name = tr(cases.front().name);
}

}  // namespace

Options question_options() {
  return {
      {"start", "STATE", tr_later("Start here, such as 3,1. Repeat it for several starts."), true},
      {"goal", "STATE", tr_later("Search for this. Repeat it for several goals."), true},
      {"ask", "WHAT", tr_later("route, distances, everything, regions or route-counts.")},
      {"set", "NAME=VALUE", tr_later("Set a parameter of the rule."), true},
      {"algorithm", "NAME",
       tr_later("bfs, zero-one, dijkstra or astar (default bfs, or dijkstra where moves have "
                "costs); or dfs or greedy, which promise nothing.")},
      {"max-depth", "N", tr_later("Look no further than N steps; a goal beyond is unreachable.")},
      {"max-states", "N",
       tr_later("Give up after N states, with exit status 3 (default 20000000).")}};
}

Options case_options() {
  return {
      {"input", "FILE", tr_later("Take the cases from a judge input; - is the standard input.")},
      {"case", "N", tr_later("Only this case: its number, from 1, or its name.")},
      {"octile", "",
       tr_later("For MovingAI's .scen: move diagonally too, and expect the file's lengths.")}};
}

Overrides::Overrides(const Arguments& arguments) {
  std::vector<Node::Entry> keys;
  add_states(arguments, "start", keys);
  add_states(arguments, "goal", keys);
  add_params(arguments, keys);
  for (const std::string option : {"max-depth", "ask"}) {
    const Where where = Where::named("--" + option);
    if (const auto value = arguments.value(option))
      keys.push_back({option, Node::of_text(*value, where), where});
  }
  if (!keys.empty()) keys_ = Node::of_map(keys, Where::named("the command line"));
}

void Overrides::apply(Case& one) {
  if (!keys_) return;
  Case changed = read_case(one, *keys_, read_file_);
  if (one.setting != before_) {
    before_ = one.setting;
    after_ = changed.setting;
  }
  changed.setting = after_;
  changed.where = one.where;
  changed.expect = nullptr;
  one = std::move(changed);
}

LoadedScenario load_question(const std::string& name, const Arguments& arguments) {
  translate_watchdog();
  Overrides overrides(arguments);
  LoadedScenario scenario = load_scenario(name, arguments.has("octile"));
  std::vector<Case>& cases = scenario.cases;
  if (const auto path = arguments.value("input")) cases = cases_from_input(scenario, *path);
  if (const auto choice = arguments.value("case")) cases = {chosen_case(cases, *choice)};
  if (arguments.has("start") && arguments.has("goal")) keep_one_for_each_setting(cases);
  std::set<std::pair<const Setting*, std::optional<Algorithm>>> seen;
  for (Case& one : cases) {
    overrides.apply(one);
    // A judge's input has no column to ignore, and may hold a million cases.
    if (arguments.has("input") && !seen.empty()) continue;
    if (seen.emplace(one.setting.get(), one.algorithm).second)
      require_costs(*scenario.rule, one, arguments);
  }
  return scenario;
}

void require_costs(const Rule& rule, const Case& one, const Arguments& arguments) {
  std::vector<Algorithm> asked = chosen_algorithms(arguments, /*several=*/true);
  if (asked.empty() && one.algorithm) asked = {*one.algorithm};
  if (std::none_of(asked.begin(), asked.end(), uses_costs)) return;
  for (const Note& note : reading_notes(rule, *one.setting)) {
    if (!note.drops_costs) continue;
    throw InputError(note.where, tr("the chosen algorithm goes by costs, but none were read. "
                                    "{note} To count moves instead, choose the algorithm bfs.",
                                    {{"note", note.text}}));
  }
}

void print_notes(const LoadedScenario& scenario) {
  for (const Note& note : scenario.warnings) print_error(note.message() + "\n");
  std::set<const Setting*> settings;
  std::set<std::string> printed;
  for (const Case& one : scenario.cases) {
    // A judge's input is read exactly as it is declared, and may hold a million cases.
    const bool from_input = one.where.source != scenario.where.source;
    if ((from_input && !settings.empty()) || !settings.insert(one.setting.get()).second) continue;
    for (const Note& note : reading_notes(*scenario.rule, *one.setting)) {
      if (printed.insert(note.message()).second) print_error(note.message() + "\n");
    }
  }
}

std::vector<Algorithm> chosen_algorithms(const Arguments& arguments, bool several) {
  if (!arguments.has("algorithm")) return {};
  const std::string list = *arguments.value("algorithm");
  std::vector<Algorithm> algorithms;
  for (const std::string_view name : split(list, ",")) {
    const Algorithm algorithm = read_algorithm(trim(name), Where::named("--algorithm"));
    if (std::count(algorithms.begin(), algorithms.end(), algorithm) == 0)
      algorithms.push_back(algorithm);
  }
  if (algorithms.empty()) throw UsageError(tr("--algorithm needs a name, such as dijkstra"));
  if (algorithms.size() > 1 && !several)
    throw UsageError(tr("give one algorithm; only 'bfslab run' sets several side by side"));
  return algorithms;
}

Problem bind_case(Binder& binder, const Case& one, const Arguments& arguments) {
  const auto max_states = arguments.integer("max-states", 1, limits::kStates);
  Problem problem = binder.bind(one);
  if (max_states) problem.query.max_states = *max_states;
  if (arguments.has("algorithm") && one.ask != Ask::kRegions)
    problem.query.algorithm = chosen_algorithms(arguments, true).front();
  return problem;
}

Engines chosen_engines(const Arguments& arguments, const std::string& usual) {
  const std::string list = lowercase(arguments.value("engine").value_or(usual));
  Engines engines;
  std::set<std::string_view> seen;
  for (const std::string_view name : split(list, ", ")) {
    if (!seen.insert(name).second) continue;
    engines.push_back(make_engine(name));
    if (!engines.back())
      throw UsageError(tr("unknown engine {name}", {{"name", in_quotes(name)}}) +
                       did_you_mean(name, engine_names()));
  }
  if (engines.empty())
    throw UsageError(tr("--engine needs a name") + did_you_mean("", engine_names()));
  return engines;
}

}  // namespace lab::cli
