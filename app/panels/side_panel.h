#pragma once

#include "app/panels/actions.h"
#include "app/playback/workbench.h"

#include <QScrollArea>

namespace kt {

/// The column beside the board: tools, settings, figures, and the Moves, Why and Stack tabs.
class SidePanel final : public QScrollArea {
    Q_OBJECT

public:
    SidePanel(Workbench& bench, const Actions& actions);

signals:
    /// Whether the Why tab is the one in front.
    void explainingChanged(bool explaining);
};

} // namespace kt
