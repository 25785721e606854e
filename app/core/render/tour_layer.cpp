#include "app/core/render/tour_layer.h"

#include "app/core/render/heat_scale.h"

#include "app/core/render/squares_layer.h"

#include <bit>
#include <numeric>

namespace kt {
namespace {

constexpr int border = 2;

} // namespace

TourLayer::TourLayer(Canvas& canvas, const BoardSnapshot& snapshot, const Theme& theme, const Camera& camera,
                     const Detail& detail, const QRectF& area)
    : m_canvas(canvas), m_snapshot(snapshot), m_theme(theme), m_camera(camera), m_detail(detail),
      m_visible(camera.within(area, snapshot.board.size())), m_reach(camera.within(area, snapshot.board.size(), border))
{
    if (snapshot.length > 0 && !detail.coloursSquares)
        readNumbers();
}

void TourLayer::readNumbers()
{
    const BoardSize size = m_reach.size();
    m_stride = size.columns + 2 * border;
    m_numbers.resize(static_cast<std::size_t>(m_stride) * (size.rows + 2 * border));
    std::vector<int> columns(size.columns);
    std::iota(columns.begin(), columns.end(), m_reach.first.column);
    for (int row = 0; row < size.rows; ++row)
        m_snapshot.tour->sampleRow(m_reach.first.row + row, columns,
                                   std::span(m_numbers).subspan((row + border) * m_stride + border, columns.size()));
    std::replace_if(
        m_numbers.begin(), m_numbers.end(), [length = m_snapshot.length](MoveNumber number) { return number > length; },
        0);
}

MoveNumber TourLayer::numberAt(Square square) const
{
    return m_numbers[(square.row - m_reach.first.row + border) * m_stride + square.column - m_reach.first.column +
                     border];
}

void TourLayer::drawSquares()
{
    drawHeat();
    if (m_detail.hasSymbols && (m_snapshot.impossibleStarts || m_snapshot.board.hasBlocked()))
        drawSymbols();
}

void TourLayer::drawDiscs()
{
    if (m_detail.discRadius == 0)
        return;
    drawInvalidEntries();
    if (m_numbers.empty())
        return;
    // The last square gets no disc while the knight stands on it, because drawKnight() draws that number.
    const MoveNumber hidden = m_snapshot.knightInFlight ? 0 : m_snapshot.length;
    m_visible.forEach([&](Square square) {
        if (const MoveNumber number = numberAt(square); number != 0 && number != hidden) {
            const QRgb colour = m_theme.path.at(m_snapshot.progressAt(number));
            m_canvas.label(m_camera.centreOf(square), m_snapshot.labelOf(number), m_detail, 1, colour, inkOn(colour));
        }
    });
}

void TourLayer::drawHeat()
{
    if (m_snapshot.heat.empty())
        return;
    const HeatScale scale(m_snapshot.heat);
    for (const SquareBacktracks& entry : m_snapshot.heat) {
        if (m_reach.contains(entry.square))
            m_canvas.fill(m_camera.markOf(Camera::middleOf(entry.square), 5),
                          m_theme.heat.at(scale.placeOf(entry.count)));
    }
}

/// Draws hatching on blocked squares and a crossed ring where no tour can start, so that neither relies on colour.
void TourLayer::drawSymbols()
{
    const double side = m_camera.side();
    const double width = std::max(0.035 * side, 1.2 * m_camera.pixelRatio);
    const QRgb hatching = mix(m_theme.blocked, qGray(m_theme.page) < 128 ? m_theme.faintInk : m_theme.page, 0.3);
    const QRgb ring = mix(m_theme.darkSquare, m_theme.faintInk, 0.7);
    const QPointF rising(side, -side);
    const QPointF falling(side, side);
    m_visible.forEach([&](Square square) {
        const QPointF centre = m_camera.centreOf(square);
        if (!m_snapshot.board.isFree(square)) {
            m_canvas.stroke(centre - 0.3 * rising, centre + 0.3 * rising, width, hatching);
            for (const QPointF beside : {centre + 0.15 * falling, centre - 0.15 * falling})
                m_canvas.stroke(beside - 0.15 * rising, beside + 0.15 * rising, width, hatching);
        } else if (m_snapshot.impossibleStarts && m_snapshot.impossibleStarts->contains(square) &&
                   square != m_snapshot.conditions.end && !m_snapshot.conditions.clueOn(square)) {
            const double radius = std::max(0.14 * side, 3.5 * m_camera.pixelRatio);
            m_canvas.stroke(centre, centre, 2 * radius + width, ring);
            m_canvas.stroke(centre, centre, 2 * radius - width, plainColourOf(square, m_theme));
            m_canvas.stroke(centre - 0.66 * radius / side * falling, centre + 0.66 * radius / side * falling, width,
                            ring);
        }
    });
}

void TourLayer::drawPath()
{
    if (m_numbers.empty() || m_detail.pathWidth == 0)
        return;
    struct Link {
        MoveNumber number;
        Square from;
        Offset move;
    };
    const auto draw = [this](const Link& link) {
        m_canvas.stroke(m_camera.centreOf(link.from), m_camera.centreOf(link.from + link.move), m_detail.pathWidth,
                        m_theme.path.at(m_snapshot.progressAt(link.number)));
    };
    // If squares are large enough for numbers, the moves are sorted, so that a later move crosses over an earlier one.
    std::vector<Link> inOrder;
    m_reach.forEach([&](Square square) {
        const MoveNumber number = numberAt(square);
        if (number == 0)
            return;
        unsigned next = 0;
        for (unsigned move = 0; move < moveCount; ++move)
            next |= (numberAt(square + knightOffsets[move]) == number + 1 ? 1U : 0U) << move;
        if (next == 0)
            return;
        const Link link{number, square, knightOffsets[std::countr_zero(next)]};
        if (m_detail.fontSize > 0)
            inOrder.push_back(link);
        else
            draw(link);
    });
    std::ranges::sort(inOrder, {}, &Link::number);
    std::ranges::for_each(inOrder, draw);
}

/// Draws the numbers that follow the first error of a tour read from text. They get no colour and no connecting line.
void TourLayer::drawInvalidEntries()
{
    if (!m_snapshot.checked || m_snapshot.length < m_snapshot.checked->path->length())
        return;
    const auto& invalidEntries = m_snapshot.checked->invalidEntries;
    for (int row = m_visible.first.row; row < m_visible.end.row; ++row) {
        auto stray = std::ranges::lower_bound(invalidEntries, Square{row, m_visible.first.column}, {},
                                              &WrittenTour::Entry::square);
        for (; stray != invalidEntries.end() && stray->square < Square{row, m_visible.end.column}; ++stray)
            m_canvas.label(m_camera.centreOf(stray->square), stray->number, m_detail, 1, m_theme.page,
                           m_theme.faintInk);
    }
}

} // namespace kt
