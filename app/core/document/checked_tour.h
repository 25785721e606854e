#pragma once

#include "solver/board/trail.h"
#include "solver/diagnosis/diagnosis.h"
#include "solver/formats/reading.h"
#include "solver/problem/puzzle.h"

#include <QString>

namespace kt {

/// One interpretation (a "reading") of a text as a tour, with the verdict on it and the data needed to draw it.
struct CheckedTour {
    explicit CheckedTour(Reading source);

    bool isValid() const { return judgement.verdict == Verdict::Open || judgement.verdict == Verdict::Closed; }
    /// Converts a move number to the numbering that the text uses, which may start from 0.
    MoveNumber labelOf(MoveNumber number) const { return number - 1 + reading.tour.firstNumber; }

    /// Returns the input for a diagnosis. A trace, or one of several boards, may have been printed in mid-search.
    ProgramOutput asOutput(Ending ending) const
    {
        return {reading.tour, judgement, ending, !reading.tour.trace.empty() || reading.boardCount > 1};
    }
    /// Returns the verdict in sentences. With a `alternative`, one sentence gives the verdicts of both readings.
    QString verdictText(const CheckedTour* alternative) const;

    /// If the text is a grid with gaps in its numbering, returns the puzzle of filling those gaps.
    std::optional<Puzzle> asPuzzle() const;
    /// Says whether so many numbers are missing that the grid must be a puzzle, and not a faulty program's output.
    bool hasScatteredNumbers() const;

    Reading reading;
    Judgement judgement;
    /// The legal part of the written path, up to its first fault.
    std::shared_ptr<const Trail> path;
    /// The entries that follow the legal part and lie on the board, sorted by row and then by column.
    std::vector<WrittenTour::Entry> invalidEntries;
};

using CheckedTours = std::vector<std::shared_ptr<const CheckedTour>>;

/// Returns the second reading if it is as likely as the first and has a different verdict, or else null.
const CheckedTour* alternativeReading(const CheckedTours& readings);

} // namespace kt
