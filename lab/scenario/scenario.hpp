// A scenario as it was written: plain structs, checked as far as can be without the rule.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/query.hpp"
#include "text/grid_reader.hpp"
#include "text/node.hpp"

namespace lab {

struct StateText {
  std::string text;
  Where where;
};

// The starts, or the goals: named states, or the cells that hold a mark.
struct Endpoints {
  std::vector<StateText> states;
  std::string marks;
  bool several = false;  // whether the marks may stand in any number of cells
  Where where;

  // With those that are written as states, as in [A, B]. They count only on a map.
  std::string all_marks() const;
};

struct Expectation {
  std::optional<std::uint64_t> steps;
  std::optional<bool> unreachable;
  std::optional<std::vector<StateText>> path;
  std::optional<std::vector<std::uint64_t>> layers;
  std::optional<Cost> cost;
  Cost tolerance = 0;  // by which the cost may differ
  // By key, such as "distances" or "regions": its numbers, with -1 for a place not reached.
  std::map<std::string, std::vector<std::int64_t>> numbers;
  Where where;
};

using Symbols = std::vector<std::string>;

// Of entering a cell.
struct SymbolCosts {
  std::map<std::string, Cost> by_symbol;
  bool numbers = false;  // each number on the map is its own cell's cost
  Where where;
};

// All that a rule is set up from. Cases that share a setting share one set-up.
struct Setting {
  enum class MapKind { kWritten, kJudgeInput, kMade };

  std::map<std::string, Node> params;
  std::shared_ptr<const WrittenGrid> map;  // null when there is none
  MapKind map_kind = MapKind::kWritten;    // a made map, from `size` or `generate`, is '.' and '#'
  std::optional<Symbols> walls, floor;
  std::string marks;  // declared for starts or goals; they stay open cells if those are overridden
  int origin = 0;
  bool chess = false;  // the judge spells cells as e2
  std::optional<SymbolCosts> costs;
  std::string target_marks;  // they are floor, unless they are something else
};

struct Case {
  std::string name;
  Where where;
  std::shared_ptr<const Setting> setting = std::make_shared<Setting>();
  std::optional<Endpoints> start, goal;  // when absent: the marks S and E, or else the rule's own
  bool walled_ends = false;  // whether a start or goal on a wall means no route, and not bad input
  std::string walled_end;    // "start" or "goal", if that holds for only one of them
  std::uint64_t max_depth = kNoDepthLimit;
  std::shared_ptr<const Expectation> expect;
  std::optional<Algorithm> algorithm;  // when absent: dijkstra if moves have costs, else bfs
  Ask ask = Ask::kRoute;
  std::optional<Endpoints> targets;  // when absent: every place but the walls
  std::uint64_t modulus = 0;
  std::string translated_name;  // where the scenario gives the name in several languages

  // What people read. `name` is for programs, and is the same in every language.
  std::string label() const;
};

struct Scenario {
  std::string name;                        // the file's, without folder or ending
  std::string title, source, description;  // in the spoken language, if the file has that
  std::string english_title;               // by which it is known in every language
  std::string rule_name;                   // a bundled rule, or a path
  Where where, rule_where;
  Case base;                // the keys at the top level, from which each case starts
  std::vector<Case> cases;  // just `base` when the file lists none
  std::optional<Node> judge, assignment;
};

inline constexpr int kScenarioFormat = 1;

// Gives the text of a file that a scenario names; `named_at` is where it does so.
using ReadFile = std::function<Where(const std::string& path, const Where& named_at)>;

// All throw InputError.
Scenario read_scenario(std::string name, const Node& root, const ReadFile& read_file);
// `base`, changed by the keys of a case that `keys` has. It ignores any others.
Case read_case(const Case& base, const Node& keys, const ReadFile& read_file);
const std::vector<std::string>& case_keys();
// Its name, or another that it is known by, such as "A*".
Algorithm read_algorithm(std::string_view name, const Where& where);

}  // namespace lab
