#pragma once

#include "app/board/board_presenter.h"

namespace kt {

/// Copies and exports the board as it stands.
class ExportController final : public QObject {
    Q_OBJECT

public:
    ExportController(RunPlayer& player, const BoardPresenter& presenter, Settings& settings, QWidget* window);

    LatestJob& copying() { return m_copying; }

    // Each pauses the run first.
    void copyGrid() { whenStill(&ExportController::copyGridNow); }
    void copyPicture() { whenStill(&ExportController::copyPictureNow); }
    void exportPicture() { whenStill(&ExportController::showExportDialog); }

signals:
    void reported(const QString& message);

private:
    void whenStill(void (ExportController::*command)());
    void copyGridNow();
    void copyPictureNow();
    void showExportDialog();

    RunPlayer& m_player;
    const BoardPresenter& m_presenter;
    Settings& m_settings;
    QWidget* m_window;
    LatestJob m_copying;
};

} // namespace kt
