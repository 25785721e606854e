#pragma once

#include <QFont>

class QAction;
class QLabel;
class QProgressBar;
class QToolButton;
class QWidget;

namespace kt {

class Job;

/// Never takes its text for markup.
QLabel* plainLabel(const QString& text = {}, QWidget* parent = nullptr);
QLabel* wrappingLabel(const QString& text = {}, QWidget* parent = nullptr);
/// Secondary text, in a quieter colour.
QLabel* quiet(QLabel* label);

/// A fixed-width font, for code and formulas.
QFont codeFont();

/// Returns a label that shows an error next to the field that caused it.
QLabel* problemLabel();
/// Shows while the job runs, and keeps its room while it does not.
QProgressBar* progressBarFor(const Job& job);

/// For just before a widget is deleted. A field in one of its popups or dialogs loses the focus only as that closes,
/// and would then report its text to an owner that is half destroyed.
void silenceFocusIn(const QWidget& widget);

/// How the style sheet draws a button.
enum class ButtonStyle : std::uint8_t { Flat, Outlined, Primary, Segment, Link, Warning };

/// A button for the action. The mouse gives it no focus, so that Space and the arrows stay with the board.
QToolButton* buttonFor(QAction* action, ButtonStyle style, Qt::ToolButtonStyle content = Qt::ToolButtonTextOnly);

} // namespace kt
