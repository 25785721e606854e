#include "app/features/lessons/lesson_export.h"
#include "app/features/lessons/lesson_file.h"
#include "app/features/lessons/part_run.h"
#include "app/features/lessons/slide_painter.h"
#include "tests/bench/report.h"

#include <QFileInfo>
#include <QPainter>
#include <QTemporaryDir>

namespace kt::bench {

void measurePresentation(Report& report)
{
    const QTemporaryDir folder;
    const LessonExport page{LessonFile::builtIn(), LessonExport::Form::WebPage, folder.filePath("lesson.html")};
    report.atMost("exporting the built-in lesson as a web page", fastest(2, [&] { page.write(); }), "s", 2);
    report.atMost("  its size", static_cast<double>(QFileInfo(page.path).size()) / 1e6, "MB", 2);
    Lesson longest{.parts = {{{}, {{Board({8, 8})}, {Searching{Heuristic::Backtracking}}}, {}}}};
    for (StepCount stop = 0; stop < Lesson::maxStops; ++stop) {
        using enum StopDisplay::Item;
        longest.parts.front().stops.push_back({10 * stop, "Words.", "Yes.", {{Tree, Stack, Scores}}});
    }
    const LessonExport longPage{longest, LessonExport::Form::WebPage, folder.filePath("long.html")};
    report.atMost("exporting 200 questions with a tree and a stack, 10 steps apart",
                  fastest(1, [&] { longPage.write(); }), "s", 10);
    report.atMost("  its size", static_cast<double>(QFileInfo(longPage.path).size()) / 1e6, "MB", 10);

    QImage screen(1920, 1080, QImage::Format_RGB32);
    QPainter painter(&screen);
    double slowest = 0;
    playThrough(page.lesson, {}, [&](LessonPlace place, PartRun& run) {
        const Scene scene = run.sceneOf(page.lesson.stopAt(place));
        slowest =
            std::max(slowest, fastest(3, [&] {
                         SlidePainter(page.lesson, {place}, scene, ColourScheme::Light, screen.size()).draw(painter);
                     }));
    });
    report.atMost("painting its slowest slide at 1920x1080", slowest * 1e3, "ms", 16);
}

} // namespace kt::bench
