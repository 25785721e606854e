#include "app/window/panels/stack_panel.h"

#include "app/core/wording/retranslation.h"
#include "app/core/wording/words.h"

#include <QPainter>

namespace kt {

StackPanel::StackPanel(RunPlayer& player, const Settings& settings) : m_player(player), m_settings(settings)
{
    setHasHeadings(true);
    keepTranslated(this, [this] {
        setAccessibleName(tr("Stack"));
        setToolTip(tr("Each level's moves, in order: tried ones are struck out, and the current one is boxed."));
        setPlaceholder(tr("A search's stack will be shown here."));
    });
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

int StackPanel::movesShown(const StackLevel& level) const
{
    return m_hidesUntried ? level.triedTotal + (level.hasCurrent ? 1 : 0) : level.moveTotal;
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
    const QString text =
        tr("Level %1, on %2. Tried: %3. Current: %4. Untried: %5.")
            .arg(Words::number(level.number), Words::square(level.square, size), named(0, level.triedTotal),
                 named(level.triedTotal, untried), named(untried, movesShown(level)));
    return Words::sentences(
        text, level.backtracks > 0 ? tr("Those tried took %1.").arg(Words::backtracks(*level.backtracks)) : QString());
}

void StackPanel::paintRow(QPainter& painter, const QRect& rect, int row) const
{
    const BoardSize size = m_player.board().size();
    const QFontMetrics metrics = fontMetrics();
    const int numberWidth = metrics.horizontalAdvance(Words::number(m_player.board().freeCount()));
    const int nameWidth = metrics.horizontalAdvance(Words::longestSquare(size)) + metrics.height();
    QRect rest = rect;
    if (row == headings) {
        paintCell(painter, rest, numberWidth + nameWidth, tr("Move"));
        painter.drawText(rest.adjusted(4, 0, 0, 0), Qt::AlignVCenter, tr("Next"));
        painter.drawText(rest, Qt::AlignVCenter | Qt::AlignRight, levelAt(0).backtracks ? tr("Backtracks") : QString());
        return;
    }

    const StackLevel& level = levelAt(row);
    if (level.backtracks > 0) {
        const QString cost = Words::number(*level.backtracks);
        painter.drawText(rest, Qt::AlignVCenter | Qt::AlignRight, cost);
        rest.setRight(rest.right() - metrics.horizontalAdvance(cost) - 6);
    }
    painter.setPen(palette().placeholderText().color());
    paintCell(painter, rest, numberWidth, Words::number(level.number), Qt::AlignRight);
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(palette().text().color());
    paintCell(painter, rest, nameWidth, Words::square(level.square, size), Qt::AlignHCenter);
    paintMoves(painter, rest, level);
}

void StackPanel::paintMoves(QPainter& painter, const QRect& rect, const StackLevel& level) const
{
    const BoardSize size = m_player.board().size();
    const int nameWidth = fontMetrics().horizontalAdvance(Words::longestSquare(size)) + fontMetrics().height() / 2;
    QRect rest = rect;
    // Long names are squeezed, not cut off.
    const double squeeze = std::min(1.0, static_cast<double>(rest.width()) / std::max(1, level.moveTotal * nameWidth));
    painter.translate(rest.left(), 0);
    painter.scale(squeeze, 1);
    painter.setRenderHint(QPainter::Antialiasing);
    rest.moveLeft(0);
    for (int place = 0; place < movesShown(level); ++place) {
        const bool isCurrent = level.hasCurrent && place == level.triedTotal;
        if (isCurrent) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(palette().highlight());
            painter.drawRoundedRect(QRect(rest.left(), rest.top() + 2, nameWidth, rest.height() - 4), 4, 4);
        }
        QFont style = font();
        style.setStrikeOut(place < level.triedTotal);
        painter.setFont(style);
        painter.setPen(place < level.triedTotal
                           ? QColor(m_settings.colours().warning)
                           : palette().color(isCurrent ? QPalette::HighlightedText : QPalette::Text));
        paintCell(painter, rest, nameWidth, Words::square(level.square + offsetOf(level.moves[place]), size),
                  Qt::AlignHCenter);
    }
}

} // namespace kt
