#include "app/playback/handiwork.h"

#include "app/wording/words.h"
#include "solver/analysis/legal_moves.h"
#include "solver/construct/solve.h"

namespace kt {

Handiwork::Handiwork(Session& session, QObject* parent) : QObject(parent), m_session(session)
{
    connect(&session, &Session::changed, this, &Handiwork::reconsider);
    connect(&session.playback(), &Playback::changed, this, &Handiwork::reconsider);
    connect(&m_finishing, &Task::runningChanged, this, &Handiwork::changed);
}

void Handiwork::activate(Square square)
{
    const Board& board = m_session.board();
    if (m_session.tool() == Tool::Block) {
        ++m_stroke;
        m_strokeBlocks = board.isFree(square);
        dragOver(square);
    } else if (!board.isFree(square)) {
        emit rejected(tr("%1 is blocked.").arg(Words::square(square, board.size())));
    } else if (m_session.tool() == Tool::Hand) {
        moveKnight(square);
    } else {
        m_session.startAt(square);
    }
}

void Handiwork::dragOver(Square square)
{
    if (m_session.tool() == Tool::Block && m_session.board().isFree(square) == m_strokeBlocks)
        setBlocked(square, m_strokeBlocks);
}

void Handiwork::setBlocked(Square square, bool blocked)
{
    const Board& board = m_session.board();
    if (blocked && board.freeCount() == 1) {
        emit rejected(tr("At least one square must stay free."));
        return;
    }
    // A path made by hand stays, as far as it still can.
    std::vector<Square> path =
        m_session.document().showing == Document::Showing::Hand ? shownPath() : std::vector<Square>();
    path.erase(std::ranges::find(path, square), path.end());
    setPath(blocked ? board.withBlocked({&square, 1}) : board.withFreed(square), path, m_stroke);
}

void Handiwork::freeAll()
{
    if (m_session.board().hasBlocked())
        setPath(Board(m_session.board().size()), {});
}

void Handiwork::moveKnight(Square square)
{
    const BoardSize size = m_session.board().size();
    if (!canMoveByHand()) {
        emit rejected(tr("Tours by hand are limited to %1 squares.").arg(Words::number(mostSquaresByHand)));
        return;
    }
    std::vector<Square> path = shownPath();
    if (std::ranges::find(path, square) != path.end()) {
        emit rejected(tr("%1 has been visited. Undo takes moves back.").arg(Words::square(square, size)));
    } else if (!path.empty() && !isKnightMove(path.back(), square)) {
        emit rejected(tr("%1 is not a knight's move from %2.")
                          .arg(Words::square(square, size), Words::square(path.back(), size)));
    } else {
        path.push_back(square);
        setPath(m_session.board(), path);
    }
}

void Handiwork::setPath(const Board& board, std::span<const Square> path, int stroke)
{
    Document next{m_session.request()};
    next.request.board = board;
    if (!path.empty()) {
        next.request.start = path.front();
        next.showing = Document::Showing::Hand;
        next.path = std::make_shared<Trail>(board.size(), path);
        next.position = {next.path->length()};
    }
    m_session.edit(next, stroke);
}

std::vector<Square> Handiwork::shownPath() const
{
    const auto& path = m_session.document().path;
    return path ? path->firstSquares(m_session.playback().length()) : std::vector<Square>();
}

bool Handiwork::hasUnfinishedPath() const
{
    const MoveNumber length = m_session.playback().length();
    return m_session.document().path && length > 0 && length < m_session.board().freeCount();
}

std::vector<Candidate> Handiwork::legalMoves() const
{
    if (!hasUnfinishedPath())
        return {};
    return kt::legalMoves(m_session.board(), *m_session.document().path, m_session.playback().length());
}

void Handiwork::attempt(Task& task, Seconds limit, std::function<void(Solution)> done)
{
    Request request = m_session.request();
    request.limits.time = limit;
    task.start(
        [request, subject = m_subject](const Monitor& monitor) {
            return finish(request, subject.path->firstSquares(subject.length), monitor);
        },
        std::move(done));
}

void Handiwork::reconsider()
{
    const Playback& playback = m_session.playback();
    const bool applies = hasUnfinishedPath() && playback.direction() == Playback::Direction::Paused;
    const Subject subject =
        applies ? Subject{m_session.document().path, playback.length(), m_session.request().ending} : Subject();
    if (subject != m_subject) {
        m_subject = subject;
        m_advice.reset();
        m_wantsHint = false;
        m_triedHard = false;
        m_advising.cancel();
        m_finishing.cancel();
        emit changed();
    }
    if (applies && m_session.tool() == Tool::Hand && !m_advice && !m_advising.isRunning()) {
        attempt(m_advising, Seconds(1), [this](Solution solution) {
            m_advice = std::move(solution);
            emit changed();
        });
    }
}

void Handiwork::showHint()
{
    m_wantsHint = true;
    emit changed();
}

std::optional<Square> Handiwork::hint() const
{
    if (!m_wantsHint || !m_advice || m_advice->outcome == Outcome::Impossible)
        return std::nullopt;
    if (m_advice->tour)
        return m_advice->tour->squareAt(m_subject.length + 1);
    const auto moves = legalMoves();
    return moves.empty() ? std::nullopt : std::optional(moves.front().square);
}

void Handiwork::finishPath()
{
    m_session.playback().pause();
    if (!m_subject.path)
        return;
    attempt(m_finishing, Session::patience, [this](Solution solution) {
        if (!solution.tour) {
            m_advising.cancel();
            m_advice = std::move(solution);
            m_triedHard = true;
            emit changed();
            return;
        }
        m_session.edit({m_session.request(), Document::Showing::Hand, solution.tour, {m_subject.length}});
        m_session.playback().play();
    });
}

} // namespace kt
