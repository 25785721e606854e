#pragma once

#include "app/core/render/camera.h"
#include "app/core/render/theme.h"
#include "solver/analysis/compare.h"

#include <QCoreApplication>
#include <QImage>

namespace kt {

/// Draws a comparison as one small board for each strategy, with a shared legend. Each start square is coloured by its
/// number of backtracks. If there are several trials from each start, only the first is shown.
class ComparisonMap {
    Q_DECLARE_TR_FUNCTIONS(ComparisonMap)

public:
    ComparisonMap(const Comparison& comparison, const Theme& theme);

    /// Returns the camera that fits a small board and its coordinates into `whole`. Each square is one sampled start.
    Camera cameraFor(const QRectF& whole) const;
    void drawBoard(QPainter& painter, const QRectF& box, const StrategyResult& result) const;
    /// Draws the legend in the painter's font, centred in `box`.
    void drawLegend(QPainter& painter, const QRectF& box) const;

    static QString title() { return tr("Backtracks from each start"); }
    /// Returns the logical size of what drawPicture() draws: all the boards, with their names, results and legend.
    QSize pictureSize() const;
    void drawPicture(QPainter& painter) const;

private:
    BoardSize tiles() const;
    QSizeF boardSize() const;
    void drawTrial(QPainter& painter, const QRectF& rect, Outcome outcome, StepCount backtracks, bool labelled) const;
    /// Draws the square of a walk that got stuck after `length` squares. The legend's sample has no `length`.
    void drawStuckWalk(QPainter& painter, const QRectF& rect, std::optional<MoveNumber> length) const;
    void drawLabels(QPainter& painter, const QRectF& box) const;

    const Comparison& m_comparison;
    const Theme& m_theme;
    StepCount m_maxBacktracks = 10;
};

} // namespace kt
