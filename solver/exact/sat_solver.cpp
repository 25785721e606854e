#include "solver/exact/sat_solver.h"

#include <cadical.hpp>

#include <algorithm>

namespace kt {
namespace {

/// Stops the SAT solver CaDiCaL when the work is cancelled or reaches a limit. The meter reports that by an exception,
/// which must not pass through CaDiCaL. So this class catches the exception and keeps its cause for later.
class MeterTerminator final : public CaDiCaL::Terminator {
public:
    explicit MeterTerminator(WorkMeter& meter) : m_meter(meter) {}

    bool terminate() override
    {
        try {
            m_meter.step();
            m_meter.checkBudget();
        } catch (const WorkMeter::Stopped& stopped) {
            m_cause = stopped.cause;
        }
        return m_cause.has_value();
    }

    StopCause cause() const { return m_cause.value_or(StopCause::Cancelled); }

private:
    WorkMeter& m_meter;
    std::optional<StopCause> m_cause;
};

/// Tells CaDiCaL the number of variables. Version 2.2 renamed reserve() to resize(), and 3.0 dropped the old name.
template <class Solver>
void declareVariables(Solver& solver, int count)
{
    if constexpr (requires { solver.resize(count); })
        solver.resize(count);
    else
        solver.reserve(count);
}

} // namespace

SatSolver::SatSolver(WorkMeter& meter) : m_meter(meter), m_solver(std::make_unique<CaDiCaL::Solver>())
{
    m_solver->set("quiet", 1);
    // Skip CaDiCaL's "lucky" first guesses, such as "everything is false", because they never describe a tour.
    m_solver->set("lucky", 0);
    // With "factor", CaDiCaL 3.0 adds variables whose numbers clash with ours. Older versions ignore this option.
    m_solver->set("factor", 0);
    m_solver->add(truth);
    m_solver->add(0);
}

SatSolver::~SatSolver() = default;

void SatSolver::prefer(Literal literal)
{
    declareVariables(*m_solver, m_variables);
    m_solver->phase(literal);
}

void SatSolver::require(std::span<const Literal> clause)
{
    m_meter.work(std::ssize(clause));
    if (std::ranges::find(clause, truth) != clause.end())
        return;
    for (const Literal literal : clause) {
        if (literal != -truth)
            m_solver->add(literal);
    }
    m_solver->add(0);
}

void SatSolver::requireAtMostOne(std::vector<Literal> literals)
{
    std::erase(literals, -truth);
    // A short list gets a clause for every pair. A long list is first shortened: a new variable replaces each group.
    constexpr std::size_t group = 4;
    while (literals.size() > 2 * group) {
        std::vector<Literal> few(literals.end() - group, literals.end());
        literals.resize(literals.size() - group);
        literals.insert(literals.begin(), addVariable());
        few.push_back(-literals.front());
        requireAtMostOne(few);
    }
    for (std::size_t first = 0; first < literals.size(); ++first) {
        for (std::size_t second = 0; second < first; ++second)
            require({-literals[first], -literals[second]});
    }
}

void SatSolver::requireExactlyOne(const std::vector<Literal>& literals)
{
    require(literals);
    requireAtMostOne(literals);
}

void SatSolver::requireExactlyTwo(const std::vector<Literal>& literals)
{
    require(literals);
    for (std::size_t first = 0; first < literals.size(); ++first) {
        std::vector<Literal> others = literals;
        others.erase(others.begin() + static_cast<std::ptrdiff_t>(first));
        require(others);
        for (std::size_t second = 0; second < first; ++second) {
            for (std::size_t third = 0; third < second; ++third)
                require({-literals[first], -literals[second], -literals[third]});
        }
    }
}

bool SatSolver::solve()
{
    constexpr int satisfiable = 10;
    constexpr int unsatisfiable = 20;
    m_meter.step();
    m_meter.checkBudget();
    declareVariables(*m_solver, m_variables);
    MeterTerminator terminator(m_meter);
    m_solver->connect_terminator(&terminator);
    const int answer = m_solver->solve();
    m_solver->disconnect_terminator();
    if (answer != satisfiable && answer != unsatisfiable)
        throw WorkMeter::Stopped(terminator.cause());
    return answer == satisfiable;
}

bool SatSolver::isTrue(Literal literal) const
{
    return (m_solver->val(std::abs(literal)) > 0) == (literal > 0);
}

} // namespace kt
