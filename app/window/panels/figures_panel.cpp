#include "app/window/panels/figures_panel.h"

#include "app/core/wording/retranslation.h"
#include "app/core/wording/words.h"
#include "app/views/widgets/refresher.h"
#include "app/views/widgets/widgets.h"

#include <QGridLayout>
#include <QLabel>

namespace kt {

FiguresPanel::FiguresPanel(const TourDocument& document, const RunPlayer& player, Shape shape)
    : m_document(document), m_player(player), m_shape(shape), m_visitedCaption(quiet(plainLabel())),
      m_visited(plainLabel()), m_backtracks(plainLabel()), m_backtracksCaption(quiet(plainLabel())),
      m_advances(plainLabel()), m_advancesCaption(quiet(plainLabel())), m_timeCaption(quiet(plainLabel())),
      m_time(plainLabel())
{
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setVerticalSpacing(0);
    const int columns = shape == Shape::Row ? 3 : 2;
    int place = 0;
    const auto add = [&](QLabel* caption, QLabel* value, const char* name) {
        const int row = place / columns;
        const int column = place++ % columns;
        layout->setColumnStretch(column, 1);
        if (row > 0 && shape == Shape::Block)
            layout->setRowMinimumHeight(3 * row - 1, 6);
        value->setProperty("large", true);
        value->setObjectName(name);
        caption->setBuddy(value);
        // The labels' size hints are ignored, so that the layout does not move when the numbers change.
        for (QLabel* label : {caption, value})
            label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        layout->addWidget(caption, 3 * row, column);
        layout->addWidget(value, 3 * row + 1, column);
    };
    add(m_visitedCaption, m_visited, "visited");
    // A tour that is built without a search has only "visited" and "time" figures, so these two share the first row.
    if (shape == Shape::Block)
        add(m_timeCaption, m_time, "solverTime");
    add(m_backtracksCaption, m_backtracks, "backtracks");
    add(m_advancesCaption, m_advances, "advances");
    if (shape == Shape::Row)
        add(m_timeCaption, m_time, "solverTime");
    refreshOnChange(this, &FiguresPanel::refresh, player);
    keepTranslated(this, [this] {
        m_backtracksCaption->setText(tr("Backtracks"));
        m_advancesCaption->setText(tr("Advances"));
        m_timeCaption->setText(tr("Solver time"));
        m_time->setToolTip(tr("The time spent searching, without the animation"));
        refresh();
    });
}

void FiguresPanel::refresh()
{
    const Frame& frame = m_player.frame();
    const int squares = m_player.board().freeCount();
    const QString visited = Words::number(frame.tally.depth());
    const bool isShort = squares < 100'000;
    m_visitedCaption->setText(isShort ? tr("Visited") : tr("Visited, of %1").arg(Words::roughNumber(squares)));
    m_visited->setText(isShort ? QStringLiteral("%1 / %2").arg(visited, Words::number(squares)) : visited);
    m_backtracks->setText(Words::number(frame.tally.backtracks));
    m_advances->setText(Words::number(frame.tally.advances));
    m_time->setText(Words::duration(frame.solverTime));
    // A pasted or hand-made path has no search statistics. A tour that is built without a search has only a time.
    const bool solves = m_document.tool() == Tool::Search && !m_document.state().path();
    for (QLabel* label : {m_backtracksCaption, m_backtracks, m_advancesCaption, m_advances})
        label->setVisible(solves && !m_player.isConstructed());
    for (QLabel* label : {m_timeCaption, m_time})
        label->setVisible(solves && !m_player.isLog() && m_shape == Shape::Block);
}

} // namespace kt
