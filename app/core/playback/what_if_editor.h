#pragma once

#include "app/core/document/tour_document.h"
#include "app/core/io/latest_job.h"
#include "app/core/playback/run_player.h"
#include "solver/analysis/explain.h"

namespace kt {

/// Lets the user overrule a paused search, and works out what the search costs with the what-ifs and without.
class WhatIfEditor final : public QObject {
    Q_OBJECT

public:
    /// A what-if holds the path to its place, and the search is run again to there.
    static constexpr int maxSquares = 1'000'000;

    WhatIfEditor(TourDocument& document, RunPlayer& player, QObject* parent = nullptr);

    /// Whether the search is paused, and has yet to try this square from where the knight is.
    bool canTry(Square square) const;
    /// The search's own choice is just a step, and no what-if.
    void tryNext(Square square);
    /// Goes back to before this move of the path was made, and tries the square instead.
    void replaceMove(MoveNumber move, Square square);
    void clear();

    /// About the last what-if and the two outcomes. Empty if there is none.
    QString comparison() const;

signals:
    void changed();
    void rejected(const QString& reason);

private:
    /// Either is missing if its search is too large to tell.
    struct Outcomes {
        std::optional<Cost> with;
        std::optional<Cost> without;
    };

    void reset();
    void compareOutcomes();
    void tryReplacement();

    TourDocument& m_document;
    RunPlayer& m_player;
    /// What replaceMove() is to try, once the player has gone back.
    std::optional<Clue> m_replacement;
    std::optional<Outcomes> m_outcomes;
    LatestJob m_comparing;
};

} // namespace kt
