#include "app/window/panels/stack_panel.h"

#include "app/core/wording/retranslation.h"

namespace kt {

StackPanel::StackPanel(RunPlayer& player, const LineStepper& stepper) : m_player(player), m_stepper(stepper)
{
    setHasHeadings(true);
    keepTranslated(this, [this] {
        setAccessibleName(tr("Stack"));
        setToolTip(tr("Each level's moves, in order: tried ones are struck out, and the current one is boxed."));
        setPlaceholder(tr("A search's stack will be shown here."));
    });
    connect(this, &VirtualList::activated, this,
            [this](int row) { m_player.seek(Goal::level(m_rows.levelAt(row).number)); });
    connect(&player, &RunPlayer::frameChanged, this, &StackPanel::refresh);
    connect(&stepper, &LineStepper::changed, this, &StackPanel::refresh);
    refresh();
}

void StackPanel::refresh()
{
    m_rows = StackRows(m_stepper.current().stack, m_player.board(), m_hidesUntried);
    setRowCount(m_rows.count(), false);
}

void StackPanel::showEvent(QShowEvent* /*event*/)
{
    want(true);
}

void StackPanel::hideEvent(QHideEvent* /*event*/)
{
    want(false);
}

void StackPanel::want(bool wanted)
{
    FrameExtras extras = m_player.extras();
    extras.stack = wanted;
    m_player.setExtras(extras);
}

void StackPanel::setHidesUntried(bool hides)
{
    m_hidesUntried = hides;
    refresh();
}

void StackPanel::paintRow(QPainter& painter, const QRect& rect, int row) const
{
    m_rows.paint(painter, rect, row, palette());
}

} // namespace kt
