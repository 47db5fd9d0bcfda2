#include "engines/fast/grid_search.hpp"

#include <algorithm>
#include <limits>
#include <set>

namespace lab::fast {
namespace {

constexpr std::size_t kAnyWidth = std::numeric_limits<std::size_t>::max();

void sort_without_repeats(std::vector<Cell>& cells) {
  std::sort(cells.begin(), cells.end());
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
}

// Keeps the order.
void drop_repeats(std::vector<Cell>& cells) {
  std::vector<Cell> sorted = cells;
  sort_without_repeats(sorted);
  if (sorted.size() == cells.size()) return;
  std::set<Cell> seen;
  std::erase_if(cells, [&](Cell cell) { return !seen.insert(cell).second; });
}

}  // namespace

GridSearch::GridSearch(const Tuning& tuning) : wide_frontier_(tuning.wide_frontier) {
#ifndef BFSLAB_NO_HIGHWAY
  map_.kernels = &supported_kernels().at(tuning.kernels);
#endif
}

std::optional<Result> GridSearch::run(const StateSpace& space, const Query& query) {
  if (!read_map(space, query) || !read_ends()) return std::nullopt;
  if (query.wants_table()) {
    if (map_.grid().size() > query.max_states) return std::nullopt;
    return fill_.distances(map_, starts_, query.max_depth);
  }

  result_ = {.status = query.goal ? Status::kUnreachable : Status::kExplored,
             .layers = {starts_.size()}};
  has_waves_ = false;
  wants_route_ = query.wants_path && query.goal;
  if (wants_route_ && !space.facts().offsets_in_order) return std::nullopt;
  if (suits_both_ends()) {
    search_from_both_ends();
  } else if (query.goal && query.goal->ask_rule) {
    search_asking_rule();
  } else {
    search_from_starts();
  }
  if (result_.visited <= query.max_states) return std::move(result_);

  // The last layer passed the limit. Whether a goal in it came first depends on a queue's order.
  if (result_.status == Status::kFound) return std::nullopt;
  if (!query.goal) result_.layers.pop_back();
  result_.status = Status::kLimit;
  return std::move(result_);
}

std::optional<Result> GridSearch::find_regions(const StateSpace& space, const Query& query) {
  if (!read_map(space, query) || !has_no_limit()) return std::nullopt;
  return fill_.regions(map_, query);
}

std::optional<Result> GridSearch::find_zero_one_cost(const StateSpace& space, const Query& query) {
  if (query.goal->ask_rule || !read_map(space, query) || !has_no_limit() || !read_ends())
    return std::nullopt;
  return zero_one_.run(space, map_, starts_, goals_);
}

bool GridSearch::has_no_limit() const {
  return map_.grid().size() <= query_->max_states && query_->max_depth == kNoDepthLimit;
}

bool GridSearch::read_map(const StateSpace& space, const Query& query) {
  space_ = &space;
  query_ = &query;
  if (map_.kernels == nullptr) return false;
  const Facts& facts = space_->facts();
  const Board& board = space_->board();
  if (facts.offsets.empty() || !facts.states_are_cells || !board.grid) return false;
  if (serial_ != space_->serial()) {
    serial_ = 0;  // in case memory runs out below
    is_tiled_ = false;
    map_.board = &board;
    map_.jumps = Jumps(facts.offsets, *board.grid);
    map_.wall_codes.clear();
    for (std::size_t code = 0; map_.is_wide() && code < board.is_wall.size(); ++code) {
      if (board.is_wall[code] != 0) map_.wall_codes.push_back(code);
    }
    serial_ = space_->serial();
  }
  return ByteGrid::suits(map_);
}

bool GridSearch::read_ends() {
  starts_.clear();
  for (const State start : query_->starts) {
    const std::optional<Cell> cell = space_->cell_of(start);
    if (!cell || !map_.board->open(*cell)) return false;
    starts_.push_back(*cell);
  }
  if (starts_.size() > 1) drop_repeats(starts_);

  goals_.clear();
  if (query_->goal) {
    goals_ = query_->goal->cells;
    for (const State goal : query_->goal->states) {
      if (const std::optional<Cell> cell = space_->cell_of(goal)) goals_.push_back(*cell);
    }
    std::erase_if(goals_, [&](Cell cell) { return !map_.board->open(cell); });
    sort_without_repeats(goals_);
  }
  return !starts_.empty() && starts_.size() <= query_->max_states;
}

bool GridSearch::can_use_tiles() const {
  return TiledMap::suits(map_) &&
         (!wants_route_ || (map_.jumps.symmetric && map_.grid().size() <= query_->max_states));
}

bool GridSearch::suits_both_ends() const {
  const Jumps& jumps = map_.jumps;
  const bool leaps = jumps.reach.row > 1 || jumps.reach.col > 1;
  return leaps && jumps.symmetric && can_use_tiles() && !goals_.empty() && !wants_route_ &&
         !query_->goal->ask_rule && map_.grid().size() <= query_->max_states;
}

// Does nothing unless some cell of the byte grid's frontier is on a route.
void GridSearch::found_in_frontier(std::uint64_t steps, const auto& is_on_route) {
  for (std::size_t i = 0; i < bytes_.width() && !result_.steps; ++i) {
    const Cell cell = bytes_.frontier_cell(i);
    if (!is_on_route(cell)) continue;
    found(steps);
    if (!wants_route_) return;
    result_.path.resize(steps + 1);
    bytes_.walk_back({*space_, cell, result_.path, bytes_.depth(), Trail::kToStart});
    if (steps > bytes_.depth())
      backward_.walk_back({*space_, cell, result_.path, bytes_.depth(), Trail::kToGoal});
  }
}

void GridSearch::search_from_starts() {
  std::size_t wide = can_use_tiles() ? wide_frontier_ : kAnyWidth;
  bytes_.begin(map_, starts_, goals_, wants_route_);
  for (;;) {
    bytes_.advance({query_->max_depth, wide, query_->max_states},
                   query_->goal ? nullptr : &result_.layers);
    result_.visited = bytes_.visited();
    if (bytes_.met_goal() && !wants_route_) return found(bytes_.depth());
    if (bytes_.met_goal()) {
      return found_in_frontier(bytes_.depth(), [&](Cell cell) {
        return std::binary_search(goals_.begin(), goals_.end(), cell);
      });
    }
    if (bytes_.width() < wide || bytes_.depth() == query_->max_depth) return;
    if (wants_route_ ? finish_route_on_tiles() : !take_a_turn_on_tiles()) return;
    if (wants_route_) wide = kAnyWidth;
  }
}

// Changing over reads the whole map, so it is considered only after steps that cost as much.
bool GridSearch::has_narrowed(const Wave& wave, std::uint64_t steps) const {
  const std::uint64_t patience = 3 * (map_.grid().size() / 512 + 1);
  return steps > 0 && steps % patience == 0 && wave.count_frontier() < wide_frontier_ / 2;
}

// Returns false, with the byte grid as it was, if the wave runs into a long corridor.
bool GridSearch::finish_route_on_tiles() {
  begin_waves();
  for (std::size_t i = 0; i < bytes_.width(); ++i)
    forward_.add_to_frontier(bytes_.frontier_cell(i));
  bool met = false;
  while (!met && !backward_.has_ended() && bytes_.depth() + backward_.depth() < query_->max_depth) {
    if (has_narrowed(backward_, backward_.depth())) return false;
    met = backward_.step(forward_);
  }
  result_.visited += backward_.count_reached_outside(forward_);
  if (met) {
    found_in_frontier(bytes_.depth() + backward_.depth(),
                      [&](Cell cell) { return backward_.has_reached(cell); });
  }
  return true;
}

// Returns whether the byte grid is to go on.
bool GridSearch::take_a_turn_on_tiles() {
  if (!has_waves_) begin_waves();
  forward_.take_over(bytes_);
  // Counting a layer costs as much as making it, so it is done only where it can matter.
  const bool counts_layers = !query_->goal || map_.grid().size() > query_->max_states;

  std::uint64_t steps = 0;
  bool met = false;
  while (!met && !forward_.has_ended() && bytes_.depth() + steps < query_->max_depth &&
         result_.visited <= query_->max_states) {
    if (has_narrowed(forward_, steps)) {
      forward_.hand_back(bytes_, bytes_.depth() + steps);
      return true;
    }
    met = forward_.step(backward_);
    ++steps;
    const std::uint64_t width = counts_layers ? forward_.count_frontier() : 0;
    result_.visited += width;
    if (!query_->goal && width > 0) result_.layers.push_back(width);
  }
  if (!counts_layers) result_.visited = forward_.count_reached();
  if (met) found(bytes_.depth() + steps);
  return false;
}

// Only the rule knows its goals, so it is asked about every cell of every layer.
void GridSearch::search_asking_rule() {
  bytes_.begin(map_, starts_, goals_, wants_route_);
  result_.visited = bytes_.visited();
  while (!result_.steps && bytes_.depth() < query_->max_depth && bytes_.width() > 0 &&
         result_.visited <= query_->max_states) {
    bytes_.advance({bytes_.depth() + 1, kAnyWidth, query_->max_states}, nullptr);
    result_.visited = bytes_.visited();
    found_in_frontier(bytes_.depth(), [&](Cell cell) {
      return query_->is_goal(*space_, space_->state_at(cell).value());
    });
  }
}

// The goals are a wave too, whether or not it ever takes a step.
void GridSearch::begin_waves() {
  if (!is_tiled_) tiled_.prepare(map_);
  is_tiled_ = has_waves_ = true;
  forward_.begin(tiled_, /*wants_path=*/false);
  backward_.begin(tiled_, wants_route_);
  for (const Cell goal : goals_) backward_.add_to_frontier(goal);
}

void GridSearch::search_from_both_ends() {
  begin_waves();
  for (const Cell start : starts_) forward_.add_to_frontier(start);
  bool met = false;
  std::uint64_t steps = 0;
  for (; !met && !forward_.has_ended() && !backward_.has_ended() && steps < query_->max_depth;
       ++steps) {
    met = steps % 2 == 0 ? forward_.step(backward_) : backward_.step(forward_);
  }
  result_.visited = forward_.count_reached() + backward_.count_reached_outside(forward_);
  if (met) found(steps);
}

void GridSearch::found(std::uint64_t steps) {
  result_.status = Status::kFound;
  result_.steps = steps;
}

}  // namespace lab::fast
