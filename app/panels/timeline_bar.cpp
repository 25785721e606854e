#include "app/panels/timeline_bar.h"

#include "app/wording/words.h"

#include <QMouseEvent>
#include <QPainter>

namespace kt {

TimelineBar::TimelineBar(RunPlayer& player, const SearchForecast& forecast) : m_player(player), m_forecast(forecast)
{
    setFocusPolicy(Qt::TabFocus);
    setAccessibleName(tr("Timeline"));
    setToolTip(tr("The depth of the search at each step. Drag to go back and forth; Page Up and Page Down jump."));
    setMinimumWidth(120);
    connect(&player, &RunPlayer::frameChanged, this, &TimelineBar::refresh);
    connect(&player, &RunPlayer::stateChanged, this, &TimelineBar::refresh);
    connect(&forecast, &SearchForecast::changed, this, &TimelineBar::refresh);
    refresh();
}

void TimelineBar::refresh()
{
    setEnabled(m_player.hasRun());
    if (!m_player.isMoving())
        setAccessibleDescription(Words::steps(m_player.frame().tally.steps()));
    update();
}

QRectF TimelineBar::plotArea() const
{
    return QRectF(rect()).adjusted(7, 5, -7, -5);
}

double TimelineBar::xOf(StepCount step) const
{
    const auto extent = static_cast<double>(std::max<StepCount>(1, m_player.frame().extent));
    return plotArea().left() + plotArea().width() * static_cast<double>(step) / extent;
}

/// Each pixel column shows the deepest that the search went in it and, stronger, how far it backed up.
void TimelineBar::drawDepths(QPainter& painter, const QColor& colour) const
{
    const Frame& frame = m_player.frame();
    const QRectF area = plotArea();
    const double rise = area.height() / m_player.board().freeCount();
    const auto& buckets = frame.profile.buckets();
    const auto perBucket = static_cast<double>(frame.profile.stepsPerBucket());
    const double perPixel = static_cast<double>(frame.extent) / area.width();
    QColor faint = colour;
    faint.setAlphaF(0.22F);
    for (int x = 0; x < area.width(); ++x) {
        DepthRange range{static_cast<MoveNumber>(std::min(x * perPixel, 1e9)),
                         static_cast<MoveNumber>(std::min((x + 1) * perPixel, 1e9))};
        if (m_player.isSearch()) {
            const auto first = static_cast<std::size_t>(x * perPixel / perBucket);
            if (first >= buckets.size())
                return;
            range = buckets[first];
            for (std::size_t next = first + 1;
                 next < buckets.size() && static_cast<double>(next) * perBucket < (x + 1) * perPixel; ++next)
                range.include(buckets[next]);
        }
        const double top = area.bottom() - rise * range.highest;
        painter.fillRect(QRectF(area.left() + x, top, 1, area.bottom() - top), faint);
        painter.fillRect(QRectF(area.left() + x, top, 1, std::max(1.5, rise * (range.highest - range.lowest))), colour);
    }
}

void TimelineBar::drawFirstMistake(QPainter& painter) const
{
    const Branch* mistake = m_forecast.firstMistake();
    if (!mistake || mistake->move > m_player.frame().extent)
        return;
    const double x = xOf(mistake->move);
    const double bottom = height() - 1;
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().brightText());
    painter.drawPolygon(QPolygonF({{x, bottom - 10}, {x + 6, bottom}, {x - 6, bottom}}));
}

void TimelineBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().color(hasFocus() ? QPalette::Highlight : QPalette::Midlight));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    if (!m_player.path())
        return;

    const double now = xOf(m_player.frame().tally.steps());
    const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
    painter.setClipRect(QRectF(0, 0, now, height()));
    drawDepths(painter, accent);
    painter.setClipRect(QRectF(now, 0, width(), height()));
    drawDepths(painter, palette().mid().color());
    painter.setClipping(false);
    drawFirstMistake(painter);
    painter.setPen(QPen(palette().text(), 2, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QLineF(now, 4, now, height() - 4));
    painter.setBrush(palette().base());
    painter.drawEllipse(QPointF(now, height() / 2.0), 4, 4);
}

void TimelineBar::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void TimelineBar::mouseMoveEvent(QMouseEvent* event)
{
    const double fraction = std::clamp((event->position().x() - plotArea().left()) / plotArea().width(), 0.0, 1.0);
    m_player.seek(Goal::step(qRound64(fraction * static_cast<double>(m_player.frame().extent))));
}

void TimelineBar::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_PageUp && event->key() != Qt::Key_PageDown) {
        event->ignore();
        return;
    }
    const Frame& frame = m_player.frame();
    const StepCount jump = (frame.extent / 10 + 1) * (event->key() == Qt::Key_PageUp ? -1 : 1);
    m_player.seek(Goal::step(std::clamp<StepCount>(frame.tally.steps() + jump, 0, frame.extent)));
}

} // namespace kt
