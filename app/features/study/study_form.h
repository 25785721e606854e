#pragma once

#include "app/features/study/study_runner.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace kt {

/// A form for comparing strategies: the board sizes, the limits, the runs per start, and whether tours must be closed.
class StudyForm final : public QWidget {
    Q_OBJECT

public:
    explicit StudyForm(StudyRunner& runner);

private:
    void applySizes();
    void applyLimits();
    void refresh();

    StudyRunner& m_runner;
    QLineEdit* m_sizes;
    QCheckBox* m_closed;
    QSpinBox* m_stepLimit;
    QSpinBox* m_starts;
    QSpinBox* m_trials;
    QLabel* m_problem;
};

} // namespace kt
