#pragma once

#include "solver/board/padded_grid.h"
#include "solver/problem/puzzle.h"
#include "solver/problem/work_meter.h"
#include "solver/support/random.h"

namespace kt {

/// Finds a tour by Warnsdorff's rule (go where the fewest moves remain) with Pósa's rotations. When the knight is
/// stuck, a rotation joins its square to an earlier one and reverses the rest of the path, which gives a new end.
/// Invariant: the path stays legal and never loses a square. The method is quick, but cannot prove that no tour exists.
class RotationSearch {
public:
    RotationSearch(const PathProblem& problem, Random& random, WorkMeter& meter);

    /// Tries once to find a tour. It gives up after `rotations` reversals of the path, or `maxWork` units of work.
    std::optional<std::vector<Square>> attempt(StepCount rotations, std::int64_t maxWork);

private:
    using Cell = PaddedGrid::Cell;

    void visit(Cell cell);
    bool extend();
    bool rotate();
    bool isUsableEnd(Cell end) const;
    void chooseTarget();

    Random& m_random;
    WorkMeter& m_meter;
    PaddedGrid m_grid;
    std::array<Cell, moveCount> m_jumps;
    PathProblem m_problem;
    /// The square that must come last: the given end, or a square with only one neighbour. The search blocks this
    /// square, finds a path that ends a knight's move from it, and then appends it.
    std::optional<Square> m_lastSquare;
    std::vector<std::uint8_t> m_initialOnward;

    std::vector<std::uint8_t> m_onward;
    std::vector<MoveNumber> m_numbers;
    std::vector<Cell> m_path;
    /// The square towards which the search tries to move the end of the path when the knight is stuck.
    Square m_target;
    Cell m_previousEnd = 0;
};

} // namespace kt
