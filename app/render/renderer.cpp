#include "app/render/renderer.h"

#include "app/render/marks.h"
#include "app/render/squares_layer.h"
#include "app/render/stamp_canvas.h"
#include "app/render/tour_layer.h"

namespace kt {
namespace {

/// Above this many pixels a square, making a stamp costs more than drawing the few lines that would use it.
constexpr double largestSquareForStamps = 260;

void drawOverSquares(Canvas& canvas, QPainter& painter, const Scene& scene, const Theme& theme, const Camera& camera,
                     const Detail& detail, const QRectF& area)
{
    TourLayer tour(canvas, scene, theme, camera, detail, area);
    Marks marks(painter, scene, theme, camera, detail);
    tour.drawBelow();
    marks.drawLines();
    tour.drawAbove();
    marks.drawSigns(area);
}

} // namespace

void renderBoard(QImage& image, const Scene& scene, const Look& look, const Camera& camera, QRgb background)
{
    const Detail detail(scene, look, camera);
    rasteriseSquares(image, scene, look.theme(), camera, detail, background);
    StampCanvas stamps(image);
    QPainter painter(&image);
    PainterCanvas shapes(painter);
    Canvas& canvas = camera.side() <= largestSquareForStamps ? static_cast<Canvas&>(stamps) : shapes;
    drawOverSquares(canvas, painter, scene, look.theme(), camera, detail, image.rect());
}

void drawBoard(QPainter& painter, const Scene& scene, const Look& look, const Camera& camera)
{
    const Detail detail(scene, look, camera);
    PainterCanvas canvas(painter);
    drawSquares(canvas, scene, look.theme(), camera, detail);
    drawOverSquares(canvas, painter, scene, look.theme(), camera, detail, camera.rectOf(scene.board.size()));
}

} // namespace kt
