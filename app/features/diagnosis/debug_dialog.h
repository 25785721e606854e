#pragma once

#include "app/core/document/board_editor.h"

#include <QDialog>

class QCheckBox;
class QDialogButtonBox;
class QLabel;
class QSpinBox;

namespace kt {

/// The Debug My Program dialog. It shows how to make a program print a call log (a line for each call of its search
/// function), asks for the board's size, and checks the log.
class DebugDialog final : public QDialog {
    Q_OBJECT

public:
    DebugDialog(const TourDocument& document, BoardEditor& editor, QWidget* parent);

    /// Checks a program's call log for bugs, using the board size that is set in the dialog.
    void check(const QByteArray& log);
    /// Holds the log until the user confirms the board's size, since a wrong size makes a correct program look faulty.
    void askForBoardOf(const QByteArray& log);

signals:
    void pasteRequested();
    void openRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makeCodeRow();
    QLayout* makeBoardRow();

    const TourDocument& m_document;
    BoardEditor& m_editor;
    LatestJob m_job;
    QLabel* m_instruction;
    QSpinBox* m_rows;
    QSpinBox* m_columns;
    QCheckBox* m_closed;
    QDialogButtonBox* m_buttons;
    QLabel* m_problem;
};

} // namespace kt
