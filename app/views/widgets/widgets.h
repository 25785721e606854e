#pragma once

#include <QFont>

class QAction;
class QLabel;
class QProgressBar;
class QToolButton;
class QWidget;

namespace kt {

class Job;

/// These helpers create small widgets that the views share. This one returns a label that never shows its text as HTML.
QLabel* plainLabel(const QString& text = {}, QWidget* parent = nullptr);
QLabel* wrappingLabel(const QString& text = {}, QWidget* parent = nullptr);
/// Gives the label the fainter colour of secondary text, and returns it.
QLabel* quiet(QLabel* label);

/// Returns a fixed-width font, for code and formulas.
QFont codeFont();

/// Returns a label that shows an error next to the field that caused it.
QLabel* problemLabel();
/// Returns a progress bar that is visible while the job runs, and keeps its space in the layout while hidden.
QProgressBar* progressBarFor(const Job& job);

/// Blocks the signals of the focused child of `widget`. Call this just before deleting `widget`. Otherwise the child
/// would lose the focus during the deletion, and send a signal to an object that is half destroyed.
void blockSignalsOfFocusedChild(const QWidget& widget);

/// The ways in which the style sheet can draw a button.
enum class ButtonStyle : std::uint8_t { Flat, Outlined, Primary, Segment, Link, Warning };

/// Returns a button for the action. A click does not focus it, so Space and the arrow keys still go to the board.
QToolButton* buttonFor(QAction* action, ButtonStyle style, Qt::ToolButtonStyle content = Qt::ToolButtonTextOnly);

} // namespace kt
