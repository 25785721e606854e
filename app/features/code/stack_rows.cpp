#include "app/features/code/stack_rows.h"

#include "app/core/render/canvas.h"
#include "app/core/wording/words.h"
#include "app/views/widgets/virtual_list.h"

namespace kt {

StackRows::StackRows(std::vector<StackLevel> levels, Board board, bool hidesUntried)
    : m_levels(std::move(levels)), m_board(std::move(board)), m_hidesUntried(hidesUntried)
{
}

int StackRows::movesShown(const StackLevel& level) const
{
    return m_hidesUntried ? level.triedCount + (level.hasCurrent ? 1 : 0) : level.candidateCount;
}

QStringList StackRows::headings() const
{
    return {tr("Move"), tr("Next"), m_levels.back().backtracks ? tr("Backtracks") : QString()};
}

QString StackRows::describe(int row) const
{
    const StackLevel& level = levelAt(row);
    const BoardSize size = m_board.size();
    const auto named = [&](int first, int end) {
        std::vector<Square> squares;
        for (int place = first; place < end; ++place)
            squares.push_back(level.square + offsetOf(level.moves[place]));
        return squares.empty() ? tr("none") : Words::squares(squares, size);
    };
    const int untried = level.triedCount + (level.hasCurrent ? 1 : 0);
    const QString text =
        tr("Level %1, on %2. Tried: %3. Current: %4. Untried: %5.")
            .arg(Words::number(level.number), Words::square(level.square, size), named(0, level.triedCount),
                 named(level.triedCount, untried), named(untried, movesShown(level)));
    return Words::sentences(text, level.backtracks > 0
                                      ? tr("The moves already tried took %1.").arg(Words::backtracks(*level.backtracks))
                                      : QString());
}

void StackRows::paint(QPainter& painter, const QRect& rect, int row, const QPalette& palette) const
{
    const BoardSize size = m_board.size();
    const QFontMetrics metrics(painter.font());
    const int numberWidth = metrics.horizontalAdvance(Words::number(m_board.freeCount()));
    const int nameWidth = metrics.horizontalAdvance(Words::longestSquare(size)) + metrics.height();
    QRect rest = rect;
    if (row == VirtualList::headings) {
        drawCell(painter, rest, numberWidth + nameWidth, headings()[0]);
        painter.drawText(rest.adjusted(4, 0, 0, 0), Qt::AlignVCenter, headings()[1]);
        painter.drawText(rest, Qt::AlignVCenter | Qt::AlignRight, headings()[2]);
        return;
    }

    const StackLevel& level = levelAt(row);
    if (level.backtracks > 0) {
        const QString cost = Words::number(*level.backtracks);
        painter.drawText(rest, Qt::AlignVCenter | Qt::AlignRight, cost);
        rest.setRight(rest.right() - metrics.horizontalAdvance(cost) - 6);
    }
    painter.setPen(palette.placeholderText().color());
    drawCell(painter, rest, numberWidth, Words::number(level.number), Qt::AlignRight);
    const QFont plain = painter.font();
    QFont bold = plain;
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(palette.text().color());
    drawCell(painter, rest, nameWidth, Words::square(level.square, size), Qt::AlignHCenter);
    painter.setFont(plain);
    paintMoves(painter, rest, level, palette);
}

void StackRows::paintMoves(QPainter& painter, const QRect& rect, const StackLevel& level, const QPalette& palette) const
{
    const BoardSize size = m_board.size();
    const QFontMetrics metrics(painter.font());
    const int nameWidth = metrics.horizontalAdvance(Words::longestSquare(size)) + metrics.height() / 2;
    QRect rest = rect;
    // If the moves do not fit in the row, they are squeezed horizontally instead of being cut off.
    const double squeeze =
        std::min(1.0, static_cast<double>(rest.width()) / std::max(1, movesShown(level) * nameWidth));
    painter.translate(rest.left(), 0);
    painter.scale(squeeze, 1);
    painter.setRenderHint(QPainter::Antialiasing);
    rest.moveLeft(0);
    for (int place = 0; place < movesShown(level); ++place) {
        const bool isCurrent = level.hasCurrent && place == level.triedCount;
        if (isCurrent) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(palette.highlight());
            painter.drawRoundedRect(
                QRectF(rest.left(), rest.top() + 0.06 * rest.height(), nameWidth, 0.88 * rest.height()), 4, 4);
        }
        QFont style = painter.font();
        style.setStrikeOut(place < level.triedCount);
        painter.setFont(style);
        painter.setPen(place < level.triedCount
                           ? palette.brightText().color()
                           : palette.color(isCurrent ? QPalette::HighlightedText : QPalette::Text));
        drawCell(painter, rest, nameWidth, Words::square(level.square + offsetOf(level.moves[place]), size),
                 Qt::AlignHCenter);
    }
}

} // namespace kt
