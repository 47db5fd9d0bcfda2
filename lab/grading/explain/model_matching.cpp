// Every run rules out the models that forecast otherwise. A survivor is named only once it has
// forecast failures and passes on fresh inputs, and its rivals have been put to the test.
#include <algorithm>

#include "core/message.hpp"
#include "grading/explain/diagnosis.hpp"
#include "grading/explain/symptoms.hpp"
#include "text/phrases.hpp"

namespace lab::grading {
namespace {

using Stance = Forecast::Stance;

constexpr int kShare = 65;      // of the budget; the rest is for shrinking
constexpr int kCheapShare = 8;  // within which a quick program is tried on more inputs

struct Suspect {
  Model model;
  std::map<const Example*, Forecast> forecasts;
  bool alive = true, examined = false, confirmed = false;
  int failures = 0;  // that it accounts for: an exact model must have been sure of them
  int passes = 0;    // that it was sure of
  int symptoms = 0;  // failures of which it forecast more than that they would happen

  // "It always fails somehow" fits any broken program.
  bool says_something() const { return passes >= 8 || symptoms >= 3 || model.cure; }
};

class Matcher {
 public:
  Matcher(const Inquiry& inquiry, std::vector<const Example*> pool,
          const std::vector<Model>& models)
      : solver_(inquiry.solver), examiner_(inquiry.examiner), pool_(std::move(pool)) {
    for (const Model& model : models) suspects_.push_back({model});
    std::stable_partition(suspects_.begin(), suspects_.end(),
                          [](const Suspect& suspect) { return !suspect.model.is_loose(); });
  }

  Diagnosis match() {
    // The failures come first, since they rule out the most.
    for (const bool passed : {false, true}) {
      for (const Example* example : pool_) {
        const Attempt* known = examiner_.recall(example->text);
        if (known != nullptr && known->passed() == passed) observe(*example);
      }
    }
    while (examiner_.within(kShare)) {
      if (Suspect* next = next_to_examine()) {
        examine(*next);
      } else if (!split_rivals()) {
        break;
      }
    }
    return conclude();
  }

  // Some mistakes show so plainly, on the inputs that they concern, that a second one which
  // spoils other inputs cannot hide them.
  Diagnosis match_in_part() {
    constexpr std::size_t kSample = 48;
    for (const Example* example : pool_) {
      if (seen_.size() >= kSample || !examiner_.within(kShare / 2)) break;
      if (example->shape.near && !observed_.contains(example)) observe(*example);
    }
    for (Suspect& suspect : suspects_) {
      if (suspect.model.in_part.empty()) continue;
      int fresh = 0;
      for (const Example* example : pool_) {
        if (fresh == 6 || !examiner_.within(kShare / 2)) break;
        if (observed_.contains(example) || forecast(suspect, *example).stance != Stance::kWrong)
          continue;
        observe(*example);
        if (seen_.back().right) break;
        ++fresh;
      }
      if (const Example* witness = witness_for(suspect))
        return {suspect.model.mistake, suspect.model.in_part, false, witness};
    }
    return {};
  }

 private:
  const Forecast& forecast(Suspect& suspect, const Example& example) {
    const auto [entry, is_new] = suspect.forecasts.try_emplace(&example);
    if (is_new) entry->second = suspect.model.forecast(example, bound(example));
    return entry->second;
  }

  // The smallest failure that it forecast, if it was nearly always right about those. Where it
  // forecasts no particular symptom, the program must also pass most other inputs.
  const Example* witness_for(Suspect& suspect) {
    int shown = 0, other = 0, passes = 0, surprises = 0;
    bool vague = false;
    const Example* witness = nullptr;
    for (const Sighting& one : seen_) {
      const Forecast& said = forecast(suspect, *one.example);
      if (said.stance == Stance::kRight) ++(one.right ? passes : surprises);
      if (said.stance != Stance::kWrong) continue;
      const Attempt& attempt = examiner_.probe(*one.example);
      const bool fits = !one.right && shows(said, attempt, readings_[one.example],
                                            bound(*one.example).space->board());
      ++(fits ? shown : other);
      vague = said.symptom == Symptom::kAny || said.symptom == Symptom::kNotMisspelt;
      // Running away, or a route where there is none, has other causes.
      if (vague && (attempt.blew_up() || (one.figure > 0 && !one.example->found()))) return nullptr;
      if (fits && (witness == nullptr || one.example->text.size() < witness->text.size()))
        witness = one.example;
    }
    const bool holds = vague ? other == 0 && shown >= 3 && passes >= std::max(12, surprises)
                             : shown >= 8 && shown >= 2 * other;
    return holds ? witness : nullptr;
  }

