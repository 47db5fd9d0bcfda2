#include "core/query.hpp"

#include "core/message.hpp"

namespace lab {

void check_depth_limit(const StateSpace& space, const Query& query) {
  const bool limited = query.max_depth != 0 && query.max_depth != kNoDepthLimit;
  const std::string_view algorithm = name_of(query.algorithm);
  if (!query.promises_best() && query.ask != Ask::kRoute) {
    throw CostError(tr(
        "{algorithm} finds some route, so it cannot answer 'ask: {ask}'; choose the algorithm bfs",
        {{"algorithm", algorithm}, {"ask", name_of(query.ask)}}));
  }
  if (!query.promises_best() && limited) {
    throw CostError(
        tr("{algorithm} finds some route to a goal, and no true distances; leave the depth limit "
           "out, or choose the algorithm bfs",
           {{"algorithm", algorithm}}));
  }
  if (!query.promises_best() && !query.goal) {
    throw CostError(
        tr("{algorithm} finds some route to a goal, and no true distances; give a goal, or choose "
           "the algorithm bfs",
           {{"algorithm", algorithm}}));
  }
  if (!query.uses_costs() || !space.facts().has_costs || !limited) return;
  throw CostError(
      tr("a depth limit counts moves, but {algorithm} goes by their costs; leave the limit out, or "
         "choose the algorithm bfs",
         {{"algorithm", algorithm}}));
}

}  // namespace lab
