#include "app/window/panels/stack_panel.h"

#include "app/core/wording/retranslation.h"
#include "app/views/widgets/refresher.h"

namespace kt {

StackPanel::StackPanel(RunPlayer& player, const LineStepper& stepper, const Quiz& quiz)
    : m_player(player), m_stepper(stepper), m_quiz(quiz)
{
    setHasHeadings(true);
    keepTranslated(this, [this] {
        setAccessibleName(tr("Stack"));
        setToolTip(tr("Each level's moves, in order: tried ones are struck out, and the current one is boxed."));
        setPlaceholder(tr("A search's stack will be shown here."));
    });
    connect(this, &VirtualList::activated, this,
            [this](int row) { m_player.seek(Goal::level(m_rows.levelAt(row).number)); });
    refreshOnChange(this, &StackPanel::refresh, player, stepper, quiz);
    refresh();
}

void StackPanel::refresh()
{
    // A quiz asks the user to predict the next move, so the moves that are not yet tried are hidden during a quiz.
    m_rows = StackRows(m_stepper.current().stack, m_player.board(), m_quiz.isOn());
    updateRows();
}

void StackPanel::showEvent(QShowEvent* /*event*/)
{
    requestStack(true);
}

void StackPanel::hideEvent(QHideEvent* /*event*/)
{
    requestStack(false);
}

void StackPanel::requestStack(bool wanted)
{
    FrameExtras extras = m_player.extras();
    extras.stack = wanted;
    m_player.setExtras(extras);
}

void StackPanel::paintRow(QPainter& painter, const QRect& rect, int row) const
{
    m_rows.paint(painter, rect, row, palette());
}

} // namespace kt
