#include "web/engine/question.hpp"

#include <nlohmann/json.hpp>

#include "core/limits.hpp"
#include "core/message.hpp"
#include "core/random.hpp"
#include "judge/input_reader.hpp"
#include "scenario/params.hpp"
#include "text/strings.hpp"
#include "web/engine/rules.hpp"
#include "web/engine/tree.hpp"

namespace lab::web {
namespace {

constexpr std::int64_t kMostCells = 1 << 20;
constexpr std::size_t kMostInputCases = 200;
constexpr int kShuffleMoves = 24;

Where no_file(const std::string& /*path*/, const Where& named_at) {
  throw InputError(named_at, "the page cannot read files; paste what the file holds");
}

Json endpoints_json(const Endpoints& ends) {
  Json list = Json::array();
  for (const StateText& state : ends.states) list.push_back(state.text);
  for (const char mark : ends.marks) list.push_back({{"mark", std::string(1, mark)}});
  return ends.several ? list : list.at(0);
}

}  // namespace

Scenario read_keys(const std::string& name, const Json& keys) {
  return read_scenario(name, node_of(keys), no_file);
}

std::shared_ptr<const Rule> linked_rule(const Scenario& scenario) {
  std::vector<std::string> names;
  for (const auto& [name, table] : linked_rules()) {
    if (name == scenario.rule_name) return std::make_shared<Rule>(name, table);
    names.push_back(name);
  }
  throw InputError(scenario.rule_where,
                   tr("this site has no rule {name}", {{"name", in_quotes(scenario.rule_name)}}) +
                       did_you_mean(scenario.rule_name, names));
}

Json changed_keys(const Case& base, const Case& one) {
  const Setting& setting = *one.setting;
  Json keys = Json::object();
  if (setting.map != base.setting->map && setting.map_kind == Setting::MapKind::kMade) {
    keys["size"] = {setting.map->grid->levels, setting.map->grid->rows, setting.map->grid->cols};
  } else if (setting.map != base.setting->map) {
    keys["grid"] = grid_text(*setting.map);
  }
  for (const auto& [name, value] : setting.params) keys["params"][name] = json_of(value);
  if (one.start) keys[one.start->several ? "starts" : "start"] = endpoints_json(*one.start);
  if (one.goal) keys[one.goal->several ? "goals" : "goal"] = endpoints_json(*one.goal);
  if (one.targets) keys["targets"] = endpoints_json(*one.targets);
  if (one.max_depth != kNoDepthLimit) keys["max_depth"] = std::to_string(one.max_depth);
  return keys;
}

Question::Question(const Json& keys)
    : scenario(read_keys("scenario", keys)), rule(linked_rule(scenario)) {
  if (keys.contains("cases")) throw InputError(scenario.where, "the page opens one case at a time");
  if (const auto& map = one().setting->map; map && map->grid->size() > kMostCells) {
    throw InputError(map->where,
                     tr_n("the map passes the page's limit of {n} cell",
                          "the map passes the page's limit of {n} cells", kMostCells),
                     "");
  }
}

Problem Question::bind() const {
  Problem problem = Binder(rule).bind(one());
  problem.query.max_states = limits::kPageStates;
  for (const Note& note : reading_notes(*rule, *one().setting)) {
    if (note.drops_costs && problem.query.uses_costs()) throw InputError(note.where, note.text);
  }
  return problem;
}

Json describe_rules() {
  const auto text = [](const char* maybe) { return maybe != nullptr ? Json(maybe) : Json(); };
  Json rules = Json::array();
  for (const auto& [name, table] : linked_rules()) {
    const Rule rule(name, table);
    Json params = Json::array();
    for (const bfslab_param& param : rule.params()) {
      params.push_back({{"name", canonical_name(param.name)},
                        {"help", param.help != nullptr ? Json(tr_rule(param.help)) : Json()},
                        {"type", describe_type(param)},
                        {"fallback", text(param.fallback)},
                        {"choices", param.shape != BFSLAB_ONE   ? Json()
                                    : param.type == BFSLAB_FLAG ? Json("true false")
                                                                : text(param.choices)},
                        {"table", param.shape == BFSLAB_TABLE}});
    }
    rules.push_back({{"name", name},
                     {"about", tr_rule(rule.about())},
                     {"symbols", std::string(rule.symbols())},
                     {"dimensions", rule.dimensions()},
                     {"params", params}});
  }
  return rules;
}

Json read_judge_input(const Question& question, const std::string& text) {
  const Where where = Where::named("input");
  if (!question.scenario.judge) throw InputError(where, "this scenario declares no judge's input");
  const judge::Declaration declaration =
      judge::read_declaration(*question.scenario.judge, *question.rule);
  judge::InputReader reader(declaration, *question.one().setting, judge::bytes_of(text), "input");
  Json cases = Json::array();
  while (const auto input = reader.next()) {
    if (cases.size() == kMostInputCases)
      throw InputError(input->where, tr_n("the page takes at most {n} case",
                                          "the page takes at most {n} cases", kMostInputCases));
    const Case one = judge::to_case(declaration, question.one(), *input);
    Binder(question.rule).bind(one);  // so that a message names the line
    cases.push_back(changed_keys(question.one(), one));
  }
  if (cases.empty()) throw InputError(where.at_line(1), tr("the input is empty: it holds no case"));
  return cases;
}

Json shuffle(const Question& question, std::uint64_t seed) {
  const Problem problem = question.bind();
  const RuleSpace& space = *problem.space;
  const std::optional<Goal>& goal = problem.query.goal;
  // A walk from the goal can be undone, so the puzzle stays solvable.
  const bool from_goal = space.facts().reversible && goal && !goal->states.empty();
  if (problem.query.starts.empty()) return Json::object();
  std::vector<State> walk = {from_goal ? goal->states.front() : problem.query.starts.front()};
  Random random(seed);
  std::vector<State> buffer;
  for (auto left = random.between(kShuffleMoves / 4, kShuffleMoves); left > 0; --left) {
    std::vector<State> fresh;
    for (const State next : space.successors(walk.back(), buffer)) {
      if (std::find(walk.begin(), walk.end(), next) == walk.end()) fresh.push_back(next);
    }
    if (!fresh.empty()) walk.push_back(random.pick(fresh));
  }
  const State end = walk[random.between(std::ssize(walk) / 2, std::ssize(walk) - 1)];
  return {{from_goal ? "start" : "goal", space.format(end)}};
}

}  // namespace lab::web
