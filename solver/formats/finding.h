#pragma once

#include "solver/formats/reading.h"

namespace kt {

/// How much a reading looks like a knight's tour. Layouts are ambiguous (a list of pairs is also a grid), but a wrong
/// reading almost never makes knight's moves, so the moves decide.
struct Evidence {
    int entries = 0;
    int knightMoves = 0;
    /// Repeated or missing numbers, and repeated squares.
    int faults = 0;

    std::int64_t score() const { return std::int64_t{4} * knightMoves + entries - std::int64_t{3} * faults; }
    bool isMostlyMoves() const { return knightMoves > 0 && 2 * knightMoves >= entries - 1; }
};

Evidence weigh(const WrittenTour& tour);

/// Something in the text that may be one board or several side by side.
struct Finding {
    int firstLine = 0;
    int lastLine = 0;
    /// For each board its readings, the likeliest first.
    std::vector<std::vector<Reading>> boards{};
    Evidence evidence{};
};

/// Collects findings, and picks those that explain the text best.
class Findings {
public:
    void add(Finding finding);
    void noteTooLarge() { m_sawTooLarge = true; }
    bool sawTooLarge() const { return m_sawTooLarge; }

    /// Every reading of every board found, the likeliest first.
    std::vector<Reading> takeBest();

private:
    std::vector<Finding> m_findings;
    bool m_sawTooLarge = false;
};

/// Whether a board of this size may be read; if not, that is noted.
bool admits(Findings& findings, std::int64_t rows, std::int64_t columns);

} // namespace kt
