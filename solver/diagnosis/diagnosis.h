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

/// What a program printed, and what it was asked to look for.
struct ProgramOutput {
    const WrittenTour& tour;
    const Judgement& judgement;
    /// It decides only what counts as a mistake.
    Ending ending = Ending::Open;
    /// Whether the program may have gone on after it, as after the beginning of a trace.
    bool mayBeCutShort = false;
};

/// The faults of one program, or those that several programs share.
struct ProgramFaults {
    bool countsVisited = false;
    bool comparesWrongly = false;
    bool skipsFirstLine = false;
    bool skipsLastLine = false;
    bool missesAMove = false;
    bool neverUnmarks = false;
    bool keepsCounting = false;
    bool neverBacktracks = false;

    bool any() const { return *this != ProgramFaults(); }
    friend bool operator==(const ProgramFaults&, const ProgramFaults&) = default;
};

/// The squares from which a board has a tour.
struct PossibleStarts {
    int count = 0;
    std::optional<Square> first{};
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

    /// Whether a program with none of the fits' bugs could have printed the output too.
    bool mayBeBlameless = false;
    /// Whether it is a whole tour that some program finds with no backtrack, so that it shows nothing about
    /// backtracking.
    bool needsNoBacktrack = false;
    /// In that case, a start from which the same ranking and move order must backtrack.
    std::optional<Square> nextTestStart{};
    /// It is known only for an empty board.
    std::optional<PossibleStarts> possibleStarts{};

    /// Returns the faults that every program which fits has. Advice is given only about these.
    ProgramFaults sharedFaults() const;
};

Diagnosis diagnose(const ProgramOutput& output, const Budget& budget);

/// A correct search that continues a faulty program's path.
struct Continuation {
    Request request;
    /// The number of steps that it shares with the faulty program.
    StepCount sharedSteps = 1;
};

/// Returns the fit's program without its bug. What-ifs keep it on the output's path wherever it would have left that.
Continuation continuationOf(const Fit& fit, const Board& board, std::span<const Square> path);

} // namespace kt
