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

    /// Returns this tour as the output of a user's program, so that its bugs can be diagnosed. A trace (a list of
    /// search steps), or one of several boards in a text, may have been printed before the search ended.
    ProgramOutput asOutput(Ending ending) const
    {
        return {reading.tour, judgement, ending, !reading.tour.trace.empty() || reading.boardCount > 1};
    }
    /// Says in words whether the tour is valid. If `alternative` is another way to read the text, it covers both.
    QString verdictText(const CheckedTour* alternative) const;

    /// If the text is a grid with gaps in its numbering, returns the puzzle of filling those gaps.
    std::optional<Puzzle> asPuzzle() const;
    /// Says whether so many numbers are missing that the grid must be a puzzle, and not a faulty program's output.
    bool hasScatteredNumbers() const;

    Reading reading;
    Judgement judgement;
    /// The legal part of the written path, up to its first fault.
    std::shared_ptr<const Trail> path;
    /// The written moves after the first illegal one, if they lie on the board. They are sorted by row and column.
    std::vector<WrittenTour::Entry> invalidEntries;
};

using CheckedTours = std::vector<std::shared_ptr<const CheckedTour>>;

/// `readings` are the ways to read one text as a tour. Returns the second if it is as likely as the first and has a
/// different verdict (such as valid or invalid), or else null.
const CheckedTour* alternativeReading(const CheckedTours& readings);

} // namespace kt
