#include "app/features/study/study_chart.h"

#include "app/core/render/canvas.h"
#include "app/core/wording/words.h"
#include "app/features/rules/comparison_text.h"

#include <QPainter>
#include <QtMath>

#include <cmath>
#include <numbers>

namespace kt {

StudyChart::StudyChart(std::span<const Comparison> study, std::vector<BoardSize> sizes, const Theme& theme,
                       const QRectF& area, const QFont& font)
    : m_study(study), m_sizes(std::move(sizes)), m_theme(theme), m_area(area), m_font(font),
      m_lineHeight(QFontMetricsF(font).height())
{
    // Leave room for a heading above each plot, and for the size labels below the lower plot.
    const double top = layOutLegend();
    const double height = std::max(1.0, (area.bottom() - top - 6.2 * m_lineHeight) / 2);
    m_upper = {area.left() + 3 * m_lineHeight, top + 1.8 * m_lineHeight, area.width() - 3.5 * m_lineHeight, height};
    m_lower = m_upper.translated(0, height + 2.2 * m_lineHeight);
}

/// Positions the entries of the legend, and returns the y coordinate of its bottom edge.
double StudyChart::layOutLegend()
{
    const QFontMetricsF metrics(m_font);
    QPointF at = m_area.topLeft();
    for (const StrategyResult& result : m_study.front().results) {
        const QString label = metrics.elidedText(ComparisonText::label(m_study.front(), result), Qt::ElideRight,
                                                 m_area.width() - 3 * m_lineHeight);
        const double width = metrics.horizontalAdvance(label) + 2.1 * m_lineHeight;
        if (at.x() > m_area.left() && at.x() + width > m_area.right())
            at = {m_area.left(), at.y() + 1.2 * m_lineHeight};
        m_legend.emplace_back(at, label);
        at.rx() += width + m_lineHeight;
    }
    return at.y() + 1.2 * m_lineHeight;
}

double StudyChart::xOf(std::size_t size) const
{
    return m_upper.left() + m_upper.width() * (static_cast<double>(size) + 0.5) / static_cast<double>(m_sizes.size());
}

QRectF StudyChart::bandOf(std::size_t size) const
{
    const double width = m_upper.width() / static_cast<double>(m_sizes.size());
    return {QPointF(xOf(size) - width / 2, m_upper.top()), QPointF(xOf(size) + width / 2, m_lower.bottom())};
}

std::size_t StudyChart::sizeAt(double x) const
{
    const double place = (x - m_upper.left()) / m_upper.width() * static_cast<double>(m_sizes.size());
    return std::min(static_cast<std::size_t>(std::max(0.0, place)), m_study.size() - 1);
}

std::size_t StudyChart::rankOf(std::size_t strategy) const
{
    const std::vector<Strategy>& all = m_study.front().request.strategies;
    const auto rule =
        std::ranges::find_if(all, [](const Strategy& each) { return std::holds_alternative<Rule>(each.method); });
    const std::size_t leader = rule == all.end() ? 0 : rule - all.begin();
    if (strategy == leader)
        return 0;
    return strategy < leader ? strategy + 1 : strategy;
}

/// Returns a colour from Okabe and Ito's palette, whose colours people with colour blindness can tell apart.
QColor StudyChart::colourOf(std::size_t strategy) const
{
    const std::array<QRgb, 7> colours{0xFF0072B2, 0xFFE69F00, 0xFF009E73, 0xFFCC79A7,
                                      0xFFD55E00, 0xFF56B4E9, m_theme.ink};
    return {colours[rankOf(strategy) % colours.size()]};
}

/// Returns a strategy's pen. The dash patterns differ, so that lines which overlap show through each other's gaps.
QPen StudyChart::penOf(std::size_t strategy) const
{
    const auto rank = static_cast<double>(rankOf(strategy));
    QPen pen(colourOf(strategy), (rank == 0 ? 0.2 : 0.08) * m_lineHeight, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    if (rank > 0)
        pen.setDashPattern({std::max(1.5, 7 - 1.3 * rank), 2.5 + rank});
    return pen;
}

void StudyChart::drawMarker(QPainter& painter, QPointF centre, std::size_t strategy, bool isHollow, double radius) const
{
    struct Shape {
        int corners;
        double turn;
        double scale;
    };
    constexpr std::array shapes{Shape{20, 0, 1}, Shape{4, 0.5, 1.25}, Shape{3, 0, 1.35}, Shape{4, 0, 1.3},
                                Shape{3, 0.5, 1.35}};
    const Shape shape = shapes[rankOf(strategy) % shapes.size()];
    QPolygonF outline;
    for (int corner = 0; corner < shape.corners; ++corner) {
        const double angle = 2 * std::numbers::pi * (corner + shape.turn) / shape.corners;
        outline << centre + QPointF(std::sin(angle), -std::cos(angle)) * radius * shape.scale;
    }
    painter.setPen(QPen(colourOf(strategy), 0.08 * m_lineHeight, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(isHollow ? QColor(m_theme.page) : colourOf(strategy));
    painter.drawPolygon(outline);
}

void StudyChart::drawLegend(QPainter& painter) const
{
    for (std::size_t strategy = 0; strategy < m_legend.size(); ++strategy) {
        const QPointF start = m_legend[strategy].first + QPointF(0, m_lineHeight / 2);
        painter.setPen(penOf(strategy));
        painter.drawLine(start, start + QPointF(1.7 * m_lineHeight, 0));
        drawMarker(painter, start + QPointF(0.85 * m_lineHeight, 0), strategy, false, 0.24 * m_lineHeight);
        painter.setPen(QColor(m_theme.ink));
        painter.drawText(
            QRectF(m_legend[strategy].first + QPointF(2.1 * m_lineHeight, 0), QSizeF(m_area.width(), m_lineHeight)),
            Qt::AlignVCenter, m_legend[strategy].second);
    }
}

void StudyChart::drawPlot(QPainter& painter, const QRectF& plot, const QString& heading, const std::vector<Tick>& ticks,
                          const Measure& measure) const
{
    const auto yOf = [&](double height) { return plot.bottom() - height * plot.height(); };
    QFont bold = m_font;
    bold.setWeight(QFont::DemiBold);
    drawFittedText(painter, {plot.left(), plot.top() - 1.5 * m_lineHeight, plot.width(), m_lineHeight}, heading, bold,
                   m_theme.ink);
    painter.setFont(m_font);
    double labelled = qInf();
    for (const Tick& tick : ticks) {
        const double y = yOf(tick.height);
        painter.setPen(
            QPen(QColor(mix(m_theme.page, m_theme.ink, tick.height == 0 ? 0.45 : 0.12)), 0.05 * m_lineHeight));
        painter.drawLine(QLineF(plot.left(), y, plot.right(), y));
        if (labelled - y < 0.9 * m_lineHeight)
            continue;
        labelled = y;
        painter.setPen(QColor(m_theme.faintInk));
        painter.drawText(QRectF(m_area.left(), y - m_lineHeight / 2, 2.7 * m_lineHeight, m_lineHeight),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, tick.label);
    }

    // Each strategy's points are shifted sideways a little, so that equal values do not hide each other.
    const auto count = static_cast<double>(m_legend.size());
    const double spacing = std::min(0.8 * bandOf(0).width() / count, 0.55 * m_lineHeight);
    const double radius = std::clamp(0.6 * spacing, 0.12 * m_lineHeight, 0.24 * m_lineHeight);
    for (std::size_t strategy = 0; strategy < m_legend.size(); ++strategy) {
        const double shift = (static_cast<double>(strategy) - (count - 1) / 2) * spacing;
        QPolygonF line;
        std::vector<bool> isHollow;
        for (std::size_t size = 0; size < m_study.size(); ++size) {
            if (const auto point = measure(m_study[size], m_study[size].results[strategy])) {
                line << QPointF(xOf(size) + shift, yOf(point->height));
                isHollow.push_back(point->isLowerBound);
            }
        }
        painter.setPen(penOf(strategy));
        painter.drawPolyline(line);
        for (qsizetype index = 0; index < line.size(); ++index)
            drawMarker(painter, line[index], strategy, isHollow[index], radius);
    }
}

void StudyChart::drawSizes(QPainter& painter) const
{
    const bool areSquare = std::ranges::all_of(m_sizes, [](BoardSize size) { return size.rows == size.columns; });
    const auto labelOf = [&](BoardSize size) { return areSquare ? Words::number(size.rows) : Words::size(size); };
    const double room =
        QFontMetricsF(m_font).horizontalAdvance(labelOf(std::ranges::max(m_sizes))) + 0.8 * m_lineHeight;
    auto stride = static_cast<std::size_t>(std::ceil(room / bandOf(0).width()));
    stride = stride <= 2 ? stride : (stride + 4) / 5 * 5;
    for (std::size_t size = 0; size < m_sizes.size(); size += stride)
        drawCentredText(painter, {xOf(size), m_lower.bottom() + 0.75 * m_lineHeight}, labelOf(m_sizes[size]), m_font,
                        m_theme.faintInk);
    drawCentredText(painter, {m_lower.center().x(), m_lower.bottom() + 1.75 * m_lineHeight},
                    areSquare ? tr("Side of the board") : tr("Board"), m_font, m_theme.faintInk);
}

void StudyChart::drawShares(QPainter& painter, const QRectF& plot, const QString& heading, const Measure& measure) const
{
    int low = 99;
    int high = 1;
    for (const Comparison& comparison : m_study) {
        for (const StrategyResult& result : comparison.results) {
            if (const auto point = measure(comparison, result)) {
                low = std::min(low, qFloor(100 * point->height));
                high = std::max(high, qCeil(100 * point->height));
            }
        }
    }
    std::tie(low, high) = std::pair(std::min(low, high - 1), std::max(high, low + 1));
    constexpr std::array steps{1, 2, 5, 10, 20};
    const int step = *std::ranges::find_if(steps, [&](int each) { return 5 * each >= high - low; });
    low -= low % step;
    high += (step - high % step) % step;
    const auto heightOf = [&](double percent) { return (percent - low) / (high - low); };
    std::vector<Tick> ticks;
    for (int percent = low; percent <= high; percent += step)
        ticks.push_back({heightOf(percent), tr("%1%").arg(percent)});
    drawPlot(painter, plot, heading, ticks, [&](const Comparison& comparison, const StrategyResult& result) {
        const auto point = measure(comparison, result);
        return point ? std::optional(Point{heightOf(100 * point->height)}) : std::nullopt;
    });
}

void StudyChart::drawBacktracks(QPainter& painter) const
{
    double maximum = 1;
    for (const Comparison& comparison : m_study) {
        for (const StrategyResult& result : comparison.results)
            maximum = std::max(maximum, result.mean.value_or(BacktrackStatistic()).count);
    }
    // Round up to a power of ten, so that the axis ends at a labelled tick.
    maximum = std::pow(10, std::ceil(std::log10(maximum)));
    // The scale is log(1 + n), so that it can show zero backtracks as well as millions.
    const auto heightOf = [maximum](double count) { return std::log1p(count) / std::log1p(maximum); };
    std::vector<Tick> ticks{{0, Words::number(0)}};
    for (StepCount count = 1; static_cast<double>(count) <= maximum; count *= 10)
        ticks.push_back({heightOf(static_cast<double>(count)), Words::roughNumber(count)});
    drawPlot(painter, m_lower, tr("Mean backtracks (hollow: at least that, as some runs gave up)"), ticks,
             [&](const Comparison& /*comparison*/, const StrategyResult& result) {
                 return result.mean ? std::optional(Point{heightOf(result.mean->count), result.mean->isLowerBound})
                                    : std::nullopt;
             });
}

void StudyChart::draw(QPainter& painter) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(m_font);
    drawLegend(painter);
    const bool areWalks = areAllWalks(m_study.front().request.strategies);
    drawShares(painter, m_upper,
               areWalks ? tr("Walks that are full tours")
                        : tr("Starts with no backtrack, of those that may have a tour"),
               [](const Comparison& /*comparison*/, const StrategyResult& result) {
                   const double possible = result.solved + result.gaveUp;
                   return possible > 0 ? std::optional(Point{result.solvedWithoutBacktrack / possible}) : std::nullopt;
               });
    if (areWalks) {
        drawShares(painter, m_lower, tr("Mean length, as a share of the board"),
                   [](const Comparison& comparison, const StrategyResult& result) {
                       const int squares = comparison.request.base.puzzle.board.freeCount();
                       return result.lengths ? std::optional(Point{result.lengths->mean / squares}) : std::nullopt;
                   });
    } else {
        drawBacktracks(painter);
    }
    drawSizes(painter);
    painter.restore();
}

} // namespace kt
