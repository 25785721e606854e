#pragma once

#include "solver/problem/work_meter.h"

#include <memory>
#include <span>
#include <vector>

namespace CaDiCaL {
class Solver;
}

namespace kt {

/// The number of a SAT variable, or minus that number for the variable's negation.
using Literal = int;

/// A wrapper of the SAT solver CaDiCaL. It adds constraints such as "exactly two are true", and obeys a work limit.
class SatSolver {
public:
    /// A literal that is always true. Clauses that contain it or its negation are simplified as they are added.
    static constexpr Literal truth = 1;

    explicit SatSolver(WorkMeter& meter);
    ~SatSolver();
    SatSolver(const SatSolver&) = delete;
    SatSolver& operator=(const SatSolver&) = delete;

    Literal addVariable() { return ++m_variables; }
    /// Makes the solver try first the value that makes this literal true.
    void prefer(Literal literal);

    /// Requires at least one literal of the clause to be true.
    void require(std::span<const Literal> clause);
    void require(std::initializer_list<Literal> clause) { require(std::span(clause.begin(), clause.end())); }
    void requireAtMostOne(std::vector<Literal> literals);
    void requireExactlyOne(const std::vector<Literal>& literals);
    /// Requires exactly two true literals. The list must be short, because n literals need about n^3 / 6 clauses.
    void requireExactlyTwo(const std::vector<Literal>& literals);

    /// Says whether all the clauses can be satisfied. More clauses may be added afterwards.
    bool solve();
    bool isTrue(Literal literal) const;

private:
    WorkMeter& m_meter;
    std::unique_ptr<CaDiCaL::Solver> m_solver;
    int m_variables = truth;
};

} // namespace kt
