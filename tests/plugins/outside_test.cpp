// Answers that nobody here computed: judges' data, word ladders, a graph and MovingAI's mazes.
#include <nlohmann/json.hpp>
#include <sstream>

#include "support/lab.hpp"
#include "text/strings.hpp"

namespace lab::test {
namespace {

using nlohmann::json;
using Lines = std::vector<std::string>;

Lines lines_of(const std::string& text) {
  Lines lines;
  for (const std::string_view line : split(text, "\r\n")) lines.emplace_back(trim(line));
  return lines;
}

class Outside : public LabTest {
 protected:
  void SetUp() override { SKIP_WITHOUT_OUTSIDE_DATA(); }

  static fs::path data(const std::string& name) { return *outside_data() / "data" / name; }

  json cases_of(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), {"run", "--json"});
    const Finished run = bfslab(arguments);
    EXPECT_EQ(run.status, 0) << run.err;
    return json::parse(run.out)["cases"];
  }
};

// Whether the letters lead from A to B over open cells.
bool walks_the_labyrinth(const Lines& input, const std::string& route) {
  const Lines map(input.begin() + 1, input.end());
  std::size_t row = 0;
  while (!contains(map[row], 'A')) ++row;
  std::size_t col = map[row].find('A');
  for (const char move : route) {
    row += (move == 'D') - (move == 'U');
    col += (move == 'R') - (move == 'L');
    if (map.at(row).at(col) == '#') return false;
  }
  return map[row][col] == 'B';
}

// Whether the operations leave the wanted amount in a pot.
bool measures_the_water(const Lines& input, const Lines& operations) {
  int size[2] = {}, pot[2] = {}, wanted = 0;
  std::istringstream(input[0]) >> size[0] >> size[1] >> wanted;
  for (const std::string& operation : operations) {
    const int i = operation.at(5) == '1' ? 0 : 1,
              poured = std::min(pot[i], size[1 - i] - pot[1 - i]);
    if (operation.starts_with("FILL(")) pot[i] = size[i];
    if (operation.starts_with("DROP(")) pot[i] = 0;
    if (operation == "POUR(1,2)" || operation == "POUR(2,1)")
      pot[i] -= poured, pot[1 - i] += poured;
  }
  return pot[0] == wanted || pot[1] == wanted;
}

// Two problems accept any shortest route, so theirs is replayed and not compared.
bool is_another_shortest_route(const std::string& problem, const Lines& input, const Lines& ours,
                               const Lines& theirs) {
  if (ours.size() != theirs.size() || ours[0] != theirs[0]) return false;
  if (problem == "poj3414") return measures_the_water(input, {ours.begin() + 1, ours.end()});
  return problem == "cses1193" && ours[1] == theirs[1] && ours[2].size() == theirs[2].size() &&
         walks_the_labyrinth(input, ours[2]);
}

TEST_F(Outside, SolveGivesEveryJudgesAnswer) {
  int files = 0;
  for (const auto& file : fs::recursive_directory_iterator(data("judge"))) {
    if (file.path().extension() != ".in") continue;
    const std::string problem = file.path().parent_path().filename(), input = read_bytes(file);
    const Finished run = bfslab({"solve", problem}, input);
    const Lines ours = lines_of(run.out);
    const Lines theirs = lines_of(read_bytes(fs::path(file).replace_extension(".ans")));
    EXPECT_EQ(run.status, 0) << run.err;
    EXPECT_TRUE(ours == theirs || is_another_shortest_route(problem, lines_of(input), ours, theirs))
        << file.path();
    ++files;
  }
  EXPECT_GE(files, 31);
}

TEST_F(Outside, SolveGivesEveryJudgesTablesAndCosts) {
  int files = 0;
  for (const auto& file : fs::recursive_directory_iterator(data("questions"))) {
    const std::string problem = file.path().parent_path().filename();
    if (file.path().extension() != ".in" || problem == "cses1194") continue;  // that is not bundled
    const std::string answer = read_bytes(fs::path(file).replace_extension(".ans"));
    for (const char* engine : {"queue", "boost", "fast"}) {
      const Finished run = bfslab({"solve", problem, "--engine", engine}, read_bytes(file));
      EXPECT_EQ(split(run.out, " \n"), split(answer, " \r\n")) << file.path() << engine << run.err;
    }
    ++files;
  }
  EXPECT_GE(files, 51);
}

TEST_F(Outside, WordLaddersHaveThePublishedLengths) {
  write("s.yaml",
        "rule: word-ladder\nparams:\n  words_file: " + data("words/sgb-words.txt").string());
  std::istringstream ladders(read_bytes(data("words/ladders.txt")));
  int count = 0, steps = 0;
  for (std::string from, to; ladders >> from >> to >> steps; ++count) {
    const json found = cases_of({"s.yaml", "--start", from, "--goal", to, "--repeat", "1"})[0];
    EXPECT_EQ(found["steps"], steps < 0 ? json() : json(steps)) << from;
  }
  EXPECT_EQ(count, 7);
}

TEST_F(Outside, TheKarateClubHasThePublishedEccentricities) {
  std::string scenario =
      "rule: graph\nparams:\n  edges_file: " + data("graphs/karate.edges").string() + "\ncases:\n";
  std::istringstream table(read_bytes(data("graphs/karate.eccentricity")));
  std::vector<std::size_t> published, found;
  for (std::size_t vertex = 0, eccentricity = 0; table >> vertex >> eccentricity;) {
    scenario += "  - start: " + std::to_string(vertex) + "\n";
    published.push_back(eccentricity);
  }
  for (const json& one : cases_of({write("s.yaml", scenario)})) {
    found.push_back(one["layers"].size() - 1);
  }
  EXPECT_EQ(found.size(), 34);
  EXPECT_EQ(found, published);
}

class MovingAi : public Outside {
 protected:
  // The lengths that every `stride`-th query of the file states, and the steps that we find.
  std::vector<std::pair<double, json>> sample(const std::string& queries, const std::string& map,
                                              std::size_t stride) const {
    const Lines lines = lines_of(read_bytes(data("movingai/" + queries)));
    std::string text = lines[0] + "\n";
    std::vector<std::pair<double, json>> answers;
    for (std::size_t i = 1; i < lines.size(); i += stride) {
      text += lines[i] + "\n";
      answers.emplace_back(std::stod(lines[i].substr(lines[i].find_last_of(" \t"))), json());
    }
    fs::copy_file(data("movingai/" + map), folder() / map);
    const json cases = cases_of({write(queries, text), "--no-path"});
    EXPECT_EQ(cases.size(), answers.size());
    for (std::size_t i = 0; i < answers.size(); ++i) answers[i].second = cases.at(i)["steps"];
    return answers;
  }
};

TEST_F(MovingAi, InAMazeTheOctileLengthIsOurSteps) {
  for (const auto& [length, steps] :
       sample("maze-128-128-1-random-1.scen", "maze-128-128-1.map", 5)) {
    EXPECT_EQ(steps, length);
  }
  for (const auto& [length, steps] : sample("maze512-1-0.map.scen", "maze512-1-0.map", 600)) {
    EXPECT_EQ(steps, length);
  }
}

// A diagonal that cuts no corner is two of our steps, and costs the square root of 2.
TEST_F(MovingAi, ElsewhereTheOctileLengthBoundsOurSteps) {
  for (const std::string map : {"arena.map", "Berlin_0_256.map"}) {
    for (const auto& [length, steps] : sample(map + ".scen", map, 10)) {
      EXPECT_GE(steps, length - 0.001);
      EXPECT_LE(steps, length * 1.4143);
    }
  }
}

}  // namespace
}  // namespace lab::test
