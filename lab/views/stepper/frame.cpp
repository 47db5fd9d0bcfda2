#include "views/stepper/frame.hpp"

#include <algorithm>

#include "core/message.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"
#include "views/search_text.hpp"
#include "views/wording.hpp"

namespace lab {
namespace {

constexpr int kPaneGap = 3;
constexpr int kNarrowestPane = 34;
constexpr int kStackedBelow = 70;  // columns

std::string name_at(const Recording& recording, std::size_t position) {
  return name_of(recording.space(), recording.state(position));
}

void append(Lines& lines, const Lines& more) {
  lines.insert(lines.end(), more.begin(), more.end());
}

std::string status_line(const Recording& recording, const Playhead& playhead,
                        const Terminal& terminal) {
  const std::size_t turn = std::min(playhead.turn, recording.turns());
  const std::string done = with_commas(turn), all = with_commas(recording.turns()),
                    wave = with_commas(recording.wave_of(turn)),
                    found = with_commas(recording.discovered_after(turn)),
                    speed = with_commas(playhead.speed);
  return (recording.query().uses_costs()
              ? tr("settle {done} of {all}  wave {wave}  routes found {found}",
                   {{"done", done}, {"all", all}, {"wave", wave}, {"found", found}})
              : tr("dequeue {done} of {all}  wave {wave}  discovered {found}",
                   {{"done", done}, {"all", all}, {"wave", wave}, {"found", found}})) +
         "  " +
         terminal.paint(playhead.playing ? tr("playing {speed}/s", {{"speed", speed}})
                                         : tr("paused {speed}/s", {{"speed", speed}}),
                        playhead.playing ? Tone::kGood : Tone::kFaint);
}

// With its cost, and for A* the estimate, where the queue goes by those.
std::string entry_at(const Recording& recording, std::size_t position) {
  if (!recording.query().uses_costs()) return name_at(recording, position);
  const Cost cost = recording.distance(position);
  return name_at(recording, position) + " = " + std::to_string(cost) +
         (recording.query().algorithm == Algorithm::kAstar
              ? "+" + std::to_string(recording.priority(position) - cost)
              : "");
}

Glyph outcome_of(const Recording& recording, const TriedMove& move) {
  using Outcome = TriedMove::Outcome;
  if (move.outcome == Outcome::kNotTried) return {tr("not tried"), Tone::kFaint};
  if (!recording.query().uses_costs()) {
    if (move.outcome == Outcome::kSeenBefore) return {tr("seen before"), Tone::kFaint};
    const bool goal = !recording.path().empty() && move.position == recording.path().back();
    return goal ? Glyph{tr("the goal"), Tone::kMark} : Glyph{tr("enqueued"), Tone::kGood};
  }
  const Cost before = recording.distance(recording.replaced(move.position));
  if (move.outcome == Outcome::kImproved)
    return {tr("improved {before} to {cost}", {{"before", before}, {"cost", move.total}}),
            Tone::kMark};
  if (move.outcome == Outcome::kEnqueued)
    return {tr("new at {cost}", {{"cost", move.total}}), Tone::kGood};
  return {tr("{cost} is no better", {{"cost", move.total}}), Tone::kFaint};
}

Lines move_lines(const Recording& recording, std::size_t turn, int room, const Terminal& terminal) {
  const std::vector<TriedMove> moves = recording.moves_in(turn);
  if (moves.empty()) return {tr("It has no moves.")};
  const std::size_t shown = std::ssize(moves) <= room ? moves.size() : std::max(room - 1, 1);
  std::vector<std::vector<std::string>> rows;
  for (const TriedMove& move : std::span(moves).first(shown)) {
    const Glyph outcome = outcome_of(recording, move);
    // The outcome comes first, since a narrow screen cuts off the end.
    rows.push_back({terminal.paint(outcome.text, outcome.tone),
                    terminal.paint(move.label.empty() ? "->" : shortened(tr_rule(move.label), 16)),
                    terminal.paint(name_of(recording.space(), move.to))});
  }
  Lines lines = lines_of(table(rows, "lll", ""));
  if (shown < moves.size())
    lines.push_back(terminal.paint(more_text(moves.size() - shown), Tone::kFaint));
  return lines;
}

Lines current_pane(const Recording& recording, std::size_t turn, int rows,
                   const Terminal& terminal) {
  const SearchWords words = words_for(recording.query());
  const bool regions = recording.query().ask == Ask::kRegions;
  if (turn == 0 && regions) {
    return lines_of(wrap_prose(tr("The first place begins a region. It is marked and enqueued."),
                               "", terminal.width));
  }
  if (turn == 0) {
    return lines_of(wrap_prose(
        question_text(recording.space(), recording.query()) + "\n\n" +
            (recording.query().uses_costs()
                 ? tr("Each start is in the {queue}, at cost 0.", {{"queue", words.queue}})
                 : tr("Each start is marked and enqueued. None has left the queue yet.")),
        "", terminal.width));
  }
  const std::size_t position = recording.current(turn), parent = recording.parent(position);
  Lines lines = {
      terminal.paint(tr("Current") + "  ", Tone::kStrong) +
          terminal.paint(name_at(recording, position), Tone::kPath),
      terminal.paint(
          clauses({words.distance + " " + with_commas(recording.distance(position)),
                   parent == position
                       ? (regions ? tr("the first of its region") : tr("a start"))
                       : tr("from {predecessor}", {{"predecessor", name_at(recording, parent)}})}),
          Tone::kFaint),
      ""};
  const Lines moves = move_lines(recording, turn, rows - static_cast<int>(lines.size()), terminal);
  const Lines picture =
      lines_of(terminal.paint(recording.space().picture(recording.state(position))));
  if (!picture.empty() && std::ssize(lines) + std::ssize(picture) + std::ssize(moves) < rows) {
    append(lines, picture);
    lines.emplace_back();
  }
  append(lines, moves);
  const std::size_t newest = recording.discovered_after(turn) - 1;
  if (newest > position && recording.begins_region(newest)) {
    append(lines,
           lines_of(wrap_prose(
               tr("That empties the queue. {state} is not marked yet, and begins the next region.",
                  {{"state", name_at(recording, newest)}}),
               "", terminal.width)));
  }
  return lines;
}

Lines ending_pane(const Recording& recording, int rows, const Terminal& terminal) {
  const std::vector<std::size_t>& path = recording.path();
  Lines lines = lines_of(wrap_prose(
      tr("The end: {outcome}", {{"outcome", outcome_text(recording.query(), recording.result())}}),
      "", terminal.width));
  for (std::string& line : lines) line = terminal.paint(line, Tone::kStrong);
  if (path.empty()) return lines;
  append(lines, {"", tr("The path, back from the goal:")});
  const auto item = [&](std::size_t i) {
    return terminal.paint(name_at(recording, path[path.size() - 1 - i]), Tone::kPath);
  };
  append(lines, lines_of(list_some(path.size(), item, "", std::clamp(rows - 3, 1, 20), terminal)));
  return lines;
}

Lines queue_pane(const Recording& recording, std::size_t turn, int rows, const Terminal& terminal) {
  const std::vector<std::size_t> waiting = recording.waiting_after(turn);
  const std::size_t size = waiting.size();
  const std::size_t fresh = turn == 0 ? 0 : recording.discovered_after(turn - 1);
  const auto item = [&](std::size_t i) {
    const bool improved = recording.replaced(waiting[i]) != waiting[i];
    return terminal.paint(entry_at(recording, waiting[i]), waiting[i] < fresh ? Tone::kNotice
                                                           : improved         ? Tone::kMark
                                                                              : Tone::kGood);
  };
  const Query& query = recording.query();
  const bool heap = query.uses_costs() && query.algorithm != Algorithm::kZeroOne;
  const std::string title = heap ? tr("Heap") : query.uses_costs() ? tr("Deque") : tr("Queue");
  const std::string contents =
      size == 0 ? tr("empty")
      : heap ? tr_n("{n} state, least {priority} first", "{n} states, least {priority} first", size,
                    {{"priority", words_for(query).priority}})
             : tr_n("{n} state, front first", "{n} states, front first", size);
  Lines lines = {terminal.paint(title, Tone::kStrong) +
                 terminal.paint("  " + contents, Tone::kFaint)};
  append(lines, lines_of(list_some(size, item, "", rows - 1, terminal)));
  lines.resize(rows);
  return lines;
}

std::string keys_line(const Terminal& terminal) {
  const std::string all =
      tr("q quit  left/right dequeue  up/down wave  space play  +/- speed  home/end jump");
  return terminal.paint(
      painted_width(all) <= terminal.width ? all : tr("q quit  arrows step  space play  e end"),
      Tone::kFaint);
}

}  // namespace

FramePainter::FramePainter(const Recording& recording, std::string title)
    : recording_(recording), title_(std::move(title)) {
  if (has_map(recording.space(), recording.query()))
    picture_ = picture_of(recording, Copies::kByRestOfState);
  if (!picture_) return;
  Cost farthest = 0;
  for (const CellDistance& one : picture_->distances) farthest = std::max(farthest, one.distance);
  widths_ = {static_cast<int>(std::to_string(farthest).size()), room_for_symbols(*picture_)};
}

Lines FramePainter::paint(const Playhead& playhead, int rows, int cols) const {
  const Terminal whole{.colour = true, .width = std::max(cols, 1)};
  const int queue_rows = rows >= 30 ? 5 : 3;
  const int body_rows = std::max(rows - queue_rows - 5, 1);
  const bool stacked = cols < kStackedBelow;
  const int pane_cols = std::max(kNarrowestPane, picture_ ? cols / 3 : cols * 3 / 5);

  const Terminal left{.colour = true, .width = stacked ? whole.width : cols - pane_cols - kPaneGap};
  const int left_rows = stacked ? body_rows * 3 / 5 : body_rows;
  Lines body = picture_ ? map_pane(recording_, *picture_, widths_, playhead, left_rows, left)
                        : waves_pane(recording_, playhead, left_rows, left);
  // A map keeps its width from turn to turn, so that the other pane stays put.
  const int left_cols = picture_ ? std::max(width_of(body), std::min(left.width, 40)) : left.width;
  body.front() = pad_right(body.front(), left_cols);

  const Terminal right{.colour = true,
                       .width = stacked ? whole.width : std::max(cols - left_cols - kPaneGap, 1)};
  const int right_rows = stacked ? body_rows - static_cast<int>(body.size()) - 1 : body_rows;
  const Lines current = playhead.turn > recording_.turns()
                            ? ending_pane(recording_, right_rows, right)
                            : current_pane(recording_, playhead.turn, right_rows, right);
  body = side_by_side({body, current}, stacked ? 0 : Region::kFar, kPaneGap);
  body.resize(body_rows + 1);
  body.back().clear();

  Lines frame = {whole.paint(title_, Tone::kStrong), status_line(recording_, playhead, whole), ""};
  append(frame, body);
  append(frame,
         queue_pane(recording_, std::min(playhead.turn, recording_.turns()), queue_rows, whole));
  frame.resize(std::max(rows - 1, 0));
  frame.push_back(keys_line(whole));
  return frame;
}

}  // namespace lab
