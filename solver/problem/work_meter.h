#pragma once

#include "solver/problem/limits.h"

#include <exception>

namespace kt {

/// Counts the steps of work that is too deeply nested to return early, and throws Stopped when its budget is spent.
class WorkMeter {
public:
    struct Stopped : std::exception {
        explicit Stopped(StopCause why) : cause(why) {}
        StopCause cause;
    };

    /// Creates a meter with no budget, which never throws.
    WorkMeter() = default;
    explicit WorkMeter(const Budget& budget) : m_budget(&budget), m_stepLimit(budget.limits().steps) {}

    /// Adds to the step count, and throws if it passes the limit. Each solver has its own small unit of work as a step.
    void step(StepCount count = 1)
    {
        m_steps += count;
        if (m_stepLimit > 0 && m_steps > m_stepLimit)
            throw Stopped(StopCause::StepLimit);
        work(count);
    }

    /// Counts work in squares handled, and checks the clock at intervals. It does not count towards the step limit.
    void work(std::int64_t squares = 1)
    {
        m_work += squares;
        if (m_work < m_nextCheck)
            return;
        constexpr std::int64_t workBetweenChecks = 1 << 13;
        m_nextCheck = m_work + workBetweenChecks;
        checkBudget();
    }

    void checkBudget() const
    {
        if (const auto cause = m_budget ? m_budget->stopCause() : std::nullopt)
            throw Stopped(*cause);
    }

    /// Returns the work so far, counted the same on every machine. A solver that changes methods by this count, and not
    /// by the clock, always gives the same tour for the same seed.
    std::int64_t workDone() const { return m_work; }

private:
    const Budget* m_budget = nullptr;
    StepCount m_stepLimit = 0;
    StepCount m_steps = 0;
    std::int64_t m_work = 0;
    std::int64_t m_nextCheck = 0;
};

} // namespace kt
