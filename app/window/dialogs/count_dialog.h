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

/// A dialog that starts counting a board's tours as soon as it opens. It offers an estimate if the board is too large.
class CountDialog final : public QDialog {
    Q_OBJECT

public:
    /// If `hasStart` is true, the dialog also offers to count only the tours from the puzzle's start square.
    CountDialog(Puzzle puzzle, bool hasStart, QWidget* parent);

signals:
    void startsCounted(const std::vector<kt::StartCount>& counts);

private:
    /// The kinds of tour that can be counted, in the same order as the items of the combo box.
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
