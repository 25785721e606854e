#pragma once

#include "app/core/render/theme.h"
#include "solver/analysis/compare.h"

#include <QCoreApplication>
#include <QFont>
#include <QRectF>

#include <functional>

class QPainter;

namespace kt {

/// Draws two plots against board size: the share of starts that need no backtrack, and the mean number of backtracks.
/// If all strategies have backtracking turned off, it plots the share of full tours and the mean path length instead.
/// Each strategy has its own marker shape, dash pattern and colour.
class StudyChart {
    Q_DECLARE_TR_FUNCTIONS(StudyChart)

public:
    /// `study` holds the results so far, one for each of the first few `sizes`. It must not be empty.
    StudyChart(std::span<const Comparison> study, std::vector<BoardSize> sizes, const Theme& theme, const QRectF& area,
               const QFont& font);

    static QString title() { return tr("Backtracking against the size of the board"); }

    void draw(QPainter& painter) const;
    /// Returns the vertical strip of the chart that belongs to the board size with this index.
    QRectF bandOf(std::size_t size) const;
    std::size_t sizeAt(double x) const;

private:
    /// A data point. Its height runs from 0 at the bottom of the plot to 1 at the top.
    struct Point {
        double height = 0;
        bool isLowerBound = false;
    };

    struct Tick {
        double height;
        QString label;
    };

    using Measure = std::function<std::optional<Point>(const Comparison&, const StrategyResult&)>;

    double layOutLegend();
    double xOf(std::size_t size) const;
    void drawLegend(QPainter& painter) const;
    void drawPlot(QPainter& painter, const QRectF& plot, const QString& heading, const std::vector<Tick>& ticks,
                  const Measure& measure) const;
    /// Draws a plot of percentages. `measure` returns values from 0 to 1, and the y axis covers only their range.
    void drawShares(QPainter& painter, const QRectF& plot, const QString& heading, const Measure& measure) const;
    void drawBacktracks(QPainter& painter) const;
    void drawSizes(QPainter& painter) const;
    void drawMarker(QPainter& painter, QPointF centre, std::size_t strategy, bool isHollow, double radius) const;
    /// Returns the index of a strategy's colour, marker and dash pattern. Index 0 has the thickest line, and goes to
    /// the first strategy whose formula the user wrote, or to the first strategy if there is no such formula.
    std::size_t rankOf(std::size_t strategy) const;
    QColor colourOf(std::size_t strategy) const;
    QPen penOf(std::size_t strategy) const;

    std::span<const Comparison> m_study;
    std::vector<BoardSize> m_sizes;
    const Theme& m_theme;
    QRectF m_area;
    QFont m_font;
    double m_lineHeight;
    /// The position and the label of each strategy's entry in the legend.
    std::vector<std::pair<QPointF, QString>> m_legend;
    QRectF m_upper;
    QRectF m_lower;
};

} // namespace kt
