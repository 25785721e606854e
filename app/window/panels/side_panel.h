#pragma once

#include "app/window/panels/actions.h"

#include <QScrollArea>

namespace kt {

/// The column beside the board: tools and settings, and whatever is put under them.
class SidePanel final : public QScrollArea {
    Q_OBJECT

public:
    /// The last of the widgets `below` the settings takes what room is left. One `above` comes before the tools.
    SidePanel(const Actions& actions, QWidget* above, QWidget* setup, const QList<QWidget*>& below);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
};

} // namespace kt
