#pragma once

#include <chrono>
#include <functional>

namespace kt {

/// Callbacks through which a slow task learns that it should stop, and reports progress. Any thread may call them.
struct Monitor {
    std::function<bool()> shouldStop = [] { return false; };
    std::function<void(double fraction)> report = [](double) {};
};

using Seconds = std::chrono::duration<double>;

class Stopwatch {
public:
    Seconds elapsed() const { return std::chrono::steady_clock::now() - m_start; }

private:
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
};

} // namespace kt
