#include "app/views/board/board_view.h"

#include "app/core/wording/retranslation.h"
#include "app/views/board/items.h"
#include "app/views/widgets/arrow_keys.h"

#include <QApplication>
#include <QKeyEvent>

namespace kt {

BoardView::BoardView(const BoardPresenter& presenter, const Settings& settings, QWidget* parent)
    : ZoomView(settings, parent), m_presenter(presenter), m_knight(new KnightItem(presenter, settings))
{
    scene()->addItem(new BoardItem(presenter, settings));
    scene()->addItem(m_knight);
    viewport()->setMouseTracking(true);
    setMinimumSize(240, 200);
    connect(&presenter, &BoardPresenter::changed, this, [this] {
        refresh();
        viewport()->update();
    });
    connect(&settings.followsKnight, &SettingBase::changed, this, &BoardView::refresh);
    connect(this, &ZoomView::cameraChanged, this, &BoardView::showPointedAt);
    refresh();
    keepTranslated(this, [this] {
        setAccessibleDescription(tr("Shift and the arrow keys choose a square; Enter acts on it as a click would."));
        // A new language or notation may change the width of the coordinates, so the board is laid out again.
        updateTransform();
    });
}

void BoardView::refresh()
{
    const BoardSize size = m_presenter.size();
    if (size != boardSize()) {
        setBoardSize(size);
        m_keyboardSquare = {};
        m_showsKeyboardSquare = false;
    }
    const auto knight = settings().followsKnight.get() ? m_presenter.knightPlace() : std::nullopt;
    if (knight && knight != m_followed && !isFitted())
        centreOnPlace(*knight);
    m_followed = knight;
    showPointedAt();
}

void BoardView::showPointedAt()
{
    const auto hover = m_mouse ? squareUnder(*m_mouse) : std::nullopt;
    const auto focus = m_showsKeyboardSquare ? std::optional(m_keyboardSquare) : std::nullopt;
    m_knight->setHover(hover, m_presenter.tool() != Tool::Block);
    m_knight->setKeyboardSquare(focus);
    const auto square = hover ? hover : focus;
    emit pointedAt(square);
    emit described(square ? m_presenter.describe(*square) : QString());
    if (const QString name = tr("Board, at %1").arg(m_presenter.describe(m_keyboardSquare)); name != accessibleName())
        setAccessibleName(name);
}

std::optional<Square> BoardView::squareUnder(QPointF point) const
{
    const Square square = camera().squareAt(point + QPointF(0.5, 0.5));
    const bool isUnderLabels = settings().coordinates.get() && !isFitted() &&
                               (point.x() < boardArea().left() || point.y() > boardArea().bottom());
    return m_presenter.size().contains(square) && !isUnderLabels ? std::optional(square) : std::nullopt;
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
    m_dragPoint = m_pressPoint = event->position();
    m_drag = event->button() == Qt::LeftButton ? Drag::Undecided : Drag::Panning;
    m_showsKeyboardSquare = false;
    const auto square = squareUnder(m_dragPoint);
    if (square && m_drag == Drag::Undecided && m_presenter.tool() == Tool::Block) {
        m_drag = Drag::Blocking;
        emit activated(*square);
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
        // Points along the mouse's movement are sampled, so that a quick drag does not skip squares.
        const int stops = static_cast<int>(moved.manhattanLength() / std::max(1.0, camera().side() / 2)) + 1;
        for (int stop = 1; stop <= stops; ++stop) {
            if (const auto square = squareUnder(m_dragPoint + moved * stop / stops))
                emit draggedOver(*square);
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
    const auto square = squareUnder(event->position());
    // A drag with the right button scrolls the board, so the menu opens only if the mouse has hardly moved.
    const bool wantsMenu = event->button() == Qt::RightButton &&
                           (event->position() - m_pressPoint).manhattanLength() < QApplication::startDragDistance();
    if (!square || (!wasClick && !wantsMenu))
        return;
    m_keyboardSquare = *square;
    if (wantsMenu)
        emit menuRequested(*square, event->globalPosition().toPoint());
    else
        emit activated(*square);
}

void BoardView::contextMenuEvent(QContextMenuEvent* event)
{
    if (event->reason() != QContextMenuEvent::Mouse)
        requestMenuByKeyboard();
}

void BoardView::requestMenuByKeyboard()
{
    m_showsKeyboardSquare = true;
    keepInView(m_keyboardSquare);
    refresh();
    emit menuRequested(m_keyboardSquare, viewport()->mapToGlobal(camera().centreOf(m_keyboardSquare).toPoint()));
}

bool BoardView::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave) {
        m_mouse.reset();
        refresh();
    }
    return ZoomView::viewportEvent(event);
}

/// Says whether the key moves the board's cursor. Shift+arrow does, and so does an arrow if there are no steps to play.
bool BoardView::ownsKey(const QKeyEvent& event) const
{
    const Qt::KeyboardModifiers modifiers = event.modifiers() & ~Qt::KeypadModifier;
    return directionOf(event) &&
           (modifiers.testFlag(Qt::ShiftModifier) || (modifiers == Qt::NoModifier && !m_presenter.isStepping()));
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
    const BoardSize size = m_presenter.size();
    if (const auto direction = directionOf(*event); direction && ownsKey(*event)) {
        const int stride = event->modifiers().testFlag(Qt::ControlModifier)
                               ? std::max(1, qRound(boardArea().height() / camera().side() / 2))
                               : 1;
        m_keyboardSquare = {std::clamp(m_keyboardSquare.row + stride * direction->rows, 0, size.rows - 1),
                            std::clamp(m_keyboardSquare.column + stride * direction->columns, 0, size.columns - 1)};
    } else if (event->key() >= Qt::Key_1 && event->key() <= Qt::Key_8 && m_presenter.tool() == Tool::Hand) {
        emit moveChosen(allMoves[event->key() - Qt::Key_1]);
        m_keyboardSquare = m_presenter.knight().value_or(m_keyboardSquare);
    } else if (event->keyCombination() == (Qt::SHIFT | Qt::Key_F10)) {
        requestMenuByKeyboard();
    } else if (isEnter(*event)) {
        emit activated(m_keyboardSquare);
    } else {
        event->ignore();
        return;
    }
    m_showsKeyboardSquare = !isEnter(*event) || m_presenter.tool() != Tool::Search;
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
