// Every run rules out the models that forecast otherwise. A survivor is named only once it has
// forecast failures and passes on fresh inputs, and its rivals have been put to the test.
#include <algorithm>

#include "grading/explain/diagnosis.hpp"
#include "grading/explain/symptoms.hpp"
#include "text/strings.hpp"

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
  explicit Matcher(const Inquiry& inquiry)
      : solver_(inquiry.solver), examiner_(inquiry.examiner), pool_(inquiry.mixed_pool()) {
    for (Model& model : make_models(solver_, *inquiry.suite.pool, Variety::kEnoughToName)) {
      suspects_.push_back({std::move(model)});
    }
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

 private:
  const Forecast& forecast(Suspect& suspect, const Example& example) {
    const auto [entry, is_new] = suspect.forecasts.try_emplace(&example);
    if (is_new) entry->second = suspect.model.forecast(example, bound(example));
    return entry->second;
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
    Reading reading;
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
        if (a.stance == b.stance && (a.stance == Stance::kRight || a.low == b.low ||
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
    return {best->model.mistake, "Your program " + best->model.evidence + ". That fits all " +
                                     counted(seen_.size(), "input") +
                                     " tried, of which it failed " + std::to_string(failed) + "."};
  }

  Solver& solver_;
  Examiner& examiner_;
  std::vector<const Example*> pool_;
  std::vector<Suspect> suspects_;
  std::set<const Example*> observed_;
  std::vector<Sighting> seen_;
  Problem problem_;
  const Example* bound_to_ = nullptr;
};

}  // namespace

Diagnosis match_models(const Inquiry& inquiry) { return Matcher(inquiry).match(); }

}  // namespace lab::grading
