#include "app/window/panels/race_panel.h"

#include "app/core/wording/race_text.h"
#include "app/core/wording/retranslation.h"
#include "app/features/rules/strategy_bar.h"
#include "app/views/board/board_view.h"
#include "app/views/widgets/refresher.h"
#include "app/views/widgets/widgets.h"
#include "app/window/panels/size_edit.h"

#include <QAction>
#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace kt {

RacePanel::RacePanel(Workspace& workspace, const Actions& actions, BoardView* board) : m_workspace(workspace)
{
    setObjectName("race");
    setAttribute(Qt::WA_StyledBackground);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(12, 10, 12, 8);
    grid->setHorizontalSpacing(24);
    grid->setVerticalSpacing(2);
    grid->setRowStretch(1, 1);
    addLane(*grid, Lane::First, board);
    addLane(*grid, Lane::Rival, makeRivalBoard(actions, board));
    grid->addLayout(makePuzzleRow(actions), 3, 0, 1, 2);
}

BoardView* RacePanel::makeRivalBoard(const Actions& actions, BoardView* first)
{
    const Workspace& parts = m_workspace;
    auto* presenter = new BoardPresenter(parts.boardSources(), Lane::Rival);
    auto* board = new BoardView(*presenter, parts.settings);
    presenter->setParent(board);
    board->setObjectName("rival");
    connect(board, &BoardView::activated, first, &BoardView::activated);
    connect(board, &BoardView::menuRequested, first, &BoardView::menuRequested);
    connect(board, &BoardView::described, first, [board, first](const QString& text) {
        if (!first->underMouse() && (board->underMouse() || board->hasFocus() || !first->hasFocus()))
            emit first->described(text);
    });
    connect(actions.zoomIn, &QAction::triggered, board, [board] { board->zoomBy(2); });
    connect(actions.zoomOut, &QAction::triggered, board, [board] { board->zoomBy(0.5); });
    connect(actions.fit, &QAction::triggered, board, &BoardView::fit);
    return board;
}

void RacePanel::addLane(QGridLayout& grid, Lane lane, BoardView* board)
{
    const bool isFirst = lane == Lane::First;
    auto* bar = new StrategyBar(m_workspace.settings);
    bar->setObjectName(isFirst ? "firstStrategy" : "rivalStrategy");
    const auto showStrategy = [bar, isFirst, &document = m_workspace.document] {
        const Request& request = document.request();
        bar->setRequest({request.puzzle, isFirst ? request.strategy : request.rival.value_or(request.strategy)});
    };
    connect(&m_workspace.document, &TourDocument::strategyChanged, bar, showStrategy);
    connect(&m_workspace.document, &TourDocument::puzzleChanged, bar, showStrategy);
    connect(bar, &StrategyBar::chosen, &m_workspace.editor,
            isFirst ? &BoardEditor::chooseStrategy : &BoardEditor::setRival);
    showStrategy();

    QLabel* progress = plainLabel();
    progress->setObjectName(isFirst ? "firstProgress" : "rivalProgress");
    progress->setProperty("large", true);
    progress->setAlignment(Qt::AlignCenter);
    progress->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const auto showProgress = [progress, lane, &player = m_workspace.player] {
        progress->setText(player.isRace() ? RaceText::progress(player.frame(lane)) : QString());
    };
    refreshOnChange(progress, showProgress, m_workspace.player);
    keepTranslated(progress, showProgress);

    const auto column = static_cast<int>(lane);
    grid.addWidget(bar, 0, column);
    grid.addWidget(board, 1, column);
    grid.addWidget(progress, 2, column);
    grid.setColumnStretch(column, 1);
}

QLayout* RacePanel::makePuzzleRow(const Actions& actions)
{
    const TourDocument& document = m_workspace.document;
    BoardEditor& editor = m_workspace.editor;
    auto* size = new SizeEdit(document);
    connect(size, &SizeEdit::chosen, &editor, &BoardEditor::resize);
    auto* closed = new QCheckBox;
    closed->setFocusPolicy(Qt::TabFocus);
    connect(closed, &QCheckBox::clicked, &editor,
            [&editor](bool on) { editor.setEnding(on ? Ending::Closed : Ending::Open); });
    const auto showEnding = [closed, &document] { closed->setChecked(document.puzzle().ending == Ending::Closed); };
    connect(&document, &TourDocument::puzzleChanged, closed, showEnding);
    showEnding();

    QLabel* label = plainLabel();
    keepTranslated(this, [=] {
        label->setText(tr("Board"));
        closed->setText(tr("Closed tour"));
    });

    auto* row = new QHBoxLayout;
    row->setContentsMargins(0, 8, 0, 0);
    row->setSpacing(10);
    row->addWidget(label);
    row->addWidget(size);
    row->addWidget(closed);
    row->addWidget(buttonFor(actions.randomStart, ButtonStyle::Outlined));
    row->addStretch(1);
    row->addWidget(buttonFor(actions.race, ButtonStyle::Outlined));
    return row;
}

} // namespace kt
