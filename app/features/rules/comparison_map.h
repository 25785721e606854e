#pragma once

#include "app/core/render/camera.h"
#include "app/core/render/theme.h"
#include "solver/analysis/compare.h"

#include <QCoreApplication>
#include <QImage>

namespace kt {

/// Draws a comparison: a small board for each heuristic, coloured by backtracks, and the one legend for them all. Of
/// repeated trials it shows the first from each start.
class ComparisonMap {
    Q_DECLARE_TR_FUNCTIONS(ComparisonMap)

public:
    ComparisonMap(const Comparison& comparison, const Theme& theme);

    /// Where a small board lies in `whole`, beside its coordinates. Its squares are the places of the StartGrid.
    Camera cameraFor(const QRectF& whole) const;
    void drawBoard(QPainter& painter, const QRectF& box, const StrategyResult& result) const;
    /// In the painter's font, centred in `box`.
    void drawLegend(QPainter& painter, const QRectF& box) const;

    static QString title() { return tr("Backtracks from each start"); }
    /// All the boards, with their names, figures and legend, in units of its own.
    QSize pictureSize() const;
    void drawPicture(QPainter& painter) const;

private:
    BoardSize tiles() const;
    QSizeF boardSize() const;
    void drawTrial(QPainter& painter, const QRectF& rect, Outcome outcome, StepCount backtracks, bool labelled) const;
    /// `length` is absent in the legend.
    void drawStuckWalk(QPainter& painter, const QRectF& rect, std::optional<MoveNumber> length) const;
    void drawLabels(QPainter& painter, const QRectF& box) const;

    const Comparison& m_comparison;
    const Theme& m_theme;
    StepCount m_maxBacktracks = 10;
};

} // namespace kt
