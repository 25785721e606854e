#include "app/window/panels/side_panel.h"

#include "app/views/widgets/widgets.h"

#include <QTabBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace kt {

SidePanel::SidePanel(const Actions& actions, QWidget* above, QWidget* setup, const QList<QWidget*>& below)
{
    auto* tools = new QFrame;
    tools->setObjectName("tools");
    auto* toolRow = new QHBoxLayout(tools);
    toolRow->setContentsMargins(2, 2, 2, 2);
    toolRow->setSpacing(2);
    for (QAction* tool : {actions.searchTool, actions.handTool, actions.blockTool}) {
        QToolButton* button = buttonFor(tool, ButtonStyle::Segment);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        toolRow->addWidget(button);
    }

    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(12, 12, 12, 10);
    layout->setSpacing(10);
    // In a low window the panel scrolls, and nothing in it is squeezed.
    layout->setSizeConstraint(QLayout::SetMinimumSize);
    setup->layout()->setSizeConstraint(QLayout::SetMinimumSize);
    layout->addWidget(above);
    layout->addWidget(tools);
    layout->addWidget(setup);
    for (QWidget* part : below)
        layout->addWidget(part, part == below.back() ? 1 : 0);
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

} // namespace kt
