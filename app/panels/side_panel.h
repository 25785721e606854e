#pragma once

#include "app/panels/actions.h"

#include <QScrollArea>

namespace kt {

/// The column beside the board: tools, settings, figures, and the Moves, Why and Stack tabs.
class SidePanel final : public QScrollArea {
    Q_OBJECT

public:
    /// Each tab is titled with its accessible name.
    SidePanel(const Actions& actions, QWidget* setup, QWidget* figures, const QList<QWidget*>& pages);
};

} // namespace kt
