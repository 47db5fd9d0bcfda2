#include "grading/explain/reading.hpp"

#include <algorithm>

#include "grading/explain/tokens.hpp"
#include "judge/answer_writer.hpp"
#include "judge/checker.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace lab::grading {
namespace {

using Route = Reading::Route;
using Span = std::span<const std::string>;

constexpr std::size_t kMostTokens = 40'000;
constexpr std::size_t kMostTokensSkipped = 2000;

bool is_route(const judge::Piece& piece) { return piece.route() != nullptr; }

bool nearly_equal(const Tokens& a, const Tokens& b) {
  const auto head = std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin();
  const auto tail = std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend()).first - a.rbegin();
  return a == b || (a.size() > 5 && head + tail + 2 >= std::max(std::ssize(a), std::ssize(b)));
}

// Where moves are called "+" and "*", such signs count as letters do.
std::string signs_in_moves(const Problem& problem) {
  for (const State start : problem.query.starts) {
    for (const Move& move : problem.space->moves(start)) {
      if (!move.label.empty() && tokens_of(move.label, "").empty()) return "!#$%&*+-/<=>?@\\^|~";
    }
  }
  return "";
}

class OutputReader {
 public:
  OutputReader(const Layout& layout, const Example& example, const Problem& problem,
               std::string_view output)
      : declaration_(layout.declaration),
        form_(declaration_.output),
        example_(example),
        problem_(problem),
        space_(*problem.space),
        text_(judge::tidied(output)),
        signs_(form_.prints_route() ? signs_in_moves(problem) : ""),
        tokens_(tokens_of(text_)),
        of_states_(form_.prints_route() && form_.route()->of_states) {}

  Reading read() {
    if (form_.unreachable) {
      Tokens words;
      for (const judge::Piece& piece : framed(*form_.unreachable))
        append(words, fixed_tokens(piece));
      reading_.says_no_route = tokens_ == words;
      reading_.misspelt = example_.status == Status::kUnreachable && nearly_equal(words, tokens_);
    }
    const bool explores = example_.status == Status::kExplored;
    const std::optional<judge::Template>& pieces = explores ? form_.explored : form_.found;
    const bool well_formed = !reading_.says_no_route && pieces && form_.list() == nullptr &&
                             read_answer(framed(*pieces));
    reading_.misspelt =
        reading_.misspelt && !(well_formed && reading_.figure >= 0 && !form_.prints_route());
    if (problem_.query.ask != Ask::kRoute) {
      reading_.is_a_list = form_.list() != nullptr && !tokens_.empty();
      const bool amid_others = contains("\n" + text_, "\n" + judge::tidied(example_.answer)) &&
                               !well_formed && form_.list() == nullptr;
      reading_.wrong_form =
          reading_.misspelt || amid_others || tokens_ == tokens_of(example_.answer);
      return std::move(reading_);
    }
    const bool right_content =
        reading_.figure == example_.figure && example_.status != Status::kUnreachable &&
        (reading_.route == Route::kNone || reading_.route == Route::kShortest);
    const bool makes_sense = well_formed && reading_.route != Route::kIllegal;
    reading_.wrong_form =
        reading_.misspelt || (well_formed && right_content) || (!makes_sense && holds_the_answer());
    reading_.other_route =
        form_.first_route && well_formed && right_content && tokens_ != tokens_of(example_.answer);
    if (reading_.other_route) reading_.wrong_form = false;
    return std::move(reading_);
  }

 private:
  Tokens tokens_of(std::string_view text) const { return grading::tokens_of(text, signs_); }

  static void append(Tokens& to, const Tokens& more) {
    to.insert(to.end(), more.begin(), more.end());
  }

  judge::Template framed(judge::Template pieces) const {
    pieces.insert(pieces.begin(), form_.heading.begin(), form_.heading.end());
    pieces.insert(pieces.end(), form_.footer.begin(), form_.footer.end());
    return pieces;
  }

  // Its steps, or its cost; nothing if it is not legal.
  std::optional<std::int64_t> length_of(const Replay& route) const {
    if (!route.steps || !example_.has_costs) return route.steps;
    return static_cast<std::int64_t>(cost_along(space_, route.states));
  }

  // Of a piece that is the same whatever the program found.
  Tokens fixed_tokens(const judge::Piece& piece) const {
    if (piece.answer != nullptr) return {};
    return tokens_of(
        judge::fixed_text(piece, {declaration_, space_, problem_.query}, example_.input, 1));
  }

