#pragma once

#include "app/features/study/study_plan.h"

#include <QTableView>

class QStandardItemModel;

namespace kt {

/// A table with a row for each strategy being compared. A row shows its results and a check box to include it.
class StudyTable final : public QTableView {
    Q_OBJECT

public:
    StudyTable();

    /// Fills the table. `results` has an element for each included strategy, or is empty if they have not been run.
    void showRows(const StudyPlan& plan, std::span<const StrategyResult> results);
    /// Returns the headings, and then the rows that have results, in the order in which they are shown.
    std::vector<QStringList> cells() const;
    QSize sizeHint() const override;

signals:
    /// Emitted when the user ticks or unticks a strategy. `entry` is an index into the plan's entries.
    void toggled(std::size_t entry, bool isIncluded);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitToContents();

    QStandardItemModel* m_rows;
};

} // namespace kt
