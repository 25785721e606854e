#pragma once

#include "solver/board/square.h"
#include "solver/support/monitor.h"

#include <optional>

namespace kt {

/// Past this many squares a saved file holds only its request, so the tour that a seed gives can never change.
inline constexpr int maxSquaresToSave = 4'000'000;

/// Zero is no limit.
struct Limits {
    StepCount steps = 0;
    Seconds time{};

    friend bool operator==(const Limits&, const Limits&) = default;
};

enum class StopCause : std::uint8_t { StepLimit, TimeLimit, Cancelled, DeadEnd };

/// A request's limits and the caller's wish to stop, as one question. Its clock starts when it is made.
class Budget {
public:
    Budget(const Limits& limits, Monitor monitor) : m_limits(limits), m_monitor(std::move(monitor)) {}

    /// Why work that has taken this many steps must stop, if it must.
    std::optional<StopCause> stopCause(StepCount steps = 0) const
    {
        if (m_limits.steps > 0 && steps >= m_limits.steps)
            return StopCause::StepLimit;
        if (m_limits.time > Seconds::zero() && elapsed() >= m_limits.time)
            return StopCause::TimeLimit;
        return m_monitor.shouldStop() ? std::optional(StopCause::Cancelled) : std::nullopt;
    }

    /// How many more steps to take before asking again: a millisecond or two of searching.
    StepCount nextSlice(StepCount steps) const
    {
        constexpr StepCount slice = 1 << 16;
        return m_limits.steps > 0 ? std::min(slice, m_limits.steps - steps) : slice;
    }

    /// For work that counts no steps.
    Monitor asMonitor() const
    {
        return {[this] { return stopCause().has_value(); }, m_monitor.report};
    }

    const Limits& limits() const { return m_limits; }
    Seconds elapsed() const { return m_stopwatch.elapsed(); }
    void report(double fraction) const { m_monitor.report(fraction); }

private:
    Limits m_limits;
    Monitor m_monitor;
    Stopwatch m_stopwatch;
};

} // namespace kt
