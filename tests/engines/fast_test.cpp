// The fast engine against the two plain ones. One engine answers all the questions of a property,
// so whatever it fails to clear between them shows too.
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <numeric>

#include "core/certificate.hpp"
#include "core/mazes.hpp"
#include "engines/fast/fast_engine.hpp"
#include "engines/fast/vector_kernels.hpp"
#include "support/spaces.hpp"

namespace lab::test {
namespace {

using Offsets = std::vector<Cell>;

Offsets leaper(int a, int b) {
  return {{0, a, b}, {0, a, -b}, {0, -a, b}, {0, -a, -b},
          {0, b, a}, {0, b, -a}, {0, -b, a}, {0, -b, -a}};
}

Offsets joined(Offsets some, const Offsets& more) {
  some.insert(some.end(), more.begin(), more.end());
  return some;
}

// Its ids are not the cells' indices, it has goals of its own, and it counts the calls for moves.
class ScrambledSpace : public StateSpace {
 public:
  ScrambledSpace(Grid grid, const Offsets& offsets)
      : ScrambledSpace(std::make_unique<OffsetSpace>(std::move(grid), offsets)) {}

  std::span<const State> successors(State from, std::vector<State>& buffer) const override {
    ++expansions;
    plain_->successors(~from, buffer);
    for (State& state : buffer) state = ~state;
    return buffer;
  }
  bool is_goal(State state) const override { return ~state % 211 == 210; }
  std::optional<Cell> cell_of(State state) const override { return plain_->cell_of(~state); }
  std::optional<State> state_at(Cell cell) const override { return ~*plain_->state_at(cell); }

  mutable std::uint64_t expansions = 0;

