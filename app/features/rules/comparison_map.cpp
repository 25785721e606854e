#include "app/features/rules/comparison_map.h"

#include "app/core/render/canvas.h"
#include "app/core/render/coordinates.h"
#include "app/core/render/detail.h"
#include "app/core/wording/words.h"
#include "app/features/rules/comparison_text.h"

#include <QtMath>

namespace kt {

namespace {

constexpr double mapsWidth = 1440;
constexpr double mapsLine = 40;

QFont labelFontFor(const QRectF& box)
{
    QFont font = numberFont(std::clamp(qRound(0.04 * std::max(box.width(), box.height())), 9, 18));
    font.setPixelSize(std::clamp(qRound(0.09 * std::min(box.width(), box.height())), 7, font.pixelSize()));
    font.setWeight(QFont::Normal);
    return font;
}

QRectF tileIn(const QRectF& rect)
{
    const double side = std::min(rect.width(), rect.height());
    const double gap = side >= 8 ? 0.03 * side : 0;
    return rect.adjusted(gap, gap, -gap, -gap);
}

/// Draws a number in the centre of a square. Returns false, and draws nothing, if the square is too small.
bool drawFigure(QPainter& painter, const QRectF& rect, StepCount figure, QRgb background)
{
    const double side = std::min(rect.width(), rect.height());
    if (side < 23)
        return false;
    QFont font = numberFont(qRound(0.32 * side));
    font.setWeight(QFont::Normal);
    drawCentredText(painter, rect.center(), Words::roughNumber(figure), font, inkOn(background));
    return true;
}

} // namespace

ComparisonMap::ComparisonMap(const Comparison& comparison, const Theme& theme)
    : m_comparison(comparison), m_theme(theme)
{
    for (const StrategyResult& result : comparison.results) {
        while (m_maxBacktracks < result.worstOfSolved.value_or(0))
            m_maxBacktracks *= 10;
    }
}

Camera ComparisonMap::cameraFor(const QRectF& whole) const
{
    const QRectF box = whole - coordinateMargins(m_comparison.request.base.puzzle.board.size(), labelFontFor(whole));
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
                                 : m_theme.heat.at(logScalePosition(backtracks, m_maxBacktracks));
    const double side = std::min(rect.width(), rect.height());
    painter.fillRect(tileIn(rect), QColor(colour));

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
    if (labelled && outcome == Outcome::Tour && backtracks > 0 && !drawFigure(painter, rect, backtracks, colour))
        PainterCanvas(painter).stroke(centre, centre, 0.25 * side, inkOn(colour));
}

void ComparisonMap::drawStuckWalk(QPainter& painter, const QRectF& rect, std::optional<MoveNumber> length) const
{
    const int squares = m_comparison.request.base.puzzle.board.freeCount();
    const double shareLeft = length ? 1 - static_cast<double>(*length) / squares : 0.5;
    const QRgb colour = mix(m_theme.page, m_theme.warning, 0.3 + 0.7 * shareLeft);
    painter.fillRect(tileIn(rect), QColor(colour));
    if (length && !drawFigure(painter, rect, *length, colour))
        PainterCanvas(painter).stroke(rect.center(), rect.center(), 0.25 * std::min(rect.width(), rect.height()),
                                      inkOn(colour));
}

/// Draws the row and column labels. The map may skip rows and columns, so the labels are those of the full board.
void ComparisonMap::drawLabels(QPainter& painter, const QRectF& box) const
{
    const StartGrid& starts = m_comparison.request.starts;
    const BoardSize board = m_comparison.request.base.puzzle.board.size();
    const Camera camera = cameraFor(box);
    const QRectF map = camera.rectOf(starts.size());
    const QFont font = labelFontFor(box);
    const QFontMetricsF metrics(font);
    const auto strideFor = [](double room, double square) { return qCeil(room / std::max(square, 0.01)); };
    for (int place = 0; place < starts.size().rows; place += strideFor(metrics.height(), camera.square.height())) {
        const QString label = QString::number(rowLabel(starts.rows[place], board));
        const double x = map.left() - 0.3 * metrics.height() - metrics.horizontalAdvance(label) / 2;
        drawCentredText(painter, {x, camera.centreOf({place, 0}).y()}, label, font, m_theme.faintInk);
    }
    const double widest = metrics.horizontalAdvance(columnLabel(board.columns - 1, board)) + 0.5 * metrics.height();
    for (int place = 0; place < starts.size().columns; place += strideFor(widest, camera.square.width())) {
        drawCentredText(painter, {camera.centreOf({0, place}).x(), map.bottom() + 0.6 * metrics.height()},
                        columnLabel(starts.columns[place], board), font, m_theme.faintInk);
    }
}

void ComparisonMap::drawBoard(QPainter& painter, const QRectF& box, const StrategyResult& result) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const Camera camera = cameraFor(box);
    for (std::size_t index = 0; index < result.trials.size(); index += m_comparison.request.trialsPerStart) {
        const Trial& trial = result.trials[index];
        if (result.lengths && trial.outcome == Outcome::GaveUp)
            drawStuckWalk(painter, camera.rectOf(trial.place), trial.tally.depth());
        else
            drawTrial(painter, camera.rectOf(trial.place), trial.outcome, trial.tally.backtracks, true);
    }
    drawLabels(painter, box);
    painter.restore();
}

void ComparisonMap::drawLegend(QPainter& painter, const QRectF& box) const
{
    struct Entry {
        QString label;
        std::optional<Outcome> outcome{};
        StepCount backtracks = 0;
        bool isWalk = false;
    };
    std::vector<Entry> entries{{tr("Backtracks:")}, {Words::number(0), Outcome::Tour}};
    for (StepCount count = 1; count <= m_maxBacktracks; count *= 10)
        entries.push_back({Words::roughNumber(count), Outcome::Tour, count});
    entries.push_back({tr("gave up"), Outcome::GaveUp});
    entries.push_back({tr("impossible"), Outcome::Impossible});
    if (areAllWalks(m_comparison.request.strategies))
        entries = {{tr("full tour"), Outcome::Tour}};
    if (std::ranges::any_of(m_comparison.request.strategies, &Strategy::isWalk))
        entries.push_back({tr("stuck, with the walk's length"), Outcome::GaveUp, 0, true});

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
        if (entry.isWalk)
            drawStuckWalk(painter, {x, -swatch / 2, swatch, swatch}, std::nullopt);
        else if (entry.outcome)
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
        drawCentredText(
            painter, {box.center().x(), box.bottom() + 0.55 * mapsLine},
            result.lengths
                ? tr("%1 full tours").arg(ComparisonText::successRate(result))
                : tr("%1 solved, %2 with no backtrack").arg(result.solved).arg(result.solvedWithoutBacktrack),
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