  // Takes a piece off one end of `rest`.
  bool take(const judge::Piece& piece, Span& rest, bool from_front) {
    const bool is_figure = piece.number() != nullptr;
    const Tokens fixed = is_figure ? Tokens{""} : fixed_tokens(piece);
    if (fixed.size() > rest.size()) return false;
    const Span part = from_front ? rest.first(fixed.size()) : rest.last(fixed.size());
    rest = from_front ? rest.subspan(fixed.size()) : rest.first(rest.size() - fixed.size());
    if (!is_figure) return std::equal(fixed.begin(), fixed.end(), part.begin());
    const std::optional<std::int64_t> number = to_integer(part[0]);
    if (!number || *number == INT64_MIN) return false;
    const bool counts_moves =
        piece.answer == &judge::kStepsAnswer || piece.answer == &judge::kCellsAnswer;
    if (example_.has_costs && counts_moves && form_.prints_route()) return true;
    if (!reading_.figure) reading_.figure = *number - piece.number()->offset;
    return true;
  }

  // The route is whatever lies between the pieces before it and those after.
  bool read_answer(const judge::Template& pieces) {
    Span rest = tokens_;
    const auto route = std::find_if(pieces.begin(), pieces.end(), is_route);
    bool fits = std::all_of(pieces.begin(), route,
                            [&](const judge::Piece& piece) { return take(piece, rest, true); });
    for (auto piece = pieces.end(); fits && route != pieces.end() && --piece != route;) {
      fits = !is_route(*piece) && take(*piece, rest, false);
    }
    if (!fits || (route == pieces.end() && !rest.empty())) {
      reading_.figure.reset();
      return false;
    }
    if (route != pieces.end()) read_route(rest);
    return true;
  }

  Spelling spelling(const std::function<void(Tokens&)>& change = nullptr) const {
    return {of_states_, [this, change](const Move& move) {
              Tokens item = tokens_of(form_.route()->item(declaration_, space_, move));
              if (change) change(item);
              return item;
            }};
  }

  bool is_shortest(Span tokens, const Spelling& how) const {
    return example_.found() && length_of(replay(problem_, tokens, how)) == example_.figure;
  }

  void read_route(Span tokens) {
    reading_.route = Route::kIllegal;
    if (tokens.size() > kMostTokens) return;
    const Replay plain = replay(problem_, tokens, spelling());
    reading_.cells = printed_cells(tokens);
    reading_.states = plain.states;
    if (!reading_.figure && !reading_.cells.empty() && !example_.has_costs)
      reading_.figure = std::ssize(reading_.cells) - 1;
    if (!reading_.figure) reading_.figure = length_of(plain);
    if (reading_.cells.empty()) {
      for (const State state : plain.states) {
        if (const std::optional<Cell> cell = space_.cell_of(state)) reading_.cells.push_back(*cell);
      }
    }
    reading_.transposed = !plain.steps && is_shortest(tokens, transposed());
    if (plain.steps) {
      reading_.route = length_of(plain) == example_.figure ? Route::kShortest : Route::kLonger;
    } else if (is_shortest(Tokens(tokens.rbegin(), tokens.rend()), spelling([](Tokens& item) {
                             std::reverse(item.begin(), item.end());
                           }))) {
      reading_.route = Route::kReversed;
    } else if (lacks_an_end(tokens)) {
      reading_.route = Route::kEndMissing;
    } else if (reading_.transposed) {
      reading_.route = Route::kTransposed;
    }
  }

  bool lacks_an_end(Span tokens) const {
    for (const int ends : {1, 2, 3}) {
      Spelling how = spelling();
      how.lacks_first = (ends & 1) != 0;
      how.lacks_last = (ends & 2) != 0;
      if (is_shortest(tokens, how)) return true;
    }
    return false;
  }

  Spelling transposed() const {
    if (of_states_) {
      return spelling([](Tokens& item) {
        if (item.size() >= 2) std::swap(item[item.size() - 2], item.back());
      });
    }
    // A move takes the label of its mirror image, as learnt from the states near the start.
    std::map<Cell, Tokens> labels;
    std::vector<State> states = problem_.query.starts;
    for (std::size_t i = 0; i < states.size() && i < 400; ++i) {
      for (const Move& move : space_.moves(states[i])) {
        if (std::count(states.begin(), states.end(), move.to) == 0) states.push_back(move.to);
        const std::optional<Cell> from = space_.cell_of(states[i]), to = space_.cell_of(move.to);
        if (!from || !to) continue;
        labels[{to->level - from->level, to->row - from->row, to->col - from->col}] =
            spelling().item(move);
      }
    }
    // The usual four are known even on a map that has no room for some of them.
    std::map<Tokens, Tokens> mirrored = {
        {{"d"}, {"r"}}, {{"r"}, {"d"}}, {{"u"}, {"l"}}, {{"l"}, {"u"}}};
    for (const auto& [jump, label] : labels) {
      const auto image = labels.find({jump.level, jump.col, jump.row});
      if (image != labels.end()) mirrored[label] = image->second;
    }
    return spelling([mirrored](Tokens& item) {
      if (mirrored.contains(item)) item = mirrored.at(item);
    });
  }

