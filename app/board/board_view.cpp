#include "app/board/board_view.h"

#include "app/board/items.h"
#include "app/widgets/arrow_keys.h"
#include "app/wording/words.h"

#include <QApplication>
#include <QKeyEvent>

namespace kt {
BoardView::BoardView(Workbench& bench, Stage& stage, QWidget* parent)
    : ZoomView(bench.preferences, parent), m_bench(bench), m_stage(stage),
      m_knight(new KnightItem(stage, bench.preferences))
{
    scene()->addItem(new BoardItem(stage, bench.preferences));
    scene()->addItem(m_knight);
    viewport()->setMouseTracking(true);
    setMinimumSize(240, 200);
    setAccessibleDescription(tr("Shift and the arrow keys choose a square; Enter acts on it as a click would."));
    connect(&stage, &Stage::changed, this, [this] {
        refresh();
        viewport()->update();
    });
    refresh();
}

void BoardView::refresh()
{
    const BoardSize size = m_bench.session.board().size();
    if (size != boardSize()) {
        setBoardSize(size);
        m_keyboardSquare = {};
        m_showsKeyboardSquare = false;
    }
    const auto knight = m_bench.preferences->followsKnight ? m_stage.knightPlace() : std::nullopt;
    if (knight && knight != m_followed && !isFitted())
        centreOnPlace(*knight);
    m_followed = knight;

    const auto hover = m_mouse ? squareUnder(*m_mouse) : std::nullopt;
    const auto focus = m_showsKeyboardSquare ? std::optional(m_keyboardSquare) : std::nullopt;
    m_knight->setHover(hover, m_bench.session.tool() != Tool::Block);
    m_knight->setKeyboardSquare(focus);
    const auto pointedAt = hover ? hover : focus;
    emit described(pointedAt ? describe(*pointedAt) : QString());
    if (const QString name = tr("Board, at %1").arg(describe(m_keyboardSquare)); name != accessibleName())
        setAccessibleName(name);
}

QString BoardView::describe(Square square) const
{
    const Session& session = m_bench.session;
    const Playback& playback = session.playback();
    QStringList parts{tr("%1 (row %2, column %3)")
                          .arg(Words::square(square, session.board().size()))
                          .arg(square.row + 1)
                          .arg(square.column + 1)};
    const auto path = playback.path();
    const MoveNumber number = path && path->size().contains(square) ? path->numberAt(square) : 0;
    if (!session.board().isFree(square))
        parts << tr("blocked");
    else if (number > 0 && number <= playback.length())
        parts << tr("move %1").arg(Words::number(session.document().labelOf(number)));
    else if (session.existence() && session.existence()->rulesOut(session.request().ending, square))
        parts << tr("no tour starts here");
    const auto& takeBacks = playback.frame().takeBacks;
    if (const auto entry = std::ranges::find(takeBacks, square, &TakeBack::square); entry != takeBacks.end())
        parts << tr("taken back %1 time(s)", nullptr, Words::pluralOf(entry->count)).arg(Words::number(entry->count));
    return parts.join(QStringLiteral(" · "));
}

std::optional<Square> BoardView::squareUnder(QPointF point) const
{
    const Square square = camera().squareAt(point + QPointF(0.5, 0.5));
    const bool isUnderLabels = m_bench.preferences->coordinates && !isFitted() &&
                               (point.x() < boardArea().left() || point.y() > boardArea().bottom());
    return m_bench.session.board().size().contains(square) && !isUnderLabels ? std::optional(square) : std::nullopt;
}

void BoardView::goTo(Square square)
{
    m_keyboardSquare = square;
    m_showsKeyboardSquare = true;
    m_mouse.reset();
    closeUp(square);
    setFocus();
    refresh();
}

void BoardView::mousePressEvent(QMouseEvent* event)
{
    m_dragPoint = event->position();
    m_drag = event->button() == Qt::LeftButton ? Drag::Undecided : Drag::Panning;
    m_showsKeyboardSquare = false;
    const auto square = squareUnder(m_dragPoint);
    if (square && m_drag == Drag::Undecided && m_bench.session.tool() == Tool::Block) {
        m_drag = Drag::Blocking;
        m_bench.handiwork.activate(*square);
    }
}

void BoardView::mouseDoubleClickEvent(QMouseEvent* event)
{
    mousePressEvent(event);
}

void BoardView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF moved = event->position() - m_dragPoint;
    m_mouse = event->position();
    if (m_drag == Drag::Undecided && !isFitted() && moved.manhattanLength() >= QApplication::startDragDistance())
        m_drag = Drag::Panning;
    if (m_drag == Drag::Panning) {
        viewport()->setCursor(Qt::ClosedHandCursor);
        panBy(moved);
    } else if (m_drag == Drag::Blocking) {
        // A quick drag must not skip squares.
        const int stops = static_cast<int>(moved.manhattanLength() / std::max(1.0, camera().side() / 2)) + 1;
        for (int stop = 1; stop <= stops; ++stop) {
            if (const auto square = squareUnder(m_dragPoint + moved * stop / stops))
                m_bench.handiwork.dragOver(*square);
        }
    }
    if (m_drag != Drag::Undecided)
        m_dragPoint = event->position();
    refresh();
}

