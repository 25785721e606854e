#include "app/core/render/renderer.h"

#include "app/core/render/condition_marks.h"
#include "app/core/render/marks.h"
#include "app/core/render/squares_layer.h"
#include "app/core/render/stamp_canvas.h"
#include "app/core/render/tour_layer.h"

namespace kt {
namespace {

/// On small squares, each line shape is drawn once and then copied (a "stamp"). Above this many pixels per square, so
/// few lines are visible that drawing them directly is faster.
constexpr double maxSquareForStamps = 260;

void drawOverSquares(Canvas& canvas, QPainter& painter, const BoardSnapshot& snapshot, const Theme& theme,
                     const Camera& camera, const Detail& detail, const QRectF& area)
{
    TourLayer tour(canvas, snapshot, theme, camera, detail, area);
    Marks marks(painter, snapshot, theme, camera, detail);
    ConditionMarks conditions(canvas, painter, snapshot, theme, camera, detail);
    tour.drawSquares();
    conditions.drawBelow(area);
    tour.drawPath();
    marks.drawLines();
    tour.drawDiscs();
    conditions.drawAbove();
    marks.drawSigns(area);
}

} // namespace

void rasteriseBoard(QImage& image, const BoardSnapshot& snapshot, const Look& look, const Camera& camera,
                    QRgb background)
{
    const Detail detail(snapshot, look, camera);
    rasteriseSquares(image, snapshot, look.theme(), camera, detail, background);
    StampCanvas stamps(image);
    QPainter painter(&image);
    PainterCanvas shapes(painter);
    Canvas& canvas = camera.side() <= maxSquareForStamps ? static_cast<Canvas&>(stamps) : shapes;
    drawOverSquares(canvas, painter, snapshot, look.theme(), camera, detail, image.rect());
}

void drawBoard(QPainter& painter, const BoardSnapshot& snapshot, const Look& look, const Camera& camera)
{
    const Detail detail(snapshot, look, camera);
    PainterCanvas canvas(painter);
    drawSquares(canvas, snapshot, look.theme(), camera, detail);
    drawOverSquares(canvas, painter, snapshot, look.theme(), camera, detail, camera.rectOf(snapshot.board.size()));
}

} // namespace kt
