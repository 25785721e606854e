#pragma once

#include "app/core/io/latest_job.h"
#include "app/core/playback/run_player.h"
#include "solver/analysis/legal_moves.h"

namespace kt {

/// Works out whether the written or hand-made path on the board can still be finished, and how. It changes nothing.
class HintAdvisor final : public QObject {
    Q_OBJECT

public:
    HintAdvisor(const TourDocument& document, const RunPlayer& player, QObject* parent = nullptr);

    /// Whether such a path is on the board and could be longer.
    bool hasUnfinishedPath() const;
    std::vector<LegalMove> legalMoves() const;

    /// Whether the path can be finished, once that is known.
    const std::optional<Solution>& advice() const { return m_advice; }
    /// Whether the advice is from a full attempt to finish, and not from the quick look after each move.
    bool triedHard() const { return m_triedHard; }

    /// Whether a lost position is pointed out without being asked about.
    void setWarns(bool warns);
    /// Why the path cannot be finished, if that is proved and the user should be told.
    const Impossible* shownProof() const;
    /// In a lost position, once a hint has been asked for: the first move that no tour can follow, if that is known.
    std::optional<MoveNumber> firstMistake() const
    {
        return m_wantsHint || m_triedHard ? m_firstMistake : std::nullopt;
    }

    void askForHint();
    std::optional<Square> hint() const;

    /// Makes a full attempt, which ends in finished() or in new advice. The player must be paused.
    void tryToFinish();
    void cancelFinishing() { m_finishing.cancel(); }
    bool isFinishing() const { return m_finishing.isRunning(); }

signals:
    void changed();
    /// For the first time in this position.
    void hintAsked();
    /// The tour begins with the squares that are shown, or with as many of them as any tour can.
    void finished(const std::shared_ptr<const kt::Tour>& tour);
    void failed(const QString& message);

private:
    struct Outlook {
        Solution solution;
        std::optional<MoveNumber> firstMistake{};
        /// A tour that shares every move before the first mistake.
        std::shared_ptr<const Tour> tourBeforeMistake{};
    };

    void reset();
    /// Takes one quick look at each position of a game by hand.
    void lookAhead();
    void attempt(LatestJob& job, const Limits& limits, std::function<void(Outlook)> deliver);

    const TourDocument& m_document;
    const RunPlayer& m_player;
    std::optional<Solution> m_advice;
    std::optional<MoveNumber> m_firstMistake;
    bool m_warns = true;
    bool m_hasLooked = false;
    bool m_triedHard = false;
    bool m_wantsHint = false;
    LatestJob m_looking;
    LatestJob m_finishing;
};

} // namespace kt
