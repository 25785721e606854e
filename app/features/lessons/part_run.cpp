#include "app/features/lessons/part_run.h"

#include "app/core/io/failure.h"
#include "app/core/playback/search_forecast.h"
#include "app/core/wording/outcomes.h"
#include "app/core/wording/words.h"

namespace kt {

PartRun::PartRun(const LessonPart& part, Monitor monitor) : m_request(part.request), m_monitor(std::move(monitor))
{
    m_request.limits = windowLimits;
    const Approach chosen = chooseApproach(m_request, part.proofs(), m_monitor);
    if (m_monitor.shouldStop())
        throw Cancelled();
    if (const auto* planned = std::get_if<PlannedSearch>(&chosen)) {
        m_request.puzzle = planned->puzzle;
        m_run = searchRun(planned->puzzle, planned->rules);
        m_trail = std::make_shared<Trail>(planned->puzzle.board.size(), planned->puzzle.start.value());
    } else if (const auto& result = std::get<SolveResult>(chosen); result.tour()) {
        m_request.puzzle.start = result.tour()->squareAt(1);
        m_run = pathRun(m_request.puzzle.board, result.tour(), 0);
    } else {
        throw Failure(Outcomes::of(m_request, result.solution));
    }
}

void PartRun::goTo(StepCount step)
{
    do {
        if (m_monitor.shouldStop())
            throw Cancelled();
    } while (!m_run->moveTowards({Goal::step(step)}));
    if (m_run->steps() != step) {
        throw Failure(tr("Step %1 is past the end of the search, which has %2.")
                          .arg(Words::number(step), Words::steps(m_run->steps())));
    }
}

Scene PartRun::sceneAt(StepCount step, const StopDisplay& display)
{
    goTo(step);
    Scene scene{.request = m_request, .frame = m_run->takeFrame(extrasFor(display)), .display = display};
    scene.path = m_trail ? m_trail : scene.frame.wholePath;
    if (m_trail)
        m_trail->apply(scene.frame.edit);
    if (m_trail && display.shows(StopDisplay::Item::Mistake)) {
        if (!m_forecast)
            m_forecast = SearchForecast::compute(m_request, m_monitor);
        scene.forecast = std::get_if<Explanation>(&*m_forecast);
    }
    return scene;
}

Scene PartRun::sceneOf(const LessonStop& stop)
{
    Scene scene = sceneAt(stop.step, stop.display);
    scene.hidesAnswer = stop.isQuestion();
    return scene;
}

void playThrough(const Lesson& lesson, const Monitor& monitor, const std::function<void(LessonPlace, PartRun&)>& visit)
{
    const std::vector<LessonPlace> places = lesson.stops();
    std::optional<PartRun> run;
    double visited = 0;
    for (const LessonPlace place : places) {
        try {
            if (place.stop == 0)
                run.emplace(lesson.parts[place.part], Monitor{monitor.shouldStop});
            visit(place, *run);
        } catch (const Failure& failure) {
            lesson.refuseAt(place, failure.message());
        } catch (const BadScore&) {
            lesson.refuseAt(place, messageOf(std::current_exception()));
        }
        monitor.report(++visited / static_cast<double>(places.size()));
    }
}

} // namespace kt
