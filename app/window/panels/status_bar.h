#pragma once

#include "app/core/io/latest_job.h"
#include "app/core/io/recovery_copy.h"
#include "app/core/io/write_queue.h"
#include "app/core/playback/run_player.h"
#include "app/window/workspace/actions.h"

#include <QStatusBar>

class QLabel;

namespace kt {

/// The window's status bar. It shows the legend, the square under the pointer, the step number, the progress of
/// background jobs, and the zoom buttons.
class StatusBar final : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(const RunPlayer& player, const Actions& actions, QWidget* legend);

    /// Shows a progress bar and a Stop button while the job runs.
    void showProgressOf(LatestJob& job);
    /// Shows a progress bar while files are written. There is no Stop button, because a write must finish.
    void showProgressOf(const WriteQueue& writes);

    /// Shows a warning for as long as the automatic copy of unsaved work, which is kept for a crash, cannot be written.
    void showProblemOf(const RecoveryCopy& copy);

    void showSquare(const QString& description);
    void setZoomButtonsVisible(bool offers);
    /// Shows the message for a few seconds, in place of the legend.
    void showTemporaryMessage(const QString& message);

private:
    void addProgressBar(const Job& job);
    void refresh();

    const RunPlayer& m_player;
    QAction* m_stop;
    QLabel* m_step;
    QLabel* m_square;
    QList<QWidget*> m_zoomButtons;
};

} // namespace kt
