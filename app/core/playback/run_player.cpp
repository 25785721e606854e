#include "app/core/playback/run_player.h"

namespace kt {

RunPlayer::RunPlayer(QObject* parent) : QObject(parent)
{
    m_ticker.setInterval(16);
    m_ticker.setTimerType(Qt::PreciseTimer);
    connect(&m_ticker, &QTimer::timeout, this, &RunPlayer::tick);
    connect(m_worker.worker(), &Worker::stepped, this, &RunPlayer::takeFrame);
    connect(m_worker.worker(), &Worker::jumped, this, &RunPlayer::takeFrame);
    connect(m_worker.worker(), &Worker::finished, this, &RunPlayer::onFinished);
    connect(m_worker.worker(), &Worker::refused, this, &RunPlayer::onRefused);
    connect(m_worker.worker(), &Worker::ranOutOfMemory, this, &RunPlayer::onOutOfMemory);
    connect(m_worker.worker(), &Worker::metBadScore, this, &RunPlayer::onBadScore);
}

void RunPlayer::reset()
{
    m_hasRun = false;
    m_isConstructed = false;
    m_frame = {};
    m_trails = {};
    m_refusal.reset();
    m_ranOutOfMemory = false;
    m_badScore.reset();
    m_goal.reset();
    m_sent.reset();
    m_isWaiting = false;
    m_restoringTo.reset();
    m_restoresSlowly = false;
    m_toursAllowed = 1;
    m_extras.openBranches.clear();
    m_extras.closeUp.reset();
    m_direction = Direction::Paused;
    m_ticker.stop();
}

void RunPlayer::endRun()
{
    m_worker.cancel();
    emit frameChanged();
    emit stateChanged();
    emit caughtUp();
}

void RunPlayer::clear(const Request& request)
{
    reset();
    m_request = request;
    endRun();
}

void RunPlayer::load(const RunSetup& setup, RunPosition position)
{
    reset();
    m_request = setup.request;
    m_hasRun = true;
    m_isConstructed = !setup.path && !m_request.searchRules();
    m_isWaiting = true;
    m_toursAllowed = position.toursAllowed;
    RunSetup placed = setup;
    if (setup.path) {
        // Shown before the worker answers, so that a move by hand does not blink and the next click finds it made.
        placed.from = static_cast<MoveNumber>(std::min<StepCount>(position.step, setup.path->length()));
        m_frame = frameOfPath(board(), setup.path, placed.from);
    } else if (position.step > 0) {
        m_restoringTo = position.step;
        m_goal = Goal::step(position.step);
    }
    m_worker.begin(placed);
    emit frameChanged();
    emit stateChanged();
}

void RunPlayer::play(Direction direction)
{
    m_stop.reset();
    startPlaying(direction);
}

void RunPlayer::playUpTo(StepCount step)
{
    m_stop = step;
    startPlaying(Direction::Forwards);
}

void RunPlayer::startPlaying(Direction direction)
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
    emit stateChanged();
}

void RunPlayer::pause()
{
    m_restoringTo.reset();
    hold();
}

void RunPlayer::hold()
{
    m_direction = Direction::Paused;
    m_ticker.stop();
    if (!m_restoringTo)
        m_goal.reset();
    emit stateChanged();
}

void RunPlayer::holdThen(QObject* context, const std::function<void()>& callback)
{
    hold();
    if (isSearch() && m_isWaiting)
        connect(this, &RunPlayer::caughtUp, context, callback, Qt::SingleShotConnection);
    else
        callback();
}

void RunPlayer::step(Direction direction)
{
    // Quick key presses add up, even if the worker has not answered the last.
    const StepCount from = m_goal && !isMoving() ? m_goal->value : position().step;
    seek(Goal::step(std::max<StepCount>(0, from + static_cast<int>(direction))));
}

void RunPlayer::seek(Goal goal)
{
    if (!m_hasRun)
        return;
    m_direction = Direction::Paused;
    m_ticker.stop();
    m_restoringTo.reset();
    m_goal = goal;
    sendSeek();
    emit stateChanged();
}

void RunPlayer::findNextTour()
{
    m_toursAllowed = std::max(m_toursAllowed, m_frame.toursFound + 1);
    seek(Goal::end());
}

void RunPlayer::setSpeed(Speed speed)
{
    if (speed == m_speed)
        return;
    // Full speed heads for the end; a slower one must not go on doing so.
    if (m_direction != Direction::Paused && m_speed.isUnlimited() && !m_restoringTo)
        m_goal.reset();
    m_speed = speed;
    m_stepsOwed = std::min(m_stepsOwed, 1.0);
    emit stateChanged();
}

void RunPlayer::setExtras(const FrameExtras& extras)
{
    m_extras = extras;
    askForMissingExtras();
}

