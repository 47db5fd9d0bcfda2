#include "core/rule_space.hpp"

#include <algorithm>
#include <charconv>
#include <new>

#include "core/estimate.hpp"
#include "core/limits.hpp"
#include "core/message.hpp"

namespace lab {
namespace {

// A rule blames a parameter by putting its name in single quotes. That is read from the rule's own
// words, so no translation can change it.
RuleRefusal refusal_of(const Rule& rule, const std::string& said) {
  RuleRefusal refusal(tr_rule(said));
  for (const bfslab_param& param : rule.params()) {
    if (said.find("'" + std::string(param.name) + "'") != std::string::npos)
      refusal.params.emplace_back(param.name);
  }
  return refusal;
}

constexpr std::size_t kSpareSlots = 32;  // so that a buffer seldom grows twice

thread_local RuleCall rule_call;

// Marks the thread as inside the rule for as long as it lives.
struct Call {
  Call(const RuleSpace* space, const char* doing, const State* state = nullptr) {
    rule_call.space = space;
    rule_call.doing = doing;
    rule_call.state = state;
    ++rule_call.calls;
  }
  Call(const Call&) = delete;
  Call& operator=(const Call&) = delete;
  ~Call() { rule_call.space = nullptr; }
};

bfslab_map map_of(const Board& board) {
  bfslab_map map{.origin = board.origin, .is_wall = board.is_wall.data()};
  if (const Grid* grid = board.grid.get()) {
    map.levels = grid->levels;
    map.rows = grid->rows;
    map.cols = grid->cols;
    map.symbols = reinterpret_cast<const std::uint8_t*>(grid->codes.data());
    map.numbers = grid->numbers.empty() ? nullptr : grid->numbers.data();
  }
  return map;
}

Facts facts_of(const bfslab_facts& raw) {
  Facts facts{.reversible = (raw.flags & BFSLAB_REVERSIBLE) != 0,
              .has_goal = (raw.flags & BFSLAB_HAS_GOAL) != 0,
              .states_are_cells = (raw.flags & BFSLAB_STATES_ARE_CELLS) != 0,
              .ids_are_indices = (raw.flags & BFSLAB_IDS_ARE_INDICES) != 0,
              .offsets_in_order = (raw.flags & BFSLAB_OFFSETS_IN_ORDER) != 0,
              .offsets_name_moves = (raw.flags & BFSLAB_OFFSETS_NAME_MOVES) != 0};
  if (raw.id_bound != 0) facts.id_bound = raw.id_bound;
  for (const bfslab_cell& offset : std::span(raw.offsets, raw.offset_count)) {
    facts.offsets.push_back({offset.level, offset.row, offset.col});
  }
  return facts;
}

}  // namespace

const RuleCall& current_rule_call() { return rule_call; }

RuleSpace::RuleSpace(std::shared_ptr<const Rule> rule, Board board, std::vector<ParamValue> params)
    : StateSpace(std::move(board)),
      rule_(std::move(rule)),
      table_(rule_->table()),
      params_(std::move(params)) {
  for (const ParamValue& param : params_) {
    std::vector<const char*>& texts = texts_.emplace_back();
    for (const std::string& text : param.texts) texts.push_back(text.c_str());
    values_.push_back({std::max(texts.size(), param.integers.size()),
                       texts.empty() ? nullptr : texts.data(),
                       param.integers.empty() ? nullptr : param.integers.data()});
  }
  setup_ = {sizeof setup_, map_of(this->board()), values_.data()};
  for (const ParamValue& param : params_) {
    if (param.costs.empty()) continue;
    setup_.cost_count = param.costs.size();
    setup_.costs = param.costs.data();
  }
  bfslab_facts raw{};
  const Call call(this, "setting up");
  instance_ = table_.create(&setup_, &raw);
  if (instance_ == nullptr) throw refusal_of(*rule_, last_error());
  highest_id_ = raw.id_bound - 1;  // no bound is 0, which wraps to the highest id of all
  rule_has_costs_ = (raw.flags & BFSLAB_HAS_COSTS) != 0 && table_.expand_costs != nullptr;
  Facts facts = facts_of(raw);
  facts.has_costs = rule_has_costs_ || this->board().costs;
  facts.ids_are_indices = facts.ids_are_indices && facts.states_are_cells && this->board().grid;
  facts.edges = ask_for_edges();
  declare(std::move(facts));
}

// Engines index arrays by these numbers. Where one is out of range, they ask for each state's moves
// instead, and the fault is named there.
std::optional<EdgeRows> RuleSpace::ask_for_edges() const {
  bfslab_edges raw{};
  if (table_.edges == nullptr || board().costs || table_.edges(instance_, &raw) != 1) return {};
  if (raw.state_count == 0 || raw.state_count - 1 != highest_id_) return {};
  EdgeRows rows{{raw.first, raw.state_count + 1}, {raw.to, raw.first[raw.state_count]}};
  if (raw.costs != nullptr) rows.costs = {reinterpret_cast<const Cost*>(raw.costs), rows.to.size()};
  std::uint32_t highest = 0;
  for (const std::uint32_t to : rows.to) highest = std::max(highest, to);
  Cost bits = 0;
  for (const Cost cost : rows.costs) bits |= cost;
  const bool sound = highest <= highest_id_ && bits <= kMostCost &&
                     std::is_sorted(rows.first.begin(), rows.first.end());
  return sound ? std::optional(rows) : std::nullopt;
}

std::vector<Cost> RuleSpace::offset_costs(std::uint8_t code) const {
  std::vector<std::int64_t> costs(facts().offsets.size(), 1);
  if (rule_has_costs_) {
    const Call call(this, "pricing its offsets");
    if (table_.offset_costs == nullptr) return {};
    if (checked_count(table_.offset_costs(instance_, code, costs.data())) == 0) return {};
    if (std::any_of(costs.begin(), costs.end(), [](std::int64_t cost) { return cost < 0; }))
      return {};
  }
  return {costs.begin(), costs.end()};
}

RuleSpace::~RuleSpace() {
  const Call call(this, "cleaning up");
  table_.destroy(instance_);
}

std::span<const State> RuleSpace::successors(State from, std::vector<State>& buffer) const {
  const Call call(this, "expanding", &from);
  ++rule_call.expansions;
  std::int64_t count = table_.expand(instance_, from, buffer.data(), nullptr, buffer.size());
  // A failure is negative, and so larger than any buffer.
  if (static_cast<std::uint64_t>(count) > buffer.size()) count = expand_again(from, count, buffer);
  const std::span<const State> states(buffer.data(), count);
  if (highest_id_ == UINT64_MAX) return states;
  for (const State id : states) bounded(id);
  return states;
}

std::int64_t RuleSpace::expand_again(State from, std::int64_t count,
                                     std::vector<State>& buffer) const {
  while (checked_count(count) > buffer.size()) {
    buffer.resize(2 * count + kSpareSlots);
    count = table_.expand(instance_, from, buffer.data(), nullptr, buffer.size());
  }
  return count;
}

std::vector<Move> RuleSpace::moves(State from) const {
  const Call call(this, "expanding", &from);
  std::vector<State> states;
  std::vector<const char*> labels;
  std::size_t count = 8;
  while (count > states.size()) {
    states.resize(2 * count);
    labels.resize(2 * count);
    count =
        checked_count(table_.expand(instance_, from, states.data(), labels.data(), states.size()));
  }
  std::vector<Move> result;
  result.reserve(count);
  for (std::size_t i = 0; i < count; ++i) {
    result.push_back({bounded(states[i]), labels[i] != nullptr ? labels[i] : ""});
  }
  return result;
}

std::span<const CostedMove> RuleSpace::costed_moves(State from,
                                                    std::vector<CostedMove>& buffer) const {
  buffer.clear();
  if (table_.expand_costs != nullptr) {
    ask_for_costs(from, buffer);
  } else {
    for (const State to : successors(from, targets_)) buffer.push_back({to, 1});
  }
  if (board().costs) charge_for_cells(from, buffer);
  return buffer;
}

void RuleSpace::ask_for_costs(State from, std::vector<CostedMove>& moves) const {
  const Call call(this, "expanding", &from);
  ++rule_call.expansions;
  const auto ask = [&] {
    return checked_count(
        table_.expand_costs(instance_, from, targets_.data(), prices_.data(), prices_.size()));
  };
  std::size_t count = ask();
  for (; count > prices_.size(); count = ask()) {
    targets_.resize(2 * count + kSpareSlots);
    prices_.resize(targets_.size());
  }
  for (std::size_t i = 0; i < count; ++i) {
    if (prices_[i] < 0) {
      fail("move " + std::to_string(i + 1) + " has the negative cost " +
           std::to_string(prices_[i]) + "; a cost is a whole number from 0 up");
    }
    if (prices_[i] != 1 && !rule_has_costs_) {
      fail("move " + std::to_string(i + 1) + " costs " + std::to_string(prices_[i]) +
           ", but `has_costs` promised that each costs 1");
    }
    moves.push_back({bounded(targets_[i]), static_cast<Cost>(prices_[i])});
  }
}

// A move that stays on its cell, such as a turn, enters none; nor does one that leaves the map.
void RuleSpace::charge_for_cells(State from, std::vector<CostedMove>& moves) const {
  const Grid& grid = *board().grid;
  const std::optional<Cell> here = cell_of(from);
  for (CostedMove& move : moves) {
    const std::optional<Cell> cell = cell_of(move.to);
    if (!cell || cell == here || !grid.contains(*cell)) continue;
    const Cost price = board().costs->at(grid, grid.index(*cell));
    if (__builtin_mul_overflow(move.cost, price, &move.cost) || move.cost > kMostCost)
      check_total(*this, move.to, UINT64_MAX);
  }
}

std::optional<Cost> RuleSpace::estimate(State from, const State* goal,
                                        const Cell* goal_cell) const {
  // The rule does not know the map's costs. They can only add to its own, unless one is 0.
  if (board().costs && board().costs->has_free_cell) return std::nullopt;
  if (table_.estimate != nullptr) {
    const Call call(this, "estimating from", &from);
    const Cell cell = goal_cell != nullptr ? *goal_cell : Cell{};
    const bfslab_cell raw{cell.level, cell.row, cell.col};
    std::int64_t cost = 0;
    if (checked_count(table_.estimate(instance_, from, goal, goal_cell != nullptr ? &raw : nullptr,
                                      &cost)) != 0) {
      if (cost < 0) fail("the estimate " + std::to_string(cost) + " is negative");
      return cost;
    }
  }
  if (facts().offsets.empty() || rule_has_costs_ || goal == nullptr) return std::nullopt;
  const std::optional<Cell> here = cell_of(from), there = cell_of(*goal);
  if (!here || !there) return std::nullopt;
  return fewest_jumps(facts().offsets, *here, *there);
}

std::string RuleSpace::format(State state) const {
  if (table_.format == nullptr) {
    const std::optional<Cell> cell = facts().states_are_cells ? cell_of(state) : std::nullopt;
    return cell ? board().text(*cell) : StateSpace::format(state);
  }
  const Call call(this, "printing a state");
  const char* text = table_.format(instance_, state);
  if (text == nullptr) fail(last_error());
  return text;
}

std::string RuleSpace::picture(State state) const {
  if (table_.picture == nullptr) return {};
  const Call call(this, "drawing", &state);
  const char* text = table_.picture(instance_, state);
  if (text == nullptr) fail(last_error());
  return text;
}

std::optional<char> RuleSpace::symbol_at(Cell cell, Cost time) const {
  if (table_.symbol_at == nullptr) return std::nullopt;
  const Call call(this, "drawing a cell");
  const bfslab_cell raw{cell.level, cell.row, cell.col};
  return static_cast<char>(
      checked_count(table_.symbol_at(instance_, &raw, static_cast<std::int64_t>(time))));
}

bool RuleSpace::is_goal(State state) const {
  if (table_.is_goal == nullptr) return false;
  const Call call(this, "testing the goal on", &state);
  return checked_count(table_.is_goal(instance_, state)) != 0;
}

std::optional<Cell> RuleSpace::cell_of(State state) const {
  if (table_.cell_of == nullptr) return std::nullopt;
  const Call call(this, "finding a state's cell");
  bfslab_cell cell{};
  if (checked_count(table_.cell_of(instance_, state, &cell)) == 0) return std::nullopt;
  return Cell{cell.level, cell.row, cell.col};
}

std::optional<State> RuleSpace::state_at(Cell cell) const {
  if (table_.state_at == nullptr) return std::nullopt;
  const Call call(this, "making the state at a cell");
  const bfslab_cell raw{cell.level, cell.row, cell.col};
  State state = 0;
  if (checked_count(table_.state_at(instance_, &raw, &state)) == 0) return std::nullopt;
  return bounded(state);
}

std::vector<State> RuleSpace::starts() const {
  if (table_.starts == nullptr) return {};
  const Call call(this, "listing its starts");
  std::vector<State> states(checked_count(table_.starts(instance_, nullptr, 0)));
  checked_count(table_.starts(instance_, states.data(), states.size()));
  for (const State id : states) bounded(id);
  return states;
}

bool RuleSpace::keeps_promise(std::span<const State> starts, std::span<const State> goals) const {
  if (table_.keeps_promise == nullptr) return true;
  const Call call(this, "testing its promise");
  return checked_count(table_.keeps_promise(instance_, starts.data(), starts.size(), goals.data(),
                                            goals.size())) != 0;
}

std::uint64_t RuleSpace::listed_states() const {
  if (table_.places == nullptr) {
    throw RuleRefusal(
        tr("it has no places to list; give a 'grid' or a 'size', or for a rule with no map, "
           "`std::uint64_t place_count() const`"));
  }
  const Call call(this, "counting its places");
  const std::int64_t count = table_.places(instance_);
  if (count < 0) throw RuleRefusal(tr_rule(last_error()));
  if (count > limits::kCells) fail("it has more than " + std::to_string(limits::kCells));
  if (count > 0) bounded(count - 1);
  return count;
}

State RuleSpace::parse(const std::string& text) const {
  State state = 0;
  if (table_.parse == nullptr) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), state);
    if (error != std::errc() || end != text.data() + text.size()) {
      throw RuleRefusal(tr("the rule's states are plain numbers"));
    }
  } else {
    const Call call(this, "reading a state");
    if (table_.parse(instance_, text.c_str(), &state) != 1)
      throw RuleRefusal(tr_rule(last_error()));
  }
  if (state > highest_id_) {
    throw RuleRefusal("its id is not below the rule's bound of " + std::to_string(highest_id_ + 1));
  }
  return state;
}

