#pragma once

#include "app/core/io/latest_job.h"
#include "app/core/io/recovery_copy.h"
#include "app/core/io/write_queue.h"
#include "app/core/playback/run_player.h"
#include "app/window/workspace/actions.h"

#include <QStatusBar>

class QLabel;

namespace kt {

/// The legend, the square pointed at, the step, the progress of jobs, and the zoom buttons.
class StatusBar final : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(const RunPlayer& player, const Actions& actions, QWidget* legend);

    /// The job gets a Stop button too.
    void showProgressOf(LatestJob& job);
    /// A write is not to be stopped, so it gets none.
    void showProgressOf(const WriteQueue& writes);

    /// A warning stays in the bar for as long as the copy cannot be written.
    void showProblemOf(const RecoveryCopy& copy);

    void showSquare(const QString& description);
    void setOffersZoom(bool offers);
    /// Shows the message for a few seconds, in place of the legend.
    void showBriefly(const QString& message);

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
