#pragma once

#include "app/core/io/latest_job.h"
#include "app/features/study/study_plan.h"

namespace kt {

/// Carries out a study, size by size, and keeps its results while its panel comes and goes.
class StudyRunner final : public QObject {
    Q_OBJECT

public:
    /// It runs nothing until it is opened.
    explicit StudyRunner(StudyPlan plan = {}, QObject* parent = nullptr);

    bool isOpen() const { return m_isOpen; }
    void open(const Request& request);
    void close();

    const StudyPlan& plan() const { return m_plan; }
    /// Runs what the last plan had not already run.
    void editPlan(const StudyPlan& plan);
    void cancel();
    void resume();

    /// The first of the plan's sizes, as far as it has come.
    const Study& results() const { return m_results; }
    bool isRunning() const { return m_job.isRunning(); }
    bool isComplete() const { return m_results.size() == m_plan.sizes.size() || m_plan.included().empty(); }
    /// Why it stopped, if a run failed.
    QString failure() const { return m_failure; }

signals:
    void openChanged();
    void planChanged();
    /// The user has changed the plan in the study's own controls.
    void planEdited();
    /// The results are new, or it has started or stopped.
    void changed();
    void progressed(double fraction);

private:
    void setPlan(const StudyPlan& plan);
    const StrategyResult* knownResult(const CompareRequest& request, const Strategy& strategy) const;
    void append(const CompareRequest& request);

    bool m_isOpen = false;
    StudyPlan m_plan;
    Study m_results;
    /// What has been run on the plan's boards, including strategies that have been left out since.
    Study m_known;
    QString m_failure;
    LatestJob m_job;
};

} // namespace kt
