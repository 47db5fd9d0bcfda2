// Where a rule puts the moves of one state.
#pragma once

#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace bfslab {

template <class State>
class Moves {
 public:
  // The order of calls is the order in which a search tries the moves.
  void add(State to) { add(std::move(to), ""); }

  // The label is text, a character or a number. It is only copied when a path is printed.
  template <class Label>
  void add(State to, const Label& label) {
    states_.push_back(std::move(to));
    if (labelled_) keep(label);
  }

  // The rest is for the SDK.
  void restart(bool labelled) {
    labelled_ = labelled;
    states_.clear();
    if (labelled) labels_.clear();
  }
  const std::vector<State>& states() const { return states_; }
  const std::vector<std::string>& labels() const { return labels_; }

 private:
  template <class Label>
  [[gnu::noinline]] void keep(const Label& label) {
    if constexpr (std::is_same_v<Label, char>) {
      labels_.emplace_back(1, label);
    } else if constexpr (std::is_arithmetic_v<Label>) {
      labels_.push_back(std::to_string(label));
    } else {
      labels_.emplace_back(label);
    }
  }

  bool labelled_ = false;
  std::vector<State> states_;
  std::vector<std::string> labels_;
};

}  // namespace bfslab
