#pragma once

#include "app/core/io/latest_job.h"
#include "solver/count/count.h"
#include "solver/count/estimate.h"

#include <QDialog>

class QComboBox;
class QDialogButtonBox;
class QLabel;
class QTextEdit;

namespace kt {

/// Counts the tours of a board, beginning as soon as it opens, or estimates them where it cannot.
class CountDialog final : public QDialog {
    Q_OBJECT

public:
    /// With `hasStart`, the puzzle's start is offered too.
    CountDialog(Puzzle puzzle, bool hasStart, QWidget* parent);

signals:
    void startsCounted(const std::vector<kt::StartCount>& counts);

private:
    /// In the order of the combo box.
    enum class Kind : std::uint8_t { AllOpen, Closed, OpenFromStart };

    QPushButton* addButton(const char* name, const QString& text, void (CountDialog::*command)());
    CountRequest request() const;
    void count();
    void countStarts();
    void estimate();
    void refine(const std::shared_ptr<TourEstimator>& estimator, Stopwatch sinceStart);
    void showResult(const QString& result, const QString& remark = {});
    void copy();
    void refreshButtons();

    Puzzle m_puzzle;
    QComboBox* m_kind;
    QTextEdit* m_result;
    QLabel* m_remark;
    QDialogButtonBox* m_buttons;
    QPushButton* m_copy;
    QPushButton* m_estimate;
    QPushButton* m_onBoard;
    bool m_isEstimating = false;
    LatestJob m_job;
};

} // namespace kt
