#include <nlohmann/json.hpp>

#include "core/places.hpp"
#include "views/json.hpp"
#include "views/run_report.hpp"

namespace lab {
namespace {

class JsonReport final : public RunReport {
 public:
  JsonReport(const Scenario& scenario, bool with_path)
      : scenario_(scenario), with_path_(with_path) {}

  std::string add(const Case& one, const Problem& problem, const CaseRun& run) override {
    agree_ = agree_ && run.agree();
    holds_ = holds_ && run.holds();
    const Result& result = run.result();
    Json entry = outcome_json(one.name, result);
    entry["algorithm"] = name_of(problem.query.algorithm);
    entry["ask"] = name_of(problem.query.ask);
    if (run.cheapest) entry["cheapest_cost"] = *run.cheapest->cost;
    if (problem.query.ask == Ask::kRegions && result.status != Status::kLimit)
      entry["regions"] = result.region_sizes.size();
    if (problem.query.max_depth != kNoDepthLimit) entry["max_depth"] = problem.query.max_depth;
    (cases_ += cases_.empty() ? "" : ", ") += json_text(entry);
    cases_.pop_back();  // the closing brace, since more fields follow
    if (with_path_) add_route(*problem.space, result);
    if (with_path_ && !result.table.empty()) add_table(*problem.space, problem.query, result);
    if (with_path_ && problem.query.ask == Ask::kRegions) {
      append_json_list(cases_ += R"(, "sizes": )", result.region_sizes.size(),
                       [&](std::size_t i) { return std::to_string(result.region_sizes[i]); });
    }

    entry = Json::object();
    for (const EngineRun& engine : run.engines) {
      Json& row = entry["engines"].emplace_back(outcome_json(engine.name, engine.result));
      row.update({{"visited", engine.result.visited},
                  {"setup_ns", engine.setup_ns},
                  {"search_ns", engine.search_ns},
                  {"repeats", engine.repeats}});
    }
    for (const AlgorithmRun& each : run.algorithms) {
      Json& row = entry["algorithms"].emplace_back(
          outcome_json(std::string(name_of(each.algorithm)), each.result));
      row.update({{"settled", each.result.settled},
                  {"setup_ns", each.setup_ns},
                  {"search_ns", each.search_ns}});
    }
    constexpr const char* kKinds[] = {"agreement", "certificate", "expect"};
    entry["checks"] = Json::array();
    for (const Check& check : run.checks) {
      entry["checks"].push_back({{"kind", kKinds[static_cast<int>(check.kind)]},
                                 {"ok", check.holds},
                                 {"text", check.text}});
    }
    cases_ += ", " + json_text(entry).substr(1);
    return "";
  }

  std::string finish() override {
    std::string line = json_text({{"format", kJsonFormat},
                                  {"scenario", scenario_.name},
                                  {"agree", agree_},
                                  {"ok", holds_},
                                  {"cases", Json::array()}});
    const std::size_t end = line.rfind(']');
    return std::move(cases_.insert(0, line, 0, end) += line.substr(end) + "\n");
  }

 private:
  // Item by item, since a path of a million states would take several times the memory as a tree.
  void add_route(const StateSpace& space, const Result& result) {
    const std::span<const State> path = result.path;
    append_json_list(cases_ += R"(, "path": )", path.size(),
                     [&](std::size_t i) { return json_string(space.format(path[i])); });
    append_json_list(cases_ += R"(, "moves": )", path.empty() ? 0 : path.size() - 1,
                     [&](std::size_t i) {
                       return json_string(labels_along(space, path.subspan(i, 2)).front());
                     });
    append_json_list(cases_ += R"(, "layers": )", result.layers.size(),
                     [&](std::size_t i) { return std::to_string(result.layers[i]); });
  }

  // An entry for each target; or if the case names none, for each place, walls included.
  void add_table(const StateSpace& space, const Query& query, const Result& result) {
    const Places places(space);
    const std::size_t count = query.targets ? query.targets->size() : places.size();
    const auto place = [&](std::size_t i) {
      return query.targets ? (*query.targets)[i] : static_cast<Place>(i);
    };
    append_json_list(cases_ += R"(, "table": )", count, [&](std::size_t i) {
      const std::uint64_t value = result.table[place(i)];
      return value == kNotReached ? "null" : std::to_string(value);
    });
    if (places.grid() != nullptr && !query.targets) {
      cases_ += R"(, "cols": )" + std::to_string(places.grid()->cols);
      return;
    }
    append_json_list(cases_ += R"(, "places": )", count,
                     [&](std::size_t i) { return json_string(places.name(place(i))); });
  }

  const Scenario& scenario_;
  bool with_path_;
  bool agree_ = true, holds_ = true;
  std::string cases_;  // as text, since a tree of a million cases would take gigabytes
};

}  // namespace

Json outcome_json(const std::string& name, const Result& result) {
  Json json = {{"name", name},
               {"status", name_of(result.status)},
               {"steps", result.steps ? Json(*result.steps) : Json()},
               {"cost", result.cost ? Json(*result.cost) : Json()}};
  if (result.routes) json["routes"] = *result.routes;
  if (result.summary) {
    json.update({{"reached", result.summary->reached},
                 {"missed", result.summary->missed},
                 {"depth", result.summary->greatest}});
  }
  return json;
}

std::unique_ptr<RunReport> json_report(const Scenario& scenario, bool with_path) {
  return std::make_unique<JsonReport>(scenario, with_path);
}

}  // namespace lab
