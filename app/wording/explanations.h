#pragma once

#include "solver/board/tour.h"
#include "solver/search/outlook.h"

#include <QCoreApplication>

namespace kt {

/// Why the search does what it does next.
class Explanations {
    Q_DECLARE_TR_FUNCTIONS(Explanations)

public:
    /// One sentence about the search whose path is `path`. Empty when it has no next step.
    static QString of(const Outlook& outlook, Heuristic heuristic, const Tour& path);

    /// Whether a person can make anything of this criterion's scores.
    static bool hasScore(Criterion criterion);
    static QString heading(Criterion criterion);
    static QString score(Criterion criterion, std::int64_t value);

private:
    static QString ofAdvance(const Outlook& outlook, const HeuristicEntry& rule, BoardSize size);
    static QString ofTie(const Outlook& outlook, const HeuristicEntry& rule, std::int64_t onward, BoardSize size);
    static QString ofRetreat(const Outlook& outlook, const Tour& path);
};

} // namespace kt
