#include "app/core/document/checked_tour.h"

#include "app/core/wording/verdicts.h"
#include "solver/problem/conflict.h"

#include <algorithm>

namespace kt {

CheckedTour::CheckedTour(Reading source)
    : reading(std::move(source)), judgement(judge(reading.tour)),
      path(std::make_shared<Trail>(reading.tour.board.size(), judgement.legalPath))
{
    for (const WrittenTour::Entry& entry : std::span(reading.tour.entries).subspan(path->length())) {
        if (path->size().contains(entry.square))
            invalidEntries.push_back(entry);
    }
    std::ranges::stable_sort(invalidEntries, {}, &WrittenTour::Entry::square);
}

std::optional<Puzzle> CheckedTour::asPuzzle() const
{
    const WrittenTour& tour = reading.tour;
    if (!judgement.fault || judgement.fault->kind != Fault::Kind::MissingNumber ||
        std::ssize(tour.entries) >= tour.board.freeCount() ||
        tour.board.size().area() > Conditions::maxSquaresWithClues)
        return std::nullopt;
    Puzzle puzzle{.board = tour.board, .start = std::nullopt};
    for (const WrittenTour::Entry& entry : tour.entries)
        puzzle.conditions.clues.push_back({std::min(entry.number, INT32_MAX - 1) + 1 - tour.firstNumber, entry.square});
    return conflictIn(puzzle) ? std::nullopt : std::optional(puzzle.startingWhereAllowed());
}

bool CheckedTour::hasScatteredNumbers() const
{
    const auto puzzle = asPuzzle();
    return puzzle && 3 * std::ssize(puzzle->conditions.clues) <= 2 * puzzle->conditions.clues.back().number;
}

QString CheckedTour::verdictText(const CheckedTour* alternative) const
{
    return alternative ? Verdicts::ofBoth(judgement, reading, alternative->judgement, alternative->reading)
                       : Verdicts::inFull(judgement, reading);
}

const CheckedTour* alternativeReading(const CheckedTours& readings)
{
    const bool isRival = readings.size() > 1 && readings[1]->reading.isAlsoLikely &&
                         readings[1]->reading.boardNumber == readings[0]->reading.boardNumber &&
                         readings[1]->judgement.verdict != readings[0]->judgement.verdict;
    return isRival ? readings[1].get() : nullptr;
}

} // namespace kt
