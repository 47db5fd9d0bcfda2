// Models of a search that is sound, but has the wrong moves.
#include <algorithm>

#include "core/message.hpp"
#include "grading/models/faulty_spaces.hpp"
#include "grading/models/forecasts.hpp"

namespace lab::grading {
namespace {

using Jumps = std::vector<Cell>;

constexpr std::size_t kMostJumpsVaried = 12;
constexpr const char* kLacks =
    tr_later("Your program answers just as a search does that lacks a move.");
constexpr const char* kAdds = tr_later(
    "Your program answers just as a search does that has moves which the problem has not.");
constexpr const char* kMistypes =
    tr_later("Your program answers just as a search does in which a move is mistyped.");

// The jumps that a slip of the hand could give, other than the right ones.
Jumps likely_slips(const Jumps& right, bool solid) {
  int reach = 1;
  for (const Cell jump : right) reach = std::max({reach, std::abs(jump.row), std::abs(jump.col)});
  reach = solid ? 1 : std::min(std::max(reach, 2), 3);
  Jumps slips;
  for (int level = solid ? -1 : 0; level <= (solid ? 1 : 0); ++level) {
    for (int row = -reach; row <= reach; ++row) {
      for (int col = -reach; col <= reach; ++col) {
        const Cell jump{level, row, col};
        if (jump != Cell{} && std::count(right.begin(), right.end(), jump) == 0) {
          slips.push_back(jump);
        }
      }
    }
  }
  return slips;
}

class JumpModels {
 public:
  JumpModels(const Layout& layout, std::vector<Model>& models)
      : declaration_(layout.declaration),
        asks_for_regions_(layout.ask() == Ask::kRegions),
        models_(models) {}

  // The jumps are changed by position, since a case may set them by a parameter.
  void add(const char* evidence, std::vector<std::size_t> dropped, const Jumps& added) {
    const bool joins_corners = asks_for_regions_ && dropped.empty() && added.size() > 1 &&
                               std::all_of(added.begin(), added.end(), [](Cell c) {
                                 return std::max(std::abs(c.row), std::abs(c.col)) == 1 &&
                                        std::abs(c.row) + std::abs(c.col) + std::abs(c.level) > 1;
                               });
    models_.push_back({joins_corners ? Mistake::kCornersJoin : Mistake::kWrongMoves, tr(evidence),
                       [&declaration = declaration_, dropped = std::move(dropped), added](
                           const Example& example, const Problem& problem) {
                         const Jumps& right = problem.space->facts().offsets;
                         if (!example.shape.near || right.empty()) return Forecast::either();
                         Jumps jumps = added;
                         for (std::size_t i = 0; i < right.size(); ++i) {
                           if (std::count(dropped.begin(), dropped.end(), i) == 0)
                             jumps.push_back(right[i]);
                         }
                         const JumpSpace space(problem.space->board(), jumps);
                         return forecast_search(declaration, example, space,
                                                space.query_like(problem), !added.empty());
                       }});
  }

