#include "app/core/render/condition_marks.h"

#include "app/core/render/squares_layer.h"

namespace kt {

ConditionMarks::ConditionMarks(Canvas& canvas, QPainter& painter, const BoardSnapshot& snapshot, const Theme& theme,
                               const Camera& camera, const Detail& detail)
    : m_canvas(canvas), m_painter(painter), m_snapshot(snapshot), m_theme(theme), m_camera(camera), m_detail(detail)
{
}

void ConditionMarks::drawBelow(const QRectF& area)
{
    const double side = m_camera.side();
    m_painter.setPen(QPen(QColor(m_theme.accent), std::max(0.025 * side, m_camera.pixelRatio)));
    m_painter.setBrush(QColor(mix(m_theme.page, m_theme.accent, 0.16)));
    for (const Clue& clue : m_snapshot.conditions.clues) {
        const double inset = 0.09 * side;
        m_painter.drawRoundedRect(m_camera.rectOf(clue.square).adjusted(inset, inset, -inset, -inset), 0.12 * side,
                                  0.12 * side);
    }
    if (m_snapshot.shortage)
        drawShortage(*m_snapshot.shortage, m_camera.within(area, m_snapshot.board.size()));
}

/// Draws discs on the squares that have too few ways in and out, and rings on their neighbours.
void ConditionMarks::drawShortage(const Impossible& proof, const SquareRange& visible)
{
    const double width = std::max(0.44 * m_camera.side(), 2 * m_camera.pixelRatio);
    const auto mark = [&](Square square, double across, QRgb colour) {
        // If the square also shows a diamond (the sign of a possible move), the mark is enlarged to show around it.
        if (const auto badge = std::ranges::find(m_snapshot.badges, square, &Badge::square);
            badge != m_snapshot.badges.end())
            across += (badge->score.isEmpty() ? 0.12 : 0.44) * m_camera.side();
        if (visible.contains(square))
            m_canvas.stroke(m_camera.centreOf(square), m_camera.centreOf(square), across, colour);
    };
    for (const Square square : proof.neighbours) {
        mark(square, width, m_theme.accent);
        if (m_detail.hasSymbols)
            mark(square, 0.66 * width, plainColourOf(square, m_theme));
    }
    for (const Square square : proof.squares)
        mark(square, width, m_theme.warning);
}

void ConditionMarks::drawAbove()
{
    const QFont font = numberFont(std::max(m_camera.minTextSize, qRound(0.3 * m_camera.side())));
    for (const Clue& clue : m_snapshot.conditions.clues) {
        const MoveNumber number = m_snapshot.tour ? m_snapshot.tour->numberAt(clue.square) : 0;
        const bool isCovered = number > 0 && number <= m_snapshot.length;
        if (!isCovered)
            drawCentredText(m_painter, m_camera.centreOf(clue.square),
                            QString::number(clue.number - 1 + m_snapshot.firstMove), font, m_theme.accent);
    }
    if (m_snapshot.conditions.end)
        drawFlag(*m_snapshot.conditions.end);
}

/// Draws a flag on the square where the tour must end. It moves to the corner if the square also shows a number.
void ConditionMarks::drawFlag(Square square)
{
    constexpr BoardSize flagSquares{3, 4};
    const QRectF box = m_camera.markOf(Camera::middleOf(square), 30);
    const bool makesRoom = m_detail.hasSymbols && (m_snapshot.isComplete() || m_snapshot.conditions.clueOn(square));
    const double check = box.width() * (makesRoom ? 0.055 : 0.11);
    const QPointF top = box.topLeft() + box.width() * (makesRoom ? QPointF(0.71, 0.07) : QPointF(0.29, 0.2));
    m_painter.setPen(QPen(QColor(m_theme.ink), 0.3 * check, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    m_painter.setBrush(QColor(m_theme.page));
    m_painter.drawRect(QRectF(top, QSizeF(flagSquares.columns, flagSquares.rows) * check));
    m_painter.drawLine(top, top + QPointF(0, 5.6 * check));
    for (int index = 0; index < flagSquares.area(); ++index) {
        if (const Square part = flagSquares.squareAt(index); colourOf(part) == Colour::Even)
            m_painter.fillRect(QRectF(top + QPointF(part.column, part.row) * check, QSizeF(check, check)),
                               QColor(m_theme.ink));
    }
}

} // namespace kt
