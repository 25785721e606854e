#pragma once

#include "solver/exact/move_graph.h"
#include "solver/exact/sat_solver.h"
#include "solver/support/random.h"

namespace kt {

/// A SAT encoding of a puzzle with clues (prescribed move numbers). One set of variables says which square has which
/// number. A second set says which moves are made, which exposes dead ends early. Channelling constraints (clauses that
/// make the two sets agree) ensure that every solution is a tour. Either set alone is far slower to solve.
class ClueModel {
public:
    ClueModel(const Puzzle& puzzle, Random& random, WorkMeter& meter);

    /// Returns a tour that no earlier call has returned, or nothing if there are no more.
    std::optional<std::vector<Square>> nextTour();

private:
    /// Returns the literal for "this vertex has this move number". A number out of range wraps round in a closed tour,
    /// and gives the false literal in an open one.
    Literal holds(Vertex vertex, MoveNumber number) const;
    Literal goes(Vertex from, Edge edge) const { return m_moveLiterals[edge][m_graph.endsOf(edge)[0] == from ? 0 : 1]; }

    void addNumberVariables(const std::vector<Clue>& fixed);
    void requireOneNumberEach();
    void requireOneWayInAndOut(Vertex vertex);
    void linkMovesToNumbers(Vertex vertex);
    void requireSymmetry(Symmetry symmetry);

    MoveGraph m_graph;
    MoveNumber m_length;
    bool m_isClosed;
    SatSolver m_solver;
    std::vector<Literal> m_numberLiterals;
    std::vector<std::array<Literal, 2>> m_moveLiterals;
};

} // namespace kt
