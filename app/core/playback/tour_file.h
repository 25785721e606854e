#pragma once

#include "app/core/document/tour_document.h"
#include "app/core/io/savable.h"
#include "app/core/playback/run_player.h"

namespace kt {

/// Makes a TourDocument savable. The file also holds the player's position and the statistics of the run.
class TourFile final : public Savable {
    Q_OBJECT

public:
    TourFile(TourDocument& document, const RunPlayer& player);

    /// Returns a file name with no extension, such as "knights-tour-8x8", for saving or exporting this board.
    static QString baseNameFor(BoardSize size);

    QString filePath() const override { return m_document.filePath(); }
    QString suggestedFileName() const override;
    QString saveDialogTitle() const override { return tr("Save the Board"); }
    bool hasUnsavedWork() const override { return m_document.hasUnsavedWork(); }
    QString unsavedWorkQuestion() const override;
    Save prepareSave(const QString& path) override;

private:
    TourDocument& m_document;
    const RunPlayer& m_player;
};

} // namespace kt
