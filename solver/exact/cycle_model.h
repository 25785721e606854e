#pragma once

#include "solver/exact/filter.h"
#include "solver/exact/sat_solver.h"

namespace kt {

/// A SAT encoding of a cycle through all vertices. Each edge has a variable, and each vertex must have two edges. A
/// solution may have several short cycles. Forbidding them all would take too many clauses, so each is forbidden only
/// after it appears (lazy subtour elimination). Invariant: no added clause excludes a tour.
class CycleModel {
public:
    /// `images` maps each edge to its symmetric edge, and both share a variable. It is empty if there is no symmetry.
    CycleModel(const Knowledge& knowledge, std::span<const Edge> images, WorkMeter& meter);

    /// Returns a set of cycles that covers each vertex once and has no forbidden cycle, or nothing if there is none.
    std::optional<TwoFactor> solve();
    /// Requires every later solution to have, for each of these cycles, an edge that leaves the cycle's vertices.
    void forbid(const TwoFactor::Cycles& cycles);

private:
    const MoveGraph& m_graph;
    SatSolver m_solver;
    std::vector<Literal> m_edgeLiterals;
};

} // namespace kt
