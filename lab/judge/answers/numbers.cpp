// The answers that are one number.
#include <algorithm>

#include "core/message.hpp"
#include "judge/answers/answer.hpp"

namespace lab::judge {
namespace {

std::uint64_t steps_of(const Result& result) { return *result.steps; }

std::uint64_t total_of(const Result& result) {
  if (result.summary->total <= kMostCost) return result.summary->total;
  throw CostError("the total of the distances is more than 64 bits hold");
}

std::uint64_t largest_of(const Result& result) {
  const std::vector<std::uint64_t>& sizes = result.region_sizes;
  return sizes.empty() ? 0 : *std::max_element(sizes.begin(), sizes.end());
}

std::uint64_t smallest_of(const Result& result) {
  const std::vector<std::uint64_t>& sizes = result.region_sizes;
  return sizes.empty() ? 0 : *std::min_element(sizes.begin(), sizes.end());
}

}  // namespace

const NumberAnswer kStepsAnswer({"steps", Status::kFound,
                                 tr_later("the fewest steps from {start} to the goal")},
                                steps_of);
const NumberAnswer kCellsAnswer(
    {"cells", Status::kFound,
     tr_later("the number of places on a shortest route, both ends included")},
    steps_of, 1);
const NumberAnswer kCostAnswer(
    {"cost", Status::kFound, tr_later("the least cost of a route from {start} to the goal"), true},
    [](const Result& result) { return result.cost.value_or(*result.steps); });
const NumberAnswer kVisitedAnswer({"visited", Status::kExplored,
                                   tr_later("how many places can be reached, the start included")},
                                  [](const Result& result) { return result.visited; });
const NumberAnswer kDepthAnswer({"depth", Status::kExplored,
                                 tr_later("the most steps that any place within reach needs")},
                                [](const Result& result) { return result.farthest(); });
const NumberAnswer kReachedAnswer({"reached", Status::kExplored,
                                   tr_later("how many of the places can be reached"), true,
                                   Ask::kDistances,
                                   tr_later("how many of the targets can be reached")},
                                  [](const Result& result) { return result.summary->reached; });
const NumberAnswer kMissedAnswer({"missed", Status::kExplored,
                                  tr_later("how many of the places cannot be reached"), true,
                                  Ask::kDistances,
                                  tr_later("how many of the targets cannot be reached")},
                                 [](const Result& result) { return result.summary->missed; });
const NumberAnswer kTotalAnswer({"total", Status::kExplored,
                                 tr_later("the sum of the distances to the places within reach"),
                                 true, Ask::kDistances,
                                 tr_later("the sum of the distances to the targets within reach")},
                                total_of);
const NumberAnswer kRoutesAnswer(
    {"routes", Status::kFound, tr_later("the number of shortest routes from {start} to the goal"),
     true, Ask::kRouteCounts},
    [](const Result& result) { return *result.routes; });
const NumberAnswer kRegionsAnswer({"regions", Status::kExplored, tr_later("the number of regions"),
                                   true, Ask::kRegions},
                                  [](const Result& result) -> std::uint64_t {
                                    return result.region_sizes.size();
                                  });
const NumberAnswer kLargestAnswer(
    {"largest", Status::kExplored,
     tr_later("the size of the largest region, or 0 if there is none"), true, Ask::kRegions},
    largest_of);
const NumberAnswer kSmallestAnswer(
    {"smallest", Status::kExplored,
     tr_later("the size of the smallest region, or 0 if there is none"), true, Ask::kRegions},
    smallest_of);

std::string NumberAnswer::print(const Question& /*question*/, const Result& result) const {
  return std::to_string(static_cast<std::int64_t>(figure(result)) + offset);
}

std::optional<std::string> NumberAnswer::parse(const Question& /*question*/,
                                               OutputCursor& at) const {
  const std::string_view rest = at.text.substr(at.position);
  const std::string digits(rest.substr(0, rest.find_first_not_of("0123456789")));
  return !digits.empty() && at.take(digits) ? std::optional(digits) : std::nullopt;
}

}  // namespace lab::judge
