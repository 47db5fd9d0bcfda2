// What the playground asks of the lab. page/types.js describes the JSON.
#include <chrono>
#include <nlohmann/json.hpp>

#include "core/message.hpp"
#include "core/places.hpp"
#include "runner/case_run.hpp"
#include "scenario/legend.hpp"
#include "scenario/params.hpp"
#include "text/strings.hpp"
#include "views/picture/picture.hpp"
#include "views/replay/replay.hpp"
#include "views/run_report.hpp"
#include "views/wording.hpp"
#include "web/engine/entry.hpp"
#include "web/engine/sketch.hpp"
#include "web/engine/tree.hpp"

namespace lab::web {
namespace {

constexpr std::int64_t kTimedNs = 2'000'000, kLongSearchNs = 100'000'000;
constexpr int kMostTimedRuns = 5'000;

// A browser's clock ticks only every 0.1 to 1 ms, so the median of short searches would be 0. The
// first run is left out unless it was long, since the browser compiles the code as it goes.
void take_mean_times(EngineRun& run, Engine& engine, const Problem& problem) {
  if (run.setup_ns + run.search_ns >= kLongSearchNs) return;
  run.setup_ns = run.search_ns = run.repeats = 0;
  for (; run.setup_ns + run.search_ns < kTimedNs && run.repeats < kMostTimedRuns; ++run.repeats) {
    const Timed again = time_once(engine, *problem.space, problem.query);
    run.setup_ns += again.setup_ns;
    run.search_ns += again.search_ns;
  }
  run.setup_ns /= run.repeats;
  run.search_ns /= run.repeats;
}

void add_notes(Json& reply, const Question& question, const Problem& problem, const CaseRun& run) {
  reply["notes"] = Json::array();
  for (const Note& note : reading_notes(*question.rule, *question.one().setting))
    reply["notes"].push_back(note.message());
  const std::string note =
      algorithm_note(*problem.space, problem.query, run.result(), run.cheapest);
  if (!note.empty()) reply["notes"].push_back(note);
}

// The report's moves are for programs, and so in English.
Json first_moves(const StateSpace& space, std::span<const State> path) {
  constexpr std::size_t kMostListed = 300;
  Json moves = Json::array();
  for (const std::string& label :
       labels_along(space, path.first(std::min(path.size(), kMostListed + 1))))
    moves.push_back(tr_rule(label));
  return moves;
}

// The terrain comes first, so that a map can be drawn on even while it has no answer.
void run(const Question& question, Json& reply) {
  reply["terrain"] = terrain_json(question);
  const Problem problem = question.bind();
  const RuleSpace& space = *problem.space;
  Engines engines;
  engines.push_back(make_queue_engine());
  engines.push_back(make_boost_engine());
  CaseRun run = run_case(question.one(), problem, engines, {.once = true});
  for (std::size_t i = 0; i < engines.size(); ++i)
    take_mean_times(run.engines[i], *engines[i], problem);
  const std::unique_ptr<RunReport> report = json_report(question.scenario, /*with_path=*/true);
  report->add(question.one(), problem, run);
  reply.update({{"report", report->finish()},
                {"question", question_text(space, problem.query)},
                {"outcome", outcome_text(problem.query, run.result())},
                {"settled", run.result().settled},
                {"moves", first_moves(space, run.result().path)},
                {"stops", stops_json(space, problem.query, run.result())}});
  add_notes(reply, question, problem, run);
  if (space.board().grid && question.rule->table().cell_of != nullptr) {
    reply["flood"] = flood_json(Recording(space, problem.query));
  } else if (run.result().visited <= kMostGraphStates) {
    reply["graph"] = Json::parse(replay_graph(Recording(space, problem.query)));
  }
}

std::string replay(const Question& question, const std::string& name) {
  const Problem problem = question.bind();
  if (first_states(*problem.space, problem.query).empty())
    throw InputError(question.one().where,
                     tr("this case has no start, so there is no search to show"));
  Case one = question.one();
  one.name = name;
  return replay_page(Recording(*problem.space, problem.query), question.scenario, one);
}

// The lab's own advice is for one who edits a scenario's file.
std::string advice_on(const UnknownSymbol& error) {
  const std::string cause =
      tr("unknown symbol {symbol} at {cell}. Mend it, or type it under Walls or Floor. Write the "
         "start as S, and the goal as E.",
         {{"symbol", in_quotes(error.symbol)}, {"cell", error.cell}});
  return InputError(error.where, cause).what();
}

}  // namespace

void answer(const Json& request, Json& reply) try {
  const std::string job = request.at("job");
  if (job == "rules") {
    reply["rules"] = describe_rules();
    return;
  }
  const Question question(request.at("keys"));
  if (job == "run") run(question, reply);
  if (job == "terrain") reply["terrain"] = terrain_json(question);
  if (job == "replay") reply["text"] = replay(question, request.at("text"));
  if (job == "yaml") reply["text"] = yaml_of(node_of(request.at("keys")));
  if (job == "input") reply["cases"] = read_judge_input(question, request.at("text"));
  if (job == "shuffle") reply["cases"].push_back(shuffle(question, request.at("seed")));
} catch (const UnknownSymbol& error) {
  reply["error"] = advice_on(error);
}

}  // namespace lab::web
