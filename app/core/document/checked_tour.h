#pragma once

#include "solver/board/trail.h"
#include "solver/diagnosis/diagnosis.h"
#include "solver/formats/reading.h"
#include "solver/problem/puzzle.h"

#include <QString>

namespace kt {

/// One reading of a text, judged and ready to show.
struct CheckedTour {
    explicit CheckedTour(Reading source);

    bool isValid() const { return judgement.verdict == Verdict::Open || judgement.verdict == Verdict::Closed; }
    /// A written tour keeps its writer's numbers, which may start from 0.
    MoveNumber labelOf(MoveNumber number) const { return number - 1 + reading.tour.firstNumber; }

    /// A trace, or one of several boards, may have been printed while the program was still searching.
    ProgramOutput asOutput(Ending ending) const
    {
        return {reading.tour, judgement, ending, !reading.tour.trace.empty() || reading.boardCount > 1};
    }
    /// Returns the verdict in sentences. With a `rival`, one sentence gives the verdicts of both readings.
    QString verdictText(const CheckedTour* rival) const;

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

/// Returns the second reading if the text means it as well as the first, and its verdict differs. Otherwise null.
const CheckedTour* rivalReading(const CheckedTours& readings);

} // namespace kt
