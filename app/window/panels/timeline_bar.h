#pragma once

#include "app/core/playback/search_forecast.h"

#include <QWidget>

namespace kt {

/// A timeline that plots the length of the search's path at each step. The user can drag along it to go to a step, and
/// can zoom in. If two searches are racing, the lower half shows the second one.
class TimelineBar final : public QWidget {
    Q_OBJECT

public:
    TimelineBar(RunPlayer& player, const SearchForecast& forecast);

    QSize sizeHint() const override { return {300, 18 + 2 * fontMetrics().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();
    QRectF plotArea() const;
    /// Returns the range of steps that is in view.
    StepRange range() const;
    void setRange(StepCount first, StepCount length);
    void zoomBy(double factor, double around);
    double xOf(StepCount step) const;
    double stepAt(double x) const;
    void drawDepths(QPainter& painter, Lane lane, double now) const;
    void drawLabels(QPainter& painter) const;
    void drawMarks(QPainter& painter) const;

    RunPlayer& m_player;
    const SearchForecast& m_forecast;
    StepCount m_step = 0;
};

} // namespace kt
