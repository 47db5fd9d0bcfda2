// A board is one number, whose hexadecimal digits are its tiles. The top left tile is the lowest
// digit, so the board 1 2 3 0 is 0x0321. A number is much quicker to search with than a list.
#include <bfslab/rule.hpp>

#include <algorithm>
#include <cstdlib>

struct SlidingPuzzle : bfslab::Rule<std::uint64_t> {
  static constexpr auto about = "Move the hole, 0, among up to 15 tiles: 1 2 3 4 5 6 7 8 0.";
  static inline const bfslab::Params params = {
      bfslab::integer("cols", "The board's width; 0 for a square").between(0, 16).by_default("0")};
  static constexpr bool reversible = true;

  const int given_cols = static_cast<int>(param("cols").integer());
  int size = 0, cols = 0;  // of the boards that are being searched

  void moves(State board, Moves& out) const {
    const int hole = place_of(0, board);
    if (hole + cols < size) out.add(slide(board, hole + cols, hole), 'D');
    if (hole >= cols) out.add(slide(board, hole - cols, hole), 'U');
    if (hole % cols + 1 < cols) out.add(slide(board, hole + 1, hole), 'R');
    if (hole % cols > 0) out.add(slide(board, hole - 1, hole), 'L');
  }

  // The Manhattan distance: each tile needs a move for each row and column that it is away.
  int estimate(State board, State goal) const {
    int total = 0;
    for (int tile = 1; tile < size; ++tile) {
      const int from = place_of(tile, board), to = place_of(tile, goal);
      total += std::abs(from / cols - to / cols) + std::abs(from % cols - to % cols);
    }
    return total;
  }

  // Only these two know how a board is packed.
  static int tile_at(int place, State board) { return static_cast<int>((board >> 4 * place) % 16); }
  static State placed(int tile, int place) { return static_cast<State>(tile) << 4 * place; }

  static State slide(State board, int from, int hole) {
    const int tile = tile_at(from, board);
    return board - placed(tile, from) + placed(tile, hole);
  }
  static int place_of(int tile, State board) {
    int place = 0;
    while (tile_at(place, board) != tile) ++place;
    return place;
  }
  // The tiles are numbered from 0, so the highest tells how many there are.
  static std::vector<int> tiles_of(State board) {
    std::vector<int> tiles;
    for (int place = 0; place < 16; ++place) tiles.push_back(tile_at(place, board));
    tiles.resize(*std::max_element(tiles.begin(), tiles.end()) + 1);
    return tiles;
  }
  int cols_of(int tiles) const {
    return given_cols > 0 ? given_cols : tiles <= 4 ? 2 : tiles <= 9 ? 3 : 4;
  }

  void prepare(std::vector<State> boards, const std::vector<State>& goals) {
    size = static_cast<int>(tiles_of(boards[0]).size());
    cols = cols_of(size);
    boards.insert(boards.end(), goals.begin(), goals.end());
    for (const State board : boards) {
      if (std::ssize(tiles_of(board)) == size) continue;
      throw std::invalid_argument(format(boards[0]) + " and " + format(board) + " differ in size");
    }
  }

  std::string format(State board) const { return text_of(tiles_of(board)); }

  std::string picture(State board) const {
    std::string text;
    for (int place = 0; place < size; ++place) {
      const int tile = tile_at(place, board);
      if (place > 0) text += place % cols == 0 ? '\n' : ' ';
      if (size > 10 && tile < 10) text += ' ';
      text += tile == 0 ? "." : std::to_string(tile);
    }
    return text;
  }

  State parse(const std::string& text) const {
    std::vector<int> tiles;
    for (const char digit : text) tiles.push_back(digit - '0');  // 123456780 needs no blanks
    if (text.find_first_not_of("0123456789") != std::string::npos)
      tiles = parse_as<std::vector<int>>(text);
    const int count = static_cast<int>(tiles.size()), width = cols_of(count);
    if (count < 2 || count > 16 || (given_cols > 0 ? count % width != 0 : count != width * width)) {
      throw std::invalid_argument("write 4, 9 or 16 numbers, or up to 16 that fill rows of 'cols'");
    }
    State board = 0;
    for (int tile = 0; tile < count; ++tile) {
      const auto place = std::find(tiles.begin(), tiles.end(), tile) - tiles.begin();
      // To translate: "it has no {1}"
      if (place == count) throw std::invalid_argument("it has no " + std::to_string(tile));
      board += placed(tile, static_cast<int>(place));
    }
    return board;
  }
};

BFSLAB_RULE(SlidingPuzzle)
