#pragma once

#include "app/editing/search_forecast.h"

#include <QWidget>

namespace kt {

/// Plots the search's depth against its steps, and scrubs through them.
class TimelineBar final : public QWidget {
    Q_OBJECT

public:
    TimelineBar(RunPlayer& player, const SearchForecast& forecast);

    QSize sizeHint() const override { return {300, 40}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();
    QRectF plotArea() const;
    double xOf(StepCount step) const;
    void drawDepths(QPainter& painter, const QColor& colour) const;
    void drawFirstMistake(QPainter& painter) const;

    RunPlayer& m_player;
    const SearchForecast& m_forecast;
};

} // namespace kt
