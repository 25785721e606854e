#include "app/panels/side_panel.h"

#include "app/widgets/widgets.h"

#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>
#include <QVBoxLayout>

namespace kt {

SidePanel::SidePanel(const Actions& actions, QWidget* setup, QWidget* figures, const QList<QWidget*>& pages)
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

    auto* tabs = new QTabWidget;
    tabs->setObjectName("tabs");
    for (QWidget* page : pages)
        tabs->addTab(page, page->accessibleName());
    tabs->tabBar()->setAccessibleName(tr("Details of the run"));
    tabs->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    tabs->setMinimumHeight(10 * fontMetrics().height());

    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(12, 12, 12, 10);
    layout->setSpacing(10);
    // In a low window the panel scrolls, and nothing in it is squeezed.
    layout->setSizeConstraint(QLayout::SetMinimumSize);
    setup->layout()->setSizeConstraint(QLayout::SetMinimumSize);
    layout->addWidget(tools);
    layout->addWidget(setup);
    layout->addWidget(figures);
    layout->addWidget(tabs, 1);

    setObjectName("side");
    setFocusPolicy(Qt::NoFocus);
    setWidget(content);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedWidth(std::max(content->minimumSizeHint().width() + 16, 42 * fontMetrics().horizontalAdvance(u'x')));
}

} // namespace kt
