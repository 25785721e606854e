#pragma once

#include "solver/search/next_step.h"

#include <QCoreApplication>

namespace kt {

/// Explains in words why the search takes its next step.
class Explanations {
    Q_DECLARE_TR_FUNCTIONS(Explanations)

public:
    /// Describes the knight's last step if it was a backtrack, or the dead end that it is on. Otherwise returns "".
    static QString ofBacktracking(const std::optional<Step>& last, const std::optional<Step>& next, BoardSize size);
    /// Explains the next step. Returns an empty string if the search has found its tour, or has no next step.
    static QString of(const NextStep& nextStep, BoardSize size);

    // The search sorts its possible moves by a list of criteria. heading() names the criterion at index `place`, and
    // score() gives a move's value for it. Both are empty if it does not exist, or if its values would tell nothing.
    static QString heading(const NextStep& nextStep, int place);
    static QString score(const NextStep& nextStep, const Candidate& candidate, int place);
    /// Returns the scores by which the search ranks this possible move, as a list with semicolons for the user.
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
