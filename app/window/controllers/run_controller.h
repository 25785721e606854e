#pragma once

#include "app/core/document/board_editor.h"
#include "app/core/playback/next_tour_finder.h"
#include "app/core/playback/run_player.h"
#include "app/core/settings/settings.h"
#include "app/window/workspace/actions.h"

namespace kt {

/// Handles the actions that start, play and step through a search or a path, and enables each action when it applies.
class RunController final : public QObject {
    Q_OBJECT

public:
    RunController(const TourDocument& document, RunPlayer& player, BoardEditor& editor, NextTourFinder& nextTours,
                  Settings& settings, const Actions& actions, QWidget* window);

private:
    void connectTransport(Settings& settings);
    void connectStarting();
    void playOrPause();
    void restart();
    void stop();
    void nextTour();
    void askForStep();
    void refresh();

    const TourDocument& m_document;
    RunPlayer& m_player;
    BoardEditor& m_editor;
    NextTourFinder& m_nextTours;
    const Actions& m_actions;
    QWidget* m_window;
    std::optional<bool> m_showsPause;
};

} // namespace kt
