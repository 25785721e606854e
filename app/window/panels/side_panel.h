#pragma once

#include <QScrollArea>

namespace kt {

/// The column of panels beside the board. It scrolls if the window is too short.
class SidePanel final : public QScrollArea {
    Q_OBJECT

public:
    /// Stacks `parts`, and below them `lists`, which takes the remaining room. Any of the widgets may be null.
    SidePanel(const QList<QWidget*>& parts, QWidget* lists);

    QSize minimumSizeHint() const override;
    QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;
};

} // namespace kt
