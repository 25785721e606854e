#pragma once

#include <algorithm>
#include <cmath>

namespace kt {

/// A playback speed, as a position of the slider: from one step per second to as fast as the solver can go.
class Speed {
public:
    static constexpr int fastestNotch = 24;
    static constexpr int defaultNotch = 4;

    explicit constexpr Speed(int notch = defaultNotch) : m_notch(std::clamp(notch, 0, fastestNotch)) {}

    /// Returns the slowest speed, no slower than the default, that plays a tour of this many squares within a minute.
    static Speed fitting(int squares)
    {
        Speed speed;
        while (60 * speed.stepsPerSecond() < squares && !speed.isUnlimited())
            speed = Speed(speed.notch() + 1);
        return speed;
    }

    constexpr int notch() const { return m_notch; }
    constexpr bool isUnlimited() const { return m_notch == fastestNotch; }
    /// Says whether a person can follow each step at this speed.
    bool isSlow() const { return stepsPerSecond() <= 5; }

    /// Returns the rate, to two significant digits. It grows slowly over the slider's lower half, and fast above that.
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