void RunPlayer::askForMissingExtras()
{
    if (isSearch() && !m_goal && !m_isWaiting && m_extras != (m_sent ? m_sent->extras : FrameExtras())) {
        m_goal = Goal::step(m_frame.clock());
        sendSeek();
    }
}

std::optional<double> RunPlayer::restoringProgress() const
{
    if (!m_restoringTo || !m_restoresSlowly)
        return std::nullopt;
    return static_cast<double>(m_frame.clock()) / static_cast<double>(*m_restoringTo);
}

bool RunPlayer::isMoving() const
{
    return m_direction != Direction::Paused ||
           (m_goal &&
            (m_goal->kind != Goal::Kind::Step || std::abs(m_goal->value - m_frame.clock()) > Worker::mostSingleSteps));
}

std::shared_ptr<const Tour> RunPlayer::path(Lane lane) const
{
    const auto& trail = m_trails[static_cast<int>(lane)];
    return trail ? trail : frame(lane).wholePath;
}

std::optional<Square> RunPlayer::knight(Lane lane) const
{
    return length(lane) > 0 ? std::optional(path(lane)->squareAt(length(lane))) : std::nullopt;
}

std::optional<RunRecord> RunPlayer::record() const
{
    if (m_refusal)
        return RunRecord{position(), *m_refusal};
    if (position().step != m_frame.clock())
        return std::nullopt;
    RunRecord record{position(), {GaveUp(), m_frame.tally, m_frame.solverTime, m_frame.solutions}, path()};
    if (isSearch() ? m_frame.hasTour : record.path && record.path->length() == board().freeCount())
        record.result.solution = Found{record.path};
    else if (m_frame.isExhausted && m_frame.toursFound == 0)
        record.result.solution = Impossible{Impossible::Cause::TriedEverything};
    return record;
}

void RunPlayer::tick()
{
    // If the solver cannot keep up, at most this many seconds' worth of steps are made up later.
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
            m_goal = Goal::step(std::max<StepCount>(0, m_frame.clock() + static_cast<int>(m_direction) * steps));
        m_goal->value = std::min(m_goal->value, m_stop.value_or(m_goal->value));
    }
    sendSeek();
}

void RunPlayer::sendSeek()
{
    if (m_isWaiting || !m_goal)
        return;
    m_isWaiting = true;
    m_sent = {*m_goal, m_toursAllowed, m_extras};
    m_worker.pursue(*m_sent);
}

void RunPlayer::extendTrail(Lane lane, const Frame& frame)
{
    auto& trail = m_trails[static_cast<int>(lane)];
    if (!trail) {
        m_request.puzzle = m_request.puzzle.startingAt(frame.start);
        trail = std::make_shared<Trail>(board().size(), frame.start);
    } else if (trail.use_count() > 1) { // An export or a save is still reading it.
        trail = trail->clone();
    }
    trail->apply(frame.edit);
}

void RunPlayer::takeFrame(RunId run, const Frame& frame)
{
    if (run != m_worker.current())
        return;
    try {
        if (!frame.wholePath)
            extendTrail(Lane::First, frame);
        if (frame.rival)
            extendTrail(Lane::Rival, *frame.rival);
        m_frame = frame;
    } catch (const std::bad_alloc&) {
        onOutOfMemory(run);
        return;
    }
    emit frameChanged();
}

void RunPlayer::onFinished(RunId run, bool arrived)
{
    if (run != m_worker.current())
        return;
    m_isWaiting = false;
    m_restoresSlowly = !arrived;
    if (arrived && m_sent && m_goal == m_sent->goal) {
        m_goal.reset();
        m_restoringTo.reset();
    }
    if (m_goal) {
        sendSeek();
        return;
    }
    const bool isOver =
        m_direction == Direction::Forwards ? m_frame.isAtEnd || m_frame.clock() == m_stop : m_frame.clock() == 0;
    if (isOver || m_direction == Direction::Paused)
        pause();
    emit caughtUp();
    // A view may have asked for more while this answer was on its way.
    askForMissingExtras();
}

void RunPlayer::onRefused(RunId run, const SolveResult& result)
{
    if (run != m_worker.current())
        return;
    reset();
    m_refusal = result;
    endRun();
}

/// The position is kept, so that saving now does not lose it.
void RunPlayer::abandonRun()
{
    const RunPosition reached = position();
    reset();
    m_restoringTo = reached.step;
    m_toursAllowed = reached.toursAllowed;
}

void RunPlayer::onOutOfMemory(RunId run)
{
    if (run != m_worker.current())
        return;
    abandonRun();
    m_ranOutOfMemory = true;
    endRun();
}

void RunPlayer::onBadScore(RunId run, Square square)
{
    if (run != m_worker.current())
        return;
    abandonRun();
    m_badScore = square;
    endRun();
}

} // namespace kt
