// With the down-back-left corner held still, a cube is an order of the other seven corners and a
// twist of each. A turn changes the two independently, so two small tables hold every move, and
// the states are the numbers below 7! * 3^6 with no gap.
#include <bfslab/rule.hpp>

#include <algorithm>
#include <array>

using Seven = std::array<int, 7>;  // a number for each corner's place

constexpr std::string_view kFaces = "URF";
constexpr std::string_view kCorners[] = {"URF", "UFL", "ULB", "UBR", "DFR", "DLF", "DRB"};
// For a clockwise turn of each face: the place that each corner comes from, and its added twist.
constexpr Seven kFrom[] = {{3, 0, 1, 2, 4, 5, 6}, {4, 1, 2, 0, 6, 5, 3}, {1, 5, 2, 3, 0, 4, 6}};
constexpr Seven kTwist[] = {{0, 0, 0, 0, 0, 0, 0}, {2, 0, 0, 1, 1, 0, 2}, {1, 2, 0, 0, 2, 1, 0}};

// Every order of the corners, or every twist of them, numbered in sorted order.
struct Table {
  std::vector<Seven> all;
  std::vector<std::array<unsigned, 3>> turned;  // by number, then face

  explicit Table(bool twists) {
    Seven row = {0, 1, 2, 3, 4, 5, 6};
    for (int n = 0; n < (twists ? 729 : 5040); ++n) {
      all.push_back(twists ? twist_numbered(n) : row);
      std::next_permutation(row.begin(), row.end());
    }
    for (const Seven& before : all) {
      turned.emplace_back();
      for (int face = 0; face < 3; ++face) {
        for (int i = 0; i < 7; ++i) {
          row[i] = twists ? (before[kFrom[face][i]] + kTwist[face][i]) % 3 : before[kFrom[face][i]];
        }
        turned.back()[face] = number_of(row);
      }
    }
  }

  // Six digits in base 3, and a seventh that makes the sum a whole number of full twists.
  static Seven twist_numbered(int n) {
    Seven twist{};
    for (int i = 5; i >= 0; --i, n /= 3) {
      twist[i] = n % 3;
      twist[6] = (twist[6] + 3 - twist[i]) % 3;
    }
    return twist;
  }

  unsigned number_of(const Seven& row) const {
    const auto found = std::lower_bound(all.begin(), all.end(), row);
    if (found == all.end() || *found != row) throw std::invalid_argument("no turns lead to it");
    return static_cast<unsigned>(found - all.begin());
  }
};

struct PocketCube : bfslab::Rule<unsigned> {
  static constexpr auto about = "A 2x2x2 cube. A state is 'solved', or turns from there: R U2 F'.";
  static inline const bfslab::Params params = {
      bfslab::text("metric", "Whether a half turn is one move, or only a quarter turn is")
          .one_of("half quarter")
          .by_default("half")};
  static constexpr bool reversible = true;

  const bool half_turns = param("metric").text() == "half";
  const Table orders{false}, twists{true};

  State turn(State cube, std::size_t face) const {
    return orders.turned[cube / 729][face] * 729 + twists.turned[cube % 729][face];
  }

  void moves(State cube, Moves& out) const {
    for (std::size_t face = 0; face < 3; ++face) {
      const State once = turn(cube, face), twice = turn(once, face);
      out.add(once, kFaces[face]);
      if (half_turns) out.add(twice, kFaces[face], '2');
      out.add(turn(twice, face), kFaces[face], '\'');
    }
  }

  static std::vector<State> starts() { return {0}; }
  static std::uint64_t id_bound() { return std::uint64_t{5040} * 729; }

  // A corner is spelt from the sticker that faces up or down, clockwise.
  static std::string spell(int corner, int twist) {
    return (std::string(kCorners[corner]) += kCorners[corner]).substr(3 - twist, 3);
  }

  std::string format(State cube) const {
    if (cube == 0) return "solved";
    std::vector<std::string> corners(7);
    for (int i = 0; i < 7; ++i) {
      corners[i] = spell(orders.all[cube / 729][i], twists.all[cube % 729][i]);
    }
    return text_of(corners);
  }

  State parse(const std::string& text) const {
    const auto words = parse_as<std::vector<std::string>>(text == "solved" ? "" : text);
    if (words.size() == 7 && words[0].size() == 3) return from_corners(words);
    State cube = 0;
    for (const std::string& word : words) {
      const std::size_t face = kFaces.find(word[0]);
      const std::string amount = word.substr(1);
      const int turns = amount.empty() ? 1 : amount == "2" ? 2 : amount == "'" ? 3 : 0;
      if (face == std::string::npos || turns == 0) {
        throw std::invalid_argument("write 'solved', or turns of U, R and F, such as R U2 F'");
      }
      for (int i = 0; i < turns; ++i) cube = turn(cube, face);
    }
    return cube;
  }

  State from_corners(const std::vector<std::string>& words) const {
    Seven order{}, twist{};
    for (int i = 0; i < 7; ++i) {
      int n = 0;
      while (n < 21 && spell(n / 3, n % 3) != words[i]) ++n;
      if (n == 21) throw std::invalid_argument("'" + words[i] + "' is no corner that moves");
      order[i] = n / 3;
      twist[i] = n % 3;
    }
    return orders.number_of(order) * 729 + twists.number_of(twist);
  }
};

BFSLAB_RULE(PocketCube)
