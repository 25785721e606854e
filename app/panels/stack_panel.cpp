#include "app/panels/stack_panel.h"

#include "app/wording/words.h"

#include <QPainter>

namespace kt {

StackPanel::StackPanel(RunPlayer& player, const Settings& settings) : m_player(player), m_settings(settings)
{
    setAccessibleName(tr("Stack"));
    setToolTip(tr("Each level's moves, in order: tried ones are struck out, and the current one is boxed."));
    setPlaceholder(tr("A search's stack will be shown here."));
    connect(this, &VirtualList::activated, this, [this](int row) { m_player.seek(Goal::level(levelAt(row).number)); });
    connect(&player, &RunPlayer::frameChanged, this, &StackPanel::refresh);
    refresh();
}

void StackPanel::refresh()
{
    setRowCount(static_cast<int>(m_player.frame().stack.size()), false);
}

void StackPanel::showEvent(QShowEvent* /*event*/)
{
    m_player.setWantsStack(true);
}

void StackPanel::hideEvent(QHideEvent* /*event*/)
{
    m_player.setWantsStack(false);
}

QString StackPanel::describeRow(int row) const
{
    const StackLevel& level = levelAt(row);
    const BoardSize size = m_player.board().size();
    const auto named = [&](int first, int end) {
        std::vector<Square> squares;
        for (int place = first; place < end; ++place)
            squares.push_back(level.square + offsetOf(level.moves[place]));
        return squares.empty() ? tr("none") : Words::squares(squares, size);
    };
    const int untried = level.triedTotal + (level.hasCurrent ? 1 : 0);
    return tr("Level %1, on %2. Tried: %3. Current: %4. Untried: %5.")
        .arg(Words::number(level.number), Words::square(level.square, size), named(0, level.triedTotal),
             named(level.triedTotal, untried), named(untried, level.moveTotal));
}

void StackPanel::paintRow(QPainter& painter, const QRect& rect, int row) const
{
    const StackLevel& level = levelAt(row);
    const BoardSize size = m_player.board().size();
    const QFontMetrics metrics = fontMetrics();
    const int nameWidth = metrics.horizontalAdvance(Words::square({0, size.columns - 1}, size)) + 7;
    QRect rest = rect;
    painter.setPen(palette().placeholderText().color());
    paintCell(painter, rest, metrics.horizontalAdvance(Words::number(levelAt(0).number)), Words::number(level.number),
              Qt::AlignRight);
    QFont style = font();
    style.setBold(true);
    painter.setFont(style);
    painter.setPen(palette().text().color());
    paintCell(painter, rest, nameWidth + 14, Words::square(level.square, size), Qt::AlignHCenter);

    // Long names are squeezed, not cut off.
    const double squeeze = std::min(1.0, static_cast<double>(rest.width()) / std::max(1, level.moveTotal * nameWidth));
    painter.translate(rest.left(), 0);
    painter.scale(squeeze, 1);
    painter.setRenderHint(QPainter::Antialiasing);
    rest.moveLeft(0);
    for (int place = 0; place < level.moveTotal; ++place) {
        const bool isCurrent = level.hasCurrent && place == level.triedTotal;
        if (isCurrent) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(palette().highlight());
            painter.drawRoundedRect(QRect(rest.left(), rest.top() + 2, nameWidth, rest.height() - 4), 4, 4);
        }
        style = font();
        style.setStrikeOut(place < level.triedTotal);
        painter.setFont(style);
        painter.setPen(place < level.triedTotal
                           ? QColor(m_settings.look().theme().warning)
                           : palette().color(isCurrent ? QPalette::HighlightedText : QPalette::Text));
        paintCell(painter, rest, nameWidth, Words::square(level.square + offsetOf(level.moves[place]), size),
                  Qt::AlignHCenter);
    }
}

} // namespace kt
