// Ways to make one case simpler. An edit may break a promise; the solver finds that out.
#pragma once

#include <array>
#include <functional>
#include <vector>

#include "grading/cases/solver.hpp"

namespace lab::grading {

// Changes a copy of the case's input; false if it cannot.
using Edit = std::function<bool(CaseInput&)>;
// The edits of one kind, the boldest first. The solver must outlive them.
using EditLister = std::vector<Edit> (*)(Solver&, const Example&);

std::vector<Edit> smaller_boards(Solver& solver, const Example& example);
std::vector<Edit> shorter_lists(Solver& solver, const Example& example);
std::vector<Edit> nearer_ends(Solver& solver, const Example& example);
std::vector<Edit> fewer_walls(Solver& solver, const Example& example);
std::vector<Edit> lower_numbers(Solver& solver, const Example& example);

inline constexpr std::array<EditLister, 5> kEditListers = {smaller_boards, shorter_lists,
                                                           nearer_ends, fewer_walls, lower_numbers};

// The cells of the map that are not plain floor.
std::vector<std::size_t> obstacles(const Layout& layout, const CaseInput& input);

}  // namespace lab::grading
