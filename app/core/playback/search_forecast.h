#pragma once

#include "app/core/io/latest_job.h"
#include "app/core/playback/run_player.h"
#include "solver/analysis/explain.h"

namespace kt {

/// Runs the displayed search ahead in the background, until its first tour. This "forecast" tells which of its moves
/// are mistakes (moves that lead to no tour), and how many backtracks each one costs.
class SearchForecast final : public QObject {
    Q_OBJECT

public:
    /// The largest board on which the search is run ahead. That second run doubles the memory that is needed.
    static constexpr int maxSquares = 1'000'000;
    static constexpr int maxSquaresForReasons = 10'000;

    explicit SearchForecast(const RunPlayer& player, QObject* parent = nullptr);

    /// Runs the search ahead, to find its moves that lead to no tour and their costs. It may be called on any thread.
    static ExplainResult compute(Request request, const Monitor& monitor);

    /// Sets whether the search is run ahead in the background. If not, nothing is computed and there is no result.
    void setWanted(bool wanted);

    /// Returns the search's moves that lead to no tour, with their costs in backtracks, or null if they are not known.
    const Explanation* explanation() const { return m_result ? std::get_if<Explanation>(&*m_result) : nullptr; }
    /// Says whether the search has turned out to be too large for its backtracks to be predicted.
    bool cannotTell() const { return m_result && !explanation(); }

    /// Returns the first branch that leads to no tour. It is null if there is none, or if the search finds no tour.
    const Branch* firstMistake() const;
    /// Returns the first move of the current path that leads to no tour, or null if none is known.
    const Branch* currentMistake() const;
    /// If no tour can follow the knight's last move and a short proof of that is known, returns it, or else null.
    const Impossible* reason() const;
    /// Returns the step at which the search takes back the current path's first move that leads to no tour, if known.
    std::optional<StepCount> stepAfterMistake() const;
    /// Returns a copy of the search tree with marks on the moves that lead to no tour, or null if there is no tree.
    std::shared_ptr<SearchTree> markedTree() const;
    /// Estimates the time, at the player's speed, until the search finds its first tour or proves that there is none.
    std::optional<Seconds> timeLeft() const;

signals:
    /// Emitted when explanation() or cannotTell() changes. The other results also change as the player moves.
    void changed();

private:
    void reset();
    void start();

    const RunPlayer& m_player;
    bool m_isWanted = false;
    std::optional<ExplainResult> m_result;
    LatestJob m_job;
};

} // namespace kt
