#pragma once

#include "app/jobs/latest_job.h"
#include "solver/problem/puzzle.h"

#include <QDialog>

class QComboBox;
class QLabel;

namespace kt {

/// Counts the tours of a board, beginning as soon as it opens.
class CountDialog final : public QDialog {
    Q_OBJECT

public:
    /// With `hasStart`, the puzzle's start is offered too.
    CountDialog(Puzzle puzzle, bool hasStart, QWidget* parent);

private:
    void count();

    Puzzle m_puzzle;
    QComboBox* m_kind;
    QLabel* m_result;
    QLabel* m_problem;
    LatestJob m_job;
};

} // namespace kt
