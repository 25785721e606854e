#pragma once

#include <QCoreApplication>
#include <QMessageBox>

#include <functional>

namespace kt {

/// Shows small modal dialogs, such as warnings and questions. Each function returns at once, and passes the answer to a
/// callback later. If the user cancels, only ask() calls its callback.
class Questions {
    Q_DECLARE_TR_FUNCTIONS(Questions)

public:
    using PathChosen = std::function<void(const QString&)>;

    /// Shows a warning. If `remedy` is given, the dialog also has a button that triggers that action.
    static void showProblem(QWidget* parent, const QString& message, QAction* remedy = nullptr);
    static void showAbout(QWidget* parent, const QString& title, const QString& text);

    /// Asks a question, and passes the clicked button to `answered`. `text` is never treated as HTML.
    static void ask(QWidget* parent, const QString& text, QMessageBox::StandardButtons buttons,
                    QMessageBox::StandardButton defaultButton,
                    const std::function<void(QMessageBox::StandardButton)>& answered);
    /// Offers a button for each option, and gives `chosen` the index of the one that is clicked.
    static void choose(QWidget* parent, const QString& text, const QStringList& options,
                       const std::function<void(std::size_t)>& chosen);
    /// Asks a Yes/No question whose default is No, and calls `confirmed` if the answer is Yes.
    static void confirm(QWidget* parent, const QString& text, const std::function<void()>& confirmed);
    /// Asks whether to discard the text that the user has typed into a dialog that is being closed.
    static void confirmDiscardingText(QWidget* parent, const std::function<void()>& confirmed);
    /// Asks whether to replace the file. If the file does not exist, `confirmed` is called at once.
    static void confirmReplacing(QWidget* parent, const QString& path, const std::function<void()>& confirmed);

    static void askWhatToOpen(QWidget* parent, const QString& title, const QString& folder, const PathChosen& chosen);
    /// Asks for a file to save to, and asks again before an existing file is replaced. A name without an extension gets
    /// the extension of `suggestion`.
    static void askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion,
                               const PathChosen& chosen);
    /// Asks for a file to export to. The dialog does not warn before an existing file is replaced: the caller must.
    static void askForExportPath(QWidget* parent, const QString& suggestion, const PathChosen& chosen);
};

} // namespace kt
