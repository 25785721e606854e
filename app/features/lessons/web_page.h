#pragma once

#include "app/core/render/theme.h"
#include "app/features/lessons/part_run.h"
#include "solver/formats/tour_writer.h"

namespace kt {

/// Writes a lesson as one HTML file that needs no network, from the template resources/lessons/page.html.
///
/// Each stop (a step that the teacher explains) is a section that can be read without scripts. Its answer and the steps
/// after it are stored as changes to its lines of markup. The page's script only applies these changes, so it needs to
/// know nothing about searches.
class WebPage {
    Q_DECLARE_TR_FUNCTIONS(WebPage)

public:
    /// The page includes all the search's steps between two slides, if the slides are at most this many steps apart.
    static constexpr StepCount maxStepsShown = 300;

    WebPage(const Lesson& lesson, ColourScheme scheme, const Monitor& monitor);

    /// Writes the page, and returns false if the sink failed.
    bool write(const Sink& sink) const;

private:
    /// Returns the HTML template with its placeholders filled in.
    QString filledTemplate() const;
    QString contents() const;
    QString answers() const;
    /// Returns the number of search steps from the slide at `place` to the next slide, or 0 if it is its part's last.
    StepCount distanceAfter(LessonPlace place) const;
    QString textHtml(LessonPlace place) const;
    QString sectionHtml(LessonPlace place, PartRun& run) const;

    const Lesson& m_lesson;
    ColourScheme m_scheme;
    const Monitor& m_monitor;
};

} // namespace kt
