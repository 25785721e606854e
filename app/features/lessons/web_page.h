#pragma once

#include "app/core/render/theme.h"
#include "app/features/lessons/part_run.h"
#include "solver/formats/tour_writer.h"

namespace kt {

/// A lesson as one HTML file that needs no network, from the template resources/lessons/page.html.
///
/// Each stop is a section that can be read without scripts. Its answer and the steps after it are stored as changes to
/// its lines of markup, which the page's script applies. So the script knows nothing about searches.
class WebPage {
    Q_DECLARE_TR_FUNCTIONS(WebPage)

public:
    /// The page has every step between two stops, if they are at most this many steps apart.
    static constexpr StepCount maxStepsShown = 300;

    WebPage(const Lesson& lesson, ColourScheme scheme, const Monitor& monitor);

    /// False if the sink failed.
    bool write(const Sink& sink) const;

private:
    /// The page's own text, with its placeholders filled.
    QString frame() const;
    QString contents() const;
    QString answers() const;
    /// How many steps lead from this stop to the next in its part. It is 0 for the last.
    StepCount distanceAfter(LessonPlace place) const;
    QString words(LessonPlace place) const;
    QString stop(LessonPlace place, PartRun& run) const;

    const Lesson& m_lesson;
    ColourScheme m_scheme;
    const Monitor& m_monitor;
};

} // namespace kt
