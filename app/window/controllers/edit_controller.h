#pragma once

#include "app/core/document/board_editor.h"
#include "app/core/playback/hint_advisor.h"
#include "app/window/workspace/actions.h"

namespace kt {

/// Handles the actions for undo, the tools, the conditions and hints, and enables each action when it applies.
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
