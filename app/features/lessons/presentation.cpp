#include "app/features/lessons/presentation.h"

#include "app/core/io/failure.h"
#include "app/core/wording/cost_text.h"
#include "app/core/wording/outcomes.h"

namespace kt {

namespace {

/// Returns the speed at which to play the `steps` between two slides. It is slow enough to follow if there are few
/// steps, and otherwise aims to arrive within `maxTravel` seconds, so that the students do not have to wait.
Speed speedToTravel(StepCount steps)
{
    constexpr double maxTravel = 4;
    Speed speed(3);
    while (maxTravel * speed.stepsPerSecond() < static_cast<double>(steps) && speed.notch() + 1 < Speed::fastestNotch)
        speed = Speed(speed.notch() + 1);
    return speed;
}

} // namespace

Presentation::Presentation(Lesson lesson, const Settings& settings, QObject* parent)
    : QObject(parent), m_lesson(std::move(lesson)), m_slides(slidesOf(m_lesson)), m_settings(settings)
{
    m_forecast.setWanted(true);
    m_animator.setReducedMotion(settings.reducedMotion.get());
    connect(&m_player, &RunPlayer::changed, this, &Presentation::changed);
    connect(&m_forecast, &SearchForecast::changed, this, &Presentation::changed);
    connect(&m_whatIfs, &WhatIfEditor::changed, this, &Presentation::changed);
    connect(&m_stepper, &LineStepper::changed, this, &Presentation::changed);
    connect(&m_animator, &BoardAnimator::ticked, this, &Presentation::changed);
    connect(&m_player, &RunPlayer::caughtUp, this, &Presentation::arriveIfThere, Qt::QueuedConnection);
    connect(&m_document, &TourDocument::runChanged, this, [this] { m_loadedPart.reset(); });
    connect(&m_editor, &BoardEditor::started, this, [this] {
        m_player.setSpeed(m_settings.speedFor(m_player.board().size()));
        m_player.play();
    });
}

Scene Presentation::scene() const
{
    Scene scene{m_player.request(), m_player.frame(), m_player.path(), m_forecast.explanation(), stop().display};
    scene.hidesAnswer = stop().isQuestion() && !slide().showsAnswer;
    scene.isFollowable = m_player.isFollowable();
    scene.animator = &m_animator;
    if (m_phase != Phase::AtStop)
        scene.display.line = m_stepper.index();
    return scene;
}

QString Presentation::detourNote() const
{
    if (m_loadedPart)
        return {};
    if (const SolveResult* refusal = m_player.refusal())
        return Outcomes::of(m_player.request(), refusal->solution);
    if (m_player.failure())
        return messageOf(m_player.failure());
    if (!m_player.request().whatIfs.empty())
        return m_whatIfs.comparison();
    return m_forecast.explanation() && !m_player.isWalk() ? CostText::summary(*m_forecast.explanation()) : QString();
}

void Presentation::enter(Phase phase)
{
    m_phase = phase;
    if (!showsSlide())
        m_player.pause();
    emit changed();
}

void Presentation::show(std::size_t index)
{
    m_slide = index;
    if (m_loadedPart == slide().place.part) {
        m_player.seek(Goal::step(stop().step));
    } else {
        const LessonPart& part = m_lesson.parts[slide().place.part];
        m_document.execute<ReplaceDocument>(ReplaceDocument::Source::Example, part.documentState(),
                                            RunPosition{stop().step});
        m_loadedPart = slide().place.part;
    }
    m_player.setExtras(extrasFor(stop().display));
    m_stepper.setForm(stop().display.form);
    m_stepper.setIndex({});
    enter(Phase::AtStop);
}

void Presentation::next()
{
    if (m_phase == Phase::Contents || m_phase == Phase::Detour)
        show(m_slide);
    else if (m_slide + 1 == m_slides.size())
        enter(Phase::End);
    else if (m_phase == Phase::AtStop)
        travel();
    else
        show(m_slide + 1);
}

void Presentation::previous()
{
    if (m_phase == Phase::Contents)
        return;
    if (m_phase != Phase::AtStop)
        show(m_slide);
    else if (m_slide == 0)
        enter(Phase::Contents);
    else
        show(m_slide - 1);
}

void Presentation::showContents()
{
    m_slide = m_phase == Phase::End ? 0 : m_slide;
    enter(Phase::Contents);
}

void Presentation::goTo(LessonPlace place)
{
    place.stop = place.stop.value_or(0);
    show(std::ranges::find(m_slides, place, &Slide::place) - m_slides.begin());
}

/// Goes to the next slide. The steps in between are played if that slide shows a later step of the same search.
void Presentation::travel()
{
    const LessonPlace place = m_slides[m_slide + 1].place;
    const StepCount steps = m_lesson.stopAt(place).step - stop().step;
    if (place.part != m_loadedPart || steps <= 1 || !m_player.isSettled() || m_settings.reducedMotion.get()) {
        show(m_slide + 1);
        return;
    }
    m_player.setSpeed(speedToTravel(steps));
    m_player.playUpTo(m_lesson.stopAt(place).step);
    enter(Phase::Travelling);
}

void Presentation::arriveIfThere()
{
    if (m_phase == Phase::Travelling && !m_player.isMoving())
        show(m_slide + 1);
}

void Presentation::beginDetour()
{
    if (m_phase == Phase::AtStop)
        m_stepper.setIndex(stop().display.line);
    if (m_phase == Phase::Travelling)
        m_player.pause();
    enter(Phase::Detour);
}

void Presentation::step(RunPlayer::Direction direction)
{
    if (!showsSlide())
        return;
    beginDetour();
    m_player.step(direction);
}

void Presentation::stepByLine(RunPlayer::Direction direction)
{
    if (!showsSlide() || !stop().display.shows(StopDisplay::Item::Code))
        return;
    beginDetour();
    m_stepper.step(direction);
}

void Presentation::activate(Square square)
{
    if (!m_player.board().isFree(square))
        return;
    beginDetour();
    if (stop().display.shows(StopDisplay::Item::Scores) && m_whatIfs.canTry(square))
        m_whatIfs.tryNext(square);
    else
        m_editor.startAt(square);
}

void Presentation::togglePlaying()
{
    m_player.setSpeed(m_settings.speedFor(m_player.board().size()));
    m_player.isMoving() ? m_player.pause() : m_player.play();
}

void Presentation::toggle(const TreeNode& branch)
{
    beginDetour();
    m_player.setBranchOpen(branch, branch.kind == TreeNode::Kind::Closed);
}

} // namespace kt
