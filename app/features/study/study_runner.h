#pragma once

#include "app/core/io/latest_job.h"
#include "app/features/study/study_plan.h"

namespace kt {

/// Runs a study (a comparison of strategies) in the background, one board size at a time. Closing it keeps the results.
class StudyRunner final : public QObject {
    Q_OBJECT

public:
    /// The runner does nothing until open() is called.
    explicit StudyRunner(StudyPlan plan = {}, QObject* parent = nullptr);

    bool isOpen() const { return m_isOpen; }
    void open(const Request& request);
    void close();

    const StudyPlan& plan() const { return m_plan; }
    /// Replaces the plan (the strategies, board sizes and limits) and runs it. Known results are reused.
    void editPlan(const StudyPlan& plan);
    void cancel();
    void resume();

    /// Returns one comparison for each board size that has finished so far, in the order of the plan.
    const Study& results() const { return m_results; }
    bool isRunning() const { return m_job.isRunning(); }
    bool isComplete() const { return m_results.size() == m_plan.sizes.size() || m_plan.included().empty(); }
    /// Returns the error message if the study could not be run, or else an empty string.
    QString failure() const { return m_failure; }

signals:
    void openChanged();
    void planChanged();
    /// Emitted when the user has changed the strategies, board sizes or limits with the study panel's own controls.
    void planEdited();
    /// Emitted when there are new results, and when the study starts or stops running.
    void changed();
    void progressed(double fraction);

private:
    void setPlan(const StudyPlan& plan);
    const StrategyResult* knownResult(const CompareRequest& request, const Strategy& strategy) const;
    void append(const CompareRequest& request);

    bool m_isOpen = false;
    StudyPlan m_plan;
    Study m_results;
    /// A cache of results for the current board sizes and limits. It also keeps strategies that the user has excluded.
    Study m_known;
    QString m_failure;
    LatestJob m_job;
};

} // namespace kt
