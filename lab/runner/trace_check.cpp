#include "runner/trace_check.hpp"

#include <algorithm>
#include <functional>
#include <map>

#include "core/limits.hpp"
#include "core/message.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace lab {
namespace {

using Kind = TraceVerdict::Kind;

// Finds states that can leave the queue by their text or their cell, for lines that the rule does
// not read as one of them. A state is indexed once, which keeps the whole check quick.
class FrontIndex {
 public:
  FrontIndex(const StateSpace& space, const QueueAudit& audit) : space_(space), audit_(audit) {}

  // One that can leave, if any can.
  std::optional<State> printed_as(const std::string& text) {
    refresh();
    const std::vector<State> states = can_leave(by_text_, text);
    if (!states.empty()) return states.front();
    const auto other = by_text_.find(text);
    return other != by_text_.end() ? std::optional(other->second) : std::nullopt;
  }

  std::vector<State> waiting_on(Cell cell) {
    refresh();
    return can_leave(by_cell_, cell);
  }

 private:
  template <class Key>
  std::vector<State> can_leave(const std::multimap<Key, State>& index, const Key& key) const {
    std::vector<State> states;
    for (auto [entry, end] = index.equal_range(key); entry != end; ++entry) {
      if (audit_.can_leave(entry->second)) states.push_back(entry->second);
    }
    return states;
  }

  void refresh() {
    for (; indexed_ < audit_.arrivals().size(); ++indexed_) {
      const QueueAudit::Arrival& arrival = audit_.arrivals()[indexed_];
      if (arrival.left != 0) continue;
      by_text_.emplace(trim(space_.format(arrival.state)), arrival.state);
      if (const auto cell = space_.cell_of(arrival.state)) by_cell_.emplace(*cell, arrival.state);
    }
  }

  const StateSpace& space_;
  const QueueAudit& audit_;
  std::size_t indexed_ = 0;
  std::multimap<std::string, State> by_text_;
  std::multimap<Cell, State> by_cell_;
};

// Which words are numbers. "-1" has the form of "17", and "steps: 4" has not.
std::string form_of(std::string_view text) {
  std::string form;
  for (const std::string_view word : split(text, kValueSeparators))
    form += is_integer(word) ? '0' : 'a';
  return form;
}

std::vector<std::string> numbers_in(std::string_view text) {
  std::string digits(text);
  std::replace_if(digits.begin(), digits.end(), std::not_fn(is_digit), ' ');
  const std::vector<std::string_view> numbers = split(digits, " ");
  return {numbers.begin(), numbers.end()};
}

// A title and a header may stand above the states. If no state follows, they were neither.
class Titles {
 public:
  explicit Titles(std::string_view start) : numbers_of_start_(numbers_in(start)) {}

  void excuse(std::string_view line, const InputError& unreadable) {
    constexpr int kMost = 2;
    if (!first_) first_ = unreadable;
    const auto is_wordy = [](char c) { return is_letter(c) || !is_ascii(c); };
    // "start: 1 1" is the first state badly written, and the lines after it would get the blame.
    if (!numbers_of_start_.empty() && numbers_in(line) == numbers_of_start_)
      throw InputError(unreadable);
    if (++count_ > kMost || std::none_of(line.begin(), line.end(), is_wordy)) refuse_any();
  }
  void refuse_any() const {
    if (first_) throw InputError(*first_);
  }

 private:
  std::vector<std::string> numbers_of_start_;
  std::optional<InputError> first_;
  int count_ = 0;
};

class LineJudge {
 public:
  LineJudge(const RuleSpace& space, const QueueAudit& audit, State example)
      : space_(space),
        board_(space.board()),
        audit_(audit),
        front_(space, audit),
        example_(example) {}

  TraceVerdict judge(const StateText& line) {
    const std::optional<Cell> cell = space_.rule().table().cell_of != nullptr
                                         ? read_cell(line.text, board_, line.where)
                                         : std::nullopt;
    std::optional<State> state = exact_state(line.text, cell);
    if (!state || !audit_.can_leave(*state)) {
      if (const std::optional<State> printed = front_.printed_as(line.text)) state = printed;
    }
    if (state && !cell && space_.cell_of(*state)) prints_whole_states_ = true;
    if (state && audit_.can_leave(*state)) return {Kind::kRight, 0, state};

    // Where a state is more than its cell, a bare cell stands for whichever state is there.
    const bool whole = prints_whole_states_ && state && space_.format(*state) == line.text;
    if (cell && !whole) return judge_state(state_on(*cell, line.where), cell);
    if (!state && form_of(line.text) == form_of(space_.format(example_)))
      return {.kind = Kind::kNoState, .text = line.text, .refusal = refusal_};
    if (!state) state = read_or_advise(line);
    return judge_state(state, space_.cell_of(*state));
  }

