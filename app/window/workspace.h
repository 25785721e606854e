#pragma once

#include "app/editing/board_editor.h"
#include "app/editing/board_survey.h"
#include "app/editing/hint_advisor.h"
#include "app/editing/search_forecast.h"
#include "app/jobs/write_queue.h"
#include "app/settings/settings.h"

namespace kt {

/// Owns the parts behind the window, and joins them to each other. They outlive the widgets, which are made again when
/// the language changes. Only MainWindow sees it, and hands each view the parts that it shows.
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
    WriteQueue writes;
};

} // namespace kt
