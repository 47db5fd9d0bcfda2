// A state packs the tiles into 64 bits, four bits each, with the top left one lowest.
#include <bfslab/rule.hpp>

#include <algorithm>
#include <bit>

struct SlidingPuzzle : bfslab::Rule<std::uint64_t> {
  static constexpr auto about = "Move the hole, 0, among up to 15 tiles: 1 2 3 4 5 6 7 8 0.";
  static inline const bfslab::Params params = {
      bfslab::integer("cols", "The board's width; 0 for a square").between(0, 16).by_default("0")};
  static constexpr bool reversible = true;

  const int given_cols = static_cast<int>(param("cols").integer());

  static State tile(State board, int place) { return board >> 4 * place & 15; }
  static int hole_of(State board) {  // the lowest four bits that are all 0
    return std::countr_zero(~(board | board >> 1 | board >> 2 | board >> 3) & 0x1111111111111111) /
           4;
  }
  static int size_of(State board) {
    return std::max(16 - std::countl_zero(board) / 4, hole_of(board) + 1);
  }
  int cols_of(int size) const { return given_cols > 0 ? given_cols : 2 + (size > 4) + (size > 9); }

  void moves(State board, Moves& out) const {
    const int hole = hole_of(board), size = size_of(board), cols = cols_of(size), col = hole % cols;
    const auto swapped_with = [&](int place) {
      return board ^ tile(board, place) << 4 * place ^ tile(board, place) << 4 * hole;
    };
    if (hole + cols < size) out.add(swapped_with(hole + cols), 'D');
    if (hole >= cols) out.add(swapped_with(hole - cols), 'U');
    if (col + 1 < cols) out.add(swapped_with(hole + 1), 'R');
    if (col > 0) out.add(swapped_with(hole - 1), 'L');
  }

  static std::string format(State board) {
    std::string text = std::to_string(tile(board, 0));
    for (int i = 1; i < size_of(board); ++i) text += ' ' + std::to_string(tile(board, i));
    return text;
  }

  std::string picture(State board) const {
    std::string text;
    for (int i = 0, size = size_of(board); i < size; ++i) {
      if (i > 0) text += i % cols_of(size) == 0 ? '\n' : ' ';
      if (size > 10 && tile(board, i) < 10) text += ' ';
      text += tile(board, i) == 0 ? "." : std::to_string(tile(board, i));
    }
    return text;
  }

  State parse(const std::string& text) const {
    std::vector<int> tiles;
    for (const char digit : text) tiles.push_back(digit - '0');  // 123456780 needs no blanks
    if (text.find_first_not_of("0123456789") != std::string::npos)
      tiles = parse_as<std::vector<int>>(text);
    const int size = static_cast<int>(tiles.size()), cols = cols_of(size);
    if (size < 2 || size > 16 || (given_cols > 0 ? size % cols != 0 : size != cols * cols)) {
      throw std::invalid_argument("write 4, 9 or 16 numbers, or up to 16 that fill rows of 'cols'");
    }
    State board = 0;
    for (int n = 0; n < size; ++n) {
      const auto place = std::find(tiles.begin(), tiles.end(), n) - tiles.begin();
      if (place == size) throw std::invalid_argument("it has no " + std::to_string(n));
      board |= static_cast<State>(n) << 4 * place;
    }
    return board;
  }

  static void prepare(std::vector<State> boards, const std::vector<State>& goals) {
    boards.insert(boards.end(), goals.begin(), goals.end());
    for (const State board : boards) {
      if (size_of(board) == size_of(boards[0])) continue;
      throw std::invalid_argument(format(boards[0]) + " and " + format(board) + " differ in size");
    }
  }
};

BFSLAB_RULE(SlidingPuzzle)
