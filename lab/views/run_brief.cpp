#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "core/message.hpp"
#include "system/unicode.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"
#include "views/run_report.hpp"
#include "views/wording.hpp"

namespace lab {
namespace {

std::string verdict_of(const CaseRun& run, const Terminal& terminal) {
  return verdict_word(!run.holds()          ? Tone::kBad
                      : run.reached_limit() ? Tone::kNotice
                                            : Tone::kGood,
                      terminal);
}

std::string tally_text(Status status, std::size_t cases) {
  if (status == Status::kFound) return tr_n("{n} found", "{n} found", cases);
  if (status == Status::kUnreachable) return tr_n("{n} unreachable", "{n} unreachable", cases);
  if (status == Status::kExplored) return tr_n("{n} explored", "{n} explored", cases);
  return tr_n("{n} at the limit", "{n} at the limit", cases);
}

std::string tally_text(Check::Kind passed, std::size_t cases) {
  if (passed == Check::Kind::kAgreement)
    return tr_n("the engines agree on {n}", "the engines agree on {n}", cases);
  if (passed == Check::Kind::kCertificate)
    return tr_n("checked move by move: {n}", "checked move by move: {n}", cases);
  return tr_n("as expected: {n}", "as expected: {n}", cases);
}

class BriefReport final : public RunReport {
 public:
  BriefReport(const Scenario& scenario, const Terminal& terminal)
      : terminal_(terminal), pending_(heading(scenario, terminal) + "\n") {
    for (const Case& one : scenario.cases) {
      name_width_ = std::max(name_width_, display_width(printable(one.label())));
    }
  }

  std::string add(const Case& one, const Problem& problem, const CaseRun& run) override {
    std::string text = std::exchange(pending_, "");
    text += fmt::format("  {}  {}  {}", verdict_of(run, terminal_),
                        pad_right(printable(one.label()), name_width_),
                        pad_left(outcome_text(problem.query, run.result()), 12));
    totals_.resize(run.engines.size());
    for (std::size_t i = 0; i < totals_.size(); ++i) {
      const EngineRun& engine = run.engines[i];
      text += fmt::format("  {} {}", terminal_.paint(engine.name, Tone::kFaint),
                          pad_left(duration_text(engine.search_ns), 7));
      totals_[i] = {engine.name, totals_[i].visited + engine.result.visited,
                    totals_[i].setup_ns + engine.setup_ns, totals_[i].search_ns + engine.search_ns};
    }
    text += "\n";
    for (const Check& check : run.checks) {
      if (!check.holds) text += "        " + printable(check.text) + "\n";
    }
    text += algorithm_notes(*problem.space, problem.query, run.result(), run.cheapest, terminal_);
    tally(run);
    return text;
  }

  std::string finish() override {
    std::vector<std::vector<std::string>> rows = {
        {tr("engine"), tr("visited"), tr("set-up"), tr("search")}};
    for (std::string& title : rows[0]) title = terminal_.paint(title, Tone::kFaint);
    for (const Total& total : totals_) {
      rows.push_back({total.name, with_commas(total.visited), duration_text(total.setup_ns),
                      duration_text(total.search_ns), terminal_.paint(tr("in all"), Tone::kFaint)});
    }
    std::vector<std::string> outcomes, checked;
    for (const auto& [status, count] : statuses_) outcomes.push_back(tally_text(status, count));
    for (const auto& [kind, count] : passed_) checked.push_back(tally_text(kind, count));
    std::string text = "\n" + table(rows, "lrrrl") +
                       (algorithms_.empty() ? "" : "\n" + algorithm_table(algorithms_, terminal_)) +
                       "\n  " +
                       tr_n("{n} case: {outcomes}", "{n} cases: {outcomes}", cases_,
                            {{"outcomes", clauses(outcomes)}}) +
                       "\n";
    if (!checked.empty()) text += check_line(true, statements(checked), terminal_);
    if (failed_ > 0)
      text += check_line(
          false, tr_n("{n} case failed a check", "{n} cases failed a check", failed_), terminal_);
    return text;
  }

 private:
  struct Total {
    std::string name;
    std::uint64_t visited = 0;
    std::int64_t setup_ns = 0, search_ns = 0;
  };

  void tally(const CaseRun& run) {
    ++cases_;
    algorithms_.resize(run.algorithms.size());
    for (std::size_t i = 0; i < algorithms_.size(); ++i) {
      AlgorithmRun& total = algorithms_[i];
      const AlgorithmRun& one = run.algorithms[i];
      total.algorithm = one.algorithm;
      total.search_ns += one.setup_ns + one.search_ns;
      total.result.settled += one.result.settled;
      if (one.result.status == Status::kLimit) total.result.status = Status::kLimit;
      if (!one.result.cost) continue;
      total.result.steps = total.result.steps.value_or(0) + *one.result.steps;
      total.result.cost = std::min(total.result.cost.value_or(0) + *one.result.cost, kMostCost);
    }
    ++statuses_[run.result().status];
    failed_ += run.holds() ? 0 : 1;
    std::map<Check::Kind, bool> kinds;
    for (const Check& check : run.checks)
      kinds.try_emplace(check.kind, true).first->second &= check.holds;
    for (const auto& [kind, holds] : kinds) passed_[kind] += holds ? 1 : 0;
  }

  Terminal terminal_;
  std::string pending_;
  int name_width_ = 0;
  std::vector<Total> totals_;
  std::vector<AlgorithmRun> algorithms_;  // each added up over the cases
  std::map<Status, std::size_t> statuses_;
  std::map<Check::Kind, std::size_t> passed_;
  std::size_t cases_ = 0, failed_ = 0;
};

}  // namespace

std::unique_ptr<RunReport> brief_report(const Scenario& scenario, const Terminal& terminal) {
  return std::make_unique<BriefReport>(scenario, terminal);
}

}  // namespace lab
