#pragma once

#include "app/jobs/latest_job.h"
#include "app/jobs/write_queue.h"
#include "app/settings/settings.h"
#include "solver/analysis/compare.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QSpinBox;
class QStandardItemModel;
class QTableView;
class QVBoxLayout;

namespace kt {

/// Runs heuristics from every start of a board, and shows them side by side.
class CompareDialog final : public QDialog {
    Q_OBJECT

public:
    CompareDialog(Settings& settings, WriteQueue& writes, QWidget* parent);

    /// Shows the dialog, and runs the comparison unless it has one of this board and these settings.
    void present(const Request& request);
    /// As CSV or PNG, by the name's extension.
    void exportTo(const QString& path);

signals:
    void trialChosen(const kt::Request& request);

private:
    CompareRequest currentRequest() const;
    void startComparing();
    QLayout* makeChoices();
    QLayout* makeButtons();
    void showResults(std::shared_ptr<const Comparison> comparison);
    void showBoards();
    void showTable();
    void askWhereToExport(const QString& extension);

    Settings& m_settings;
    WriteQueue& m_writes;
    Request m_request;
    std::vector<std::pair<Method, QCheckBox*>> m_choices;
    QSpinBox* m_stepLimit;
    QLabel* m_caption;
    QVBoxLayout* m_boardsPlace;
    QWidget* m_boards = nullptr;
    QTableView* m_table;
    QStandardItemModel* m_rows;
    QList<QPushButton*> m_exportButtons;
    std::shared_ptr<const Comparison> m_comparison;
    LatestJob m_job;
};

} // namespace kt
