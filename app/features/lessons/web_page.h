#pragma once

#include "app/features/lessons/part_run.h"
#include "app/features/lessons/scene_painter.h"
#include "solver/formats/tour_writer.h"

namespace kt {

/// A lesson as one HTML file that needs no network. It holds text and pictures, and a script that only turns the pages:
/// resources/lessons/page.html.
class WebPage {
    Q_DECLARE_TR_FUNCTIONS(WebPage)

public:
    /// Every step between two stops has a page of its own, if they are at most this many steps apart.
    static constexpr StepCount maxStepsShown = 60;

    WebPage(const Lesson& lesson, ColourScheme scheme, const Monitor& monitor);

    /// False if the sink failed.
    bool write(const Sink& sink) const;

private:
    /// The page's own text, with its placeholders filled.
    QString frame() const;
    QString contents() const;
    QString stepsBefore(LessonPlace place, PartRun& run) const;
    QString stop(LessonPlace place, PartRun& run) const;
    QString figures(const Scene& scene, const char* kind, double pixelRatio) const;
    QString image(QSizeF size, double pixelRatio, const QString& description,
                  const std::function<void(QPainter&)>& draw) const;

    const Lesson& m_lesson;
    ColourScheme m_scheme;
    const Monitor& m_monitor;
};

} // namespace kt
