#include "app/core/render/marks.h"

#include "app/core/render/canvas.h"
#include "app/core/render/heat_scale.h"
#include "app/core/render/squares_layer.h"
#include "app/core/wording/words.h"

#include <map>

namespace kt {
namespace {

QColor faded(QRgb colour, double opacity)
{
    QColor result(colour);
    result.setAlphaF(static_cast<float>(opacity));
    return result;
}

QRectF shrunk(const QRectF& rect, double fraction)
{
    const double by = rect.width() * fraction;
    return rect.adjusted(by, by, -by, -by);
}

} // namespace

void drawProbeSign(QPainter& painter, QPointF centre, double radius, bool isAllowed, QRgb colour)
{
    PainterCanvas(painter).stroke(centre, centre, 2 * radius, colour);
    painter.setPen(QPen(QColor(inkOn(colour)), 0.3 * radius, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    const auto at = [&](double x, double y) { return centre + QPointF(x, y) * radius; };
    painter.drawPolyline(isAllowed ? QPolygonF({at(-0.45, 0.05), at(-0.12, 0.38), at(0.45, -0.33)})
                                   : QPolygonF({at(-0.5, 0), at(0.5, 0)}));
}

void drawUnvisitedSign(QPainter& painter, QPointF centre, double radius, QRgb colour)
{
    QPen pen(QColor(colour), 0.16 * radius, Qt::SolidLine, Qt::RoundCap);
    // A dash and its gap, in pen widths, add up to one tenth of the circle.
    pen.setDashPattern({1.5, 2.43});
    painter.setPen(pen);
    painter.setBrush(faded(colour, 0.12));
    painter.drawEllipse(centre, radius, radius);
}

void drawForkSign(QPainter& painter, QPointF centre, double radius, QRgb colour)
{
    PainterCanvas(painter).stroke(centre, centre, 2 * radius, colour);
    painter.setPen(QPen(QColor(inkOn(colour)), 0.24 * radius, Qt::SolidLine, Qt::RoundCap));
    for (const QPointF end : {QPointF(0, 0.55), QPointF(-0.42, -0.42), QPointF(0.42, -0.42)})
        painter.drawLine(centre, centre + end * radius);
}

Marks::Marks(QPainter& painter, const BoardSnapshot& snapshot, const Theme& theme, const Camera& camera,
             const Detail& detail)
    : m_painter(painter), m_snapshot(snapshot), m_theme(theme), m_camera(camera), m_detail(detail)
{
    painter.setRenderHint(QPainter::Antialiasing);
}

double Marks::strokeWidth() const
{
    return std::max(0.04 * m_camera.side(), 1.6 * m_camera.pixelRatio);
}

const Fault* Marks::visibleFault() const
{
    const CheckedTour* checked = m_snapshot.checked.get();
    return checked && checked->judgement.fault && m_snapshot.length == checked->path->length()
               ? &*checked->judgement.fault
               : nullptr;
}

void Marks::drawDashed(Square from, Square to, const QColor& colour)
{
    const QLineF line(m_camera.centreOf(from), m_camera.centreOf(to));
    QPen pen(colour, 1.2 * strokeWidth(), Qt::SolidLine, Qt::RoundCap);
    // An illegal jump may cross a huge board. Such a line stays solid, because thousands of dashes are slow to draw.
    if (line.length() < 1000 * pen.widthF())
        pen.setDashPattern({1.4, 2.2});
    m_painter.setPen(pen);
    m_painter.drawLine(line);
}

void Marks::drawLines()
{
    if (m_detail.pathWidth > 0 && m_snapshot.length > 0) {
        const Square last = m_snapshot.tour->squareAt(m_snapshot.length);
        const QColor colour(m_theme.path.at(m_snapshot.progressAt(m_snapshot.length)));
        if (m_snapshot.knightInFlight) {
            m_painter.setPen(QPen(colour, m_detail.pathWidth, Qt::SolidLine, Qt::RoundCap));
            m_painter.drawLine(m_camera.centreOf(last), m_camera.map(*m_snapshot.knightInFlight));
        } else if (m_snapshot.isComplete() && m_snapshot.wave) {
            // In a symmetric tour the closing move is solid, because one dashed move would break the symmetry.
            PainterCanvas(m_painter).stroke(m_camera.centreOf(last), m_camera.centreOf(m_snapshot.tour->squareAt(1)),
                                            m_detail.pathWidth, colour.rgb());
        } else if (m_snapshot.isComplete() && m_snapshot.tour->endsBesideStart()) {
            drawDashed(last, m_snapshot.tour->squareAt(1), m_theme.ink);
        }
    }
    for (const AbandonedMove& move : m_snapshot.abandoned) {
        if (move.step.previous)
            drawDashed(*move.step.previous, move.step.square, faded(m_theme.warning, move.opacity));
    }
    if (const Fault* fault = visibleFault(); fault && fault->kind == Fault::Kind::IllegalJump)
        drawDashed(fault->squares[0], fault->squares[1], m_theme.warning);
}

void Marks::drawSigns(const QRectF& area)
{
    if (m_snapshot.startCounts)
        drawStartCounts(area);
    if (m_snapshot.colourCountStart && m_snapshot.length == 0)
        drawColourCounts(*m_snapshot.colourCountStart);
    drawHeatCounts(area);
    if (m_snapshot.isStuck && m_detail.hasSymbols && !m_snapshot.knightInFlight)
        drawUnvisited(area);
    if (m_snapshot.length > 0)
        drawEnds();
    for (const AbandonedMove& move : m_snapshot.abandoned) {
        const MoveNumber number = m_snapshot.tour ? m_snapshot.tour->numberAt(move.step.square) : 0;
        if (move.step.leavesDeadEnd() && (number == 0 || number > m_snapshot.length))
            drawCross(move.step.square, faded(m_theme.warning, move.opacity));
    }
    if (m_snapshot.deadEnd && !m_snapshot.knightInFlight)
        drawDeadEnd(*m_snapshot.deadEnd);
    if (m_detail.hasSymbols) {
        for (const Badge& badge : m_snapshot.badges)
            drawBadge(badge);
    }
    for (const Square square : m_snapshot.problemSquares)
        drawWarningFrame(square);
    if (m_snapshot.mistake)
        drawWarningFrame(*m_snapshot.mistake);
    if (m_snapshot.divergence)
        drawDivergence(*m_snapshot.divergence);
    for (const Probe& probe : m_snapshot.probes)
        drawProbe(probe, &probe == &m_snapshot.probes.back());
    drawSpotlight();
    if (const Fault* fault = visibleFault()) {
        for (const Square square : fault->squares)
            drawWarningFrame(square);
    }
}

/// Draws a ring on the first square of the path, and a frame on the last square of a complete tour.
void Marks::drawEnds()
{
    const auto outline = [&](MoveNumber number, const auto& draw) {
        const QRectF mark = m_camera.markOf(Camera::middleOf(m_snapshot.tour->squareAt(number)), 16);
        m_painter.setBrush(Qt::NoBrush);
        if (m_detail.discRadius == 0) {
            m_painter.setPen(QPen(QColor(m_theme.page), 2.6 * strokeWidth()));
            draw(mark);
        }
        const QRgb colour = m_detail.discRadius == 0 ? m_theme.ink : m_theme.path.at(m_snapshot.progressAt(number));
        m_painter.setPen(QPen(QColor(colour), strokeWidth()));
        draw(mark);
    };
    if (m_snapshot.length > 1 || m_snapshot.knightInFlight) {
        outline(1, [&](const QRectF& mark) {
            const double radius =
                m_detail.fontSize > 0 ? m_detail.discRadius + 1.8 * strokeWidth() : 0.36 * mark.width();
            const QPointF half(radius + m_detail.discStretch, radius);
            m_painter.drawRoundedRect(QRectF(mark.center() - half, mark.center() + half), radius, radius);
        });
    }
    // The last square of a tour gets a frame only if there is room. On tiny squares the knight alone marks it.
    if (m_snapshot.isComplete() && m_detail.hasSymbols)
        outline(m_snapshot.length, [&](const QRectF& mark) {
            m_painter.drawRoundedRect(shrunk(mark, 0.04), 0.1 * mark.width(), 0.1 * mark.width());
        });
}

void Marks::drawCross(Square square, const QColor& colour)
{
    const QRectF cross = shrunk(m_camera.markOf(Camera::middleOf(square), 18), 0.32);
    m_painter.setPen(QPen(colour, 2 * strokeWidth(), Qt::SolidLine, Qt::RoundCap));
    m_painter.drawLine(cross.topLeft(), cross.bottomRight());
    m_painter.drawLine(cross.topRight(), cross.bottomLeft());
}

/// Draws a cross on a disc in the square's corner, because the knight stands in the middle.
void Marks::drawDeadEnd(Square square)
{
    const QRectF mark = m_camera.markOf(Camera::middleOf(square), 18);
    const QPointF centre = mark.topLeft() + QPointF(0.15, 0.15) * mark.width();
    const double arm = 0.06 * mark.width();
    PainterCanvas(m_painter).stroke(centre, centre, 5 * arm, m_theme.warning);
    m_painter.setPen(QPen(QColor(inkOn(m_theme.warning)), 0.7 * arm, Qt::SolidLine, Qt::RoundCap));
    for (const QPointF reach : {QPointF(arm, arm), QPointF(arm, -arm)})
        m_painter.drawLine(centre - reach, centre + reach);
}

QFont Marks::legibleFont(double pixelSize) const
{
    return numberFont(std::max(m_camera.minTextSize, qRound(pixelSize)));
}

bool Marks::hasRoomInCorners() const
{
    return m_camera.side() >= 3.5 * m_camera.minTextSize;
}

void Marks::drawWarningFrame(Square square)
{
    const QRectF frame = shrunk(m_camera.markOf(Camera::middleOf(square), 18), 0.06);
    m_painter.setPen(QPen(QColor(m_theme.warning), strokeWidth()));
    m_painter.setBrush(faded(m_theme.warning, 0.12));
    m_painter.drawRoundedRect(frame, 0.1 * frame.width(), 0.1 * frame.width());

    const double radius = std::max(0.14 * frame.width(), m_camera.minTextSize / 1.5);
    const QPointF corner = frame.topRight() + QPointF(-0.6 * radius, 0.6 * radius);
    PainterCanvas(m_painter).stroke(corner, corner, 2 * radius, m_theme.warning);
    drawCentredText(m_painter, corner, QStringLiteral("!"), numberFont(qRound(1.5 * radius)), inkOn(m_theme.warning));
}

/// Draws a possible move as a diamond, so that its score does not look like a move number. A tried move gets a cross.
void Marks::drawBadge(const Badge& badge)
{
    // If the square shows a clue (a fixed move number), the diamond shrinks and moves to the corner.
    const bool isOnClue = m_snapshot.conditions.clueOn(badge.square).has_value();
    const QPointF centre =
        m_camera.centreOf(badge.square) - (isOnClue ? QPointF(0.32, 0.32) * m_camera.side() : QPointF());
    const double side = (isOnClue ? (badge.score.isEmpty() ? 0.9 : 0.5) : 1) * m_camera.side();
    if (badge.kind == Badge::Kind::Tried) {
        drawCross(badge.square, faded(m_theme.faintInk, 0.55));
        return;
    }
    const bool isChosen = badge.kind == Badge::Kind::Chosen;
    const bool hasText = !badge.score.isEmpty() && m_camera.sideInPoints() >= 26 && side >= 2 * m_camera.minTextSize;
    const double reach =
        (hasText ? std::max<double>(0.3 * side, m_camera.minTextSize) : 0.15 * side) * (isChosen ? 1.15 : 1);
    m_painter.setPen(QPen(QColor(m_theme.ink), 0.55 * strokeWidth(), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    m_painter.setBrush(QColor(isChosen ? m_theme.ink : m_theme.page));
    m_painter.drawPolygon(QPolygonF({centre + QPointF(reach, 0), centre + QPointF(0, reach), centre - QPointF(reach, 0),
                                     centre - QPointF(0, reach)}));
    if (!hasText)
        return;
    const double textSize = std::min(0.25, 0.6 / static_cast<double>(badge.score.size())) * side;
    drawCentredText(m_painter, centre, badge.score, legibleFont(textSize), isChosen ? m_theme.page : m_theme.ink);
    if (m_camera.sideInPoints() >= 50 && hasRoomInCorners() && !isOnClue && badge.tieBreak.size() <= 4)
        drawCentredText(m_painter, centre + QPointF(0.29, 0.35) * side, badge.tieBreak, legibleFont(0.15 * side),
                        m_theme.ink);
}

/// Draws a move that the search tested, as a line that ends in an "allowed" or "rejected" sign on the board.
void Marks::drawProbe(const Probe& probe, bool isLatest)
{
    const double side = m_camera.side();
    const QLineF whole(m_camera.centreOf(probe.from), m_camera.centreOf(probe.to));
    const QRectF board = m_camera.rectOf(m_snapshot.board.size());
    // The line ends before the middle of the target square, so that its sign does not cover a move number.
    double reach = 0.85;
    while (reach > 0 && !board.contains(whole.pointAt(reach)))
        reach -= 0.02;
    const QPointF end = whole.pointAt(reach);
    const QRgb solid = probe.isAllowed ? m_theme.accent : m_theme.warning;
    const QColor colour(isLatest ? solid : mix(solid, m_theme.darkSquare, 0.3));
    m_painter.setPen(QPen(colour, (isLatest ? 1.3 : 0.6) * strokeWidth(), Qt::SolidLine, Qt::RoundCap));
    m_painter.drawLine(whole.pointAt(std::min(reach, 0.15)), end);

    drawProbeSign(m_painter, end, (isLatest ? 0.19 : 0.13) * side, probe.isAllowed, colour.rgb());
}

void Marks::drawSpotlight()
{
    const std::vector<Square>& squares = m_snapshot.spotlight;
    for (std::size_t index = 1; index < squares.size(); ++index)
        drawDashed(squares[index - 1], squares[index], m_theme.accent);
    if (squares.empty())
        return;
    const QRectF frame = shrunk(m_camera.markOf(Camera::middleOf(squares.back()), 18), 0.04);
    m_painter.setPen(QPen(QColor(m_theme.accent), 1.5 * strokeWidth()));
    m_painter.setBrush(faded(m_theme.accent, 0.15));
    m_painter.drawRoundedRect(frame, 0.1 * frame.width(), 0.1 * frame.width());
}

void Marks::drawDivergence(Square square)
{
    const QRectF frame = shrunk(m_camera.markOf(Camera::middleOf(square), 18), 0.05);
    m_painter.setPen(QPen(QColor(m_theme.ink), strokeWidth()));
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawRoundedRect(frame, 0.1 * frame.width(), 0.1 * frame.width());
    const double radius = 0.17 * frame.width();
    drawForkSign(m_painter, frame.topRight() + QPointF(-0.5, 0.5) * radius, radius, m_theme.ink);
}

/// Numbers the light squares and the dark squares separately, and draws a ring on the start.
void Marks::drawColourCounts(Square start)
{
    const double side = m_camera.side();
    std::map<Colour, int> counts;
    SquareRange{{}, {m_snapshot.board.size().rows, m_snapshot.board.size().columns}}.forEach([&](Square square) {
        if (m_snapshot.board.isFree(square))
            drawCentredText(m_painter, m_camera.centreOf(square), QString::number(++counts[colourOf(square)]),
                            legibleFont(0.32 * side), inkOn(strongColourOf(square, m_theme)));
    });
    m_painter.setPen(QPen(QColor(inkOn(strongColourOf(start, m_theme))), 0.07 * side));
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawEllipse(m_camera.centreOf(start), 0.38 * side, 0.38 * side);
}

void Marks::drawStartCounts(const QRectF& area)
{
    const SquareRange visible = m_camera.within(area, m_snapshot.board.size());
    const std::vector<CountLabel>& counts = *m_snapshot.startCounts;
    const qsizetype longest =
        std::ranges::max(counts, {}, [](const CountLabel& count) { return count.text.size(); }).text.size();
    const QFont font =
        numberFont(std::max(1, qRound(std::min(0.3, 1.25 / static_cast<double>(longest)) * m_camera.side())));
    for (const CountLabel& count : counts) {
        if (!visible.contains(count.square))
            continue;
        const QRgb colour = mix(m_theme.page, m_theme.accent, count.share > 0 ? 0.2 + 0.8 * std::sqrt(count.share) : 0);
        const QRectF tile = shrunk(m_camera.rectOf(count.square), 0.04);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(QColor(colour));
        m_painter.drawRoundedRect(tile, 0.08 * tile.width(), 0.08 * tile.width());
        if (font.pixelSize() >= 6 * m_camera.pixelRatio)
            drawCentredText(m_painter, tile.center(), count.text, font, inkOn(colour));
    }
}

void Marks::drawUnvisited(const QRectF& area)
{
    const SquareRange visible = m_camera.within(area, m_snapshot.board.size());
    for (int row = visible.first.row; row < visible.end.row; ++row) {
        for (int column = visible.first.column; column < visible.end.column; ++column) {
            if (const Square square{row, column};
                m_snapshot.tour->numberAt(square) == 0 && m_snapshot.board.isFree(square))
                drawUnvisitedSign(m_painter, m_camera.centreOf(square), 0.22 * m_camera.side(), m_theme.warning);
        }
    }
}

void Marks::drawHeatCounts(const QRectF& area)
{
    if (m_snapshot.heat.empty() || m_camera.sideInPoints() < 44 || !hasRoomInCorners())
        return;
    const SquareRange visible = m_camera.within(area, m_snapshot.board.size());
    const HeatScale scale(m_snapshot.heat);
    const QFont font = legibleFont(0.15 * m_camera.side());
    for (const SquareBacktracks& entry : m_snapshot.heat) {
        if (visible.contains(entry.square)) {
            drawCentredText(m_painter, m_camera.centreOf(entry.square) - QPointF(0.25, 0.37) * m_camera.side(),
                            Words::roughNumber(entry.count), font, inkOn(m_theme.heat.at(scale.placeOf(entry.count))));
        }
    }
}

} // namespace kt
