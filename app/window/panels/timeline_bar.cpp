#include "app/window/panels/timeline_bar.h"

#include "app/core/render/depth_plot.h"
#include "app/core/render/marks.h"
#include "app/core/wording/retranslation.h"
#include "app/core/wording/words.h"
#include "app/views/widgets/arrow_keys.h"
#include "app/views/widgets/refresher.h"

#include <QMouseEvent>
#include <QPainter>

namespace kt {

TimelineBar::TimelineBar(RunPlayer& player, const SearchForecast& forecast) : m_player(player), m_forecast(forecast)
{
    keepTranslated(this, [this] {
        setAccessibleName(tr("Timeline"));
        setToolTip(tr(
            "The depth of the search at each step. Drag to go back and forth; the wheel zooms. A wedge marks the first mistake, and a diamond a what-if."));
        refresh();
    });
    setFocusPolicy(Qt::TabFocus);
    setMinimumWidth(120);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    refreshOnChange(this, &TimelineBar::refresh, player, forecast);
}

void TimelineBar::refresh()
{
    setEnabled(m_player.hasRun());
    const StepCount step = m_player.frame().clock();
    if (const StepRange shown = range();
        std::exchange(m_step, step) != step && (step < shown.first || step > shown.last))
        setRange(step - shown.length() / 2, shown.length());
    if (!m_player.isMoving())
        setAccessibleDescription(Words::steps(step));
    update();
}

QRectF TimelineBar::plotArea() const
{
    return QRectF(rect()).adjusted(7, 5, -7, -fontMetrics().height());
}

StepRange TimelineBar::range() const
{
    return m_player.extras().closeUp.value_or(StepRange{0, std::max<StepCount>(1, m_player.frame().extent)});
}

void TimelineBar::setRange(StepCount first, StepCount length)
{
    const StepCount extent = m_player.frame().extent;
    FrameExtras extras = m_player.extras();
    extras.closeUp.reset();
    if (length < extent) {
        first = std::clamp<StepCount>(first, 0, extent - length);
        extras.closeUp = {first, first + length};
    }
    m_player.setExtras(extras);
    update();
}

void TimelineBar::zoomBy(double factor, double around)
{
    constexpr StepCount minSteps = 16;
    const auto before = static_cast<double>(range().length());
    const StepCount length = std::max<StepCount>(minSteps, qRound64(before / factor));
    const double share = (around - static_cast<double>(range().first)) / before;
    setRange(qRound64(around - share * static_cast<double>(length)), length);
}

double TimelineBar::xOf(StepCount step) const
{
    return plotArea().left() +
           plotArea().width() * static_cast<double>(step - range().first) / static_cast<double>(range().length());
}

double TimelineBar::stepAt(double x) const
{
    const double share = std::clamp((x - plotArea().left()) / plotArea().width(), 0.0, 1.0);
    return static_cast<double>(range().first) + share * static_cast<double>(range().length());
}

/// Plots one search's path length at each step. `now` is the x coordinate of the current step; later steps are grey.
void TimelineBar::drawDepths(QPainter& painter, Lane lane, double now) const
{
    QRectF area = plotArea();
    if (m_player.isRace()) {
        area.setHeight(area.height() / 2 - 1);
        area.translate(0, lane == Lane::Rival ? area.height() + 2 : 0);
    }
    const DepthPlot plot(m_player.frame(lane), m_player.board().freeCount(), range(), area);
    painter.setClipRect(QRectF(0, 0, now, height()));
    plot.draw(painter, range().last, palette().color(QPalette::Active, QPalette::Highlight),
              palette().brightText().color());
    painter.setClipRect(QRectF(now, 0, width(), height()));
    plot.draw(painter, range().last, palette().mid().color(), palette().mid().color());
    painter.setClipping(false);
}

/// Labels the axis at round step numbers, with as many labels as fit.
void TimelineBar::drawLabels(QPainter& painter) const
{
    QFont small = font();
    small.setPixelSize(qRound(0.85 * QFontInfo(small).pixelSize()));
    const QFontMetrics metrics(small);
    const StepRange shown = range();
    const double room = 1.5 * metrics.horizontalAdvance(Words::number(shown.last)) + 3 * metrics.height();
    const double minimum = std::max(1.0, static_cast<double>(shown.length()) * room / plotArea().width());
    const double power = std::pow(10, std::floor(std::log10(minimum)));
    const std::array multiples{1, 2, 5, 10};
    const StepCount spacing =
        qRound64(power * *std::ranges::lower_bound(multiples, std::min(10.0, minimum / power), std::less<>()));

    painter.setFont(small);
    painter.setPen(palette().placeholderText().color());
    for (StepCount step = (shown.first + spacing - 1) / spacing * spacing; step <= shown.last; step += spacing) {
        const QString label = Words::number(step);
        const double x = xOf(step);
        painter.drawLine(QLineF(x, plotArea().bottom(), x, plotArea().bottom() + 4));
        if (x + 3 + metrics.horizontalAdvance(label) < width() - 3)
            painter.drawText(QPointF(x + 3, height() - 4), label);
    }
}

void TimelineBar::drawMarks(QPainter& painter) const
{
    const double size = 0.4 * fontMetrics().height();
    const double y = plotArea().bottom();
    const auto isInView = [this](StepCount step) { return step >= range().first && step <= range().last; };
    painter.setPen(palette().base().color());
    painter.setBrush(palette().text());
    for (const WhatIf& whatIf : m_player.request().whatIfs) {
        if (const double x = xOf(whatIf.step + 1); isInView(whatIf.step + 1))
            painter.drawPolygon(QPolygonF({{x, y - 2 * size}, {x + size, y - size}, {x, y}, {x - size, y - size}}));
    }
    if (const auto& divergence = m_player.frame().divergence; divergence && isInView(divergence->step))
        drawForkSign(painter, {xOf(divergence->step), plotArea().center().y()}, 1.3 * size,
                     palette().text().color().rgb());
    painter.setBrush(palette().brightText());
    if (const Branch* mistake = m_forecast.firstMistake(); mistake && isInView(mistake->move)) {
        const double x = xOf(mistake->move);
        painter.drawPolygon(QPolygonF({{x, y - 2 * size}, {x + size, y}, {x - size, y}}));
    }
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

    const double now = std::clamp(xOf(m_player.frame().clock()), -10.0, width() + 10.0);
    for (const Lane lane : {Lane::First, Lane::Rival}) {
        if (m_player.path(lane))
            drawDepths(painter, lane, now);
    }
    drawLabels(painter);
    drawMarks(painter);
    painter.setPen(QPen(palette().text(), 2, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QLineF(now, 4, now, plotArea().bottom()));
    painter.setBrush(palette().base());
    painter.drawEllipse(QPointF(now, plotArea().center().y()), 4, 4);
}

void TimelineBar::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void TimelineBar::mouseMoveEvent(QMouseEvent* event)
{
    m_player.seek(Goal::step(qRound64(stepAt(event->position().x()))));
}

void TimelineBar::wheelEvent(QWheelEvent* event)
{
    zoomBy(std::pow(2, event->angleDelta().y() / 120.0), stepAt(event->position().x()));
}

void TimelineBar::keyPressEvent(QKeyEvent* event)
{
    const Frame& frame = m_player.frame();
    if (const auto zoom = zoomOf(*event)) {
        zoomBy(std::pow(4, *zoom), static_cast<double>(frame.clock()));
    } else if (isPageKey(*event)) {
        const StepCount jump = (range().length() / 10 + 1) * (event->key() == Qt::Key_PageUp ? -1 : 1);
        m_player.seek(Goal::step(std::clamp<StepCount>(frame.clock() + jump, 0, frame.extent)));
    } else {
        event->ignore();
    }
}

} // namespace kt
