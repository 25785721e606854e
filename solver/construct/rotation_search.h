#pragma once

#include "solver/board/padded_grid.h"
#include "solver/problem/puzzle.h"
#include "solver/problem/work_meter.h"
#include "solver/support/random.h"

namespace kt {

/// Warnsdorff's rule with Pósa's rotations: when the knight is stuck, link its square to an earlier one and reverse the
/// tail, which gives the path a new end and loses no square. Quick at finding tours; it can prove nothing.
class RotationSearch {
public:
    RotationSearch(const PathProblem& problem, Random& random, WorkMeter& meter);

    /// One try from scratch, of at most `rotations` rotations and `maxWork` on the meter.
    std::optional<std::vector<Square>> attempt(StepCount rotations, std::int64_t maxWork);

private:
    using Cell = PaddedGrid::Cell;

    void visit(Cell cell);
    bool extend();
    bool rotate();
    bool isWayOn(Cell end) const;
    void chooseTarget();

    Random& m_random;
    WorkMeter& m_meter;
    PaddedGrid m_grid;
    std::array<Cell, moveCount> m_jumps;
    PathProblem m_problem;
    /// The given end, or a square with one neighbour. It is kept off the board and treated as home, so that the path
    /// ends beside it.
    std::optional<Square> m_lastSquare;
    std::vector<std::uint8_t> m_emptyBoard;

    std::vector<std::uint8_t> m_onward;
    std::vector<MoveNumber> m_numbers;
    std::vector<Cell> m_path;
    /// Where rotations steer the end of the path.
    Square m_target;
    Cell m_previousEnd = 0;
};

} // namespace kt
