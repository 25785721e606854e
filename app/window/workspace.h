#pragma once

#include "app/editing/board_editor.h"
#include "app/editing/board_survey.h"
#include "app/editing/departure_finder.h"
#include "app/editing/hint_advisor.h"
#include "app/editing/search_forecast.h"
#include "app/jobs/write_queue.h"
#include "app/settings/settings.h"
#include "app/study/study_runner.h"
#include "app/teaching/lesson_guide.h"
#include "app/teaching/line_stepper.h"
#include "app/teaching/quiz.h"
#include "app/teaching/what_if_editor.h"

namespace kt {

/// Owns the parts behind the window, and joins them to each other. They outlive the widgets, which are made again when
/// the language changes. Only the window sees it, and hands each view the parts that it shows.
struct Workspace {
    /// Without a request, it begins with the remembered one.
    explicit Workspace(Shade systemShade, const std::optional<Request>& request = {});

    Settings settings;
    RunPlayer player;
    TourDocument document;
    BoardEditor editor{document};
    BoardSurvey survey{document};
    HintAdvisor advisor{document, player};
    SearchForecast forecast{player};
    DepartureFinder departures{document, player};
    WhatIfEditor whatIfs{document, player};
    LineStepper stepper{player, settings};
    Quiz quiz{player};
    LessonGuide lesson{document, editor, player, settings};
    StudyRunner study;
    WriteQueue writes;
};

} // namespace kt
