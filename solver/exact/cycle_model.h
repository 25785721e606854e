#pragma once

#include "solver/exact/filter.h"
#include "solver/exact/sat_solver.h"

namespace kt {

/// A SAT encoding of a Hamiltonian cycle, with lazy subtour elimination. Each edge has a variable, and each vertex must
/// have two edges. Requiring a single cycle would take too many clauses, so a short cycle is forbidden only after it
/// has appeared. Invariant: every solution is a 2-factor, and no added clause excludes a tour.
class CycleModel {
public:
    /// `images` gives each edge's image under a symmetry, and the two share a variable. It is empty for no symmetry.
    CycleModel(const Knowledge& knowledge, std::span<const Edge> images, WorkMeter& meter);

    /// Returns a 2-factor that contains none of the forbidden cycles, or nothing if there is none.
    std::optional<TwoFactor> solve();
    /// Requires every later 2-factor to have, for each of these cycles, an edge that leaves the cycle's vertices.
    void forbid(const TwoFactor::Cycles& cycles);

private:
    const MoveGraph& m_graph;
    SatSolver m_solver;
    std::vector<Literal> m_edgeLiterals;
};

} // namespace kt
