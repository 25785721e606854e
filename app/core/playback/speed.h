#pragma once

#include <algorithm>
#include <cmath>

namespace kt {

/// A position of the speed slider: from one step per second to as fast as the solver goes.
class Speed {
public:
    static constexpr int fastestNotch = 24;
    static constexpr int defaultNotch = 4;

    explicit constexpr Speed(int notch = defaultNotch) : m_notch(std::clamp(notch, 0, fastestNotch)) {}

    /// The default speed, or on a large board the slowest at which a tour of it plays within a minute.
    static Speed fitting(int squares)
    {
        Speed speed;
        while (60 * speed.stepsPerSecond() < squares && !speed.isUnlimited())
            speed = Speed(speed.notch() + 1);
        return speed;
    }

    constexpr int notch() const { return m_notch; }
    constexpr bool isUnlimited() const { return m_notch == fastestNotch; }
    /// Whether a person can read each step before the next.
    bool isSlow() const { return stepsPerSecond() <= 5; }

    /// Fine notches where people watch single steps, coarse ones above.
    double stepsPerSecond() const
    {
        constexpr int lastFineNotch = 12;
        const double doublings = std::min(m_notch, lastFineNotch) / 2.0 + std::max(m_notch - lastFineNotch, 0) * 1.5;
        const double rate = std::exp2(doublings);
        const double unit = std::pow(10, std::floor(std::log10(rate)) - 1);
        return std::round(rate / unit) * unit;
    }

    friend constexpr bool operator==(Speed, Speed) = default;

private:
    int m_notch;
};

} // namespace kt
