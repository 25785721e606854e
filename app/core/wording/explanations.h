#pragma once

#include "solver/search/next_step.h"

#include <QCoreApplication>

namespace kt {

/// Why the search does what it does next.
class Explanations {
    Q_DECLARE_TR_FUNCTIONS(Explanations)

public:
    /// One sentence. Empty when the search has found its tour, or has no next step.
    /// Describes a dead end that the knight is on, or a backtrack that it has just made. Otherwise it is empty.
    static QString ofBacktracking(const std::optional<Step>& last, const std::optional<Step>& next, BoardSize size);
    static QString of(const NextStep& nextStep, BoardSize size);

    // These are about the criterion at `place` in the ranking. They are empty if there is none, or if its scores mean
    // nothing to a reader.
    static QString heading(const NextStep& nextStep, int place);
    static QString score(const NextStep& nextStep, const Candidate& candidate, int place);
    /// All that have a heading, or an empty string.
    static QString scores(const NextStep& nextStep, const Candidate& candidate);
    /// What the numbers on the candidates' diamonds are.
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