 private:
  explicit ScrambledSpace(std::unique_ptr<OffsetSpace> plain)
      : StateSpace(plain->board(), plain->facts()), plain_(std::move(plain)) {
    Facts unbounded = facts();
    unbounded.id_bound.reset();
    unbounded.ids_are_indices = false;
    declare(unbounded);
  }
  std::unique_ptr<OffsetSpace> plain_;
};

// What is wrong with the fast engine's result, or "".
std::string fault_in(const Result& fast, const Result& plain, const StateSpace& space,
                     const Query& query) {
  if (plain.status == Status::kLimit && fast.status != Status::kLimit) {
    // From both ends an answer may need fewer states. It must still be the right one.
    if (fast.visited > query.max_states) return "it passed max_states";
    Query unlimited = query;
    unlimited.max_states = kDefaultMaxStates;
    return fault_in(fast, make_queue_engine()->search(space, unlimited), space, unlimited);
  }
  if (fast.status != plain.status) return "its status is " + std::string(name_of(fast.status));
  if (fast.steps != plain.steps) return "its steps are " + std::to_string(*fast.steps);
  if (fast.layers.empty() || fast.layers.size() > plain.layers.size() ||
      !std::equal(fast.layers.begin(), fast.layers.end(), plain.layers.begin())) {
    return "its layers are not the first of the true ones";
  }
  if (!query.goal && fast.layers != plain.layers) return "it left layers out";
  if (fast.status == Status::kExplored && fast.visited != plain.visited) return "it miscounted";
  if (fast.visited <= fast.steps.value_or(0)) return "it visited too few states";
  if (query.wants_path && fast.path != plain.path) return "its route is not the queue's";
  return query.wants_path ? find_replay_fault(space, query, fast).value_or("") : "";
}

Query random_query(Random& random, std::uint64_t states, const auto& random_state) {
  Query query{.wants_path = random.percent(60)};
  const auto how_many = [&] { return random.percent(60) ? 1 : random.between(2, 6); };
  for (auto n = how_many(); n > 0; --n) query.starts.push_back(random_state());
  if (random.percent(75)) {
    Goal& goal = query.goal.emplace();
    for (auto n = random.percent(5) ? 0 : how_many(); n > 0; --n) {
      goal.states.push_back(random_state());
    }
    std::sort(goal.states.begin(), goal.states.end());
  }
  if (random.percent(20)) query.max_depth = random.below(40);
  if (random.percent(15)) query.max_states = 1 + random.below(states);
  return query;
}

// Asks as given, and then with each limit just at and just short of what the answer needs.
void hold_to_plain_engines(const std::vector<Engine*>& engines, const StateSpace& space,
                           const Query& query, Random& random) {
  const auto check = [&](const Query& asked) {
    Result plain =
        (random.percent(80) ? make_queue_engine() : make_boost_engine())->search(space, asked);
    for (Engine* engine : engines) {
      RC_ASSERT(fault_in(engine->search(space, asked), plain, space, asked) == "");
    }
    return plain;
  };
  const Result plain = check(query);
  Query tight = query;
  if (plain.steps > 0U && random.percent(50)) {
    tight.max_depth = *plain.steps - random.below(2);
  } else {
    tight.max_states = std::max<std::uint64_t>(plain.visited - random.below(2), 1);
  }
  check(tight);
}

// One engine for each instruction set that this machine has, at each of three switch-over widths.
const std::vector<Engine*>& every_tuning() {
  static std::vector<std::unique_ptr<Engine>> owned;
  static std::vector<Engine*> engines;
  if (!engines.empty()) return engines;
  for (std::size_t kernels = 0; kernels < fast::supported_kernels().size(); ++kernels) {
    for (const std::size_t wide : {std::size_t{1}, 4 + kernels, fast::Tuning().wide_frontier}) {
      engines.push_back(owned.emplace_back(fast::make_tuned_engine({kernels, wide})).get());
    }
  }
  return engines;
}

Offsets random_offsets(Random& random, int level_reach, int reach) {
  const auto length = [&](int most) { return static_cast<int>(random.between(-most, most)); };
  Offsets offsets;
  const bool symmetric = random.percent(50);
  for (auto n = random.between(1, random.percent(5) ? 80 : 6); n > 0; --n) {
    const Cell jump{length(level_reach), length(reach), length(reach)};
    offsets.push_back(jump);
    if (symmetric) offsets.push_back(fast::opposite(jump));
  }
  return offsets;
}

Offsets common_or_random_offsets(Random& random) {
  const std::vector<Offsets> choices = {kFourSteps,
                                        kFourSteps,
                                        joined(kFourSteps, leaper(1, 1)),
                                        leaper(1, 2),
                                        leaper(static_cast<int>(random.below(4)), 8),
                                        joined(kFourSteps, {{}, {0, 1'000'000'000, 0}, {1, 0, 0}}),
                                        random_offsets(random, 0, 2),
                                        random_offsets(random, 0, 9)};
  Offsets offsets = random.pick(choices);
  random.shuffle(offsets);
  return offsets;
}

Grid random_maze(Random& random, int rows, int cols) {
  if (random.percent(10)) return carved_maze(rows, cols, random);
  if (random.percent(10)) return serpentine_maze(rows, cols);
  return scattered_maze(rows, cols, random.pick(std::vector{0, 10, 28, 40, 60}), random);
}

void hold_on_grid(Grid grid, const Offsets& offsets, Random& random) {
  const ScrambledSpace scrambled(grid, offsets);
  const OffsetSpace indexed(std::move(grid), offsets);
  const StateSpace& space =
      random.percent(50) ? scrambled : static_cast<const StateSpace&>(indexed);
  const Grid& map = *space.board().grid;
  const auto random_cell = [&] {  // now and then a wall
    Cell cell = map.cell(random.below(map.size()));
    while (!space.board().open(cell) && random.percent(95))
      cell = map.cell(random.below(map.size()));
    return cell;
  };
  for (int n = 0; n < 2; ++n) {
    Query query = random_query(random, map.size(), [&] { return *space.state_at(random_cell()); });
    if (query.goal && random.percent(10)) query.goal->ask_rule = true;
    if (query.goal && random.percent(10)) query.goal->cells = {random_cell()};
    hold_to_plain_engines(every_tuning(), space, query, random);
  }
}

Random seeded() {
  return Random(
      *rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>())).as("seed"));
}

RC_GTEST_PROP(FastEngine, AgreesOnSmallMapsOfAnyShape, ()) {
  Random random = seeded();
  const auto side = [&] {
    return static_cast<int>(random.between(1, random.percent(50) ? 4 : 40));
  };
  const int rows = side(), cols = side();
  hold_on_grid(random_maze(random, rows, cols), common_or_random_offsets(random), random);
}

RC_GTEST_PROP(FastEngine, AgreesAcrossTheEdgesOfTilesAndWords, ()) {
  Random random = seeded();
  const int rows = random.pick(std::vector{31, 32, 33, 47, 48, 49, 70});
  const int cols = random.pick(std::vector{63, 64, 65, 95, 96, 97, 129});
  hold_on_grid(random_maze(random, rows, cols), common_or_random_offsets(random), random);
}

// The frontier widens in each room and narrows in each corridor, so the kernels take many turns.
RC_GTEST_PROP(FastEngine, AgreesThroughRoomsJoinedByCorridors, ()) {
  Random random = seeded();
  const auto rows = static_cast<int>(random.between(33, 50));
  const auto cols = static_cast<int>(random.between(64, 100));
  Grid grid = serpentine_maze(rows, cols);
  for (int top = 0; top + 9 <= rows; top += static_cast<int>(random.between(10, 16))) {
    const auto left = static_cast<int>(random.below(cols - 12));
    for (int row = top; row < top + 9; ++row)
      grid.codes.replace(grid.index({0, row, left}), 12, 12, '.');
  }
  const Offsets never_up = {{0, 1, 0}, {0, 0, 1}, {0, 0, -1}};
  const ScrambledSpace space(
      grid, random.pick(std::vector{kFourSteps, joined(kFourSteps, leaper(1, 1)), never_up}));
  Query query{.starts = {*space.state_at({})}, .wants_path = random.percent(70)};
  if (random.percent(75))
    query.goal =
        Goal{{*space.state_at(grid.cell(grid.size() - 1 - random.below(grid.size() / 2)))}};
  hold_to_plain_engines(every_tuning(), space, query, random);
}

RC_GTEST_PROP(FastEngine, AgreesInThreeDimensions, ()) {
  Random random = seeded();
  const auto levels = static_cast<int>(random.between(2, 6));
  const auto rows = static_cast<int>(random.between(1, 7));
  Grid grid = scattered_maze(levels * rows, static_cast<int>(random.between(1, 36)), 25, random);
  grid.levels = levels;
  grid.rows = rows;
  const Offsets six_steps = joined(kFourSteps, {{1, 0, 0}, {-1, 0, 0}});
  hold_on_grid(grid, random.percent(40) ? six_steps : random_offsets(random, 2, 3), random);
}

RC_GTEST_PROP(FastEngine, AgreesOnGraphsWithAnyIds, ()) {
  Random random = seeded();
  Facts facts{.reversible = random.percent(60)};
  std::vector<State> states(random.between(2, 400));
  std::iota(states.begin(), states.end(), 0);
  if (random.percent(50)) {
    facts.id_bound = states.size();
  } else {
    std::generate(states.begin() + 1, states.end(), [&] { return random.next(); });
    states.back() = UINT64_MAX;
  }
  std::map<State, std::vector<State>> edges;
  for (auto n = random.below(3 * states.size()); n > 0; --n) {
    const State from = random.pick(states), to = random.pick(states);
    edges[from].push_back(to);
    if (facts.reversible) edges[to].push_back(from);
  }
  std::vector<std::uint32_t> first = {0}, targets;
  if (facts.id_bound && random.percent(60)) {
    for (const State from : states) {
      targets.insert(targets.end(), edges[from].begin(), edges[from].end());
      first.push_back(targets.size());
    }
    facts.edges = {first, targets};
  }
  const GraphSpace space(edges, facts);
  for (int n = 0; n < 10; ++n) {
    const Query query = random_query(random, states.size(), [&] { return random.pick(states); });
    hold_to_plain_engines({every_tuning().front()}, space, query, random);
  }
}

TEST(FastEngine, NeverAsksARuleWithOffsetsForItsMoves) {
  for (const Offsets& offsets : {kFourSteps, leaper(1, 2), leaper(3, 20)}) {
    const ScrambledSpace space(Grid::filled(1, 100, 100, '.'), offsets);
    const Query query{{*space.state_at({0, 0, 0})}, Goal{{*space.state_at({0, 99, 99})}}};
    EXPECT_EQ(make_engine("fast")->search(space, query).status, Status::kFound);
    EXPECT_EQ(space.expansions, 0);
  }
}

TEST(FastEngine, ALeaperSearchesFromBothEnds) {
  const OffsetSpace space(Grid::filled(1, 300, 300, '.'), leaper(1, 2));
  const Query query{.starts = {*space.state_at({0, 150, 120})},
                    .goal = Goal{{*space.state_at({0, 150, 180})}},
                    .wants_path = false};
  const Result fast = make_fast_engine()->search(space, query);
  EXPECT_EQ(fast.steps, 30);
  EXPECT_LT(fast.visited, make_queue_engine()->search(space, query).visited * 2 / 3);
}

// Flipping one of 30 bits at a time: 2.8 million states lie within 7 flips, but 32,000 within 4.
TEST(FastEngine, AReversibleRuleSearchesFromBothEnds) {
  struct Bits : StateSpace {
    Bits() : StateSpace({}, {.reversible = true}) {}
    std::span<const State> successors(State from, std::vector<State>& buffer) const override {
      buffer.clear();
      for (int bit = 0; bit < 30; ++bit) buffer.push_back(from ^ State{1} << bit);
      return buffer;
    }
  } space;
  const Query query{.starts = {0}, .goal = Goal{{0xFF}}, .max_states = 100'000};
  const Result result = make_fast_engine()->search(space, query);
  EXPECT_EQ(result.steps, 8);
  EXPECT_EQ(find_replay_fault(space, query, result), std::nullopt);
}

TEST(FastEngine, CountsStepsPastSixteenBits) {
  const OffsetSpace space(serpentine_maze(401, 400), kFourSteps);
  const Query query{.starts = {0}, .goal = Goal{{401 * 400 - 1}}};
  for (Engine* engine : every_tuning()) {
    const Result result = engine->search(space, query);
    EXPECT_EQ(result.steps, 201 * 399 + 400);  // along 201 rows, and down 400
    EXPECT_EQ(result.path.size(), 201 * 399 + 401);
  }
}

}  // namespace
}  // namespace lab::test
