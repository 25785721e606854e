#pragma once

#include "solver/search/outlook.h"

#include <QCoreApplication>

namespace kt {

/// Why the search does what it does next.
class Explanations {
    Q_DECLARE_TR_FUNCTIONS(Explanations)

public:
    /// One sentence. Empty when the search has found its tour, or has no next step.
    static QString of(const Outlook& outlook, BoardSize size);

    // These are about the criterion at `place` in the ranking. They are empty if there is none, or if a person could
    // make nothing of its scores.
    static QString heading(const Outlook& outlook, int place);
    static QString score(const Outlook& outlook, const Candidate& candidate, int place);
    /// All that have a heading, or an empty string.
    static QString scores(const Outlook& outlook, const Candidate& candidate);
    /// What the numbers on the candidates' diamonds are.
    static QString legend(const Outlook& outlook);

private:
    static QString meaning(const Outlook& outlook, int place);
    static QString ofRule(const Outlook& outlook, BoardSize size);
    static QString tiedOn(const Outlook& outlook, int scores, BoardSize size);
    static QString ofAdvance(const Outlook& outlook, BoardSize size);
    static QString ofTie(const Outlook& outlook, BoardSize size);
    static QString ofBacktrack(const Outlook& outlook, BoardSize size);
};

} // namespace kt
