#pragma once

#include "app/board/stage.h"
#include "app/panels/actions.h"

class QMimeData;

namespace kt {

/// Opening, saving, pasting, copying and exporting, each off the GUI thread. A failure leaves the board as it was.
class FileCommands final : public QObject {
    Q_OBJECT

public:
    FileCommands(Workbench& bench, Stage& stage, const Actions& actions, QWidget* window);

    Task& task() { return m_task; }
    void open(const QString& path);
    static bool canOpen(const QMimeData* data);
    void open(const QMimeData* data);
    void saveTo(const QString& path);
    /// True if there is no unsaved hand-made work, or the user has saved it or let it go.
    bool mayDiscard();

signals:
    void reported(const QString& message);

private:
    void askWhatToOpen();
    /// False if the user named no file.
    bool save(bool asksWhere);
    void copyGrid();
    void copyPicture();
    void exportPicture();
    QString suggestedPath(const QString& extension) const;

    Workbench& m_bench;
    Stage& m_stage;
    QWidget* m_window;
    Task m_task;
};

} // namespace kt
