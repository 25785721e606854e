#pragma once

#include "app/core/render/theme.h"
#include "solver/analysis/compare.h"

#include <QCoreApplication>
#include <QFont>
#include <QRectF>

class QPainter;

namespace kt {

/// Draws a histogram of the lengths of walks (searches that never backtrack), with one plot for each such strategy.
class LengthHistogram {
    Q_DECLARE_TR_FUNCTIONS(LengthHistogram)

public:
    LengthHistogram(const Comparison& comparison, const Theme& theme);

    static QString title() { return tr("Lengths of the walks"); }
    bool isEmpty() const { return m_plots.empty(); }
    void draw(QPainter& painter, const QRectF& area, const QFont& font) const;

private:
    struct Plot {
        QString heading;
        std::vector<int> counts;
    };

    void drawPlot(QPainter& painter, const QRectF& box, const Plot& plot) const;
    void drawAxis(QPainter& painter, const QRectF& lastBox) const;
    double xOf(MoveNumber length, const QRectF& box) const;

    const Theme* m_theme;
    MoveNumber m_squares;
    /// The number of path lengths that one bar covers. They are grouped so that the last bar ends at a full tour.
    MoveNumber m_lengthsPerBar;
    int m_barCount;
    std::vector<Plot> m_plots;
};

} // namespace kt
