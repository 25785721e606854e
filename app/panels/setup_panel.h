#pragma once

#include "app/panels/actions.h"
#include "app/playback/workbench.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;
class QToolButton;

namespace kt {

/// The board's size and how to search it. Rarely used settings fold away.
class SetupPanel final : public QWidget {
    Q_OBJECT

public:
    SetupPanel(Workbench& bench, const Actions& actions);

private:
    void addSize(QFormLayout& form);
    void addHeuristic(QFormLayout& form);
    QWidget* makeMoreOptions();
    void applyStrategy();
    void refresh();

    Workbench& m_bench;
    QSpinBox* m_rows;
    QSpinBox* m_columns;
    QComboBox* m_heuristic;
    QLabel* m_summary;
    QCheckBox* m_closed;
    QToolButton* m_fold;
    QCheckBox* m_prune;
    QCheckBox* m_startPaused;
    QLineEdit* m_moveOrder;
    QLineEdit* m_seed;
    QWidget* m_more;
};

} // namespace kt
