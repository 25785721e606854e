#pragma once

#include "app/features/lessons/scene.h"
#include "solver/worker/run.h"

namespace kt {

/// Runs one part of a lesson on the calling thread, for checking it and for pictures. It throws Failure or Cancelled.
class PartRun {
    Q_DECLARE_TR_FUNCTIONS(PartRun)

public:
    PartRun(const LessonPart& part, Monitor monitor);

    StepCount step() const { return m_run->steps(); }
    void goTo(StepCount step);
    Scene sceneAt(StepCount step, const StopDisplay& display);
    /// As it is first shown: a question does not yet have its answer.
    Scene sceneOf(const LessonStop& stop);

private:
    Request m_request;
    Monitor m_monitor;
    std::unique_ptr<Run> m_run;
    std::shared_ptr<Trail> m_trail;
    std::optional<ExplainResult> m_forecast;
};

/// Calls `visit` for each stop in turn, with the run of its part, and reports progress. A run that fails is reported
/// with the names of the part and the stop.
void playThrough(const Lesson& lesson, const Monitor& monitor, const std::function<void(LessonPlace, PartRun&)>& visit);

} // namespace kt
