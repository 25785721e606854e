#pragma once

#include "app/core/render/camera.h"
#include "app/core/render/theme.h"
#include "solver/analysis/compare.h"

#include <QCoreApplication>
#include <QImage>

namespace kt {

/// Draws a comparison of search strategies as one small board for each, with a shared legend. Each start square is
/// coloured by its number of backtracks. If a search was repeated with several seeds, only the first is shown.
class ComparisonMap {
    Q_DECLARE_TR_FUNCTIONS(ComparisonMap)

public:
    ComparisonMap(const Comparison& comparison, const Theme& theme);

    /// Returns the mapping from squares to pixels that fits a small board and its labels into `whole`. The small board
    /// has one square for each start that was tested.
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
    /// Draws the start square of a walk (a search that never backtracks) that got stuck after `length` squares. For the
    /// legend, `length` is unset.
    void drawStuckWalk(QPainter& painter, const QRectF& rect, std::optional<MoveNumber> length) const;
    void drawLabels(QPainter& painter, const QRectF& box) const;

    const Comparison& m_comparison;
    const Theme& m_theme;
    StepCount m_maxBacktracks = 10;
};

} // namespace kt
