#include "engines/fast/map_fill.hpp"

#include <algorithm>
#include <bit>

namespace lab::fast {
namespace {

bool has_walls(const GridMap& map) {
  return std::any_of(map.wall_codes.begin(), map.wall_codes.end(), [&](std::uint8_t code) {
    return map.grid().codes.find(static_cast<char>(code)) != std::string::npos;
  });
}

// On an empty board the processor guesses rightly which neighbours are new, and asking is quicker.
template <bool kAsks, class Steps>
Index* expand_layer(std::uint8_t* cells, const Steps steps, std::span<const Index> layer,
                    Index* end) {
  unsigned flags_met = 0;
  for (const std::ptrdiff_t from : layer) {
    if constexpr (kAsks) {
      for (const std::ptrdiff_t step : steps) {
        if (cells[from + step] == 0) continue;
        cells[from + step] = 0;
        *end++ = static_cast<Index>(from + step);
      }
    } else {
      end = expand<false>(cells, steps, from, end, flags_met);
    }
  }
  return end;
}

}  // namespace

Result MapFill::distances(const GridMap& map, std::span<const Cell> starts,
                          std::uint64_t max_depth) {
  Result result{.status = Status::kExplored};
  result.table.assign(map.grid().size(), kNotReached);
  std::uint8_t* const cells = bytes_.load(map).data();
  const bool is_empty = !has_walls(map);
  std::size_t width = 0;
  frontier_.reserve(starts.size());
  for (const Cell start : starts) {
    frontier_[width] = bytes_.index_of(start);
    cells[frontier_[width++]] = 0;
  }

  bytes_.with_steps([&](const auto steps) {
    const ByteGrid::Unpadding places = bytes_.unpadding();
    for (std::uint64_t depth = 0; width > 0 && depth <= max_depth; ++depth) {
      result.layers.push_back(width);
      result.visited += width;
      // In a loop of their own, the waits for the table's memory overlap.
      const std::span<const Index> layer(frontier_.data(), width);
      for (const Index cell : layer) result.table[places.of(cell)] = depth;
      next_.reserve(std::bit_ceil(std::min(width * steps.size(), map.grid().size()) + 1));
      const Index* const end = is_empty ? expand_layer<true>(cells, steps, layer, next_.data())
                                        : expand_layer<false>(cells, steps, layer, next_.data());
      width = end - next_.data();
      std::swap(frontier_, next_);
    }
  });
  return result;
}

std::optional<Result> MapFill::regions(const GridMap& map, const Query& query) {
  const Grid& grid = map.grid();
  const auto is_open = [&](Place place) { return map.board->is_wall[grid.code(place)] == 0; };
  if (query.targets && !std::all_of(query.targets->begin(), query.targets->end(), is_open))
    return std::nullopt;
  Result result{.status = Status::kExplored};
  if (query.wants_path) result.table.assign(grid.size(), kNotReached);
  const std::span<std::uint8_t> cells = bytes_.load(map);
  frontier_.reserve(grid.size() + 1);

  bytes_.with_steps([&](const auto steps) {
    const auto fill_from = [&, bytes = cells.data(), queue = frontier_.data()](std::size_t seed) {
      Index* end = queue;
      *end++ = static_cast<Index>(seed);
      bytes[seed] = 0;
      unsigned flags_met = 0;
      for (const Index* from = queue; from != end; ++from) {
        end = expand<false>(bytes, steps, *from, end, flags_met);
      }
      result.region_sizes.push_back(end - queue);
      result.visited += end - queue;
      for (const Index* cell = queue; query.wants_path && cell != end; ++cell) {
        result.table[bytes_.unpadding().of(*cell)] = result.region_sizes.size();
      }
    };
    if (query.targets) {
      for (const Place place : *query.targets) {
        const std::size_t seed = bytes_.index_of(grid.cell(place));
        if (cells[seed] != 0) fill_from(seed);
      }
      return;
    }
    const std::string_view text(reinterpret_cast<const char*>(cells.data()), cells.size());
    for (std::size_t seed = 0; (seed = text.find(ByteGrid::kOpen, seed)) != text.npos;) {
      fill_from(seed);
    }
  });
  return result;
}

}  // namespace lab::fast