void RuleSpace::prepare(std::span<const State> starts, std::span<const State> goals) {
  ++rule_call.searches;
  if (table_.prepare == nullptr) return;
  const Call call(this, "preparing a search");
  if (table_.prepare(instance_, starts.data(), starts.size(), goals.data(), goals.size()) != 1) {
    throw RuleRefusal(tr_rule(last_error()));
  }
}

void RuleSpace::forget() {
  const Call call(this, "forgetting its states");
  if (table_.forget != nullptr) table_.forget(instance_);
}

std::string RuleSpace::last_error() const {
  const char* text = table_.last_error != nullptr ? table_.last_error() : nullptr;
  std::string message = text != nullptr && *text != '\0' ? text : "it gave no reason";
  if (message == BFSLAB_OUT_OF_MEMORY) throw std::bad_alloc();
  return message;
}

std::size_t RuleSpace::checked_count(std::int64_t count) const {
  if (count < 0) fail(last_error());
  if (static_cast<std::size_t>(count) > limits::kMovesOfAState) {
    fail("it gave more than " + std::to_string(limits::kMovesOfAState) + " states");
  }
  return count;
}

void RuleSpace::refuse_id(State id) const {
  throw IdBoundError(describe_call() + ": it made the id " + std::to_string(id) +
                     ", which is not below its declared bound of " +
                     std::to_string(highest_id_ + 1));
}

void RuleSpace::fail(const std::string& why) const {
  throw RuleError(describe_call() + ": " + why);
}

std::string RuleSpace::describe_call() const {
  const RuleCall call = rule_call;  // printing the state is a call of its own
  return "rule '" + rule_->name() + "' failed while " + call.doing +
         (call.state != nullptr ? " " + format(*call.state) : "");
}

}  // namespace lab
