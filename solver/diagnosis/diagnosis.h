#pragma once

#include "solver/diagnosis/matching.h"
#include "solver/diagnosis/symptoms.h"
#include "solver/problem/request.h"

namespace kt {

/// A model of a program that prints exactly a given output. Other programs may print the same output.
struct Fit {
    ProgramModel program;
    /// The number of steps before the bug first shows. It is set only for bugs that this app's search cannot imitate.
    std::optional<StepCount> stepsBeforeBug{};
};

/// What a program printed, and what it was asked to look for.
struct ProgramOutput {
    const WrittenTour& tour;
    const Judgement& judgement;
    /// The kind of tour (open or closed) that was asked for. It is used to decide which move no tour can follow.
    Ending ending = Ending::Open;
    /// True if the output may be only the beginning of what the program printed, as a trace (a list of steps) can be.
    bool mayBeCutShort = false;
};

/// The faults of one program, or the faults that several programs share.
struct ProgramFaults {
    bool countsVisited = false;
    bool comparesWrongly = false;
    bool skipsTopOrLeft = false;
    bool skipsBottomOrRight = false;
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

/// Everything that diagnose() can infer about a user's program from its output.
struct Diagnosis {
    enum class Completeness : std::uint8_t { Complete, GaveUp, TooLarge };

    /// How far the diagnosis got. If it is not Complete, the programs found do print the output, but others may too.
    Completeness completeness = Completeness::Complete;
    /// The output's first square. It is empty if the output has no first square on the board.
    std::optional<Square> start{};
    Symptoms symptoms{};
    /// The kind of tour that the program was asked to find.
    Ending ending = Ending::Open;
    /// The first move that no tour can follow. Only the moves before the output's first illegal move are considered.
    std::optional<MoveNumber> firstMistake{};
    /// The programs that print exactly this output, the simplest first.
    std::vector<Fit> fits{};
    /// The program that agrees with the output for the most steps. It is set only if no program fits exactly.
    std::optional<ProgramMatch> closest{};

    /// True if a program without the bugs that were found could also have printed the output.
    bool mayBeCorrect = false;
    /// True if the output is a tour that can be found with no backtrack, so it does not test backtracking.
    bool needsNoBacktrack = false;
    /// If the tour needed no backtrack, a start from which the same program must backtrack, for the user to test next.
    std::optional<Square> nextTestStart{};
    /// The squares from which a tour starts. They are computed only if the output is a board with no numbers.
    std::optional<PossibleStarts> possibleStarts{};

    /// Returns the faults shared by all the programs that print this output. Advice is given only about these faults.
    ProgramFaults sharedFaults() const;
};

Diagnosis diagnose(const ProgramOutput& output, const Budget& budget);

/// A correct search that continues a faulty program's path.
struct Continuation {
    Request request;
    /// The number of steps that this search shares with the faulty program.
    StepCount sharedSteps = 1;
};

/// Returns a search that acts like the program in `fit` without its bug. Moves are forced as needed to follow `path`.
Continuation continuationOf(const Fit& fit, const Board& board, std::span<const Square> path);

} // namespace kt
