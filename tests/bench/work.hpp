// One kind of work, timed on each contender. Names read work/size/contender. The baseline is added
// first: `ratio` compares with it, and every answer is held to its answer.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace benchmark {
class State;
}

namespace lab::bench {

// Does the work once, and returns a number that sums up its answers.
using Job = std::function<std::int64_t()>;

inline bool any_wrong_answer = false;

class Work {
 public:
  // `states` is what times and bytes are divided by; 0 for neither.
  Work(std::string name, double states) : name_(std::move(name)), states_(states) {}

  // `prepare` makes what the contenders share, and so does not count as this one's memory.
  void add(const std::string& contender, const std::function<void()>& prepare,
           const std::function<Job()>& make_job);

 private:
  struct Baseline {
    std::optional<std::int64_t> answer;
    std::optional<double> seconds;  // its quickest so far
  };

  void time(const std::function<Job()>& make_job, benchmark::State& state) const;

  std::string name_;
  double states_;
  bool has_baseline_ = false;
  std::shared_ptr<Baseline> baseline_ = std::make_shared<Baseline>();
};

// Makes a value only when it is first needed, since a large one takes a second.
template <class Value>
std::function<const Value&()> made_once(std::function<Value()> make) {
  return [make, made = std::make_shared<std::optional<Value>>()]() -> const Value& {
    return *made ? **made : made->emplace(make());
  };
}

void add_graphs();

}  // namespace lab::bench
