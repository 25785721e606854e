#pragma once

#include "app/window/panels/notice.h"
#include "app/window/workspace/actions.h"
#include "app/window/workspace/workspace.h"

namespace kt {

/// Chooses the message above the board while a search, or a tour that the app built without searching, is shown.
class SearchNotices {
    Q_DECLARE_TR_FUNCTIONS(kt::SearchNotices)

public:
    SearchNotices(const Workspace& workspace, const Actions& actions);

    /// Returns the message for the step that is shown. Call this only when the player has a path to show.
    Notice current() const;

private:
    Notice forQuiz() const;
    Notice forRace() const;
    Notice forWhatIf() const;
    Notice forSearch() const;
    Notice forStuckWalk() const;
    Notice forFoundTour() const;
    Notice forMistake(const Branch& mistake) const;
    QString forecast() const;
    bool awaitsFirstDeadEnd() const;
    /// Says whether the last command opened the Show Backtracking example, so that a single undo leaves the example.
    bool showsBacktrackingExample() const;
    Notice forBacktrackingExample() const;
    QString stepText() const;

    const TourDocument& m_document;
    const RunPlayer& m_player;
    const SearchForecast& m_forecast;
    const WhatIfEditor& m_whatIfs;
    const Quiz& m_quiz;
    const NextTourFinder& m_nextTours;
    const Actions& m_actions;
};

} // namespace kt
