#pragma once

#include "app/core/document/tour_document.h"
#include "app/core/io/latest_job.h"
#include "app/core/playback/run_player.h"
#include "solver/analysis/explain.h"

namespace kt {

/// Lets the user choose the next move of a paused search (a "what-if"), and compares the cost with and without it.
class WhatIfEditor final : public QObject {
    Q_OBJECT

public:
    /// The largest board on which the user may force a move. Each such move stores the path and reruns the search.
    static constexpr int maxSquares = 1'000'000;

    WhatIfEditor(TourDocument& document, RunPlayer& player, QObject* parent = nullptr);

    /// Says whether the search is paused, and has not yet tried this square from the knight's current square.
    bool canTry(Square square) const;
    /// Makes the search try this square next. If the search would choose it anyway, this is just an ordinary step.
    void tryNext(Square square);
    /// Rewinds the search to just before the given move of the path, and tries `square` as that move instead.
    void replaceMove(MoveNumber move, Square square);
    void clear();

    /// Returns a text that compares the search's backtracks with and without the moves that the user forced, or "".
    QString comparison() const;

signals:
    void changed();
    void rejected(const QString& reason);

private:
    /// The search's backtracks with and without the moves that the user forced. Each is empty if too large to estimate.
    struct Outcomes {
        std::optional<Cost> with;
        std::optional<Cost> without;
    };

    void reset();
    void compareOutcomes();
    void tryReplacement();

    TourDocument& m_document;
    RunPlayer& m_player;
    /// The move that the user wants to force, as a move number and a square. It waits here while the search rewinds.
    std::optional<Clue> m_replacement;
    std::optional<Outcomes> m_outcomes;
    LatestJob m_comparing;
};

} // namespace kt
