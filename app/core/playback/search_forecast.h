#pragma once

#include "app/core/io/latest_job.h"
#include "app/core/playback/run_player.h"
#include "solver/analysis/explain.h"

namespace kt {

/// Runs the player's search ahead in the background, to learn which moves before its first tour are mistakes, and how
/// many backtracks each one costs.
class SearchForecast final : public QObject {
    Q_OBJECT

public:
    /// A forecast runs the search once more, which on a huge board would double the memory.
    static constexpr int maxSquares = 1'000'000;
    static constexpr int maxSquaresForReasons = 10'000;

    explicit SearchForecast(const RunPlayer& player, QObject* parent = nullptr);

    /// Computes the forecast for a request. It may be called on any thread.
    static ExplainResult compute(Request request, const Monitor& monitor);

    /// Turns the forecast on or off. While it is off, nothing is computed and there is no result.
    void setWanted(bool wanted);

    /// Returns the forecast, or null if it is not known.
    const Explanation* explanation() const { return m_result ? std::get_if<Explanation>(&*m_result) : nullptr; }
    /// Says whether the search has turned out to be too large to forecast.
    bool cannotTell() const { return m_result && !explanation(); }

    /// Returns the first branch that leads to no tour. It is null if there is none, or if the search finds no tour.
    const Branch* firstMistake() const;
    /// Returns the failing branch that the knight is in at this step, or null.
    const Branch* currentMistake() const;
    /// Returns a short proof that no tour can follow, if the knight has just made a mistake that has one, or null.
    const Impossible* reason() const;
    /// Returns the step at which the search backtracks out of currentMistake(), if that step is known exactly.
    std::optional<StepCount> stepAfterMistake() const;
    /// Returns a copy of the frame's search tree with the known mistakes marked, or null if the frame has no tree.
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
