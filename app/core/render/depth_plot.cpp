#include "app/core/render/depth_plot.h"

#include <QPainter>

namespace kt {

namespace {

QColor paleVersionOf(QColor colour)
{
    colour.setAlphaF(0.22F);
    return colour;
}

/// Says whether the first step goes deeper. Each bucket holds the depths before and after one step, but not their
/// order. Two equal buckets in a row mean that the search reversed, and the first two that differ show its direction.
/// The number of reversals before that pair then gives the direction of the first step.
bool firstStepAdvances(const std::vector<DepthRange>& buckets)
{
    const auto last = std::ranges::adjacent_find(buckets, std::ranges::not_equal_to(), &DepthRange::lowest);
    return last == buckets.end() || (last->lowest < std::next(last)->lowest) == ((last - buckets.begin()) % 2 == 0);
}

} // namespace

DepthPlot::DepthPlot(const Frame& frame, MoveNumber squares, StepRange range, const QRectF& area)
    : m_frame(frame), m_squares(squares), m_range(range), m_area(area)
{
}

double DepthPlot::xOf(double step) const
{
    return m_area.left() +
           m_area.width() * (step - static_cast<double>(m_range.first)) / static_cast<double>(m_range.length());
}

DepthPlot::Source DepthPlot::sourceAt(StepCount step) const
{
    const auto& closeUp = m_frame.closeUp;
    if (closeUp && m_frame.profile.stepsPerBucket() > 1 && closeUp->range.first <= step && step < closeUp->range.last)
        return {closeUp->profile, closeUp->range.first};
    return {m_frame.profile, 0};
}

/// Returns the range of depths between two steps, or nothing if the search has not reached `first`.
std::optional<DepthRange> DepthPlot::depthsBetween(double first, double last) const
{
    if (m_frame.wholePath)
        return DepthRange{static_cast<MoveNumber>(first), static_cast<MoveNumber>(last)};
    const Source source = sourceAt(qRound64(first));
    const std::vector<DepthRange>& buckets = source.profile.buckets();
    const auto origin = static_cast<double>(source.origin);
    const auto perBucket = static_cast<double>(source.profile.stepsPerBucket());
    auto bucket = static_cast<std::size_t>(std::max(0.0, first - origin) / perBucket);
    if (bucket >= buckets.size())
        return std::nullopt;
    DepthRange depths = buckets[bucket];
    while (++bucket < buckets.size() && origin + static_cast<double>(bucket) * perBucket < last)
        depths.include(buckets[bucket]);
    return depths;
}

void DepthPlot::draw(QPainter& painter, StepCount last, const QColor& colour, const QColor& backtrackColour) const
{
    constexpr double narrowestStep = 3;
    const Source source = sourceAt(m_range.first);
    const bool showsSteps = !m_frame.wholePath && source.profile.stepsPerBucket() == 1 &&
                            m_area.width() >= narrowestStep * static_cast<double>(m_range.length()) &&
                            source.origin + source.profile.steps() >= std::min(last, m_frame.profile.steps());
    showsSteps ? drawSteps(painter, last, colour, backtrackColour) : drawColumns(painter, last, colour);
}

void DepthPlot::drawSteps(QPainter& painter, StepCount last, const QColor& colour, const QColor& backtrackColour) const
{
    const Source source = sourceAt(m_range.first);
    const std::vector<DepthRange>& buckets = source.profile.buckets();
    bool advances = firstStepAdvances(buckets);
    for (int index = 0; index < std::ssize(buckets) && source.origin + index < last; ++index) {
        const DepthRange depths = buckets[index];
        if (index > 0 && depths.lowest == buckets[index - 1].lowest)
            advances = !advances;
        const auto step = static_cast<double>(source.origin + index);
        if (source.origin + index < m_range.first)
            continue;
        const QLineF line(xOf(step), yOf(advances ? depths.lowest : depths.highest), xOf(step + 1),
                          yOf(advances ? depths.highest : depths.lowest));
        const QColor& ink = advances ? colour : backtrackColour;
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setPen(Qt::NoPen);
        painter.setBrush(paleVersionOf(ink));
        painter.drawPolygon(
            QPolygonF({line.p1(), line.p2(), {line.x2(), m_area.bottom()}, {line.x1(), m_area.bottom()}}));
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(ink, std::max(2.0, m_area.height() / 22), Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(line);
    }
}

/// Draws each pixel column up to its greatest depth. A stronger colour shows how far the search backtracked there.
void DepthPlot::drawColumns(QPainter& painter, StepCount last, const QColor& colour) const
{
    const double stepsPerPixel = static_cast<double>(m_range.length()) / m_area.width();
    QPolygonF highest;
    QPolygonF lowest;
    for (int column = 0; column < xOf(static_cast<double>(last)) - m_area.left(); ++column) {
        const double step = static_cast<double>(m_range.first) + column * stepsPerPixel;
        const auto depths = depthsBetween(step, step + stepsPerPixel);
        if (!depths)
            break;
        for (const double x : {m_area.left() + column, m_area.left() + column + 1}) {
            highest << QPointF(x, yOf(depths->highest));
            lowest.prepend({x, std::max(yOf(depths->lowest), yOf(depths->highest) + 2)});
        }
    }
    if (highest.isEmpty())
        return;
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    painter.setBrush(paleVersionOf(colour));
    painter.drawPolygon(highest + QPolygonF({{highest.back().x(), m_area.bottom()}, m_area.bottomLeft()}));
    painter.setBrush(colour);
    painter.drawPolygon(highest + lowest);
    painter.setRenderHint(QPainter::Antialiasing);
}

} // namespace kt
