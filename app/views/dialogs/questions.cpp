#include "app/views/dialogs/questions.h"

#include <QAction>
#include <QApplication>
#include <QFileDialog>
#include <QPushButton>

namespace kt {
namespace {

QMessageBox* messageBox(QWidget* parent, QMessageBox::Icon icon, const QString& text,
                        QMessageBox::StandardButtons buttons = QMessageBox::Ok)
{
    auto* box = new QMessageBox(icon, QApplication::applicationDisplayName(), {}, buttons, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    box->setAttribute(Qt::WA_DeleteOnClose);
    return box;
}

void openFileDialog(QFileDialog* dialog, const Questions::PathChosen& chosen)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, dialog->parent(), [dialog, chosen] {
        if (const QString path = dialog->selectedFiles().value(0); !path.isEmpty())
            chosen(path);
    });
    dialog->open();
}

/// Returns a Save dialog. It sets no default extension, as Qt would add that only after the check for an existing file.
QFileDialog* saveDialog(QWidget* parent, const QString& title, const QString& suggestion)
{
    const QString extension = QFileInfo(suggestion).suffix();
    auto* dialog = new QFileDialog(
        parent, title, suggestion,
        extension.isEmpty() ? QString() : QStringLiteral("%1 (*.%2)").arg(extension.toUpper(), extension));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    return dialog;
}

QString withDefaultExtension(const QString& path, const QString& suggestion)
{
    const bool lacksExtension = QFileInfo(path).suffix().isEmpty() && !QFileInfo(suggestion).suffix().isEmpty();
    return lacksExtension ? path + u'.' + QFileInfo(suggestion).suffix() : path;
}

} // namespace

void Questions::showProblem(QWidget* parent, const QString& message, QAction* remedy)
{
    QMessageBox* box = messageBox(parent, QMessageBox::Warning, message);
    if (remedy) {
        const QPushButton* button = box->addButton(remedy->text(), QMessageBox::ActionRole);
        box->setDefaultButton(QMessageBox::Ok);
        box->setEscapeButton(QMessageBox::Ok);
        QObject::connect(button, &QPushButton::clicked, remedy, &QAction::trigger, Qt::QueuedConnection);
    }
    box->open();
}

void Questions::showAbout(QWidget* parent, const QString& title, const QString& text)
{
    QMessageBox* box = messageBox(parent, QMessageBox::NoIcon, text);
    box->setWindowTitle(title);
    box->setIconPixmap(QApplication::windowIcon().pixmap(64));
    box->open();
}

void Questions::ask(QWidget* parent, const QString& text, QMessageBox::StandardButtons buttons,
                    QMessageBox::StandardButton defaultButton,
                    const std::function<void(QMessageBox::StandardButton)>& answered)
{
    QMessageBox* box = messageBox(parent, QMessageBox::Question, text, buttons);
    box->setDefaultButton(defaultButton);
    QObject::connect(box, &QDialog::finished, parent,
                     [box, answered] { answered(box->standardButton(box->clickedButton())); });
    box->open();
}

void Questions::choose(QWidget* parent, const QString& text, const QStringList& options,
                       const std::function<void(std::size_t)>& chosen)
{
    QMessageBox* box = messageBox(parent, QMessageBox::Question, text, QMessageBox::Cancel);
    for (std::size_t index = 0; QString option : options) {
        const QPushButton* button = box->addButton(option.replace(u'&', QStringLiteral("&&")), QMessageBox::AcceptRole);
        QObject::connect(box, &QDialog::finished, parent, [=] {
            if (box->clickedButton() == button)
                chosen(index);
        });
        ++index;
    }
    box->open();
}

void Questions::confirm(QWidget* parent, const QString& text, const std::function<void()>& confirmed)
{
    ask(parent, text, QMessageBox::Yes | QMessageBox::No, QMessageBox::No,
        [confirmed](QMessageBox::StandardButton answer) {
            if (answer == QMessageBox::Yes)
                confirmed();
        });
}

void Questions::confirmDiscardingText(QWidget* parent, const std::function<void()>& confirmed)
{
    ask(parent, tr("Discard what you have typed?"), QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Cancel,
        [confirmed](QMessageBox::StandardButton answer) {
            if (answer == QMessageBox::Discard)
                confirmed();
        });
}

void Questions::confirmReplacing(QWidget* parent, const QString& path, const std::function<void()>& confirmed)
{
    if (QFileInfo(path).isFile())
        confirm(parent, tr("%1 exists. Replace it?").arg(QDir::toNativeSeparators(path)), confirmed);
    else
        confirmed();
}

void Questions::askWhatToOpen(QWidget* parent, const QString& title, const QString& folder, const PathChosen& chosen)
{
    auto* dialog = new QFileDialog(parent, title, folder);
    dialog->setFileMode(QFileDialog::ExistingFile);
    openFileDialog(dialog, chosen);
}

void Questions::askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion,
                               const PathChosen& chosen)
{
    openFileDialog(saveDialog(parent, title, suggestion), [=](const QString& typed) {
        // The dialog asked about overwriting only the name as typed. If an extension is added, ask about the new name.
        if (const QString path = withDefaultExtension(typed, suggestion); path != typed)
            confirmReplacing(parent, path, [=] { chosen(path); });
        else
            chosen(path);
    });
}

void Questions::askForExportPath(QWidget* parent, const QString& suggestion, const PathChosen& chosen)
{
    QFileDialog* dialog = saveDialog(parent, tr("Export"), suggestion);
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    openFileDialog(dialog, [=](const QString& typed) { chosen(withDefaultExtension(typed, suggestion)); });
}

} // namespace kt
