// A teacher's own assignment, with all that makes one hard to carry: a rule with headers of its
// own, a map and a parameter in files, paths that leave the folder, and text that looks like
// markup.
#pragma once

#include <string>

#include "support/lab.hpp"

namespace lab::test {

class CourseTest : public LabTest {
 protected:
  static constexpr const char* kScenario = "课程/week 1/tunnels.yaml";

  void SetUp() override {
    write("课程/common/步.hpp",
          "\xEF\xBB\xBF#pragma once\r\n#include <bfslab/rule.hpp>\r\n"
          "const bfslab::Offsets kSteps = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};\r\n");
    write("课程/week 1/tunnels.cpp", kRule);
    write("课程/common/地图.txt", ".....\n.#...\n....#\n...#.\n");
    write("课程/week 1/one way.csv", "0,4,3,4\n");
    write(kScenario, kKeys);
  }

  // Exports it, and deletes the teacher's folder so that nothing can lean on it.
  Finished export_alone(const std::string& format, const std::string& out) const {
    Finished run = bfslab({"export", kScenario, "--to", format, "--out", out});
    fs::remove_all(folder() / "课程");
    return run;
  }

  // Worked out by hand. The first case has two shortest routes, and the second needs the tunnel.
  static constexpr const char* kInput = "3\n0 0 2 2\n0 3 3 4\n3 4 0 0\n";
  static constexpr const char* kAnswer = "4\n0,0 0,1 0,2 1,2 2,2\n2\n0,3 0,4 3,4\nnone\n";
  static constexpr const char* kTied = "4\n0,0 1,0 2,0 2,1 2,2\n2\n0,3 0,4 3,4\nnone\n";
  static constexpr const char* kThroughTheWall = "4\n0,0 0,1 1,1 1,2 2,2\n2\n0,3 0,4 3,4\nnone\n";
  static constexpr const char* kTooLong = "6\n0,0 0,1 0,2 0,3 1,3 2,3 2,2\n2\n0,3 0,4 3,4\nnone\n";

  static constexpr const char* kRule = R"(#include "../common/步.hpp"
/* Once there was
#include "tunnels.yaml"
*/
#  include "../common/步.hpp"
using namespace std;
#define int long long
struct Tunnels : bfslab::Rule<bfslab::Cell> {
  static inline const bfslab::Params params = {bfslab::integer("tunnels", "From, to").table(4)};
  const vector<int64_t> ends = param("tunnels").integers();
  void moves(Cell from, Moves& out) const {
    for (const auto& step : kSteps) if (map.open(from + step)) out.add(from + step);
    for (size_t i = 0; i < ends.size(); i += 4) {
      Cell to = from;
      to.row = ends[i + 2], to.col = ends[i + 3];
      if (from.row == ends[i] && from.col == ends[i + 1]) out.add(to);
    }
  }
};
BFSLAB_RULE(Tunnels)
)";

  static constexpr const char* kKeys = R"(title: '隧道 "100%" <b>&_{x}\'
description: |
  </p><script>alert(1)</script> \input{secret} costs $5 #1 @INPUT@ ~^
rule: tunnels.cpp
grid_file: ../common/地图.txt
params: {tunnels_file: one way.csv}
cases:
  - {start: [0, 0], goal: [2, 2]}
judge:
  input:
    cases: count
    read:
      - line: {from: cell, goal: cell}
    bind: {start: from}
  output:
    found: "{steps}\n{path}\n"
    path: {each: "{row},{col}", between: " "}
    unreachable: "none\n"
assignment: {max_cases: 20}
)";
};

}  // namespace lab::test
