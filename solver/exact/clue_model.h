#pragma once

#include "solver/exact/move_graph.h"
#include "solver/exact/sat_solver.h"
#include "solver/support/random.h"

namespace kt {

/// A puzzle with clues as a SAT problem. There is a variable for each square and number, which the clues refer to, and
/// one for each directed move, in which a dead end is soon seen. Either set alone makes a far harder problem.
class ClueModel {
public:
    ClueModel(const Puzzle& puzzle, Random& random, WorkMeter& meter);

    /// A tour that it has not returned before, if there is one.
    std::optional<std::vector<Square>> nextTour();

private:
    /// False for a number out of range.
    Literal holds(Vertex vertex, MoveNumber number) const;
    Literal goes(Vertex from, Edge edge) const { return m_goes[edge][m_graph.endsOf(edge)[0] == from ? 0 : 1]; }

    void addNumberVariables(const std::vector<Clue>& fixed);
    void requireOneNumberEach();
    void requireOneWayInAndOut(Vertex vertex);
    void linkMovesToNumbers(Vertex vertex);
    void requireSymmetry(Symmetry symmetry);

    MoveGraph m_graph;
    MoveNumber m_length;
    bool m_isClosed;
    SatSolver m_solver;
    std::vector<Literal> m_holds;
    std::vector<std::array<Literal, 2>> m_goes;
};

} // namespace kt
