#pragma once

#include <QScrollArea>

namespace kt {

/// The column of panels beside the board. It scrolls in a low window.
class SidePanel final : public QScrollArea {
public:
    /// `lists` comes last, and takes the room that is left. Any of the widgets may be null.
    SidePanel(const QList<QWidget*>& parts, QWidget* lists);

    QSize minimumSizeHint() const override;
    QSize sizeHint() const override;
};

} // namespace kt
