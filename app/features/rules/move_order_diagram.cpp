#include "app/features/rules/move_order_diagram.h"

#include "app/core/wording/retranslation.h"
#include "app/features/rules/move_order_painter.h"
#include "app/views/widgets/arrow_keys.h"

#include <QMouseEvent>
#include <QPainter>
#include <QtMath>

namespace kt {

MoveOrderDiagram::MoveOrderDiagram(Mode mode)
{
    keepTranslated(this, [this] {
        setAccessibleName(tr("Move order"));
        setToolTip(tr(
            "The order in which the moves are tried. Drag one onto another to swap them, or choose one with the arrow keys and type its position."));
        describe();
    });
    setFocusPolicy(mode == Mode::Editable ? Qt::TabFocus : Qt::NoFocus);
    setAttribute(Qt::WA_TransparentForMouseEvents, mode == Mode::ReadOnly);
    setCursor(Qt::OpenHandCursor);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void MoveOrderDiagram::setOrder(const MoveOrder& order)
{
    m_order = order;
    describe();
}

void MoveOrderDiagram::describe()
{
    const Offset offset = offsetOf(m_current);
    setAccessibleDescription(tr("The move (%1, %2) has position %3.")
                                 .arg(offset.rows)
                                 .arg(offset.columns)
                                 .arg(m_order.placeOf(m_current) + 1));
    update();
}

QSize MoveOrderDiagram::sizeHint() const
{
    return QSize(5, 5) * (fontMetrics().height() + 6);
}

QPoint MoveOrderDiagram::centreOf(Move move) const
{
    return MoveOrderPainter(m_order, rect()).cellOf(offsetOf(move)).center().toPoint();
}

std::optional<Move> MoveOrderDiagram::moveAt(QPointF point) const
{
    const double side = width() / 5.0;
    return moveBetween({2, 2}, {qFloor(point.y() / side), qFloor(point.x() / side)});
}

void MoveOrderDiagram::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const MoveOrderPainter diagram(m_order, rect());
    const bool isMarked = m_dragged || hasFocus();
    diagram.draw(painter, palette(), isMarked ? std::optional(m_current) : std::nullopt);
    if (isMarked)
        diagram.drawDisc(painter, m_current, m_dragged.value_or(diagram.cellOf(offsetOf(m_current)).center()),
                         palette().text().color(), palette().base().color());
}

void MoveOrderDiagram::mousePressEvent(QMouseEvent* event)
{
    if (const auto move = moveAt(event->position())) {
        m_current = *move;
        m_dragged = event->position();
        describe();
    }
}

void MoveOrderDiagram::mouseMoveEvent(QMouseEvent* event)
{
    if (m_dragged)
        m_dragged = event->position();
    update();
}

void MoveOrderDiagram::mouseReleaseEvent(QMouseEvent* event)
{
    if (const auto target = moveAt(event->position()); std::exchange(m_dragged, {}) && target && target != m_current)
        emit chosen(m_order.withSwapped(m_current, *target));
    update();
}

/// Claims the arrow keys, which the window's shortcuts would otherwise use to step through the run.
bool MoveOrderDiagram::event(QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride || !directionOf(dynamic_cast<const QKeyEvent&>(*event)))
        return QWidget::event(event);
    event->accept();
    return true;
}

void MoveOrderDiagram::keyPressEvent(QKeyEvent* event)
{
    if (const auto direction = directionOf(*event)) {
        m_current = static_cast<Move>((static_cast<int>(m_current) + direction->rows + direction->columns + moveCount) %
                                      moveCount);
        describe();
    } else if (event->key() >= Qt::Key_1 && event->key() <= Qt::Key_8) {
        emit chosen(m_order.withSwapped(m_current, m_order[event->key() - Qt::Key_1]));
    } else {
        event->ignore();
    }
}

} // namespace kt
