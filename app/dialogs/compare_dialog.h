#pragma once

#include "app/playback/workbench.h"
#include "solver/analysis/compare.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QSpinBox;
class QStandardItemModel;
class QTableView;
class QVBoxLayout;

namespace kt {

/// Runs heuristics from every start of the session's board, and shows them side by side. A chosen run plays in the
/// window.
class CompareDialog final : public QDialog {
    Q_OBJECT

public:
    CompareDialog(Workbench& bench, QWidget* parent);

    /// Shows the dialog, and runs the comparison unless it has one of the session's present board and settings.
    void present();
    /// As CSV or PNG, by the name's extension.
    void exportTo(const QString& path);

private:
    CompareRequest currentRequest() const;
    void startComparing();
    QLayout* makeChoices();
    QLayout* makeButtons();
    void showResults(std::shared_ptr<const Comparison> comparison);
    void showBoards();
    void showTable();
    void askWhereToExport(const QString& extension);

    Workbench& m_bench;
    std::vector<std::pair<Heuristic, QCheckBox*>> m_choices;
    QSpinBox* m_stepLimit;
    QLabel* m_caption;
    QVBoxLayout* m_boardsPlace;
    QWidget* m_boards = nullptr;
    QTableView* m_table;
    QStandardItemModel* m_rows;
    QList<QPushButton*> m_exportButtons;
    std::shared_ptr<const Comparison> m_comparison;
    Task m_task;
};

} // namespace kt
