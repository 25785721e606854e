#include "app/panels/side_panel.h"

#include "app/panels/figures_panel.h"
#include "app/panels/moves_panel.h"
#include "app/panels/setup_panel.h"
#include "app/panels/stack_panel.h"
#include "app/panels/why_panel.h"
#include "app/widgets/widgets.h"

#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>
#include <QVBoxLayout>

namespace kt {

SidePanel::SidePanel(Workbench& bench, const Actions& actions)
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
    auto* why = new WhyPanel(bench);
    tabs->setObjectName("tabs");
    tabs->addTab(new MovesPanel(bench), tr("Moves"));
    tabs->addTab(why, tr("Why"));
    tabs->addTab(new StackPanel(bench), tr("Stack"));
    tabs->tabBar()->setAccessibleName(tr("Details of the run"));
    tabs->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    tabs->setMinimumHeight(10 * fontMetrics().height());
    connect(tabs, &QTabWidget::currentChanged, this,
            [=, this] { emit explainingChanged(tabs->currentWidget() == why); });

    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(12, 12, 12, 10);
    layout->setSpacing(10);
    layout->addWidget(tools);
    layout->addWidget(new SetupPanel(bench, actions));
    layout->addWidget(new FiguresPanel(bench));
    layout->addWidget(tabs, 1);

    setObjectName("side");
    setFocusPolicy(Qt::NoFocus);
    setWidget(content);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedWidth(std::max(content->minimumSizeHint().width() + 16, 42 * fontMetrics().horizontalAdvance(u'x')));
}

} // namespace kt
