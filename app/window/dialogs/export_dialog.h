#pragma once

#include "app/core/io/latest_job.h"
#include "app/core/io/write_queue.h"
#include "app/window/dialogs/export_form.h"

#include <QDialog>

class QLabel;
class QLineEdit;

namespace kt {

/// The dialog for exporting the board in any picture format, with a live preview. It stays open if the export fails.
class ExportDialog final : public QDialog {
    Q_OBJECT

public:
    ExportDialog(const ExportOffer& offer, QWidget* parent);

    void accept() override;
    /// Cancels the export if one is in progress, and otherwise closes the dialog.
    void reject() override;

signals:
    void exported(const kt::ExportJob& job);

private:
    /// Says whether the export's options, such as its size, are within the limits. If not, the dialog shows the reason.
    bool isWithinLimits(const ExportJob& job);
    void refresh();
    void showPreview(const ExportJob& job);
    void followFileName();
    void confirmReplacing(const ExportJob& job);
    void write(const ExportJob& job);

    ExportForm* m_form;
    QLabel* m_preview;
    QLabel* m_summary;
    QLineEdit* m_path;
    QLabel* m_problem;
    LatestJob m_previewing;
    WriteQueue m_exporting;
    /// The export in progress, which is kept so that the Cancel button can stop it.
    QFuture<void> m_write;
};

} // namespace kt
