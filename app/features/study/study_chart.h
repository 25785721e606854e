#pragma once

#include "app/core/render/theme.h"
#include "solver/analysis/compare.h"

#include <QCoreApplication>
#include <QFont>
#include <QRectF>

#include <functional>

class QPainter;

namespace kt {

/// Two plots against the size of the board: the share of starts that need no backtrack, and the mean backtracks.
/// For walks they are the share of full tours and the mean length. Each strategy has a shape and a dash pattern as well
/// as a colour.
class StudyChart {
    Q_DECLARE_TR_FUNCTIONS(StudyChart)

public:
    /// The study may hold only the first of the `sizes` so far. It must have at least one.
    StudyChart(std::span<const Comparison> study, std::vector<BoardSize> sizes, const Theme& theme, const QRectF& area,
               const QFont& font);

    static QString title() { return tr("Backtracking against the size of the board"); }

    void draw(QPainter& painter) const;
    /// A band behind one size, for the window.
    QRectF bandOf(std::size_t size) const;
    std::size_t sizeAt(double x) const;

private:
    /// A height in a plot, from 0 to 1.
    struct Point {
        double height = 0;
        bool isLowerBound = false;
    };

    struct Tick {
        double height;
        QString label;
    };

    using Measure = std::function<std::optional<Point>(const Comparison&, const StrategyResult&)>;

    double layOutKey();
    double xOf(std::size_t size) const;
    void drawKey(QPainter& painter) const;
    void drawPlot(QPainter& painter, const QRectF& plot, const QString& heading, const std::vector<Tick>& ticks,
                  const Measure& measure) const;
    /// The measure gives shares from 0 to 1, and the axis spans only those that occur.
    void drawShares(QPainter& painter, const QRectF& plot, const QString& heading, const Measure& measure) const;
    void drawBacktracks(QPainter& painter) const;
    void drawSizes(QPainter& painter) const;
    void drawMarker(QPainter& painter, QPointF centre, std::size_t strategy, bool isHollow, double radius) const;
    /// The leading strategy has rank 0 and the strongest line. It is the user's rule if there is one, or else the
    /// first.
    std::size_t rankOf(std::size_t strategy) const;
    QColor colourOf(std::size_t strategy) const;
    QPen penOf(std::size_t strategy) const;

    std::span<const Comparison> m_study;
    std::vector<BoardSize> m_sizes;
    const Theme& m_theme;
    QRectF m_area;
    QFont m_font;
    double m_line;
    /// Where each strategy's entry in the key begins, and its words.
    std::vector<std::pair<QPointF, QString>> m_key;
    QRectF m_upper;
    QRectF m_lower;
};

} // namespace kt
