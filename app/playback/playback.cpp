#include "app/playback/playback.h"

namespace kt {

Playback::Playback(QObject* parent) : QObject(parent)
{
    m_ticker.setInterval(16);
    m_ticker.setTimerType(Qt::PreciseTimer);
    connect(&m_ticker, &QTimer::timeout, this, &Playback::tick);
    connect(m_worker.worker(), &Worker::stepped, this, &Playback::take);
    connect(m_worker.worker(), &Worker::jumped, this, &Playback::take);
    connect(m_worker.worker(), &Worker::finished, this, &Playback::onFinished);
    connect(m_worker.worker(), &Worker::refused, this, &Playback::onRefused);
}

void Playback::reset()
{
    m_hasRun = false;
    m_frame = {};
    m_trail.reset();
    m_refusal.reset();
    m_goal.reset();
    m_sentGoal.reset();
    m_isWaiting = false;
    m_toursAllowed = 1;
    m_direction = Direction::Paused;
    m_ticker.stop();
}

void Playback::clear()
{
    m_worker.cancel();
    reset();
    emit changed();
}

void Playback::load(const RunSetup& order, RunPosition position)
{
    reset();
    m_request = order.request;
    m_hasRun = true;
    m_isWaiting = true;
    m_toursAllowed = position.toursAllowed;
    RunSetup placed = order;
    if (order.path) {
        // Shown before the worker answers, so that a move by hand does not blink and the next click finds it made.
        placed.from = static_cast<MoveNumber>(std::min<StepCount>(position.step, order.path->length()));
        m_frame = frameOfPath(order.request.board, order.path, placed.from);
    } else if (position.step > 0) {
        m_goal = Goal::step(position.step);
    }
    m_worker.begin(placed);
    emit changed();
}

void Playback::play(Direction direction)
{
    if (!m_hasRun)
        return;
    const bool replays = direction == Direction::Forwards && m_frame.isAtEnd && !m_goal;
    if (replays)
        m_goal = Goal::step(0);
    m_direction = direction;
    m_stepsOwed = m_goal ? 0 : 1;
    m_sinceTick.start();
    m_ticker.start();
    tick();
    emit changed();
}

void Playback::pause()
{
    m_direction = Direction::Paused;
    m_ticker.stop();
    m_goal.reset();
    emit changed();
}

void Playback::pauseThen(QObject* context, const std::function<void()>& callback)
{
    pause();
    if (isSearch() && m_isWaiting)
        QTimer::singleShot(1, context, [this, context, callback] { pauseThen(context, callback); });
    else
        callback();
}

void Playback::step(Direction direction)
{
    // Quick key presses add up, even if the worker has not answered the last.
    const StepCount from = m_goal && !isMoving() ? m_goal->value : m_frame.tally.steps();
    seek(Goal::step(std::max<StepCount>(0, from + static_cast<int>(direction))));
}

void Playback::seek(Goal goal)
{
    if (!m_hasRun)
        return;
    m_direction = Direction::Paused;
    m_ticker.stop();
    m_goal = goal;
    sendErrand();
    emit changed();
}

void Playback::findNextTour()
{
    m_toursAllowed = std::max(m_toursAllowed, m_frame.toursFound + 1);
    seek(Goal::end());
}

void Playback::setSpeed(Speed speed)
{
    if (speed == m_speed)
        return;
    // Full speed heads for the end; a slower one must not go on doing so.
    if (m_direction != Direction::Paused && m_speed.isUnlimited())
        m_goal.reset();
    m_speed = speed;
    m_stepsOwed = std::min(m_stepsOwed, 1.0);
    emit changed();
}

void Playback::setWantsStack(bool wanted)
{
    m_wantsStack = wanted;
    if (wanted && isSearch() && !m_goal && !m_isWaiting) {
        m_goal = Goal::step(m_frame.tally.steps());
        sendErrand();
    }
}

bool Playback::isMoving() const
{
    return m_direction != Direction::Paused ||
           (m_goal && (m_goal->kind != Goal::Kind::Step ||
                       std::abs(m_goal->value - m_frame.tally.steps()) > Worker::mostSingleSteps));
}

std::shared_ptr<const Tour> Playback::path() const
{
    return m_trail ? m_trail : m_frame.wholePath;
}

Solution Playback::state() const
{
    if (m_refusal)
        return *m_refusal;
    Solution state{.tour = path(), .tally = m_frame.tally, .time = m_frame.solverTime};
    if (isSearch() ? m_frame.hasTour : state.tour && state.tour->length() == m_request.board.freeCount())
        state.outcome = Outcome::Tour;
    else if (m_frame.isExhausted && m_frame.toursFound == 0)
        state.outcome = Outcome::Impossible;
    return state;
}

void Playback::tick()
{
    // Steps that the solver could not keep up with are forgiven, not owed for ever.
    constexpr double longestDebt = 0.1;
    const double seconds = static_cast<double>(m_sinceTick.restart()) / 1000;
    m_stepsOwed =
        std::min(m_stepsOwed + seconds * m_speed.stepsPerSecond(), 1 + longestDebt * m_speed.stepsPerSecond());
    if (!m_goal && !m_isWaiting && (m_stepsOwed >= 1 || m_speed.isUnlimited())) {
        const auto steps = static_cast<StepCount>(m_stepsOwed);
        m_stepsOwed -= static_cast<double>(steps);
        if (m_speed.isUnlimited())
            m_goal = m_direction == Direction::Forwards ? Goal::end() : Goal::step(0);
        else
            m_goal = Goal::step(std::max<StepCount>(0, m_frame.tally.steps() + static_cast<int>(m_direction) * steps));
    }
    sendErrand();
}

void Playback::sendErrand()
{
    if (m_isWaiting || !m_goal)
        return;
    m_isWaiting = true;
    m_sentGoal = m_goal;
    m_worker.pursue({*m_goal, m_toursAllowed, m_wantsStack});
}

void Playback::take(RunId run, const Frame& frame)
{
    if (run != m_worker.current())
        return;
    if (!frame.wholePath) {
        if (!m_trail)
            m_trail = std::make_shared<Trail>(m_request.board.size(), m_request.start);
        else if (m_trail.use_count() > 1) // An export or a save is still reading it.
            m_trail = m_trail->clone();
        m_trail->apply(frame.edit);
    }
    m_frame = frame;
    emit changed();
}

void Playback::onFinished(RunId run, bool arrived)
{
    if (run != m_worker.current())
        return;
    m_isWaiting = false;
    if (arrived && m_goal == m_sentGoal)
        m_goal.reset();
    const bool isOver = m_direction == Direction::Forwards ? m_frame.isAtEnd : m_frame.tally.steps() == 0;
    if (isOver && !m_goal && m_direction != Direction::Paused)
        pause();
    else if (m_goal)
        sendErrand();
    else if (m_direction == Direction::Paused)
        emit changed();
}

void Playback::onRefused(RunId run, const Solution& solution)
{
    if (run != m_worker.current())
        return;
    reset();
    m_refusal = solution;
    emit changed();
}

} // namespace kt
