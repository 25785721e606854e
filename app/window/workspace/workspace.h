#pragma once

#include "app/core/document/board_editor.h"
#include "app/core/document/board_survey.h"
#include "app/core/io/write_queue.h"
#include "app/core/playback/hint_advisor.h"
#include "app/core/playback/next_tour_finder.h"
#include "app/core/playback/quiz.h"
#include "app/core/playback/search_forecast.h"
#include "app/core/playback/tour_file.h"
#include "app/core/playback/what_if_editor.h"
#include "app/core/settings/settings.h"
#include "app/features/code/line_stepper.h"
#include "app/features/diagnosis/departure_finder.h"
#include "app/features/diagnosis/diagnoser.h"
#include "app/features/lessons/lesson_document.h"
#include "app/features/study/study_runner.h"
#include "app/views/board/board_presenter.h"

namespace kt {

/// Owns the window's data and logic objects, such as the document and the player, and connects them to each other. Only
/// the code in app/window uses this struct. That code gives each view just the objects that the view shows.
struct Workspace {
    /// `request` is the puzzle and search method to start with. If it is empty, the user's last choices are used.
    explicit Workspace(ColourScheme systemScheme, const std::optional<Request>& request = {});

    BoardPresenter::Sources boardSources() const;

    Settings settings;
    TourDocument document;
    RunPlayer player{document};
    TourFile file{document, player};
    BoardEditor editor{document};
    BoardSurvey survey{document};
    HintAdvisor advisor{document, player};
    NextTourFinder nextTours{document, player};
    SearchForecast forecast{player};
    DepartureFinder departures{document, player};
    Diagnoser diagnoser{document, editor, player, settings};
    WhatIfEditor whatIfs{document, player};
    LineStepper stepper{player};
    Quiz quiz{player};
    LessonDocument lesson;
    StudyRunner study{StudyPlan::restored(settings.studyPlan.get())};
    WriteQueue writes;
};

} // namespace kt
