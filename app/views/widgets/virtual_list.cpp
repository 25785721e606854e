#include "app/views/widgets/virtual_list.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace kt {

VirtualList::VirtualList(QWidget* parent) : QAbstractScrollArea(parent)
{
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
}

int VirtualList::rowHeight() const
{
    return fontMetrics().height() + 6;
}

int VirtualList::rowsInView() const
{
    return std::max(1, (viewport()->height() - rowsTop()) / rowHeight());
}

QSize VirtualList::minimumSizeHint() const
{
    return {100, 3 * rowHeight()};
}

QRect VirtualList::rectOfRow(int row) const
{
    return {0, rowsTop() + (row - verticalScrollBar()->value()) * rowHeight(), viewport()->width(), rowHeight()};
}

void VirtualList::updateRows()
{
    QScrollBar* bar = verticalScrollBar();
    const bool wasAtEnd = bar->value() == bar->maximum();
    const int count = rowCount();
    m_current = std::clamp(hasFocus() || !m_followsEnd ? m_current : count - 1, 0, std::max(0, count - 1));
    bar->setRange(0, std::max(0, count - rowsInView()));
    bar->setPageStep(rowsInView());
    if (m_followsEnd && wasAtEnd)
        bar->setValue(bar->maximum());
    viewport()->update();
}

void VirtualList::resizeEvent(QResizeEvent* /*event*/)
{
    updateRows();
}

void VirtualList::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    if (rowCount() == 0) {
        painter.setPen(palette().placeholderText().color());
        painter.drawText(viewport()->rect().adjusted(12, 4, -12, -4), Qt::AlignCenter | Qt::TextWordWrap,
                         m_placeholder);
    }
    if (m_hasHeadings && rowCount() > 0) {
        painter.save();
        painter.setPen(palette().placeholderText().color());
        paintRow(painter, {8, 0, viewport()->width() - 12, rowHeight()}, headings);
        painter.restore();
    }
    const int first = verticalScrollBar()->value();
    for (int row = first; row < std::min(rowCount(), first + rowsInView() + 1); ++row) {
        const QRect rect = rectOfRow(row);
        if (row % 2 == 1)
            painter.fillRect(rect, palette().alternateBase());
        if (row == m_current && hasFocus()) {
            painter.setPen(palette().highlight().color());
            painter.drawRect(rect.adjusted(0, 0, -1, -1));
        }
        painter.save();
        painter.setPen(palette().text().color());
        paintRow(painter, rect.adjusted(8, 0, -4, 0), row);
        painter.restore();
    }
}

void VirtualList::mousePressEvent(QMouseEvent* event)
{
    const int y = event->pos().y() - rowsTop();
    if (const int row = verticalScrollBar()->value() + y / rowHeight(); y >= 0 && row < rowCount()) {
        m_current = row;
        emit activated(row);
    }
}

void VirtualList::keyPressEvent(QKeyEvent* event)
{
    if (rowCount() == 0) {
        event->ignore();
        return;
    }
    switch (event->key()) {
    case Qt::Key_Up: --m_current; break;
    case Qt::Key_Down: ++m_current; break;
    case Qt::Key_PageUp: m_current -= rowsInView(); break;
    case Qt::Key_PageDown: m_current += rowsInView(); break;
    case Qt::Key_Return:
    case Qt::Key_Enter: emit activated(m_current); return;
    default: event->ignore(); return;
    }
    m_current = std::clamp(m_current, 0, rowCount() - 1);
    verticalScrollBar()->setValue(std::clamp(verticalScrollBar()->value(), m_current - rowsInView() + 1, m_current));
    setAccessibleDescription(describeRow(m_current));
    viewport()->update();
}

} // namespace kt
