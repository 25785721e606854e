#pragma once

#include "solver/board/square.h"
#include "solver/support/monitor.h"

#include <optional>

namespace kt {

/// The largest board whose tour is written into a saved file. For a larger board the file holds only the settings and
/// the seed, and loading builds the tour again, so the tour that a seed gives there must never change.
inline constexpr int maxSquaresToSave = 4'000'000;

/// The most steps and time that the solver may spend on a request. Zero means no limit.
struct Limits {
    StepCount steps = 0;
    Seconds time{};

    friend bool operator==(const Limits&, const Limits&) = default;
};

enum class StopCause : std::uint8_t { StepLimit, TimeLimit, Cancelled, DeadEnd };

/// Tells slow work when to stop, because of a request's limits or a cancellation. Its clock starts when it is created.
class Budget {
public:
    Budget(const Limits& limits, Monitor monitor) : m_limits(limits), m_monitor(std::move(monitor)) {}

    /// Returns the reason why work that has taken this many steps must stop, or nothing if it may go on.
    std::optional<StopCause> stopCause(StepCount steps = 0) const
    {
        if (m_limits.steps > 0 && steps >= m_limits.steps)
            return StopCause::StepLimit;
        if (m_limits.time > Seconds::zero() && elapsed() >= m_limits.time)
            return StopCause::TimeLimit;
        return m_monitor.shouldStop() ? std::optional(StopCause::Cancelled) : std::nullopt;
    }

    /// Returns how many more steps to take before checking the limits again: a millisecond or two of work at most.
    StepCount nextSlice(StepCount steps) const
    {
        constexpr StepCount slice = 1 << 16;
        return m_limits.steps > 0 ? std::min(slice, m_limits.steps - steps) : slice;
    }

    /// Returns a Monitor that stops at the time limit or on cancellation, for work that does not count steps.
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
