#pragma once

#include "solver/exact/filter.h"
#include "solver/exact/sat_solver.h"

namespace kt {

/// The search for a tour as a SAT problem: a variable for each edge, and two edges at each vertex. That the edges form
/// one cycle would take too many clauses to say, so each short cycle is forbidden only once it has turned up.
class CycleModel {
public:
    /// An edge is in the tour exactly when `images[edge]` is. With no images, the edges are independent.
    CycleModel(const Knowledge& knowledge, std::span<const Edge> images, WorkMeter& meter);

    /// The next 2-factor, if there is any.
    std::optional<TwoFactor> solve();
    /// From now on, a 2-factor must leave each of these cycles by some edge.
    void forbid(const TwoFactor::Cycles& cycles);

private:
    const MoveGraph& m_graph;
    SatSolver m_solver;
    std::vector<Literal> m_uses;
};

} // namespace kt
