#include "app/features/rules/comparison_map.h"

#include "app/core/render/canvas.h"
#include "app/core/render/detail.h"
#include "app/core/wording/words.h"
#include "app/features/rules/comparison_text.h"

namespace kt {

namespace {

constexpr double mapsWidth = 1440;
constexpr double mapsLine = 40;

} // namespace

ComparisonMap::ComparisonMap(const Comparison& comparison, const Theme& theme)
    : m_comparison(comparison), m_theme(theme)
{
    for (const StrategyResult& result : comparison.results) {
        while (m_mostBacktracks < result.worstOfSolved.value_or(0))
            m_mostBacktracks *= 10;
    }
}

Camera ComparisonMap::cameraFor(const QRectF& box) const
{
    const BoardSize size = m_comparison.request.starts.size();
    const double side = std::min(box.width() / size.columns, box.height() / size.rows);
    const QSizeF square =
        Camera::squareFor(size, side).boundedTo({box.width() / size.columns, box.height() / size.rows});
    return {box.center() - QPointF(square.width() * size.columns, square.height() * size.rows) / 2, square};
}

void ComparisonMap::drawTrial(QPainter& painter, const QRectF& rect, Outcome outcome, StepCount backtracks,
                              bool labelled) const
{
    QRgb colour = outcome == Outcome::GaveUp ? mix(m_theme.ink, m_theme.page, 0.25) : m_theme.lightSquare;
    if (outcome == Outcome::Tour)
        colour = backtracks == 0 ? mix(m_theme.page, m_theme.accent, 0.3)
                                 : m_theme.heat.at(heatOf(backtracks, m_mostBacktracks));
    const double side = std::min(rect.width(), rect.height());
    const double gap = side >= 8 ? 0.03 * side : 0;
    painter.fillRect(rect.adjusted(gap, gap, -gap, -gap), QColor(colour));

    const QPointF centre = rect.center();
    const QPointF falling = QPointF(0.16, 0.16) * side;
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(outcome == Outcome::GaveUp ? m_theme.page : m_theme.faintInk), 0.07 * side,
                        Qt::SolidLine, Qt::RoundCap));
    if (outcome != Outcome::Tour)
        painter.drawLine(centre - falling, centre + falling);
    if (outcome == Outcome::GaveUp)
        painter.drawLine(centre + QPointF(-falling.x(), falling.y()), centre + QPointF(falling.x(), -falling.y()));
    if (outcome == Outcome::Impossible)
        painter.drawEllipse(centre, 0.24 * side, 0.24 * side);
    if (outcome != Outcome::Tour || backtracks == 0)
        return;
    if (labelled && side >= 23) {
        QFont font = numberFont(qRound(0.32 * side));
        font.setWeight(QFont::Normal);
        drawCentredText(painter, centre, Words::roughNumber(backtracks), font, inkOn(colour));
    } else if (labelled) {
        PainterCanvas(painter).stroke(centre, centre, 0.25 * side, inkOn(colour));
    }
}

void ComparisonMap::drawBoard(QPainter& painter, const QRectF& box, const StrategyResult& result) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const Camera camera = cameraFor(box);
    for (const Trial& trial : result.trials)
        drawTrial(painter, camera.rectOf(trial.place), trial.outcome, trial.tally.backtracks, true);
    painter.restore();
}

void ComparisonMap::drawLegend(QPainter& painter, const QRectF& box) const
{
    struct Entry {
        QString label;
        std::optional<Outcome> outcome{};
        StepCount backtracks = 0;
    };
    std::vector<Entry> entries{{tr("Backtracks:")}, {Words::number(0), Outcome::Tour}};
    for (StepCount count = 1; count <= m_mostBacktracks; count *= 10)
        entries.push_back({Words::roughNumber(count), Outcome::Tour, count});
    entries.push_back({tr("gave up"), Outcome::GaveUp});
    entries.push_back({tr("impossible"), Outcome::Impossible});

    const QFont font = painter.font();
    const QFontMetricsF metrics(font);
    const double swatch = metrics.height();
    const auto widthOf = [&](const Entry& entry) {
        return metrics.horizontalAdvance(entry.label) + swatch * (entry.outcome ? 1.8 : 0.6);
    };
    double total = 0;
    for (const Entry& entry : entries)
        total += widthOf(entry);

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.center());
    const double scale = std::min(1.0, box.width() / total);
    painter.scale(scale, scale);
    double x = -total / 2;
    for (const Entry& entry : entries) {
        if (entry.outcome)
            drawTrial(painter, {x, -swatch / 2, swatch, swatch}, *entry.outcome, entry.backtracks, false);
        const double textStart = x + (entry.outcome ? 1.2 * swatch : 0);
        drawCentredText(painter, {textStart + metrics.horizontalAdvance(entry.label) / 2, 0}, entry.label, font,
                        m_theme.ink);
        x += widthOf(entry);
    }
    painter.restore();
}

BoardSize ComparisonMap::tiles() const
{
    const auto count = static_cast<int>(m_comparison.results.size());
    const int across = count == 4 ? 2 : std::clamp(count, 1, 3);
    return {(count + across - 1) / across, across};
}

QSizeF ComparisonMap::boardSize() const
{
    const BoardSize starts = m_comparison.request.starts.size();
    const double width = (mapsWidth - mapsLine) / tiles().columns - mapsLine;
    return {width, width * std::clamp(static_cast<double>(starts.rows) / starts.columns, 0.3, 1.0)};
}

QSize ComparisonMap::pictureSize() const
{
    return QSizeF(mapsWidth, tiles().rows * (boardSize().height() + 2.8 * mapsLine) + 4.6 * mapsLine).toSize();
}

void ComparisonMap::drawPicture(QPainter& painter) const
{
    const QRectF page({}, pictureSize());
    painter.fillRect(page.adjusted(0, 0, 8, 8), QColor(m_theme.page));
    QFont plain = numberFont(20);
    plain.setWeight(QFont::Normal);
    for (int index = 0; index < std::ssize(m_comparison.results); ++index) {
        const StrategyResult& result = m_comparison.results[index];
        const Square place = tiles().squareAt(index);
        const QRectF box({mapsLine + place.column * (boardSize().width() + mapsLine),
                          1.8 * mapsLine + place.row * (boardSize().height() + 2.8 * mapsLine)},
                         boardSize());
        drawBoard(painter, box, result);
        drawFittedText(painter, {box.left(), box.top() - 1.1 * mapsLine, box.width(), mapsLine},
                       ComparisonText::label(m_comparison, result), numberFont(24), m_theme.ink);
        drawCentredText(painter, {box.center().x(), box.bottom() + 0.55 * mapsLine},
                        tr("%1 solved, %2 with no backtrack").arg(result.solved).arg(result.solvedWithoutBacktrack),
                        plain, m_theme.faintInk);
    }
    painter.setFont(plain);
    drawLegend(painter, {mapsLine, page.height() - 4 * mapsLine, mapsWidth - 2 * mapsLine, mapsLine});
    painter.setFont(plain);
    painter.setPen(QColor(m_theme.faintInk));
    painter.drawText(QRectF(mapsLine, page.height() - 2.9 * mapsLine, mapsWidth - 2 * mapsLine, 2.6 * mapsLine),
                     Qt::AlignCenter | Qt::TextWordWrap, ComparisonText::caption({&m_comparison, 1}));
}

} // namespace kt