 private:
  const judge::Declaration& declaration_;
  bool asks_for_regions_;
  std::vector<Model>& models_;
};

void add_jump_models(const Layout& layout, const Jumps& right, std::vector<Model>& all) {
  JumpModels models(layout, all);
  const Jumps slips = likely_slips(right, layout.declaration.dimensions == 3);
  const std::size_t count = std::min(right.size(), kMostJumpsVaried);
  for (std::size_t i = 0; i < count; ++i) models.add(kLacks, {i}, {});
  for (std::size_t i = 0; i < count; ++i) {
    for (std::size_t j = 0; j < i; ++j) models.add(kLacks, {i, j}, {});
  }
  // All that go one way; and all but the straight ones, or just those.
  const std::function<bool(Cell)> kinds[] = {
      [](Cell c) { return c.row < 0; },
      [](Cell c) { return c.row > 0; },
      [](Cell c) { return c.col < 0; },
      [](Cell c) { return c.col > 0; },
      [](Cell c) { return c.row < 0 || c.col < 0 || c.level < 0; },
      [](Cell c) { return std::abs(c.row) > std::abs(c.col); },
      [](Cell c) { return std::abs(c.row) < std::abs(c.col); },
      [](Cell c) { return c.row * c.col > 0; },
      [](Cell c) { return c.row * c.col < 0; },
      [](Cell c) { return c.row != 0 && c.col != 0; },
      [](Cell c) { return c.row == 0 || c.col == 0; }};
  for (const auto& is_of_kind : kinds) {
    std::vector<std::size_t> dropped;
    for (std::size_t i = 0; i < right.size(); ++i) {
      if (is_of_kind(right[i])) dropped.push_back(i);
    }
    if (dropped.size() > 2 && dropped.size() < right.size()) models.add(kLacks, dropped, {});
  }

  std::map<std::pair<int, int>, Jumps> families;  // a jump with all its turns and mirror images
  Jumps around;
  for (const Cell slip : slips) {
    const int rows = std::abs(slip.row), cols = std::abs(slip.col);
    if (slip.level == 0) families[std::minmax({rows, cols})].push_back(slip);
    if (std::max(rows, cols) <= 1) around.push_back(slip);
    models.add(kAdds, {}, {slip});
    for (std::size_t i = 0; i < count; ++i) {
      const Cell jump = right[i];
      const int changed =
          (jump.level != slip.level) + (jump.row != slip.row) + (jump.col != slip.col);
      if (changed == 1) models.add(kMistypes, {i}, {slip});
    }
  }
  for (const auto& [lengths, family] : families) models.add(kAdds, {}, family);
  models.add(kAdds, {}, around);
  // Two entries exchanged in one of the two arrays.
  for (std::size_t i = 0; i < count; ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      const Cell a = right[i], b = right[j];
      if (a.row == b.row || a.col == b.col) continue;
      models.add(kMistypes, {i, j}, {{a.level, a.row, b.col}, {b.level, b.row, a.col}});
    }
  }
}

void add_label_model(const judge::Declaration& declaration, std::vector<std::string> lacking,
                     std::vector<Model>& models) {
  models.push_back({Mistake::kWrongMoves, tr(kLacks),
                    [&declaration, lacking = std::move(lacking)](const Example& example,
                                                                 const Problem& problem) {
                      if (!example.shape.near) return Forecast::either();
                      const AlteredSpace space(
                          *problem.space, AlteredSpace::dropping([&](const Move& move) {
                            return std::count(lacking.begin(), lacking.end(), move.label) > 0;
                          }));
                      return forecast_search(declaration, example, space, problem.query, false);
                    }});
}

// The moves may be right, and the test for a wall missing.
Model no_walls_model(const judge::Declaration& declaration) {
  return {Mistake::kWrongMoves,
          tr("Your program answers just as a search does that walks through walls."),
          [&declaration](const Example& example, const Problem& problem) {
            if (!example.shape.near || !jumps_on_a_board(problem)) return Forecast::either();
            Board open = problem.space->board();
            open.is_wall.fill(0);
            const JumpSpace space(open, problem.space->facts().offsets);
            Forecast forecast =
                forecast_search(declaration, example, space, space.query_like(problem), true);
            if (forecast.symptom == Symptom::kOverFloor) forecast.symptom = Symptom::kFigure;
            return forecast;
          }};
}

// Where the moves are not jumps, there is no listing the extra ones that a program might have.
// Any of them makes some routes too short, and none too long.
Model shortcut_model() {
  return {.mistake = Mistake::kWrongMoves,
          .evidence =
              tr("Your program is often right, and never too long, but it finds shortcuts that the "
                 "problem's moves do not allow."),
          .forecast =
              [](const Example& e, const Problem&) {
                if (!e.shape.near || e.status == Status::kExplored) return Forecast::either();
                if (e.found() && e.figure <= 1) return Forecast::right();
                return Forecast{Forecast::Stance::kEither, Symptom::kFigure, 1,
                                e.found() ? e.figure - 1 : INT32_MAX};
              },
          .failures_needed = 6,
          .is_supported =
              [](std::span<const Sighting> seen) {
                // A slip in counting saves the same everywhere, and a wrong edge only at the edge.
                std::set<std::int64_t> savings;
                int long_passes = 0;
                bool inland = false;
                for (const Sighting& one : seen) {
                  const Example& e = *one.example;
                  if (one.right && e.found() && e.figure > 2) ++long_passes;
                  if (one.right || !one.figure || !e.shape.near) continue;
                  if (e.found()) savings.insert(e.figure - *one.figure);
                  inland = inland || !e.shape.touches_edge;
                }
                return savings.size() > 1 && long_passes >= 5 && inland;
              }};
}

}  // namespace

void add_move_models(const Layout& layout, const Problem& typical,
                     const std::vector<std::string>& labels, std::vector<Model>& models) {
  const judge::Declaration& declaration = layout.declaration;
  const Jumps& jumps = typical.space->facts().offsets;
  if (!jumps.empty() && !typical.space->facts().has_costs &&
      !typical.query.goal.value_or(Goal{}).ask_rule) {
    add_jump_models(layout, jumps, models);
    if (!layout.palette.walls.empty()) models.push_back(no_walls_model(declaration));
    return;
  }
  // Costs that are misread give shortcuts too.
  if (layout.ask() == Ask::kRoute && !typical.space->facts().has_costs)
    models.push_back(shortcut_model());
  if (labels.size() > kMostJumpsVaried) return;
  for (std::size_t i = 0; i < labels.size(); ++i) {
    add_label_model(declaration, {labels[i]}, models);
    for (std::size_t j = 0; j < i && labels.size() > 3; ++j) {
      add_label_model(declaration, {labels[i], labels[j]}, models);
    }
  }
}

}  // namespace lab::grading
