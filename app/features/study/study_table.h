#pragma once

#include "app/features/study/study_plan.h"

#include <QTableView>

class QStandardItemModel;

namespace kt {

/// A row for each strategy of a study, with a box that includes it and its figures on one size, or on all.
class StudyTable final : public QTableView {
    Q_OBJECT

public:
    StudyTable();

    /// There are no `results` until they have been run.
    void showRows(const StudyPlan& plan, std::span<const StrategyResult> results);
    /// Returns the headings, and then the rows that have figures, in the order in which they are shown.
    std::vector<QStringList> cells() const;
    QSize sizeHint() const override;

signals:
    /// `entry` is its place in the plan.
    void toggled(std::size_t entry, bool isIncluded);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitToContents();

    QStandardItemModel* m_rows;
};

} // namespace kt
