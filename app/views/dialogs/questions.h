#pragma once

#include <QCoreApplication>
#include <QMessageBox>

#include <functional>

namespace kt {

/// The small modal dialogs. None of them blocks its caller or runs an event loop of its own: each opens, returns, and
/// calls back with the answer. They call nothing if the user cancels.
class Questions {
    Q_DECLARE_TR_FUNCTIONS(Questions)

public:
    using PathChosen = std::function<void(const QString&)>;

    /// With `remedy`, it has a button for that action too.
    static void showProblem(QWidget* parent, const QString& message, QAction* remedy = nullptr);
    static void showAbout(QWidget* parent, const QString& title, const QString& text);

    /// `text` is never taken for markup.
    static void ask(QWidget* parent, const QString& text, QMessageBox::StandardButtons buttons,
                    QMessageBox::StandardButton defaultButton,
                    const std::function<void(QMessageBox::StandardButton)>& answered);
    /// Offers a button for each option, and gives `chosen` the index of the one that is clicked.
    static void choose(QWidget* parent, const QString& text, const QStringList& options,
                       const std::function<void(std::size_t)>& chosen);
    /// A question whose safe answer is No.
    static void confirm(QWidget* parent, const QString& text, const std::function<void()>& confirmed);
    /// Asks before a dialog is closed with text in it that would be lost.
    static void confirmDiscardingText(QWidget* parent, const std::function<void()>& confirmed);
    /// It asks only if the file exists.
    static void confirmReplacing(QWidget* parent, const QString& path, const std::function<void()>& confirmed);

    static void askWhatToOpen(QWidget* parent, const QString& title, const QString& folder, const PathChosen& chosen);
    /// A name without an extension gets that of `suggestion`. No file is chosen for replacing without the user's
    /// consent.
    static void askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion,
                               const PathChosen& chosen);
    /// The same, for a caller that will ask about replacing by itself.
    static void askForName(QWidget* parent, const QString& suggestion, const PathChosen& chosen);
};

} // namespace kt