  const Problem& bound(const Example& example) {
    if (bound_to_ != &example) {
      problem_ = {};
      problem_ = solver_.bind(example.input);
      bound_to_ = &example;
    }
    return problem_;
  }

  void observe(const Example& example) {
    observed_.insert(&example);
    const Attempt& attempt = examiner_.probe(example);
    Reading& reading = readings_[&example];
    if (attempt.verdict == Verdict::kWrongAnswer) {
      reading = read_output(solver_.layout(), example, bound(example), attempt.output);
    }
    seen_.push_back({&example, attempt.passed(), reading.figure});
    for (Suspect& suspect : suspects_) {
      if (!suspect.alive) continue;
      const Forecast& said = forecast(suspect, example);
      if (attempt.passed()) {
        suspect.alive = said.stance != Stance::kWrong;
        suspect.passes += said.stance == Stance::kRight ? 1 : 0;
      } else {
        suspect.alive = said.stance != Stance::kRight &&
                        shows(said, attempt, reading, bound(example).space->board());
        const bool counts =
            suspect.model.is_loose() ? example.shape.near : said.stance == Stance::kWrong;
        suspect.failures += counts ? 1 : 0;
        suspect.symptoms += counts && said.symptom != Symptom::kAny ? 1 : 0;
      }
    }
  }

  // Runs fresh examples of which the suspect says `stance`, while `goes_on` with the count so far.
  // False if the budget ended that.
  bool try_while(Suspect& suspect, Stance stance, const std::function<bool(int)>& goes_on) {
    int tried = 0;
    for (const Example* example : pool_) {
      if (!suspect.alive || !goes_on(tried)) break;
      if (observed_.contains(example)) continue;
      if (stance != Stance::kWrong && !example->shape.near) continue;
      if (forecast(suspect, *example).stance != stance) continue;
      if (!examiner_.within(kShare)) return false;
      observe(*example);
      ++tried;
    }
    return true;
  }

  bool is_supported(const Suspect& suspect) const {
    return !suspect.model.is_supported || suspect.model.is_supported(seen_);
  }

  void examine(Suspect& suspect) {
    const Model& model = suspect.model;
    suspect.examined = true;
    const int needed = model.is_loose() ? model.failures_needed : 2;
    const auto cheap = [&] { return examiner_.within(kCheapShare); };
    try_while(suspect, Stance::kWrong, [&](int tried) {
      return tried < (cheap()                        ? 12
                      : examiner_.within(kShare / 3) ? 4
                                                     : 1) ||
             suspect.failures < needed;
    });
    if (model.is_loose()) {
      cure_failures(suspect);
      try_while(suspect, Stance::kEither,
                [&](int tried) { return suspect.failures < needed && (tried < 60 || cheap()); });
    }
    if (suspect.failures < needed) return;
    const bool controlled = try_while(suspect, Stance::kRight, [&](int tried) {
      return tried < 8 || suspect.passes < 16 || (cheap() && tried < 150);
    });
    seek_support(suspect);
    suspect.confirmed =
        controlled && suspect.says_something() && is_supported(suspect) && cure_failures(suspect);
  }

  void seek_support(Suspect& suspect) {
    for (const Example* example : pool_) {
      if (!suspect.alive || is_supported(suspect) || !examiner_.within(kShare - 10)) return;
      const bool may_help =
          suspect.model.is_loose() ? example->shape.near : example->kind == Example::Kind::kLong;
      if (may_help && !observed_.contains(example)) observe(*example);
    }
  }

  bool cure_failures(Suspect& suspect) {
    constexpr int kCures = 4;
    if (!suspect.model.cure) return true;
    int cures = 0;
    for (const Sighting& one : seen_) {
      if (one.right || !one.example->shape.near || cures == kCures || !suspect.alive) continue;
      const std::optional<CaseInput> changed =
          suspect.model.cure(*one.example, bound(*one.example));
      const std::optional<Example> cured = changed ? solver_.solve(*changed) : std::nullopt;
      if (!cured) continue;
      suspect.alive = examiner_.probe(*cured).passed();
      ++cures;
    }
    return suspect.alive && cures == kCures;
  }

  Suspect* leader() {
    const auto found = std::find_if(suspects_.begin(), suspects_.end(), [](const Suspect& suspect) {
      return suspect.alive && suspect.confirmed;
    });
    return found != suspects_.end() ? &*found : nullptr;
  }

