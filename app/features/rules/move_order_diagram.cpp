#include "app/features/rules/move_order_diagram.h"

#include "app/core/render/canvas.h"
#include "app/core/wording/retranslation.h"
#include "app/views/widgets/arrow_keys.h"

#include <QMouseEvent>
#include <QtMath>

namespace kt {

MoveOrderDiagram::MoveOrderDiagram(Mode mode)
{
    keepTranslated(this, [this] {
        setAccessibleName(tr("Move order"));
        setToolTip(tr(
            "The order in which the moves are tried. Drag one onto another to swap them, or choose one with the arrow keys and type its turn."));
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
    setAccessibleDescription(
        tr("The move (%1, %2) has turn %3.").arg(offset.rows).arg(offset.columns).arg(m_order.placeOf(m_current) + 1));
    update();
}

QSize MoveOrderDiagram::sizeHint() const
{
    return QSize(5, 5) * (fontMetrics().height() + 6);
}

QRectF MoveOrderDiagram::cellOf(Offset offset) const
{
    const double side = width() / 5.0;
    return {(offset.columns + 2) * side, (offset.rows + 2) * side, side, side};
}

std::optional<Move> MoveOrderDiagram::moveAt(QPointF point) const
{
    const double side = width() / 5.0;
    return moveBetween({2, 2}, {qFloor(point.y() / side), qFloor(point.x() / side)});
}

void MoveOrderDiagram::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    for (int cell = 0; cell < 25; ++cell)
        painter.fillRect(cellOf({cell / 5 - 2, cell % 5 - 2}), cell % 2 == 0 ? palette().base() : palette().midlight());
    painter.setRenderHint(QPainter::Antialiasing);
    const QPointF middle = cellOf({}).center();
    const double radius = 0.44 * cellOf({}).width();
    painter.setPen(palette().mid().color());
    for (const Offset offset : knightOffsets)
        painter.drawLine(middle, cellOf(offset).center());
    PainterCanvas(painter).stroke(middle, middle, radius, palette().text().color().rgb());

    QFont bold = font();
    bold.setBold(true);
    // The current move comes last, so that it is dragged over the others.
    for (int later = 1; later <= moveCount; ++later) {
        const int place = (m_order.placeOf(m_current) + later) % moveCount;
        const bool isMarked = m_order[place] == m_current && (m_dragged || hasFocus());
        const QPointF home = cellOf(offsetOf(m_order[place])).center();
        const QPointF centre = isMarked ? m_dragged.value_or(home) : home;
        const QBrush& disc = isMarked ? palette().text() : palette().highlight();
        PainterCanvas(painter).stroke(centre, centre, 2 * radius, disc.color().rgb());
        drawCentredText(painter, centre, QString::number(place + 1), bold,
                        (isMarked ? palette().base() : palette().highlightedText()).color());
    }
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

/// The arrows would otherwise step the run.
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
