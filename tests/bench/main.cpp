// Times each kind of work on each contender. Names read work/size/contender, and each work's
// baseline runs first: `ratio` compares with it, and every answer is held to its answer.
#include <benchmark/benchmark.h>
#include <malloc.h>

#include <chrono>

#include "baselines.hpp"
#include "core/mazes.hpp"
#include "engines/fast/fast_engine.hpp"
#include "engines/fast/vector_kernels.hpp"
#include "loader/rule_loader.hpp"
#include "loader/scenario_loader.hpp"
#include "scenario/binder.hpp"

namespace lab::bench {
namespace {

// Does the work once, and returns a number that sums up its answers.
using Job = std::function<std::int64_t()>;

struct Baseline {
  std::optional<std::int64_t> answer;
  std::optional<double> seconds;  // its quickest so far
};

bool any_wrong_answer = false;

double heap_bytes() {
  const auto heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd);
}

class Work {
 public:
  Work(std::string name, double cells) : name_(std::move(name)), cells_(cells) {}

  // `prepare` makes what the contenders share, and so does not count as this one's memory.
  void add(const std::string& contender, const std::function<void()>& prepare,
           const std::function<Job()>& make_job) {
    const auto measure = [=, *this](benchmark::State& state) {
      prepare();
      time(make_job, state);
    };
    benchmark::RegisterBenchmark((name_ + "/" + contender).c_str(), measure)
        ->Unit(benchmark::kMicrosecond);
    has_baseline_ = true;
  }

 private:
  void time(const std::function<Job()>& make_job, benchmark::State& state) const {
    const double heap_before = heap_bytes();
    const Job job = make_job();
    const std::int64_t answer = job();
    const double bytes = heap_bytes() - heap_before;
    if (answer != baseline_->answer.value_or(answer)) {
      any_wrong_answer = true;
      return state.SkipWithError("its answer is not the baseline's");
    }
    baseline_->answer = answer;

    const auto began = std::chrono::steady_clock::now();
    for ([[maybe_unused]] auto round : state) benchmark::DoNotOptimize(job());
    const std::chrono::duration<double> all = std::chrono::steady_clock::now() - began;
    const double seconds = all.count() / static_cast<double>(state.iterations());

    std::optional<double>& best = baseline_->seconds;
    if (!has_baseline_) best = std::min(seconds, best.value_or(seconds));
    if (best) state.counters["ratio"] = *best / seconds;
    if (cells_ == 0) return;
    state.counters["ns_a_cell"] = 1e9 * seconds / cells_;
    state.counters["kept_bytes_a_cell"] = bytes / cells_;
  }

  std::string name_;
  double cells_;
  bool has_baseline_ = false;
  std::shared_ptr<Baseline> baseline_ = std::make_shared<Baseline>();
};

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
  // Made only when it is first needed, since a large one takes a second.
  const auto course = [make, made = std::make_shared<std::optional<Course>>()]() -> const Course& {
    return *made ? **made : made->emplace(make());
  };
  const auto add = [&](const std::string& name, const std::function<Job(const Course&)>& make_job) {
    work.add(
        name, [=] { course(); }, [=] { return make_job(course()); });
  };
  add("tutorial", [=](const Course& c) { return job_of(c, tutorial(*c.grid)); });
  add("boost_csr",
      [](const Course& c) { return job_of(c, boost_csr(*c.grid, c.spaces[0]->facts().offsets)); });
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
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  lab::bench::add_mazes();
  lab::bench::add_knights();
  lab::bench::add_puzzle();
  benchmark::RunSpecifiedBenchmarks();
  return lab::bench::any_wrong_answer ? 1 : 0;
}
