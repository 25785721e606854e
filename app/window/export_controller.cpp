#include "app/window/export_controller.h"

#include "app/dialogs/export_dialog.h"
#include "app/support/file_names.h"
#include "app/widgets/questions.h"
#include "app/window/file_controller.h"
#include "app/wording/words.h"
#include "solver/formats/read_error.h"

#include <QApplication>
#include <QClipboard>

namespace kt {

ExportController::ExportController(RunPlayer& player, const BoardPresenter& presenter, Settings& settings,
                                   QWidget* window)
    : QObject(window), m_player(player), m_presenter(presenter), m_settings(settings), m_window(window)
{
}

void ExportController::whenStill(void (ExportController::*command)())
{
    m_player.holdThen(this, [this, command] { (this->*command)(); });
}

void ExportController::copyGridNow()
{
    const BoardSnapshot snapshot = m_presenter.still();
    if (snapshot.length == 0) {
        emit reported(tr("There is no tour to copy yet."));
    } else if (snapshot.board.size().area() > mostSquaresToRead) {
        Questions::showProblem(
            m_window, tr("The clipboard is limited to grids of %1 squares. For more, use knights-tour solve -o FILE.")
                          .arg(Words::number(mostSquaresToRead)));
    } else {
        m_copying.start(
            [snapshot](const Monitor& monitor) {
                std::string text;
                writeTour(snapshot.board, *snapshot.tour, snapshot.length, TextFormat::Grid, appendingTo(text),
                          monitor);
                return QString::fromStdString(text);
            },
            [this](const QString& text) {
                QApplication::clipboard()->setText(text);
                emit reported(tr("The numbered grid is on the clipboard."));
            });
    }
}

void ExportController::copyPictureNow()
{
    m_copying.start(
        [snapshot = m_presenter.still(), look = m_settings.look()](const Monitor& monitor) {
            return Picture(snapshot.board.size(), {.look = look}).render(snapshot, monitor);
        },
        [this](const QImage& image) {
            QApplication::clipboard()->setImage(image);
            emit reported(tr("The picture is on the clipboard."));
        });
}

void ExportController::showExportDialog()
{
    const PictureFormat format = m_settings.exportFormat.get();
    const ExportJob job{.snapshot = m_presenter.still(),
                        .request = m_player.request(),
                        .format = format,
                        .picture = {m_settings.exportSide(), m_settings.look()},
                        .path = suggestedPath(m_settings, m_presenter.size(), Exporter::extensionFor(format))};
    auto* dialog = new ExportDialog(
        job, m_player.isSearch() ? std::optional(m_player.frame().profile.steps()) : std::nullopt, m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &ExportDialog::exported, this, [this](const ExportJob& written) {
        m_settings.folder.set(folderOf(written.path));
        m_settings.exportFormat.set(written.format);
        if (!isAnimated(written.format))
            m_settings.setExportSide(written.picture.longerSide);
        emit reported(tr("Exported %1.").arg(readableName(written.path)));
    });
    dialog->open();
}

} // namespace kt