void BoardView::mouseReleaseEvent(QMouseEvent* event)
{
    const bool wasClick = std::exchange(m_drag, Drag::None) == Drag::Undecided;
    viewport()->unsetCursor();
    if (const auto square = squareUnder(event->position()); square && wasClick) {
        m_keyboardSquare = *square;
        m_bench.handiwork.activate(*square);
    }
}

bool BoardView::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave) {
        m_mouse.reset();
        refresh();
    }
    return ZoomView::viewportEvent(event);
}

/// Plain arrows step through a run; when there is none to step through, they choose a square as Shift+arrows always do.
bool BoardView::ownsKey(const QKeyEvent& event) const
{
    const bool isStepping = m_bench.session.tool() == Tool::Search && m_bench.playback().hasRun();
    const Qt::KeyboardModifiers modifiers = event.modifiers() & ~Qt::KeypadModifier;
    return directionOf(event) &&
           (modifiers.testFlag(Qt::ShiftModifier) || (modifiers == Qt::NoModifier && !isStepping));
}

bool BoardView::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && ownsKey(dynamic_cast<const QKeyEvent&>(*event))) {
        event->accept();
        return true;
    }
    return ZoomView::event(event);
}

void BoardView::keyPressEvent(QKeyEvent* event)
{
    const BoardSize size = m_bench.session.board().size();
    if (const auto direction = directionOf(*event); direction && ownsKey(*event)) {
        const int stride = event->modifiers().testFlag(Qt::ControlModifier)
                               ? std::max(1, qRound(boardArea().height() / camera().side() / 2))
                               : 1;
        m_keyboardSquare = {std::clamp(m_keyboardSquare.row + stride * direction->rows, 0, size.rows - 1),
                            std::clamp(m_keyboardSquare.column + stride * direction->columns, 0, size.columns - 1)};
    } else if (event->key() >= Qt::Key_1 && event->key() <= Qt::Key_8 && m_bench.session.tool() == Tool::Hand &&
               m_bench.playback().length() > 0) {
        const Square target =
            m_bench.playback().path()->squareAt(m_bench.playback().length()) + knightOffsets[event->key() - Qt::Key_1];
        if (!size.contains(target))
            return;
        m_keyboardSquare = target;
        m_bench.handiwork.activate(target);
    } else if (isEnter(*event)) {
        m_bench.handiwork.activate(m_keyboardSquare);
    } else {
        event->ignore();
        return;
    }
    m_showsKeyboardSquare = !isEnter(*event) || m_bench.session.tool() != Tool::Search;
    m_mouse.reset();
    keepInView(m_keyboardSquare);
    refresh();
}

void BoardView::focusInEvent(QFocusEvent* event)
{
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        m_showsKeyboardSquare = true;
    refresh();
}

void BoardView::focusOutEvent(QFocusEvent* event)
{
    if (event->reason() != Qt::ActiveWindowFocusReason && event->reason() != Qt::PopupFocusReason)
        m_showsKeyboardSquare = false;
    refresh();
}

} // namespace kt
