// The fast engine's searches by costs, tables and regions, against the queue engine. One engine
// answers every question.
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "core/mazes.hpp"
#include "engines/engine.hpp"
#include "support/spaces.hpp"

namespace lab::test {
namespace {

// A graph that lists its edges, or only gives them when asked.
class PricedGraph final : public StateSpace {
 public:
  PricedGraph(Random& random, Cost highest) {
    const std::uint64_t states = 1 + random.below(random.percent(50) ? 8 : 300);
    const Cost lowest = random.below(2);
    for (State from = 0; from < states; ++from) {
      for (auto n = random.below(6); n > 0; --n) {
        to_.push_back(random.below(states));
        costs_.push_back(lowest + random.below(highest + 1 - lowest));
      }
      first_.push_back(to_.size());
    }
    Facts facts{.id_bound = states, .has_costs = true};
    if (random.percent(60)) facts.edges = {first_, to_, costs_};
    declare(facts);
  }

  std::span<const State> successors(State from, std::vector<State>& buffer) const override {
    return buffer = {to_.begin() + first_[from], to_.begin() + first_[from + 1]};
  }
  std::span<const CostedMove> costed_moves(State from,
                                           std::vector<CostedMove>& buffer) const override {
    buffer.clear();
    for (auto i = first_[from]; i < first_[from + 1]; ++i) buffer.push_back({to_[i], costs_[i]});
    return buffer;
  }

 private:
  std::vector<std::uint32_t> first_ = {0}, to_;
  std::vector<Cost> costs_;
};

// Each offset has a cost from each symbol, and the map may charge for the cell entered too.
class PricedMap final : public StateSpace {
 public:
  PricedMap(Random& random, Cost highest) : StateSpace(random_board(random, highest)) {
    Facts facts{.id_bound = board().grid->size(),
                .states_are_cells = true,
                .has_costs = true,
                .ids_are_indices = true,
                .offsets_in_order = true};
    const auto length = [&] { return static_cast<int>(random.between(-2, 2)); };
    if (random.percent(70)) facts.offsets = kFourSteps;
    for (auto n = random.below(5) + (facts.offsets.empty() ? 1 : 0); n > 0; --n)
      facts.offsets.push_back({length() / 2, length(), length()});
    const auto share_of_free = static_cast<int>(random.below(40));
    for (const char symbol : kSymbols) {
      for (std::size_t i = 0; i < facts.offsets.size(); ++i)
        prices_[symbol].push_back(random.percent(share_of_free) ? 0 : 1 + random.below(highest));
    }
    tells_costs_ = random.percent(90);
    declare(facts);
  }

  std::span<const CostedMove> costed_moves(State from,
                                           std::vector<CostedMove>& buffer) const override {
    const Grid& grid = *board().grid;
    buffer.clear();
    for (std::size_t i = 0; i < facts().offsets.size(); ++i) {
      const Cell to = grid.cell(from) + facts().offsets[i];
      if (!board().open(to)) continue;
      const bool charged = board().costs && grid.index(to) != from;
      const Cost times = charged ? board().costs->at(grid, grid.index(to)) : 1;
      buffer.push_back({grid.index(to), prices_.at(grid.codes[from])[i] * times});
    }
    return buffer;
  }
  std::span<const State> successors(State from, std::vector<State>& buffer) const override {
    std::vector<CostedMove> moves;
    buffer.clear();
    for (const CostedMove move : costed_moves(from, moves)) buffer.push_back(move.to);
    return buffer;
  }
  std::vector<Cost> offset_costs(std::uint8_t code) const override {
    EXPECT_NE(code, '#');
    return tells_costs_ ? prices_.at(static_cast<char>(code)) : std::vector<Cost>();
  }
  std::optional<Cell> cell_of(State state) const override { return board().grid->cell(state); }
  std::optional<State> state_at(Cell cell) const override { return board().grid->index(cell); }

 private:
  static constexpr std::string_view kSymbols = "abcdefg#";

  static Board random_board(Random& random, Cost highest) {
    const auto side = [&](int most) { return static_cast<int>(random.between(1, most)); };
    Grid grid = Grid::filled(random.percent(20) ? side(3) : 1, side(20), side(40), 'a');
    for (char& code : grid.codes) code = kSymbols[random.below(kSymbols.size())];
    Board board{.grid = std::make_shared<Grid>(std::move(grid)), .dimensions = 3};
    board.is_wall['#'] = 1;
    if (random.percent(30)) {
      CellCosts costs;
      for (const char symbol : kSymbols) costs.by_code[symbol] = random.below(highest + 1);
      board.costs = std::make_shared<CellCosts>(costs);
    }
    return board;
  }

