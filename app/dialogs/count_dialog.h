#pragma once

#include "app/support/task.h"
#include "solver/construct/request.h"

#include <QDialog>

class QComboBox;
class QLabel;

namespace kt {

/// Counts the tours of a board, beginning as soon as it opens.
class CountDialog final : public QDialog {
    Q_OBJECT

public:
    /// With `hasStart`, the request's start is offered too.
    CountDialog(Request request, bool hasStart, QWidget* parent);

private:
    void count();

    Request m_request;
    QComboBox* m_kind;
    QLabel* m_result;
    QLabel* m_problem;
    Task m_task;
};

} // namespace kt
