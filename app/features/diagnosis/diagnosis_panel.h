#pragma once

#include "app/features/diagnosis/diagnoser.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QLineEdit;
class QProgressBar;
class QToolButton;

namespace kt {

class MoveOrderDiagram;

/// A panel that shows which program may have printed an output and how to fix it, with buttons to play that program.
class DiagnosisPanel final : public QFrame {
    Q_OBJECT

public:
    explicit DiagnosisPanel(Diagnoser& diagnoser);

private:
    QToolButton* makeButton(const char* name, const char* text, void (Diagnoser::*command)());
    void retranslate();
    void refresh();
    static QString noteOnWatching(const ProgramModel& program);
    void showFits();

    Diagnoser& m_diagnoser;
    QLabel* m_title;
    QProgressBar* m_progress;
    QComboBox* m_fits;
    MoveOrderDiagram* m_order;
    QLabel* m_program;
    QLabel* m_advice;
    QLabel* m_note;
    QLabel* m_hints;
    QLineEdit* m_askedStart;
    QToolButton* m_watch;
    QToolButton* m_watchFixed;
    QToolButton* m_difference;
};

} // namespace kt
