#pragma once

#include "solver/search/next_step.h"

#include <QCoreApplication>

namespace kt {

/// Explains in words why the search takes its next step.
class Explanations {
    Q_DECLARE_TR_FUNCTIONS(Explanations)

public:
    /// Describes the backtrack that the knight has just made, or the dead end that it is on. Otherwise it is empty.
    static QString ofBacktracking(const std::optional<Step>& last, const std::optional<Step>& next, BoardSize size);
    /// Explains the next step. Returns an empty string if the search has found its tour, or has no next step.
    static QString of(const NextStep& nextStep, BoardSize size);

    // heading() names the criterion at index `place` in the ranking, and score() gives a candidate's value for it. Both
    // are empty if there is no such criterion, or if its scores mean nothing to a reader.
    static QString heading(const NextStep& nextStep, int place);
    static QString score(const NextStep& nextStep, const Candidate& candidate, int place);
    /// Returns all of the candidate's scores that have a heading, separated by semicolons.
    static QString scores(const NextStep& nextStep, const Candidate& candidate);
    /// Says what the numbers drawn on the candidate squares mean.
    static QString legend(const NextStep& nextStep);

private:
    static QString meaning(const NextStep& nextStep, int place);
    static QString ofRule(const NextStep& nextStep, BoardSize size);
    static QString tiedOn(const NextStep& nextStep, int scores, BoardSize size);
    static QString ofAdvance(const NextStep& nextStep, BoardSize size);
    static QString ofTie(const NextStep& nextStep, BoardSize size);
    static QString ofBacktrack(const NextStep& nextStep, BoardSize size);
};

} // namespace kt
