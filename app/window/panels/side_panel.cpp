#include "app/window/panels/side_panel.h"

#include <QEvent>
#include <QVBoxLayout>

namespace kt {

SidePanel::SidePanel(const QList<QWidget*>& parts, QWidget* lists)
{
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(12, 12, 12, 10);
    layout->setSpacing(10);
    // In a short window, the panel scrolls instead of squeezing its contents.
    layout->setSizeConstraint(QLayout::SetMinimumSize);
    for (QWidget* part : parts) {
        if (part)
            layout->addWidget(part);
    }
    if (lists)
        layout->addWidget(lists, 1);
    layout->addStretch();

    setObjectName("side");
    setFocusPolicy(Qt::NoFocus);
    setWidget(content);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

QSize SidePanel::minimumSizeHint() const
{
    return {widget()->minimumSizeHint().width() + 16, 0};
}

QSize SidePanel::sizeHint() const
{
    return minimumSizeHint().expandedTo({42 * fontMetrics().horizontalAdvance(u'x'), 0});
}

bool SidePanel::event(QEvent* event)
{
    // A part that appears may need more width, and a scroll area does not tell its parent so by itself.
    if (event->type() == QEvent::LayoutRequest)
        updateGeometry();
    return QScrollArea::event(event);
}

} // namespace kt
