#include "app/core/render/legend.h"

#include "app/core/render/heat_scale.h"
#include "app/core/render/marks.h"
#include "app/core/wording/words.h"

#include <QPainter>

namespace kt {

Legend::Legend(const BoardSnapshot& snapshot)
{
    const auto shows = [&](Badge::Kind kind) { return std::ranges::count(snapshot.badges, kind, &Badge::kind) > 0; };
    if (shows(Badge::Kind::Open) || shows(Badge::Kind::Chosen))
        m_entries.push_back(
            {Sign::Diamond, snapshot.badgeMeaning.isEmpty() ? tr("possible move") : snapshot.badgeMeaning});
    if (shows(Badge::Kind::Chosen))
        m_entries.push_back({Sign::FilledDiamond, tr("chosen")});
    if (!snapshot.probes.empty())
        m_entries.insert(m_entries.end(), {{Sign::Tick, tr("allowed")}, {Sign::Bar, tr("rejected")}});
    if (snapshot.mistake || !snapshot.problemSquares.empty())
        m_entries.push_back({Sign::Frame, snapshot.problemSquares.empty()
                                              ? tr("mistake: the search cannot succeed from here")
                                              : tr("cause of the problem")});
    if (snapshot.isStuck && !snapshot.isComplete())
        m_entries.push_back({Sign::Unvisited, tr("not visited")});
    if (snapshot.colourCountStart) {
        const auto isLight = [](Square square) { return colourOf(square) == Colour::Even; };
        const auto light = static_cast<int>((snapshot.board.size().area() + 1) / 2 -
                                            std::ranges::count_if(snapshot.board.blocked(), isLight));
        m_entries.push_back({Sign::LightSquare, tr("%n square(s)", nullptr, light)});
        m_entries.push_back({Sign::DarkSquare, tr("%n square(s)", nullptr, snapshot.board.freeCount() - light)});
        if (snapshot.length == 0)
            m_entries.push_back({Sign::Start, tr("start")});
    }
    if (snapshot.startCounts)
        m_entries.push_back({Sign::Tile, tr("tours that start on the square")});
    if (snapshot.divergence)
        m_entries.push_back({Sign::Fork, tr("first difference")});
    if (snapshot.shortage)
        m_entries.insert(m_entries.end(),
                         {{Sign::Disc, tr("too few ways in and out")}, {Sign::Ring, tr("their neighbours")}});
    if (!snapshot.heat.empty()) {
        const HeatScale scale(snapshot.heat);
        m_hottest = scale.placeOf(scale.maximum());
        m_entries.push_back(
            {Sign::Heat, tr("backtracks from the square, %1 to %2")
                             .arg(Words::roughNumber(scale.minimum()), Words::roughNumber(scale.maximum()))});
    }
}

QString Legend::text() const
{
    QStringList texts;
    for (const Entry& entry : m_entries)
        texts << entry.text;
    return texts.join(QStringLiteral(" · "));
}

double Legend::widthOf(const Entry& entry, const QFontMetricsF& metrics)
{
    return (entry.signWidth() + 1.8) * 0.85 * metrics.height() + metrics.horizontalAdvance(entry.text);
}

std::vector<Legend> Legend::lines(const QFont& font, double width) const
{
    std::vector<Legend> lines;
    double room = 0;
    for (const Entry& entry : m_entries) {
        const double needed = widthOf(entry, QFontMetricsF(font));
        if (needed > room) {
            lines.emplace_back().m_hottest = m_hottest;
            room = width;
        }
        lines.back().m_entries.push_back(entry);
        room -= needed;
    }
    return lines;
}

void Legend::draw(QPainter& painter, const QRectF& area, Qt::Alignment alignment, const Theme& theme) const
{
    const QFontMetricsF metrics(painter.font());
    const double unit = 0.85 * metrics.height();
    double width = -1.3 * unit;
    for (const Entry& entry : m_entries)
        width += widthOf(entry, metrics);
    if (isEmpty())
        return;

    const double scale = std::min(1.0, area.width() / width);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(alignment.testFlag(Qt::AlignHCenter) ? area.center().x() - scale * width / 2 : area.left(),
                      area.center().y());
    painter.scale(scale, scale);
    for (const Entry& entry : m_entries) {
        drawSign(painter, entry.sign, {0, -unit / 2, entry.signWidth() * unit, unit}, theme);
        painter.setPen(QColor(theme.faintInk));
        painter.drawText(QPointF((entry.signWidth() + 0.45) * unit, metrics.capHeight() / 2), entry.text);
        painter.translate(widthOf(entry, metrics), 0);
    }
    painter.restore();
}

void Legend::drawSign(QPainter& painter, Sign sign, const QRectF& box, const Theme& theme) const
{
    const double line = 0.09 * box.height();
    if (sign == Sign::Heat) {
        constexpr int bands = 10;
        for (int band = 0; band < bands; ++band)
            painter.fillRect(box.adjusted(box.width() * band / bands, line, 0, -line),
                             QColor(theme.heat.at(m_hottest * band / (bands - 1))));
    } else if (sign == Sign::Frame) {
        painter.setPen(QPen(QColor(theme.warning), 1.5 * line));
        painter.setBrush(QColor(mix(theme.page, theme.warning, 0.15)));
        painter.drawRoundedRect(box.adjusted(line, line, -line, -line), 2 * line, 2 * line);
    } else if (sign == Sign::Tick || sign == Sign::Bar) {
        drawProbeSign(painter, box.center(), box.height() / 2, sign == Sign::Tick,
                      sign == Sign::Tick ? theme.accent : theme.warning);
    } else if (sign == Sign::Tile) {
        painter.fillRect(box.adjusted(line, line, -line, -line), QColor(theme.accent));
    } else if (sign == Sign::LightSquare || sign == Sign::DarkSquare) {
        painter.setPen(QPen(QColor(theme.faintInk), line / 2));
        painter.setBrush(QColor(theme.squareColours[sign == Sign::LightSquare ? 0 : 1]));
        painter.drawRect(box);
    } else if (sign == Sign::Start) {
        painter.setPen(QPen(QColor(theme.ink), 1.5 * line));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(box.adjusted(line, line, -line, -line));
    } else if (sign == Sign::Unvisited) {
        drawUnvisitedSign(painter, box.center(), 0.45 * box.height(), theme.warning);
    } else if (sign == Sign::Fork) {
        drawForkSign(painter, box.center(), box.height() / 2, theme.ink);
    } else if (sign == Sign::Disc || sign == Sign::Ring) {
        painter.setPen(QPen(QColor(sign == Sign::Disc ? theme.warning : theme.accent), 2 * line));
        painter.setBrush(sign == Sign::Disc ? QBrush(theme.warning) : QBrush());
        painter.drawEllipse(box.adjusted(2 * line, 2 * line, -2 * line, -2 * line));
    } else {
        const QPointF centre = box.center();
        painter.setPen(QPen(QColor(theme.ink), line));
        painter.setBrush(QColor(sign == Sign::FilledDiamond ? theme.ink : theme.page));
        painter.drawPolygon(QPolygonF({{box.left(), centre.y()},
                                       {centre.x(), box.top()},
                                       {box.right(), centre.y()},
                                       {centre.x(), box.bottom()}}));
    }
}

} // namespace kt