  // An exact model has no loose rivals.
  static bool is_rival(const Suspect& suspect, const Suspect& best) {
    return suspect.alive && suspect.model.mistake != best.model.mistake &&
           (best.model.is_loose() || !suspect.model.is_loose());
  }

  // Exact models that have already been right about a failure come first. Beside a confirmed
  // model, one that has not is no rival.
  Suspect* next_to_examine() {
    const Suspect* best = leader();
    Suspect* next = nullptr;
    for (Suspect& suspect : suspects_) {
      if (!suspect.alive || suspect.examined) continue;
      if (best != nullptr && !is_rival(suspect, *best)) continue;
      const bool exact = !suspect.model.is_loose();
      if (exact && suspect.failures > 0) return &suspect;
      if (next == nullptr && (best == nullptr || !exact)) next = &suspect;
    }
    return next;
  }

  // Runs one example that the leader and a rival cannot both be right about.
  bool split_rivals() {
    Suspect* best = leader();
    for (Suspect& rival : suspects_) {
      if (best == nullptr || !is_rival(rival, *best) || rival.failures == 0) continue;
      for (const Example* example : pool_) {
        if (observed_.contains(example)) continue;
        const Forecast &a = forecast(*best, *example), &b = forecast(rival, *example);
        if (a.stance == Stance::kEither || b.stance == Stance::kEither) continue;
        if (a.stance == b.stance &&
            (a.stance == Stance::kRight || (a.low == b.low && a.least == b.least) ||
             a.symptom == Symptom::kAny || b.symptom == Symptom::kAny)) {
          continue;
        }
        observe(*example);
        return true;
      }
    }
    return false;
  }

  Diagnosis conclude() {
    const Suspect* best = leader();
    const auto stands = [&](const Suspect& suspect) {
      if (!suspect.alive || (best != nullptr && !is_rival(suspect, *best))) return false;
      if (suspect.model.is_loose()) return suspect.confirmed;
      if (!suspect.says_something()) return false;
      // It is no rival if it is silent on most of what the leader explains.
      return suspect.failures > 0 && (best == nullptr || 2 * suspect.failures >= best->failures);
    };
    if (std::any_of(suspects_.begin(), suspects_.end(), stands)) return {.has_suspect = true};
    if (best == nullptr) return {};
    const auto failed =
        std::count_if(seen_.begin(), seen_.end(), [](const Sighting& one) { return !one.right; });
    return {best->model.mistake,
            sentences({best->model.evidence,
                       tr_n("That fits the {n} input tried, of which it failed {failed}.",
                            "That fits all {n} inputs tried, of which it failed {failed}.",
                            seen_.size(), {{"failed", failed}})})};
  }

  Solver& solver_;
  Examiner& examiner_;
  std::vector<const Example*> pool_;
  std::vector<Suspect> suspects_;
  std::set<const Example*> observed_;
  std::vector<Sighting> seen_;
  std::map<const Example*, Reading> readings_;
  Problem problem_;
  const Example* bound_to_ = nullptr;
};

}  // namespace

Diagnosis match_models(const Inquiry& inquiry) {
  const std::vector<Model> models =
      make_models(inquiry.solver, *inquiry.suite.pool, Variety::kEnoughToName);
  std::vector<const Example*> pool = inquiry.mixed_pool();
  const auto has_failed = [&](const Example* example) {
    const Attempt* known = inquiry.examiner.recall(example->text);
    return known != nullptr && !known->passed() && example->shape.near;
  };
  Matcher matcher(inquiry, pool, models);
  Diagnosis whole = matcher.match();
  if (whole.mistake || std::none_of(pool.begin(), pool.end(), has_failed)) return whole;
  if (Diagnosis part = matcher.match_in_part(); part.mistake) return part;

  // The second mistake may be confined to the special cases.
  const auto special = std::stable_partition(pool.begin(), pool.end(), [](const Example* example) {
    return example->status != Status::kUnreachable && !example->start_is_goal();
  });
  const auto witness = std::find_if(pool.begin(), special, has_failed);
  if (witness == special || std::none_of(special, pool.end(), has_failed)) return whole;
  Diagnosis ordinary = Matcher(inquiry, {pool.begin(), special}, models).match();
  if (!ordinary.mistake) return whole;
  ordinary.evidence = sentences(
      {ordinary.evidence, tr("That leaves out the cases with no route, or with the start as "
                             "the goal, where it has a second mistake.")});
  ordinary.witness = *witness;
  return ordinary;
}

}  // namespace lab::grading
