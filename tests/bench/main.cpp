// The benchmarks on maps and on a puzzle; those on graphs are in graphs.cpp.
#include <benchmark/benchmark.h>

#include "baselines.hpp"
#include "core/mazes.hpp"
#include "engines/fast/fast_engine.hpp"
#include "engines/fast/vector_kernels.hpp"
#include "loader/rule_loader.hpp"
#include "loader/scenario_loader.hpp"
#include "scenario/binder.hpp"
#include "system/memory.hpp"
#include "work.hpp"

namespace lab::bench {
namespace {

struct Trip {
  Cell start, goal;
};

// A map, its rule, and the trips to make on it.
struct Course {
  std::shared_ptr<const Grid> grid;
  std::vector<Trip> trips;
  // Taken in turns, so that an engine cannot keep what it made of the map from the round before.
  std::array<std::shared_ptr<const RuleSpace>, 2> spaces;

  Course(const std::string& rule, Grid map, std::vector<Trip> asked)
      : grid(std::make_shared<Grid>(std::move(map))), trips(std::move(asked)) {
    const Setting setting{.map = std::make_shared<WrittenGrid>(WrittenGrid{grid}),
                          .map_kind = Setting::MapKind::kMade};
    const Case one{.setting = std::make_shared<Setting>(setting),
                   .start = Endpoints{.states = {{"top_left"}}}};
    for (auto& space : spaces) space = Binder(load_rule(rule, {}, {})).bind(one).space;
  }
};

Job job_of(const Course& course, Solver solver) {
  return [&course, solve = std::move(solver)] {
    std::int64_t sum = 0;
    for (const Trip trip : course.trips) sum += solve(trip.start, trip.goal);
    return sum;
  };
}

Job job_of(const Course& course, std::shared_ptr<Engine> used, bool wants_path) {
  return [&course, engine = std::move(used), wants_path, round = 0]() mutable {
    const StateSpace& space = *course.spaces[++round % 2];
    std::int64_t sum = 0;
    for (const Trip trip : course.trips) {
      const Query query{.starts = {*space.state_at(trip.start)},
                        .goal = Goal{{*space.state_at(trip.goal)}},
                        .wants_path = wants_path};
      sum += static_cast<std::int64_t>(engine->search(space, query).steps.value_or(-1));
    }
    return sum;
  };
}

void add_contenders(Work work, Solver (*tutorial)(const Grid&),
                    const std::function<Course()>& make) {
  const auto course = made_once(make);
  const auto add = [&](const std::string& name, const std::function<Job(const Course&)>& make_job) {
    work.add(
        name, [=] { course(); }, [=] { return make_job(course()); });
  };
  add("tutorial", [=](const Course& c) { return job_of(c, tutorial(*c.grid)); });
  add("boost_csr",
      [](const Course& c) { return job_of(c, boost_csr(*c.grid, c.spaces[0]->facts().offsets)); });
  add("lemon", [](const Course& c) {
    return job_of(c, lemon_static(*c.grid, c.spaces[0]->facts().offsets));
  });
  add("queue", [](const Course& c) { return job_of(c, make_queue_engine(), true); });
  add("fast", [](const Course& c) { return job_of(c, make_fast_engine(), false); });
  add("fast_with_path", [](const Course& c) { return job_of(c, make_fast_engine(), true); });
  for (std::size_t i = 1; i < fast::supported_kernels().size(); ++i) {
    add("fast_on_" + std::string(fast::supported_kernels()[i].name),
        [=](const Course& c) { return job_of(c, fast::make_tuned_engine({.kernels = i}), false); });
  }
}

Grid maze_of(const std::string& shape, int side) {
  Random random(1);
  if (shape == "maze") return carved_maze(side, side, random);
  if (shape == "serpentine") return serpentine_maze(side, side);
  for (;;) {
    Grid grid = scattered_maze(side, side, shape == "walls" ? 28 : 0, random);
    if (tutorial_four_steps(grid)({}, {0, side - 1, side - 1}) >= 0) return grid;
  }
}

void add_mazes() {
  for (const std::string shape : {"walls", "open", "maze", "serpentine"}) {
    for (const int side : {10, 100, 1000, 4096}) {
      add_contenders(
          Work(shape + "/" + std::to_string(side), side * side), tutorial_four_steps, [=] {
            return Course("grid4", maze_of(shape, side), {{{}, {0, side - 1, side - 1}}});
          });
    }
  }
}

void add_knights() {
  for (const int side : {8, 301, 1000}) {
    add_contenders(Work("knight/" + std::to_string(side), 0), tutorial_knight, [=] {
      Grid board = Grid::filled(1, side, side, '.');
      Random random(1);
      std::vector<Trip> trips(100);
      for (Trip& trip : trips) {
        trip = {board.cell(random.below(board.size())), board.cell(random.below(board.size()))};
      }
      return Course("knight", std::move(board), std::move(trips));
    });
  }
}

// The other questions about a map of 1000 by 1000. `figure` picks what is compared from a result.
void add_question(const std::string& name, const std::function<Course()>& make, const Query& query,
                  std::int64_t (*tutorial)(const Grid&), std::uint64_t (*figure)(const Result&)) {
  const auto course = made_once(make);
  Work work(name + "/1000", 1e6);
  work.add("tutorial", course, [=] { return [=] { return tutorial(*course().grid); }; });
  for (const std::string engine_name : {"queue", "fast"}) {
    work.add(engine_name, course, [=]() -> Job {
      return [=, engine = std::shared_ptr(make_engine(engine_name)), result = Result(),
              round = 0]() mutable {
        result = engine->search(*course().spaces[++round % 2], query);
        return figure(result);
      };
    });
  }
}

void add_questions() {
  add_question(
      "table", [] { return Course("knight", Grid::filled(1, 1000, 1000, '.'), {}); },
      {.starts = {0}, .ask = Ask::kDistances}, tutorial_knight_table,
      [](const Result& result) { return result.summary.value().total; });
  const auto rooms = [] {
    Random random(1);
    return Course("grid4", scattered_maze(1000, 1000, 40, random), {});
  };
  add_question(
      "regions", rooms, {.wants_path = false, .ask = Ask::kRegions},
      [](const Grid& grid) { return tutorial_regions(grid); },
      [](const Result& result) -> std::uint64_t { return result.region_sizes.size(); });
  const auto lake = [] {
    Random random(1);
    Grid grid = Grid::filled(1, 1000, 1000, '0');
    for (char& code : grid.codes) code = static_cast<char>('0' + random.below(8));
    return Course("currents", std::move(grid), {});
  };
  add_question(
      "zero_one", lake,
      {.starts = {0},
       .goal = Goal{{999'999}},
       .wants_path = false,
       .algorithm = Algorithm::kZeroOne,
       .wants_steps = false},
      [](const Grid& grid) {
        return tutorial_currents(grid)({}, {0, 999, 999});
      },
      [](const Result& result) { return result.cost.value(); });
}

// Each round has a new engine, and so pays for its memory as the baseline does.
void add_puzzle() {
  Work work("puzzle/8", 0);
  work.add(
      "string_map", [] {}, [] { return count_puzzle_with_strings; });
  for (const std::string name : {"queue", "fast"}) {
    work.add(
        name, [] {},
        [name]() -> Job {
          const LoadedScenario census = load_scenario("eight-puzzle-census");
          return [name, problem = Binder(census.rule).bind(census.base)] {
            return make_engine(name)->search(*problem.space, problem.query).visited;
          };
        });
  }
}

}  // namespace
}  // namespace lab::bench

int main(int argc, char** argv) {
  lab::prefer_huge_pages();  // as solve does, and for every contender alike
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  lab::bench::add_mazes();
  lab::bench::add_knights();
  lab::bench::add_questions();
  lab::bench::add_puzzle();
  lab::bench::add_graphs();
  benchmark::RunSpecifiedBenchmarks();
  return lab::bench::any_wrong_answer ? 1 : 0;
}
