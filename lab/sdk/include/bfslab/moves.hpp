// Where a rule puts the moves of one state.
#pragma once

#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace bfslab {

template <class State>
class Moves {
 public:
  Moves() = default;
  // A `moves` that took a copy, for want of an &, would lose every move.
  Moves(const Moves&) = delete;
  Moves& operator=(const Moves&) = delete;

  // The order of calls is the order in which a search tries the moves.
  // The label's pieces are text, characters or numbers, joined only when a path is printed.
  template <class... Pieces>
  void add(State to, const Pieces&... label) {
    if (states_.size() == states_.capacity()) grow();
    states_.push_back(std::move(to));
    if (labelled_) keep(label...);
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
  // An endless loop of `add` is stopped before it takes all the memory.
  [[gnu::noinline]] void grow() {
    constexpr std::size_t kMost = 16'000'000;
    if (states_.size() >= kMost) throw std::length_error("it adds moves without end");
    states_.reserve(2 * states_.size() + 16);
  }

  template <class... Pieces>
  [[gnu::noinline]] void keep(const Pieces&... label) {
    labels_.emplace_back();
    (append(label), ...);
  }

  template <class Piece>
  void append(const Piece& piece) {
    if constexpr (std::is_arithmetic_v<Piece> && !std::is_same_v<Piece, char>) {
      labels_.back() += std::to_string(piece);
    } else {
      labels_.back() += piece;
    }
  }

  bool labelled_ = false;
  std::vector<State> states_;
  std::vector<std::string> labels_;
};

}  // namespace bfslab