 private:
  State read_or_advise(const StateText& line) const {
    try {
      return read_state(space_, line, tr_later("the state"));
    } catch (const InputError& error) {
      throw InputError(
          {}, std::string(error.what()) + "\n  " +
                  tr("A trace has one state on each line and nothing else, such as: {example}",
                     {{"example", space_.format(example_)}}));
    }
  }

  std::optional<State> exact_state(const std::string& text, std::optional<Cell> cell) {
    if (cell && space_.facts().states_are_cells)
      return board_.open(*cell) ? space_.state_at(*cell) : std::nullopt;
    try {
      return space_.parse(text);
    } catch (const RuleRefusal& refusal) {
      refusal_ = refusal.what();
      return std::nullopt;
    }
  }

  // One that can leave; or else, to explain the fault by, one that waits or the last that left.
  std::optional<State> state_on(Cell cell, const Where& where) {
    const std::vector<State> next = front_.waiting_on(cell);
    if (next.size() > 1) {
      throw InputError(where, tr("this cell could be {one} or {other}; print the whole state",
                                 {{"one", in_quotes(space_.format(next[0]))},
                                  {"other", in_quotes(space_.format(next[1]))}}));
    }
    if (!next.empty()) return next.front();
    std::optional<State> found;
    for (const QueueAudit::Arrival& arrival : audit_.arrivals()) {
      if (space_.cell_of(arrival.state) != cell) continue;
      found = arrival.state;
      if (arrival.left == 0) break;
    }
    return found;
  }

  TraceVerdict judge_state(std::optional<State> state, std::optional<Cell> cell) const {
    const QueueAudit::Arrival* arrival = state ? audit_.find(*state) : nullptr;
    Kind kind = Kind::kUndiscovered;
    if (arrival != nullptr) {
      kind = arrival->left != 0         ? Kind::kRepeat
             : audit_.can_leave(*state) ? Kind::kRight
                                        : Kind::kTooSoon;
    } else if (cell && !board_.open(*cell)) {
      kind = board_.contains(*cell) ? Kind::kWall : Kind::kOffMap;
    }
    return {kind, 0, state, cell};
  }

  const RuleSpace& space_;
  const Board& board_;
  const QueueAudit& audit_;
  FrontIndex front_;
  State example_;
  std::string refusal_;  // of the last line that the rule could not read
  bool prints_whole_states_ = false;
};

}  // namespace

TraceVerdict check_trace(const Problem& problem, QueueAudit& audit, LineReader& lines,
                         const std::string& file_name) {
  const auto source = std::make_shared<Source>(Source{file_name});
  LineJudge judge(*problem.space, audit, problem.query.starts.front());
  int last = 0;
  Titles titles(problem.space->format(problem.query.starts.front()));
  while (const std::optional<std::string_view> line = lines.next()) {
    const int number = lines.number();
    if (number > limits::kTraceLines) {
      throw InputError(
          Where::named(file_name).at_line(number),
          tr_n("the trace is longer than the limit of {n} line",
               "the trace is longer than the limit of {n} lines", limits::kTraceLines));
    }
    if (line->find_first_not_of(" \t,;") == std::string_view::npos) continue;  // an empty row
    source->text = *line;
    source->first_line = number;
    const Where where{source, number};
    if (contains(*line, '\0'))
      throw InputError(where, tr("this is not UTF-8 text; save it as UTF-8"));

    TraceVerdict verdict;
    try {
      verdict = judge.judge({std::string(trim(*line)), where});
    } catch (const InputError& unreadable) {
      if (last > 0) throw;
      titles.excuse(*line, unreadable);
      continue;
    }
    verdict.line = last = number;
    if (verdict.kind != Kind::kRight) return verdict;
    // Only now, since the moves of a trace's last state may rightly have gone untried.
    if (audit.arrivals().size() > problem.query.max_states) return {Kind::kLimit, number};
    audit.dequeue(*verdict.state, number);
  }
  if (last == 0) titles.refuse_any();
  if (last == 0 && !audit.may_stop()) {
    throw InputError(
        Where::named(file_name).at_line(1),
        tr("the trace is empty; print each state as it leaves your queue, one a line"));
  }
  return {audit.may_stop() ? Kind::kRight : Kind::kEndsEarly, last};
}

}  // namespace lab
