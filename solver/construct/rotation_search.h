#pragma once

#include "solver/board/padded_grid.h"
#include "solver/problem/puzzle.h"
#include "solver/problem/work_meter.h"
#include "solver/support/random.h"

namespace kt {

/// Finds a tour by Warnsdorff's rule with Pósa's rotations. When the knight is stuck, a rotation joins its square to an
/// earlier square and reverses the rest of the path, which gives the path a new end. Invariant: the path is always
/// legal, and never loses a square. The method finds tours quickly, but cannot prove that there is none.
class RotationSearch {
public:
    RotationSearch(const PathProblem& problem, Random& random, WorkMeter& meter);

    /// Makes one attempt from the start square. It gives up after `rotations` rotations or `maxWork` units of work.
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
    /// The square towards which rotations steer the end of the path.
    Square m_target;
    Cell m_previousEnd = 0;
};

} // namespace kt
