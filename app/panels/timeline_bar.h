#pragma once

#include "app/playback/run_player.h"

#include <QWidget>

namespace kt {

/// Plots the search's depth against its steps, and scrubs through them.
class TimelineBar final : public QWidget {
    Q_OBJECT

public:
    explicit TimelineBar(RunPlayer& player);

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

    RunPlayer& m_player;
};

} // namespace kt
