#include "app/features/lessons/lesson_export.h"

#include "app/core/document/lesson_guard.h"
#include "app/core/export/exporter.h"
#include "app/core/io/failure.h"
#include "app/core/io/output_file.h"
#include "app/features/lessons/contents_painter.h"
#include "app/features/lessons/handout.h"
#include "app/features/lessons/lesson_file.h"
#include "app/features/lessons/part_run.h"
#include "app/features/lessons/slide_painter.h"
#include "app/features/lessons/web_page.h"

#include <QPainter>
#include <QPdfWriter>

namespace kt {

namespace {

void drawSlides(QPdfWriter& pdf, const Lesson& lesson, ColourScheme scheme, const Monitor& monitor)
{
    // The usual 16:9 slide is 960 by 540 points.
    constexpr QSize page(1920, 1080);
    pdf.setResolution(144);
    pdf.setPageSize(QPageSize(page / 2, QString(), QPageSize::ExactMatch));
    QPainter painter(&pdf);
    ContentsPainter(lesson, page).draw(painter, lesson.shownTitle(), {}, Theme::of(scheme), std::nullopt);
    playThrough(lesson, monitor, [&](LessonPlace place, PartRun& run) {
        pdf.newPage();
        Scene scene = run.sceneOf(lesson.stopAt(place));
        SlidePainter(lesson, {place}, scene, scheme, page).draw(painter);
        if (std::exchange(scene.hidesAnswer, false)) {
            pdf.newPage();
            SlidePainter(lesson, {place, true}, scene, scheme, page).draw(painter);
        }
    });
}

} // namespace

QString LessonExport::extensionOf(Form form)
{
    switch (form) {
    case Form::Slides:
    case Form::Handout: return QStringLiteral("pdf");
    case Form::WebPage: return QStringLiteral("html");
    case Form::File: break;
    }
    return QStringLiteral("json");
}

void LessonExport::write(const Monitor& monitor) const
{
    if (lesson.parts.empty())
        throw Failure(tr("The lesson has no stops."));
    if (form == Form::File) {
        writeBytes(path, LessonFile::bytesOf(lesson), monitor);
        return;
    }
    checkReplaceable(path);
    Exporter::checkFont();
    if (form == Form::WebPage) {
        writeAtomically(
            path, [&](const Sink& sink) { return WebPage(lesson, scheme, monitor).write(sink); }, monitor);
        return;
    }
    const auto draw = [&](QPdfWriter& pdf) {
        form == Form::Slides ? drawSlides(pdf, lesson, scheme, monitor) : Handout(lesson, pdf).draw(monitor);
    };
    Exporter::writePdf(lesson.shownTitle(), draw, path, monitor);
}

} // namespace kt