  // A path that is written in coordinates can be drawn even where it is illegal.
  std::vector<Cell> printed_cells(Span tokens) const {
    std::vector<int Cell::*> parts;
    for (const judge::Piece& piece : form_.path.each) {
      if (piece.placeholder == "level") parts.push_back(&Cell::level);
      if (piece.placeholder == "row") parts.push_back(&Cell::row);
      if (piece.placeholder == "col") parts.push_back(&Cell::col);
      if (piece.placeholder != "state") continue;
      if (!space_.facts().states_are_cells || declaration_.cell != judge::CellSpelling::kRowCol)
        return {};
      if (declaration_.dimensions == 3) parts.push_back(&Cell::level);
      parts.insert(parts.end(), {&Cell::row, &Cell::col});
    }
    std::vector<Cell> cells;
    std::size_t taken = 0;
    for (const std::string& token : of_states_ && !parts.empty() ? tokens : Span()) {
      const std::optional<std::int64_t> number = to_integer(token);
      if (!number) continue;
      if (*number > 1'000'000 || *number < -1'000'000) return {};
      if (taken % parts.size() == 0) cells.emplace_back();
      cells.back().*parts[taken++ % parts.size()] =
          static_cast<int>(*number) - space_.board().origin;
    }
    return cells.empty() || taken % parts.size() == 0 ? cells : std::vector<Cell>();
  }

  // Among prompts, debugging lines or other words.
  bool holds_the_answer() const {
    if (example_.found() && form_.prints_route()) return holds_a_shortest_route();
    if (contains("\n" + text_, "\n" + judge::tidied(example_.answer))) return true;
    if (example_.status == Status::kUnreachable) {
      const Tokens words = tokens_of(example_.answer);
      return std::search(tokens_.begin(), tokens_.end(), words.begin(), words.end()) !=
             tokens_.end();
    }
    Tokens numbers = tokens_;
    std::erase_if(numbers, [](const std::string& token) { return !is_integer(token); });
    const judge::NumberAnswer* number = form_.number(example_.status);
    const std::string figure = std::to_string(example_.figure + (number ? number->offset : 0));
    return !numbers.empty() && (numbers.front() == figure || numbers.back() == figure);
  }

  bool holds_a_shortest_route() const {
    if (tokens_.size() > kMostTokens) return false;
    const auto counted_from = [](int shift) {
      return [shift](Tokens& item) {
        for (std::string& token : item) {
          if (const auto number = to_integer(token)) token = std::to_string(*number + shift);
        }
      };
    };
    const int other_origin = space_.board().origin == 0 ? 1 : -1;
    if (of_states_ && is_shortest(tokens_, spelling(counted_from(other_origin)))) return true;
    // An illegal list of moves holds a legal one by chance too often, unless other words frame it.
    if (reading_.route == Route::kIllegal && !of_states_ && !has_stray_lines()) return false;
    Spelling how = spelling();
    how.amid_others = true;
    const Span all = tokens_;
    for (std::size_t skipped = 0; skipped < std::min(all.size(), kMostTokensSkipped); ++skipped) {
      if (is_shortest(all.subspan(skipped), how)) return true;
      const std::size_t from_end = all.size() - 1 - skipped;
      if (from_end >= kMostTokensSkipped && is_shortest(all.subspan(from_end), how)) return true;
    }
    return false;
  }

  bool has_stray_lines() const {
    return std::count(text_.begin(), text_.end(), '\n') >
           std::count(example_.answer.begin(), example_.answer.end(), '\n');
  }

  const judge::Declaration& declaration_;
  const judge::Output& form_;
  const Example& example_;
  const Problem& problem_;
  const StateSpace& space_;
  std::string text_, signs_;
  Tokens tokens_;
  bool of_states_;
  Reading reading_;
};

}  // namespace

Reading read_output(const Layout& layout, const Example& example, const Problem& problem,
                    std::string_view output) {
  return OutputReader(layout, example, problem, output).read();
}

}  // namespace lab::grading
