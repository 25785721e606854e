#pragma once

#include "app/core/io/latest_job.h"
#include "app/core/playback/run_player.h"
#include "solver/analysis/explain.h"

namespace kt {

/// Knows in advance where a player's search will go wrong on the way to its first tour, and what that will cost.
class SearchForecast final : public QObject {
    Q_OBJECT

public:
    /// A forecast runs the search once more, which on a huge board would double the memory.
    static constexpr int maxSquares = 1'000'000;
    static constexpr int maxSquaresForReasons = 10'000;

    explicit SearchForecast(const RunPlayer& player, QObject* parent = nullptr);

    /// The work itself, for any thread.
    static Explained compute(Request request, const Monitor& monitor);

    /// Until it is wanted, it works nothing out and knows nothing.
    void setWanted(bool wanted);

    /// Null until it is known.
    const Explanation* explanation() const { return m_result ? std::get_if<Explanation>(&*m_result) : nullptr; }
    /// Whether it has tried, and found the search too large.
    bool cannotTell() const { return m_result && !explanation(); }

    /// Null if there is none, or if the search finds no tour.
    const Branch* firstMistake() const;
    /// The branch that the knight is in now, if it is in one.
    const Branch* presentMistake() const;
    /// Why no tour can follow, if the knight has just made that mistake and a sentence can tell.
    const Impossible* reason() const;
    /// The step at which the search leaves that branch, if it is known exactly.
    std::optional<StepCount> stepAfterMistake() const;
    /// A copy of the frame's tree, with the mistakes marked that are known. Null if the frame has none.
    std::shared_ptr<SearchTree> markedTree() const;
    /// How long the first tour, or the proof that there is none, is still away at the player's speed.
    std::optional<Seconds> timeLeft() const;

signals:
    /// explanation() or cannotTell() is new. The rest also follows the player.
    void changed();

private:
    void reset();
    void start();

    const RunPlayer& m_player;
    bool m_isWanted = false;
    std::optional<Explained> m_result;
    LatestJob m_job;
};

} // namespace kt
