#pragma once

#include "solver/diagnosis/matching.h"
#include "solver/diagnosis/symptoms.h"
#include "solver/problem/request.h"

namespace kt {

/// A program that prints exactly a given output. Others may too.
struct Fit {
    ProgramModel program;
    /// If Search cannot have the program's bug: how many steps it shares with the program before the bug shows.
    std::optional<StepCount> stepsBeforeBug{};
};

/// What can be told of a program from its output.
struct Diagnosis {
    enum class Extent : std::uint8_t { Complete, GaveUp, TooLarge };

    /// Unless it is complete, the fits that it has are right, but there may be more.
    Extent extent = Extent::Complete;
    /// Nothing if the output has no first square on the board.
    std::optional<Square> start{};
    Symptoms symptoms{};
    /// What the program was asked to look for.
    Ending ending = Ending::Open;
    /// The first move of the path's legal part that no tour can follow.
    std::optional<MoveNumber> firstMistake{};
    /// The simplest come first.
    std::vector<Fit> fits{};
    /// If nothing fits, the program that agrees with the output for longest.
    std::optional<ProgramMatch> closest{};
    /// If nothing fits a trace, a program that takes all its steps and then goes on: the trace may have been cut short.
    std::optional<Fit> beginningOf{};

    /// The fit with that index, or else `beginningOf`. Null if there is neither.
    const Fit* likelyProgram(std::size_t index = 0) const
    {
        if (index < fits.size())
            return &fits[index];
        return beginningOf ? &*beginningOf : nullptr;
    }
};

/// `ending` is what the program was meant to look for, which decides only what counts as a mistake.
Diagnosis diagnose(const WrittenTour& tour, const Judgement& judgement, Ending ending, const Budget& budget);

/// The search that takes the program's steps, as far as Search can. A skipped edge becomes blocked squares.
Request requestOf(const ProgramModel& program, const Board& board, Square start);
/// The same program without its bug, and with Warnsdorff's rule in place of a mistaken form of it.
ProgramModel corrected(const ProgramModel& program);

} // namespace kt
