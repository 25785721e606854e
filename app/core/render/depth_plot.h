#pragma once

#include "solver/worker/frame.h"

#include <QColor>
#include <QRectF>

class QPainter;

namespace kt {

/// Plots a search's depth (the length of its path) against its step number. The frame must outlive the plot.
class DepthPlot {
public:
    /// `squares` is the depth at the top of the area.
    DepthPlot(const Frame& frame, MoveNumber squares, StepRange range, const QRectF& area);

    /// Draws the steps before `last`. If single steps are wide enough to see, backtracks get `backtrackColour`.
    void draw(QPainter& painter, StepCount last, const QColor& colour, const QColor& backtrackColour) const;

private:
    /// The recorded depths of the search over a range of steps, and the step at which that range begins.
    struct Source {
        const DepthProfile& profile;
        StepCount origin;
    };

    Source sourceAt(StepCount step) const;
    std::optional<DepthRange> depthsBetween(double first, double last) const;
    void drawSteps(QPainter& painter, StepCount last, const QColor& colour, const QColor& backtrackColour) const;
    void drawColumns(QPainter& painter, StepCount last, const QColor& colour) const;
    double xOf(double step) const;
    double yOf(MoveNumber depth) const { return m_area.bottom() - m_area.height() * depth / m_squares; }

    const Frame& m_frame;
    MoveNumber m_squares;
    StepRange m_range;
    QRectF m_area;
};

} // namespace kt
