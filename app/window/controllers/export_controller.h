#pragma once

#include "app/core/export/picture.h"
#include "app/core/io/write_queue.h"
#include "app/views/board/board_presenter.h"

namespace kt {

class TreeDiagram;

/// Copies the current board to the clipboard, and exports the board or the search tree to a file.
class ExportController final : public QObject {
    Q_OBJECT

public:
    ExportController(RunPlayer& player, const BoardPresenter& presenter, const SearchForecast& forecast,
                     WriteQueue& writes, Settings& settings, QWidget* window);

    LatestJob& copying() { return m_copying; }

    // Each of these four commands first pauses the playback.
    void copyGrid() { pauseThen(&ExportController::copyGridNow); }
    void copyPicture() { pauseThen(&ExportController::copyPictureNow); }
    void exportPicture();
    void exportTree() { pauseThen(&ExportController::askWhereToPutTree); }

signals:
    void reported(const QString& message);

private:
    void pauseThen(void (ExportController::*command)());
    void copyGridNow();
    void copyPictureNow();
    void prepareExport();
    void showExportDialog(const std::optional<BoardSnapshot>& finishedTour);
    void askWhereToPutTree();
    void writeTree(const TreeDiagram& tree, const QString& path);

    RunPlayer& m_player;
    const BoardPresenter& m_presenter;
    const SearchForecast& m_forecast;
    WriteQueue& m_writes;
    Settings& m_settings;
    QWidget* m_window;
    LatestJob m_copying;
    /// Whether the moves were playing when Export was chosen. If so, the dialog suggests exporting the finished tour.
    bool m_prefersFinishedTour = false;
    /// The last export's options. The next export reuses their style, and their caption if the puzzle is the same.
    PictureOptions m_lastPicture;
    std::optional<Puzzle> m_lastPuzzle;
};

} // namespace kt
