#pragma once

#include "app/core/document/board_editor.h"
#include "app/core/playback/hint_advisor.h"
#include "app/window/workspace/actions.h"

namespace kt {

/// Handles and enables the actions that edit the board: undo, what a click does, the tour's requirements, and hints.
class EditController final : public QObject {
    Q_OBJECT

public:
    EditController(TourDocument& document, RunPlayer& player, BoardEditor& editor, HintAdvisor& advisor,
                   const Actions& actions, QObject* parent);

private:
    void showHistory();
    void refresh();

    const TourDocument& m_document;
    const HintAdvisor& m_advisor;
    const Actions& m_actions;
};

} // namespace kt
