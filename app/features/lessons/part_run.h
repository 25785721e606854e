#pragma once

#include "app/features/lessons/scene.h"
#include "solver/worker/run.h"

namespace kt {

/// Runs the search of one part of a lesson on the calling thread, to check or draw it. It throws Failure or Cancelled.
class PartRun {
    Q_DECLARE_TR_FUNCTIONS(PartRun)

public:
    PartRun(const LessonPart& part, Monitor monitor);

    StepCount step() const { return m_run->steps(); }
    void goTo(StepCount step);
    Scene sceneAt(StepCount step, const StopDisplay& display);
    /// Runs the search to the step of `stop`, and returns what to draw there. The answer to a question is hidden.
    Scene sceneOf(const LessonStop& stop);

private:
    Request m_request;
    Monitor m_monitor;
    std::unique_ptr<Run> m_run;
    std::shared_ptr<Trail> m_trail;
    std::optional<ExplainResult> m_forecast;
};

/// Calls `visit` for each stop (a step that the teacher explains), with the search that the stop belongs to, and
/// reports progress. If a search cannot be run, this throws a Failure that names the place in the lesson.
void playThrough(const Lesson& lesson, const Monitor& monitor, const std::function<void(LessonPlace, PartRun&)>& visit);

} // namespace kt
