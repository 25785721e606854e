#include "app/features/study/study_pictures.h"

#include "app/core/render/detail.h"
#include "app/features/rules/comparison_map.h"
#include "app/features/rules/comparison_text.h"
#include "app/features/study/length_histogram.h"
#include "app/features/study/study_chart.h"

#include <QPainter>

namespace kt {
namespace {

using DrawPlots = std::function<void(QPainter&, const QRectF& area, const QFont& font)>;

/// Returns a drawing of a page with the plots at the top and the study's caption below them.
Drawing captioned(const QString& title, std::span<const Comparison> study, const Theme& theme,
                  const DrawPlots& drawPlots)
{
    const QRectF page(0, 0, 1200, 900);
    return {title, page.size().toSize(), [=, &theme](QPainter& painter) {
                painter.fillRect(page.adjusted(0, 0, 8, 8), QColor(theme.page));
                QFont font = numberFont(15);
                font.setWeight(QFont::Normal);
                painter.setFont(font);
                painter.setPen(QColor(theme.faintInk));
                QRectF caption;
                painter.drawText(page.adjusted(40, 0, -40, -18), Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap,
                                 ComparisonText::caption(study), &caption);
                font.setPixelSize(17);
                drawPlots(painter, QRectF(QPointF(36, 26), QPointF(page.right() - 36, caption.top() - 12)), font);
            }};
}

} // namespace

void writeMaps(const Comparison& comparison, ColourScheme scheme, OutputSize output, const QString& path,
               const Monitor& monitor)
{
    const ComparisonMap maps(comparison, Theme::of(scheme));
    const QSize size = maps.pictureSize();
    const int longerSide = std::max(output.longerSide, output.longerSide * size.height() / size.width());
    const Drawing drawing{ComparisonMap::title(), size, [&](QPainter& painter) { maps.drawPicture(painter); }};
    Exporter::writeDrawing(drawing, Exporter::stillFormatOf(path), {longerSide, output.paper}, path, monitor);
}

void writeHistogram(const Comparison& comparison, ColourScheme scheme, OutputSize output, const QString& path,
                    const Monitor& monitor)
{
    const Theme& theme = Theme::of(scheme);
    const Drawing drawing = captioned(LengthHistogram::title(), {&comparison, 1}, theme,
                                      [&](QPainter& painter, const QRectF& area, const QFont& font) {
                                          LengthHistogram(comparison, theme).draw(painter, area, font);
                                      });
    Exporter::writeDrawing(drawing, Exporter::stillFormatOf(path), output, path, monitor);
}

void writeChart(const Study& study, ColourScheme scheme, OutputSize output, const QString& path, const Monitor& monitor)
{
    const Theme& theme = Theme::of(scheme);
    std::vector<BoardSize> sizes;
    for (const Comparison& comparison : study)
        sizes.push_back(comparison.request.base.puzzle.board.size());
    const Drawing drawing =
        captioned(StudyChart::title(), study, theme, [&](QPainter& painter, const QRectF& area, const QFont& font) {
            StudyChart(study, sizes, theme, area, font).draw(painter);
        });
    Exporter::writeDrawing(drawing, Exporter::stillFormatOf(path), output, path, monitor);
}

} // namespace kt
