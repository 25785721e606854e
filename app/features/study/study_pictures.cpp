#include "app/features/study/study_pictures.h"

#include "app/features/rules/comparison_map.h"
#include "app/features/study/study_chart.h"

namespace kt {

void writeMaps(const Comparison& comparison, Shade shade, int width, const QString& path, const Monitor& monitor)
{
    const ComparisonMap maps(comparison, Theme::of(shade));
    const QSize size = maps.pictureSize();
    const int longerSide = std::max(width, qRound(static_cast<double>(width) * size.height() / size.width()));
    const Drawing drawing{ComparisonMap::title(), size, [&](QPainter& painter) { maps.drawPicture(painter); }};
    Exporter::writeDrawing(drawing, Exporter::stillFormatOf(path), longerSide, path, monitor);
}

void writeChart(const Study& study, Shade shade, int width, const QString& path, const Monitor& monitor)
{
    const Drawing drawing{StudyChart::title(), StudyChart::pictureSize(),
                          [&](QPainter& painter) { StudyChart::drawPicture(painter, study, Theme::of(shade)); }};
    Exporter::writeDrawing(drawing, Exporter::stillFormatOf(path), width, path, monitor);
}

} // namespace kt
