#pragma once

#include "app/panels/actions.h"
#include "app/playback/workbench.h"

#include <QStatusBar>

class QLabel;

namespace kt {

/// A running commentary on the steps, the square pointed at, the progress of a task, and the zoom buttons.
class StatusBar final : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(Workbench& bench, const Actions& actions, Task& task);

    void showSquare(const QString& description);
    /// For a few seconds, in place of the commentary.
    void say(const QString& message);

private:
    void refresh();
    QString commentary() const;

    Workbench& m_bench;
    QLabel* m_commentary;
    QLabel* m_square;
};

} // namespace kt
