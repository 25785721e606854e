#pragma once

#include "solver/board/trail.h"
#include "solver/formats/reading.h"
#include "solver/problem/puzzle.h"

namespace kt {

/// One reading of a text, judged and ready to show.
struct CheckedTour {
    explicit CheckedTour(Reading source);

    bool isValid() const { return judgement.verdict == Verdict::Open || judgement.verdict == Verdict::Closed; }
    /// A written tour keeps its writer's numbers, which may start from 0.
    MoveNumber labelOf(MoveNumber number) const { return number - 1 + reading.tour.firstNumber; }

    /// If it is a grid with gaps in its numbering, the puzzle of filling those.
    std::optional<Puzzle> asPuzzle() const;
    /// Whether it is such a puzzle, with so many numbers missing that no faulty program printed it.
    bool hasScatteredNumbers() const;

    Reading reading;
    Judgement judgement;
    /// The legal part.
    std::shared_ptr<const Trail> path;
    /// What was written beyond it, in the reading order of the squares.
    std::vector<WrittenTour::Entry> invalidEntries;
};

using CheckedTours = std::vector<std::shared_ptr<const CheckedTour>>;

} // namespace kt
