#include "app/features/study/length_histogram.h"

#include "app/core/render/canvas.h"
#include "app/core/wording/language.h"
#include "app/core/wording/words.h"
#include "app/features/rules/comparison_text.h"

namespace kt {
namespace {

constexpr int maxBars = 100;

} // namespace

LengthHistogram::LengthHistogram(const Comparison& comparison, const Theme& theme)
    : m_theme(&theme), m_squares(comparison.request.base.puzzle.board.freeCount()),
      m_lengthsPerBar((m_squares + maxBars - 1) / maxBars),
      m_barCount((m_squares + m_lengthsPerBar - 1) / m_lengthsPerBar)
{
    for (const StrategyResult& result : comparison.results) {
        if (!result.lengths)
            continue;
        Plot plot{tr("%1: %2 full tours in %3 walks, mean length %4")
                      .arg(ComparisonText::label(comparison, result), ComparisonText::successRate(result),
                           Words::number(result.runs()), currentLocale().toString(result.lengths->mean, 'f', 1)),
                  std::vector<int>(m_barCount)};
        for (const Trial& trial : result.trials)
            ++plot.counts[std::max(0, m_barCount - 1 - (m_squares - trial.tally.depth()) / m_lengthsPerBar)];
        m_plots.push_back(std::move(plot));
    }
}

double LengthHistogram::xOf(MoveNumber length, const QRectF& box) const
{
    return box.right() - box.width() * (m_squares - length + 0.5) / (m_barCount * m_lengthsPerBar);
}

void LengthHistogram::drawPlot(QPainter& painter, const QRectF& box, const Plot& plot) const
{
    const double line = painter.fontMetrics().height();
    const int maximum = std::ranges::max(plot.counts);
    const double width = box.width() / m_barCount;
    for (int bar = 0; bar < m_barCount; ++bar) {
        // Bars have a minimum height, so that even a length that occurred only once is visible.
        const double height =
            plot.counts[bar] == 0 ? 0 : std::max(0.1 * line, box.height() * plot.counts[bar] / maximum);
        painter.fillRect(QRectF(box.left() + (bar + 0.08) * width, box.bottom() - height, 0.84 * width, height),
                         QColor(m_theme->accent));
    }
    painter.setPen(QPen(QColor(mix(m_theme->page, m_theme->ink, 0.12)), 0.05 * line));
    painter.drawLine(box.topLeft(), box.topRight());
    painter.setPen(QPen(QColor(mix(m_theme->page, m_theme->ink, 0.45)), 0.05 * line));
    painter.drawLine(box.bottomLeft(), box.bottomRight());
    painter.setPen(QColor(m_theme->faintInk));
    painter.drawText(QRectF(box.left() - 3 * line, box.top() - line / 2, 2.7 * line, line),
                     Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, Words::number(maximum));
}

void LengthHistogram::drawAxis(QPainter& painter, const QRectF& lastBox) const
{
    const QFont font = painter.font();
    const double line = painter.fontMetrics().height();
    const double room = painter.fontMetrics().horizontalAdvance(Words::number(m_squares)) + line;
    MoveNumber step = 1;
    for (int turn = 0; step < m_squares && xOf(step, lastBox) - xOf(0, lastBox) < 1.5 * room; ++turn)
        step *= turn % 2 == 0 ? 5 : 2;
    const auto label = [&](MoveNumber length) {
        drawCentredText(painter, {xOf(length, lastBox), lastBox.bottom() + 0.75 * line}, Words::number(length), font,
                        m_theme->faintInk);
    };
    for (MoveNumber length = step; xOf(length, lastBox) + room < xOf(m_squares, lastBox); length += step)
        label(length);
    label(m_squares);
    drawCentredText(painter, {lastBox.center().x(), lastBox.bottom() + 1.75 * line}, tr("Squares visited"), font,
                    m_theme->faintInk);
}

void LengthHistogram::draw(QPainter& painter, const QRectF& area, const QFont& font) const
{
    if (isEmpty())
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    QFont bold = font;
    bold.setWeight(QFont::DemiBold);
    const double line = QFontMetricsF(font).height();
    const double pitch = (area.height() - 2.4 * line) / static_cast<double>(m_plots.size());
    QRectF box(area.left() + 3.5 * line, area.top() + 1.5 * line - pitch, area.width() - 4.5 * line,
               std::max(1.0, pitch - 1.5 * line));
    for (const Plot& plot : m_plots) {
        box.translate(0, pitch);
        drawFittedText(painter, {box.left(), box.top() - 1.15 * line, box.width(), line}, plot.heading, bold,
                       m_theme->ink);
        painter.setFont(font);
        drawPlot(painter, box, plot);
    }
    drawAxis(painter, box);
    painter.restore();
}

} // namespace kt
