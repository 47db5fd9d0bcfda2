// A graph in compressed rows: all the edges in one array, sorted by the vertex that they leave.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <vector>

#include "abi.h"

namespace bfslab {

class EdgeTable {
 public:
  EdgeTable() = default;
  // `ends` holds from, to, from, to and so on, each below `vertices`. `costs` has one for each
  // edge, or none. A vertex's edges keep their order.
  EdgeTable(std::size_t vertices, std::span<const std::uint32_t> ends, bool both_ways,
            std::span<const std::int64_t> costs = {})
      : first_(vertices + 2) {
    if (ends.size() > INT32_MAX || (!costs.empty() && 2 * costs.size() != ends.size()))
      throw std::invalid_argument("its edges are too many, or not as many as their costs");
    const auto for_each_edge = [&](auto visit) {
      for (std::size_t i = 0; i < ends.size() / 2; ++i) {
        const std::uint32_t from = ends[2 * i], to = ends[2 * i + 1];
        visit(from, to, i);
        if (both_ways && from != to) visit(to, from, i);
      }
    };
    // A counting sort. Each count is kept two places up, and filling moves it down to its own.
    for_each_edge([&](std::size_t from, std::size_t to, std::size_t) {
      if (from >= vertices || to >= vertices) throw std::out_of_range("an edge ends at no vertex");
      ++first_[from + 2];
    });
    for (std::size_t i = 1; i < first_.size(); ++i) first_[i] += first_[i - 1];
    to_.resize(first_.back());
    if (std::all_of(costs.begin(), costs.end(), [](std::int64_t cost) { return cost == 1; }))
      costs = {};
    costs_.resize(costs.empty() ? 0 : to_.size());
    for_each_edge([&](std::size_t from, std::uint32_t to, std::size_t i) {
      const std::uint32_t place = first_[from + 1]++;
      to_[place] = to;
      if (!costs.empty()) costs_[place] = costs[i];
    });
    first_.pop_back();
  }

  // Where its edges lead.
  std::span<const std::uint32_t> from(std::size_t vertex) const {
    return {to_.data() + first_[vertex], to_.data() + first_[vertex + 1]};
  }
  // The edges of a vertex are numbered from first(vertex), up to first(vertex + 1).
  std::size_t first(std::size_t vertex) const { return first_[vertex]; }
  std::uint32_t to(std::size_t edge) const { return to_[edge]; }
  std::int64_t cost(std::size_t edge) const { return costs_.empty() ? 1 : costs_[edge]; }
  // Whether any edge costs other than 1.
  bool has_costs() const { return !costs_.empty(); }

  // For the SDK.
  bfslab_edges raw() const {
    return {first_.size() - 1, first_.data(), to_.data(), costs_.empty() ? nullptr : costs_.data()};
  }

 private:
  std::vector<std::uint32_t> first_ = {0}, to_;
  std::vector<std::int64_t> costs_;
};

}  // namespace bfslab
