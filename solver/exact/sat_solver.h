#pragma once

#include "solver/problem/work_meter.h"

#include <memory>
#include <span>
#include <vector>

namespace CaDiCaL {
class Solver;
}

namespace kt {

/// A variable, or with a minus sign its negation, as in every SAT solver.
using Literal = int;

/// CaDiCaL, with the counting constraints that tours need, and held to a WorkMeter.
class SatSolver {
public:
    /// A literal that is always true. Clauses that hold it, or its negation, are simplified as they are added.
    static constexpr Literal truth = 1;

    explicit SatSolver(WorkMeter& meter);
    ~SatSolver();
    SatSolver(const SatSolver&) = delete;
    SatSolver& operator=(const SatSolver&) = delete;

    Literal addVariable() { return ++m_variables; }
    /// The solver tries this value of the variable first.
    void prefer(Literal literal);

    /// At least one is true.
    void require(std::span<const Literal> clause);
    void require(std::initializer_list<Literal> clause) { require(std::span(clause.begin(), clause.end())); }
    void requireAtMostOne(std::vector<Literal> literals);
    void requireExactlyOne(const std::vector<Literal>& literals);
    /// For a few literals only: the clauses grow with the cube of their number.
    void requireExactlyTwo(const std::vector<Literal>& literals);

    /// Whether all that is required can be true. More may be required afterwards.
    bool solve();
    bool isTrue(Literal literal) const;

private:
    WorkMeter& m_meter;
    std::unique_ptr<CaDiCaL::Solver> m_solver;
    int m_variables = truth;
};

} // namespace kt
