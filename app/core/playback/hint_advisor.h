#pragma once

#include "app/core/io/latest_job.h"
#include "app/core/playback/run_player.h"
#include "solver/analysis/legal_moves.h"

namespace kt {

/// Works out whether the written or hand-made path on the board can still become a tour, and how. It edits nothing.
class HintAdvisor final : public QObject {
    Q_OBJECT

public:
    HintAdvisor(const TourDocument& document, const RunPlayer& player, QObject* parent = nullptr);

    /// Says whether the board shows a written or hand-made path that has not yet visited every free square.
    bool hasUnfinishedPath() const;
    std::vector<LegalMove> legalMoves() const;

    /// Returns the result of trying to finish the path. It is empty until an attempt has ended.
    const std::optional<Solution>& advice() const { return m_advice; }
    /// Says whether the result comes from a long search that the user asked for, and not the quick check after a move.
    bool isFromFullAttempt() const { return m_isFromFullAttempt; }

    /// Sets whether the user is warned, without asking for a hint, that the path can no longer be finished.
    void setWarns(bool warns);
    /// Returns the proof that the path cannot be finished, if there is one and the user should see it, or else null.
    const Impossible* shownProof() const;
    /// Returns the first move after which no tour is possible, if it is known and the user has asked for help.
    std::optional<MoveNumber> firstMistake() const
    {
        return m_wantsHint || m_isFromFullAttempt ? m_firstMistake : std::nullopt;
    }

    void askForHint();
    std::optional<Square> hint() const;

    /// Tries in the background to extend the path to a tour, and emits finished() if it can. Playback must be paused.
    void tryToFinish();
    void cancelFinishing() { m_finishing.cancel(); }
    bool isFinishing() const { return m_finishing.isRunning(); }

signals:
    void changed();
    /// Emitted the first time that the user asks for a hint in the current position.
    void hintAsked();
    /// Emitted when tryToFinish() finds a tour. The tour keeps as much of the path on the board as any tour can.
    void finished(const std::shared_ptr<const kt::Tour>& tour);
    void failed(const QString& message);

private:
    struct Outlook {
        Solution solution;
        std::optional<MoveNumber> firstMistake{};
        /// A tour that follows the user's path until just before the first move that makes a tour impossible.
        std::shared_ptr<const Tour> tourBeforeMistake{};
    };

    void reset();
    /// Starts one quick attempt to finish the path, for each new position of a game by hand.
    void lookAhead();
    void attempt(LatestJob& job, const Limits& limits, std::function<void(Outlook)> deliver);

    const TourDocument& m_document;
    const RunPlayer& m_player;
    std::optional<Solution> m_advice;
    std::optional<MoveNumber> m_firstMistake;
    bool m_warns = true;
    bool m_hasStartedQuickCheck = false;
    bool m_isFromFullAttempt = false;
    bool m_wantsHint = false;
    LatestJob m_quickCheck;
    LatestJob m_finishing;
};

} // namespace kt
