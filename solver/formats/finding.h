#pragma once

#include "solver/formats/reading.h"
#include "solver/formats/tokens.h"

namespace kt {

/// Measures how much one interpretation of a text looks like a knight's tour. Layouts are ambiguous (a list of pairs is
/// also a grid), but a wrong interpretation almost never gives knight's moves, so the number of such moves decides.
struct Evidence {
    int entries = 0;
    int knightMoves = 0;
    /// The count of repeated numbers, missing numbers and repeated squares.
    int faults = 0;

    std::int64_t score() const { return std::int64_t{4} * knightMoves + entries - std::int64_t{3} * faults; }
    bool isMostlyMoves() const { return knightMoves > 0 && 2 * knightMoves >= entries - 1; }
    bool isFlawless() const { return faults == 0 && knightMoves + 1 == entries; }
    /// Says whether there are too many knight's moves for the numbers to be a coincidence.
    bool isConvincing() const { return isMostlyMoves() && knightMoves >= 5; }
};

Evidence evidenceOf(const WrittenTour& tour);

/// A part of the text that may hold one board, or several boards.
struct Finding {
    TokenSpan extent;
    /// For each board, the ways to interpret its numbers, the most likely first.
    std::vector<std::vector<Reading>> boards{};
    Evidence evidence{};
    bool isRectangle = false;

    BoardSize size() const { return boards.front().front().tour.board.size(); }
};

/// Collects the possible boards found in a text, and picks those that together explain the text best.
class FindingCollector {
public:
    explicit FindingCollector(std::optional<BoardSize> size) : wantedSize(size) {}

    /// The board size that the caller expects, if any.
    const std::optional<BoardSize> wantedSize;

    /// Adds a possible board whose layout already suggests a tour, such as a list of squares like "a1 b3 c5".
    void add(Finding finding);
    /// Adds a possible board only if nearly all its steps are knight's moves. Use it for layouts that fit any numbers.
    void addIfMostlyLegal(Finding finding);
    /// Adds a rectangle of cells, which counts as a grid even if all its numbers are wrong.
    void addRectangle(Finding finding);
    void noteTooLarge() { m_sawTooLarge = true; }
    bool sawTooLarge() const { return m_sawTooLarge; }

    /// Returns the possible boards that together explain the text best and do not overlap, in the order of the text.
    std::vector<Finding> takeBest();

private:
    std::vector<Finding> m_convincing;
    std::vector<Finding> m_faultyRectangles;
    std::optional<Finding> m_bestOfTheRest;
    bool m_sawTooLarge = false;
};

} // namespace kt
