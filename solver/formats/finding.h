#pragma once

#include "solver/formats/reading.h"
#include "solver/formats/tokens.h"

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
    bool isFlawless() const { return faults == 0 && knightMoves + 1 == entries; }
    /// Whether it is unlikely to be unrelated numbers.
    bool isConvincing() const { return isMostlyMoves() && knightMoves >= 5; }
};

Evidence weigh(const WrittenTour& tour);

/// Something in the text that may be one board or several side by side.
struct Finding {
    Extent extent;
    /// For each board its readings, the most likely first.
    std::vector<std::vector<Reading>> boards{};
    Evidence evidence{};
    bool isRectangle = false;

    BoardSize size() const { return boards.front().front().tour.board.size(); }
};

/// Collects findings, and picks those that together explain the text best.
class Findings {
public:
    explicit Findings(std::optional<BoardSize> size) : wantedSize(size) {}

    /// The size that the caller asked for.
    const std::optional<BoardSize> wantedSize;

    /// Takes a finding whose layout is evidence in itself, such as a list of chess names.
    void add(Finding finding);
    /// Takes a finding that any numbers could give, if nearly all of its steps are knight's moves.
    void addIfSound(Finding finding);
    /// Takes a rectangle of cells, which is a grid however wrong its numbers are.
    void addRectangle(Finding finding);
    void noteTooLarge() { m_sawTooLarge = true; }
    bool sawTooLarge() const { return m_sawTooLarge; }

    /// Returns the findings that do not overlap and explain most, in the order of the text.
    std::vector<Finding> takeBest();

private:
    std::vector<Finding> m_convincing;
    std::vector<Finding> m_faultyRectangles;
    std::optional<Finding> m_bestOfTheRest;
    bool m_sawTooLarge = false;
};

} // namespace kt
