#pragma once

#include "app/features/lessons/scene.h"
#include "solver/worker/run.h"

namespace kt {

/// Runs the search of one part on the calling thread, to check or draw its stops. It throws Failure or Cancelled.
class PartRun {
    Q_DECLARE_TR_FUNCTIONS(PartRun)

public:
    PartRun(const LessonPart& part, Monitor monitor);

    StepCount step() const { return m_run->steps(); }
    void goTo(StepCount step);
    Scene sceneAt(StepCount step, const StopDisplay& display);
    /// Returns the scene of a stop as it is first shown, so a question has its answer hidden.
    Scene sceneOf(const LessonStop& stop);

private:
    Request m_request;
    Monitor m_monitor;
    std::unique_ptr<Run> m_run;
    std::shared_ptr<Trail> m_trail;
    std::optional<ExplainResult> m_forecast;
};

/// Calls `visit` for each stop in turn, with the run of its part, and reports progress. If a run fails, this throws a
/// Failure that names the part and the stop.
void playThrough(const Lesson& lesson, const Monitor& monitor, const std::function<void(LessonPlace, PartRun&)>& visit);

} // namespace kt
