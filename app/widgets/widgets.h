#pragma once

#include <QString>

class QAction;
class QLabel;
class QProgressBar;
class QToolButton;
class QWidget;

namespace kt {

class Task;

/// Never takes its text for markup.
QLabel* plainLabel(const QString& text = {}, QWidget* parent = nullptr);
QLabel* wrappingLabel(const QString& text = {}, QWidget* parent = nullptr);
/// Secondary text, in a quieter colour.
QLabel* quiet(QLabel* label);

/// For saying what is wrong, in place.
QLabel* problemLabel();
/// Shows while the task runs, and keeps its room while it does not.
QProgressBar* progressBarFor(const Task& task);

/// How the style sheet draws a button.
enum class ButtonStyle : std::uint8_t { Flat, Outlined, Primary, Segment };

/// A button for the action. The mouse gives it no focus, so that Space and the arrows stay with the board.
QToolButton* buttonFor(QAction* action, ButtonStyle style, Qt::ToolButtonStyle content = Qt::ToolButtonTextOnly);

/// Says what went wrong, without blocking the caller.
void showProblem(QWidget* parent, const QString& message);
/// Empty if the user cancels. A name without an extension gets that of `suggestion`.
QString askWhereToSave(QWidget* parent, const QString& suggestion, bool confirmsReplacing = true);
/// True unless the file exists and the user would rather keep it.
bool mayReplace(QWidget* parent, const QString& path);

} // namespace kt
