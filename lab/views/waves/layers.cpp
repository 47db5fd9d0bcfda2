#include <fmt/format.h>

#include <algorithm>

#include "core/message.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"
#include "views/search_text.hpp"
#include "views/waves/waves.hpp"

namespace lab {
namespace {

constexpr std::size_t kMostWaves = 40;
constexpr int kLongestBar = 50;
constexpr std::size_t kSmallSearch = 200;  // its states are all listed
constexpr std::size_t kMostPathStates = 60, kStatesAtAnEnd = 8;

std::string histogram(const Recording& recording, const std::vector<std::size_t>& waves,
                      const Terminal& terminal) {
  std::size_t widest = 1;
  for (const std::size_t wave : waves) widest = std::max(widest, recording.wave_size(wave));
  const std::size_t longest =
      std::min<std::size_t>(widest, std::clamp(terminal.width - 36, 4, kLongestBar));
  std::vector<std::vector<std::string>> rows = {
      {terminal.paint(words_for(recording.query()).priority, Tone::kFaint),
       terminal.paint(tr_as("column", "states"), Tone::kFaint)}};
  for (const std::size_t wave : waves) {
    const std::size_t size = recording.wave_size(wave);
    rows.push_back(
        {with_commas(recording.wave_priority(wave)), with_commas(size),
         terminal.paint(std::string((size * longest + widest - 1) / widest, '#'), Tone::kGood) +
             (recording.is_whole(wave) ? ""
                                       : terminal.paint(" " + tr("(cut short)"), Tone::kFaint))});
  }
  return table(rows, "rrl");
}

std::string label_into(const Recording& recording, std::size_t step) {
  const std::span<const State> path = recording.result().path;
  return shortened(tr_rule(labels_along(recording.space(), path.subspan(step - 1, 2)).front()), 40);
}

std::string pictured_path(const Recording& recording, const Terminal& terminal) {
  const std::vector<State>& path = recording.result().path;
  std::vector<Lines> blocks;
  for (std::size_t step = 0; step < path.size(); ++step) {
    blocks.push_back(lines_of(terminal.paint(recording.space().picture(path[step]))));
    const std::string caption =
        step == 0 ? tr("start") : fmt::format("{}: {}", step, label_into(recording, step));
    blocks.back().insert(blocks.back().begin(), terminal.paint(caption, Tone::kPath));
  }
  return indented(side_by_side(blocks, terminal.width - 2));
}

// A long list shows only its two ends.
std::string both_ends(std::size_t count, const std::function<std::string(std::size_t)>& item,
                      const std::string& lead, const Terminal& terminal) {
  std::vector<std::string> items;
  for (std::size_t i = 0; i < count; ++i) {
    if (count > kMostPathStates && i == kStatesAtAnEnd) {
      i = count - kStatesAtAnEnd;
      items.push_back(terminal.paint(
          tr_n("... {n} more ...", "... {n} more ...", i - kStatesAtAnEnd), Tone::kFaint));
    }
    items.push_back(item(i));
  }
  return wrap(items, "  " + terminal.paint(pad_right(lead + " ", 7), Tone::kStrong),
              terminal.width);
}

}  // namespace

std::string layers_text(const Recording& recording, const Terminal& terminal) {
  const std::vector<std::size_t> waves = spread(recording.waves(), kMostWaves);
  Cost greatest = 0;
  for (const std::size_t wave : waves) greatest = std::max(greatest, recording.wave_priority(wave));
  const int column = static_cast<int>(with_commas(greatest).size());
  const int lines = recording.size() <= kSmallSearch ? kSmallSearch : 2;
  std::string text = "  " +
                     terminal.paint(tr("States by {priority}",
                                       {{"priority", words_for(recording.query()).priority}}),
                                    Tone::kStrong) +
                     "\n";
  bool summarised = waves.size() < recording.waves();
  for (const std::size_t wave : waves) {
    const auto item = [&](std::size_t i) {
      const std::size_t position = recording.in_wave(wave, i);
      return terminal.paint(name_of(recording.space(), recording.state(position)),
                            recording.is_on_path(position) ? Tone::kPath : Tone::kPlain);
    };
    const std::string lead = terminal.paint(
        pad_left(with_commas(recording.wave_priority(wave)), column + 2) + "  ", Tone::kFaint);
    text += list_some(recording.wave_size(wave), item, lead, lines, terminal, &summarised);
  }
  if (summarised) {
    const std::string states = states_text(recording.size());
    const std::string summary =
        waves.size() < recording.waves()
            ? tr_n("(summarised: some of {states}, in {shown} of {n} wave)",
                   "(summarised: some of {states}, in {shown} of {n} waves)", recording.waves(),
                   {{"states", states}, {"shown", waves.size()}})
            : tr("(summarised: some of {states})", {{"states", states}});
    text += terminal.paint("  " + summary, Tone::kFaint) + "\n";
  }
  return text + "\n" + histogram(recording, waves, terminal);
}

std::string path_text(const Recording& recording, const Terminal& terminal) {
  const std::vector<State>& path = recording.result().path;
  if (path.empty()) return "";
  if (path.size() <= kMostPathStates && !recording.space().picture(path.front()).empty())
    return "\n  " + terminal.paint(tr("Path"), Tone::kStrong) + "\n" +
           pictured_path(recording, terminal);
  const auto state = [&](std::size_t step) {
    return terminal.paint(name_of(recording.space(), path[step])) +
           (step + 1 < path.size() ? terminal.paint(" >", Tone::kFaint) : "");
  };
  const auto move = [&](std::size_t i) { return terminal.paint(label_into(recording, i + 1)); };
  return "\n" + both_ends(path.size(), state, tr("Path"), terminal) +
         (path.size() > 1 ? both_ends(path.size() - 1, move, tr("Moves"), terminal) : "");
}

}  // namespace lab
