#include "engines/fast/zero_one_search.hpp"

#include <algorithm>
#include <array>

namespace lab::fast {
namespace {

constexpr std::size_t kSymbols = kMostJumps + 1;  // that a byte can number

// As `expand` does, but a seen cell keeps the number of its symbol.
Index* enter(std::uint8_t* cells, std::ptrdiff_t to, Index* end, unsigned& flags_met) {
  const unsigned old = cells[to];
  flags_met |= old;
  cells[to] = old & kJumpBits;
  *end = static_cast<Index>(to);
  return end + (old & kOpenFlag);
}

}  // namespace

std::optional<Result> ZeroOneSearch::run(const StateSpace& space, const GridMap& map,
                                         std::span<const Cell> starts,
                                         std::span<const Cell> goals) {
  if (serial_ != space.serial()) {
    serial_ = 0;  // in case of an exception below
    suits_ = !space.board().costs && number_symbols(space, map);
    serial_ = space.serial();
  }
  if (!suits_) return std::nullopt;
  cells_.reserve(bytes_);
  std::copy_n(unseen_.cells(), bytes_, cells_.data());
  layer_.reserve(map.grid().size() + 1);
  next_.reserve(map.grid().size() + 1);
  for (const Cell goal : goals) cells_[unseen_.index_of(goal)] |= kGoalFlag;
  std::size_t width = 0;
  for (const Cell start : starts) cells_[layer_[width++] = unseen_.index_of(start)] &= kJumpBits;

  Result result;
  unseen_.with_steps([&](const auto steps) { result = search(steps, width); });
  return result;
}

bool ZeroOneSearch::number_symbols(const StateSpace& space, const GridMap& map) {
  const Grid& grid = map.grid();
  const std::vector<Cell>& offsets = space.facts().offsets;
  const std::vector<Cell>& can_land = map.jumps.offsets;
  bytes_ = unseen_.load(map).size();
  std::array<bool, 256> is_used{};
  for (const char code : grid.codes) is_used[static_cast<std::uint8_t>(code)] = true;

  std::array<std::uint8_t, 256> byte_of{};
  std::vector<std::vector<std::ptrdiff_t>> free;  // by the symbol's number
  most_free_ = 0;
  for (std::size_t code = 0; code < is_used.size(); ++code) {
    if (!is_used[code] || map.board->is_wall[code] != 0) continue;
    const std::vector<Cost> costs = space.offset_costs(code);
    if (costs.empty() || *std::max_element(costs.begin(), costs.end()) > 1 ||
        free.size() == kSymbols)
      return false;
    byte_of[code] = free.size() * kJumpUnit + kOpenFlag;
    std::vector<std::ptrdiff_t>& steps = free.emplace_back();
    for (std::size_t i = 0; i < offsets.size(); ++i) {
      if (costs[i] == 0 && std::count(can_land.begin(), can_land.end(), offsets[i]) > 0)
        steps.push_back(unseen_.index_of(offsets[i]) - unseen_.index_of({}));
    }
    most_free_ = std::max(most_free_, steps.size());
  }

  free_steps_.assign(most_free_ * kSymbols, 0);
  for (std::size_t symbol = 0; symbol < free.size(); ++symbol) {
    for (std::size_t i = 0; i < free[symbol].size(); ++i)
      free_steps_[i * kSymbols + symbol] = free[symbol][i];
  }
  for (int line = 0; line < grid.levels * grid.rows; ++line) {
    const Cell left{line / grid.rows, line % grid.rows, 0};
    std::uint8_t* cell = unseen_.cells() + unseen_.index_of(left);
    for (const std::uint8_t code : map.codes_of_row(left.level, left.row)) *cell++ = byte_of[code];
  }
  return true;
}

// A start that is a goal has been answered before.
template <class Steps>
Result ZeroOneSearch::search(const Steps steps, std::size_t width) {
  std::uint8_t* const cells = cells_.data();
  const std::ptrdiff_t* const free_steps = free_steps_.data();
  const std::size_t most_free = most_free_;
  Index *layer = layer_.data(), *next = next_.data();
  std::uint64_t visited = 0;
  unsigned flags_met = 0;
  for (Cost cost = 0; width > 0; ++cost) {
    Index* end = layer + width;
    // A round at a time, so that the loop never has to wait for what it has just written.
    for (std::span<const Index> round(layer, end); !round.empty();) {
      const Index* const round_end = end;
      for (std::size_t i = 0; i < most_free; ++i) {
        const std::ptrdiff_t* const step_of = free_steps + i * kSymbols;
        for (const std::ptrdiff_t from : round)
          end = enter(cells, from + step_of[cells[from] / kJumpUnit], end, flags_met);
      }
      round = {round_end, static_cast<std::size_t>(end - round_end)};
    }
    visited += end - layer;
    if ((flags_met & kGoalFlag) != 0)
      return {.status = Status::kFound, .visited = visited, .cost = cost};

    Index* next_end = next;
    for (const std::ptrdiff_t from : std::span(layer, end)) {
      for (const std::ptrdiff_t step : steps) {
        next_end = enter(cells, from + step, next_end, flags_met);
      }
    }
    width = next_end - next;
    std::swap(layer, next);
  }
  return {.status = Status::kUnreachable, .visited = visited};
}

}  // namespace lab::fast
