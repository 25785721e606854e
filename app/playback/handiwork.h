#pragma once

#include "app/playback/session.h"

namespace kt {

/// What the user does to a session by hand: moving the knight, with advice, and blocking squares.
class Handiwork final : public QObject {
    Q_OBJECT

public:
    /// Every move by hand copies the path, which must stay quick.
    static constexpr int mostSquaresByHand = 1'000'000;

    explicit Handiwork(Session& session, QObject* parent = nullptr);

    /// A click or Enter on a square: whatever the session's tool does.
    void activate(Square square);
    /// A drag goes on as the click that began it: blocking, or freeing.
    void dragOver(Square square);
    void freeAll();

    bool canMoveByHand() const { return m_session.board().size().area() <= mostSquaresByHand; }
    /// Whether a path by hand, or one that was opened, is on the board and could be longer.
    bool hasUnfinishedPath() const;
    std::vector<Candidate> legalMoves() const;
    void showHint();
    void finishPath();
    void cancelFinishing() { m_finishing.cancel(); }
    bool isFinishing() const { return m_finishing.isRunning(); }

    /// Whether the path on the board can be finished, once that is known.
    const std::optional<Solution>& advice() const { return m_advice; }
    /// Whether the advice is from a full attempt to finish, and not from the quick look after each move.
    bool triedHard() const { return m_triedHard; }
    std::optional<Square> hint() const;

signals:
    void changed();
    /// A click could not be obeyed.
    void rejected(const QString& reason);

private:
    void moveKnight(Square square);
    void setBlocked(Square square, bool blocked);
    void setPath(const Board& board, std::span<const Square> path, int stroke = 0);
    std::vector<Square> shownPath() const;
    void reconsider();
    void attempt(Task& task, Seconds limit, std::function<void(Solution)> done);

    /// What the advice is about.
    struct Subject {
        std::shared_ptr<const Tour> path;
        MoveNumber length = 0;
        Ending ending = Ending::Open;

        friend bool operator==(const Subject&, const Subject&) = default;
    };

    Session& m_session;
    Subject m_subject;
    std::optional<Solution> m_advice;
    bool m_triedHard = false;
    bool m_wantsHint = false;
    int m_stroke = 0;
    bool m_strokeBlocks = true;
    Task m_advising;
    Task m_finishing;
};

} // namespace kt