  std::map<char, std::vector<Cost>> prices_;
  bool tells_costs_ = true;
};

// GoogleTest would print only the first few.
std::string text_of(const std::vector<std::uint64_t>& numbers) {
  std::string text = "\n";
  for (const std::uint64_t number : numbers) text += std::to_string(number) + " ";
  return text;
}

// All that a result says, or the error in its place.
std::string outcome_on(Engine& engine, const StateSpace& space, const Query& query) {
  try {
    const Result result = engine.search(space, query);
    const bool is_whole = !query.goal && result.status != Status::kLimit;
    const bool has_table = query.ask != Ask::kRegions || query.wants_path;
    const bool has_steps = query.wants_steps || query.wants_path || result.steps == 0U;
    return testing::PrintToString(
               std::tuple(name_of(result.status), result.cost,
                          has_steps ? result.steps : std::nullopt, is_whole ? result.visited : 0,
                          is_whole && query.ask != Ask::kRegions ? result.farthest() : 0,
                          result.summary ? result.summary->total : 0)) +
           text_of(query.wants_path ? result.path : std::vector<State>()) +
           text_of(is_whole ? result.layers : std::vector<State>()) +
           text_of(has_table ? result.table : std::vector<State>()) + text_of(result.region_sizes);
  } catch (const CostError& error) {
    return error.what();
  }
}

void hold_to_the_queue(const StateSpace& space, Random& random) {
  static const std::unique_ptr<Engine> fast = make_fast_engine();
  const auto some_states = [&] {
    std::vector<State> states(random.percent(60) ? 1 : random.between(2, 5));
    for (State& state : states) state = random.below(*space.facts().id_bound);
    return states;
  };
  for (const Algorithm algorithm : {Algorithm::kBfs, Algorithm::kZeroOne, Algorithm::kDijkstra}) {
    Query query{.starts = some_states(), .wants_path = random.percent(40), .algorithm = algorithm};
    query.wants_steps = random.percent(20);
    if (random.percent(50)) {
      query.goal = Goal{some_states()};
      std::sort(query.goal->states.begin(), query.goal->states.end());
    } else if (algorithm == Algorithm::kBfs && random.percent(50)) {
      query.ask = Ask::kRegions;
      query.starts.clear();
    } else {
      query.ask = random.pick(std::vector{Ask::kRoute, Ask::kDistances, Ask::kEverything});
    }
    if (query.wants_table() && random.percent(30)) {
      const std::vector<State> targets = some_states();
      query.targets = std::make_shared<std::vector<Place>>(targets.begin(), targets.end());
    }
    if ((query.uses_costs() || query.wants_table()) && random.percent(10))
      query.max_states = 1 + random.below(100);
    if (random.percent(5)) query.max_depth = random.below(3);
    const std::string expected = outcome_on(*make_queue_engine(), space, query);
    const std::string found = outcome_on(*fast, space, query);
    // Without a route, the search may end before it meets a move that zero-one refuses.
    if (expected.starts_with("zero-one needs") && query.goal && found != expected) {
      query.algorithm = Algorithm::kDijkstra;
      RC_ASSERT(found == outcome_on(*make_queue_engine(), space, query));
    } else if (!found.starts_with("zero-one needs") || !expected.starts_with("zero-one needs")) {
      RC_ASSERT(found == expected);
    }
  }
}

Random seeded_for_costs() {
  return Random(
      *rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>())).as("seed"));
}

RC_GTEST_PROP(FastCosts, AgreeOnGraphs, ()) {
  Random random = seeded_for_costs();
  for (const Cost highest : {Cost{1}, Cost{3}, Cost{200}, Cost{1} << 40, kMostCost / 3}) {
    hold_to_the_queue(PricedGraph(random, highest), random);
  }
}

RC_GTEST_PROP(FastCosts, AgreeOnMaps, ()) {
  Random random = seeded_for_costs();
  for (const Cost highest : {1, 1, 1, 9, 100'000}) {
    hold_to_the_queue(PricedMap(random, highest), random);
  }
}

}  // namespace
}  // namespace lab::test
