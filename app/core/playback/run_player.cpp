#include "app/core/playback/run_player.h"

#include "app/core/document/request_check.h"

namespace kt {

RunPlayer::RunPlayer(TourDocument& document, QObject* parent) : QObject(parent), m_document(document)
{
    m_ticker.setInterval(16);
    m_ticker.setTimerType(Qt::PreciseTimer);
    connect(&m_ticker, &QTimer::timeout, this, &RunPlayer::tick);
    connect(m_worker.worker(), &Worker::stepped, this, &RunPlayer::onFrame);
    connect(m_worker.worker(), &Worker::jumped, this, &RunPlayer::onFrame);
    connect(m_worker.worker(), &Worker::finished, this, &RunPlayer::onFinished);
    connect(m_worker.worker(), &Worker::refused, this, &RunPlayer::onRefused);
    connect(m_worker.worker(), &Worker::failed, this, &RunPlayer::onFailed);
    connect(&document, &TourDocument::runChanged, this, &RunPlayer::load);
    connect(&document, &TourDocument::changed, this, &RunPlayer::changed);
    load(document.position());
    document.setPositionSource([this] { return position(); });
}

void RunPlayer::load(RunPosition position)
{
    m_state = Idle();
    const auto* solving = std::get_if<Solving>(&m_document.state().content);
    RunSetup setup{request(), solving ? solving->proofs : Proofs::Thorough, m_document.state().path()};
    if (solving && solving->tour)
        setup.path = solving->tour;
    setup.log = m_document.state().log();
    if (!setup.path && !setup.log && (!solving || problemWith(setup.request))) {
        enter(Idle());
        return;
    }
    Running run;
    run.toursAllowed = position.toursAllowed;
    run.isLog = setup.log != nullptr;
    if (setup.path) {
        // The path is shown before the worker answers, so a move by hand does not flicker and the next click sees it.
        setup.from = static_cast<MoveNumber>(std::min<StepCount>(position.step, setup.path->length()));
        run.frame = frameOfPath(board(), setup.path, setup.from);
    } else if (position.step > 0) {
        run.restoring = {position.step, false};
        run.goal = Goal::step(position.step);
    }
    m_worker.begin(setup);
    enter(std::move(run));
}

void RunPlayer::enter(State state)
{
    m_state = std::move(state);
    m_extras.openBranches.clear();
    m_extras.closeUp.reset();
    m_ticker.stop();
    if (!hasRun())
        m_worker.cancel();
    emit runReplaced();
    emit changed();
    if (!hasRun())
        emit caughtUp();
}

void RunPlayer::startPlaying(Direction direction, std::optional<StepCount> stop)
{
    if (!hasRun())
        return;
    Running& run = running();
    const bool replays = direction == Direction::Forwards && run.frame.isAtEnd && !run.goal;
    if (replays)
        run.goal = Goal::step(0);
    run.playing = {direction, stop, run.goal ? 0.0 : 1.0};
    m_sinceTick.start();
    m_ticker.start();
    tick();
    emit changed();
}

void RunPlayer::pause()
{
    if (hasRun())
        running().restoring.reset();
    hold();
}

void RunPlayer::hold()
{
    if (!hasRun())
        return;
    m_ticker.stop();
    running().playing.reset();
    if (!running().restoring)
        running().goal.reset();
    emit changed();
}

void RunPlayer::holdThen(QObject* context, const std::function<void()>& callback)
{
    hold();
    if (hasTrail() && running().isWaiting)
        connect(this, &RunPlayer::caughtUp, context, callback, Qt::SingleShotConnection);
    else
        callback();
}

void RunPlayer::step(Direction direction)
{
    // Count from the step that was last asked for, so that quick key presses add up before the worker has answered.
    const StepCount from = hasRun() && running().goal && !isMoving() ? running().goal->value : position().step;
    seek(Goal::step(std::max<StepCount>(0, from + static_cast<int>(direction))));
}

void RunPlayer::seek(Goal goal)
{
    if (!hasRun())
        return;
    m_ticker.stop();
    running().playing.reset();
    running().restoring.reset();
    running().goal = goal;
    sendSeek();
    emit changed();
}

void RunPlayer::findNextTour()
{
    if (hasRun())
        running().toursAllowed = std::max(running().toursAllowed, frame().toursFound + 1);
    seek(Goal::end());
}

void RunPlayer::setSpeed(Speed speed)
{
    if (speed == m_speed)
        return;
    if (direction() != Direction::Paused) {
        Running& run = running();
        // At unlimited speed the worker is told to go to the very end. A slower speed must cancel that goal.
        if (m_speed.isUnlimited() && !run.restoring)
            run.goal.reset();
        run.playing->stepsDue = std::clamp(run.playing->stepsDue, 0.0, 1.0);
    }
    m_speed = speed;
    emit changed();
}

void RunPlayer::setExtras(const FrameExtras& extras)
{
    m_extras = extras;
    askForMissingExtras();
}

void RunPlayer::setBranchOpen(const TreeNode& branch, bool open)
{
    if (!branch.hasChildren())
        return;
    std::set<StepCount>& arrivals = m_extras.openBranches;
    const StepCount leaving = branch.arrival + 2 * static_cast<StepCount>(branch.cost.backtracks);
    arrivals.erase(arrivals.lower_bound(branch.arrival), arrivals.lower_bound(leaving));
    if (open)
        arrivals.insert(branch.arrival);
    askForMissingExtras();
}

void RunPlayer::askForMissingExtras()
{
    if (!hasTrail())
        return;
    Running& run = running();
    if (!run.goal && !run.isWaiting && m_extras != (run.sent ? run.sent->extras : FrameExtras())) {
        run.goal = Goal::step(run.frame.clock());
        sendSeek();
    }
}

Request RunPlayer::request() const
{
    Request request = m_document.state().runRequest();
    request.limits = windowLimits;
    if (isSearch())
        request.puzzle.start = frame().start;
    return request;
}

bool RunPlayer::isConstructed() const
{
    return hasRun() && m_document.state().holds<Solving>() &&
           std::holds_alternative<Constructing>(m_document.request().strategy.method);
}

std::optional<double> RunPlayer::restoringProgress() const
{
    if (!hasRun() || !running().restoring || !running().restoring->isSlow)
        return std::nullopt;
    return static_cast<double>(frame().clock()) / static_cast<double>(running().restoring->step);
}

bool RunPlayer::isMoving() const
{
    if (!hasRun())
        return false;
    const auto isFar = [this](Goal goal) {
        return goal.kind != Goal::Kind::Step || std::abs(goal.value - frame().clock()) > Worker::maxSingleSteps;
    };
    return running().playing || (running().goal && isFar(*running().goal));
}

const Frame& RunPlayer::frame(Lane lane) const
{
    static const Frame empty;
    return hasRun() ? running().frame.inLane(lane) : empty;
}

std::shared_ptr<const Tour> RunPlayer::path(Lane lane) const
{
    return hasTrail() ? running().trails[static_cast<int>(lane)] : frame(lane).wholePath;
}

std::optional<Square> RunPlayer::knight(Lane lane) const
{
    return length(lane) > 0 ? std::optional(path(lane)->squareAt(length(lane))) : std::nullopt;
}

RunPosition RunPlayer::position() const
{
    if (const auto* run = std::get_if<Running>(&m_state))
        return {run->restoring ? run->restoring->step : run->frame.clock(), run->toursAllowed};
    const auto* failed = std::get_if<Failed>(&m_state);
    return failed ? failed->reached : RunPosition();
}

std::optional<RunRecord> RunPlayer::record() const
{
    if (refusal())
        return RunRecord{position(), *refusal()};
    const Frame& now = frame();
    if (position().step != now.clock())
        return std::nullopt;
    RunRecord record{position(), {GaveUp(), now.tally, now.solverTime, now.solutions}, path()};
    if (isSearch() ? now.hasTour : record.path && record.path->length() == board().freeCount())
        record.result.solution = Found{record.path};
    else if (now.isStuck)
        record.result.solution = GaveUp{StopCause::DeadEnd, record.path};
    else if (now.isExhausted && now.toursFound == 0)
        record.result.solution = Impossible{Impossible::Cause::TriedEverything};
    return record;
}

std::exception_ptr RunPlayer::failure() const
{
    const auto* failed = std::get_if<Failed>(&m_state);
    return failed ? failed->error : nullptr;
}

void RunPlayer::tick()
{
    Running& run = running();
    Running::Playing& playing = run.playing.value();
    // If the solver falls behind the playback speed, at most this many seconds of missed steps are made up later.
    constexpr double maxCatchUp = 0.1;
    const double seconds = static_cast<double>(m_sinceTick.restart()) / 1000;
    const double rate = m_speed.stepsPerSecond();
    playing.stepsDue = std::min(playing.stepsDue + seconds * rate, 1 + maxCatchUp * rate);
    if (!run.goal && !run.isWaiting && (playing.stepsDue >= 1 || m_speed.isUnlimited())) {
        const auto steps = static_cast<StepCount>(playing.stepsDue);
        playing.stepsDue -= static_cast<double>(steps);
        if (m_speed.isUnlimited())
            run.goal = playing.direction == Direction::Forwards ? Goal::end() : Goal::step(0);
        else
            run.goal =
                Goal::step(std::max<StepCount>(0, run.frame.clock() + static_cast<int>(playing.direction) * steps));
        run.goal->value = std::min(run.goal->value, playing.stop.value_or(run.goal->value));
    }
    sendSeek();
}

void RunPlayer::sendSeek()
{
    Running& run = running();
    if (run.isWaiting || !run.goal)
        return;
    run.isWaiting = true;
    run.sent = {*run.goal, run.toursAllowed, m_extras};
    m_worker.moveTowards(*run.sent);
}

void RunPlayer::extendTrail(Lane lane, const Frame& frame)
{
    auto& trail = running().trails[static_cast<int>(lane)];
    if (!trail)
        trail = std::make_shared<Trail>(board().size(), frame.start);
    else if (trail.use_count() > 1) // An export or a save is still reading the trail.
        trail = trail->clone();
    trail->apply(frame.edit);
}

void RunPlayer::onFrame(RunId run, const Frame& frame)
{
    if (run != m_worker.current())
        return;
    const bool startsSearch = !frame.wholePath && !hasTrail() && !isLog();
    const bool hasMoved = frame.clock() != running().frame.clock();
    try {
        if (!frame.wholePath)
            extendTrail(Lane::First, frame);
        if (frame.rival)
            extendTrail(Lane::Rival, *frame.rival);
        running().frame = frame;
    } catch (const std::bad_alloc&) {
        onFailed(run, std::current_exception());
        return;
    }
    if (hasMoved)
        lingerOnFirstBacktrack();
    if (startsSearch)
        emit searchStarted();
    if (hasMoved)
        emit positionChanged();
    emit changed();
}

/// Waits at the first dead end and at the first backtrack, so that the user has time to read the message about each.
void RunPlayer::lingerOnFirstBacktrack()
{
    constexpr double seconds = 2;
    if (direction() != Direction::Forwards || !m_speed.isSlow() || running().playing->stop || !isSingleSearch())
        return;
    const Frame& now = frame();
    const bool isAtFirstDeadEnd = now.tally.backtracks == 0 && now.nextStep.step && now.nextStep.step->leavesDeadEnd();
    const bool hasJustLeftIt = now.tally.backtracks == 1 && !now.lastStep->advances();
    if (isAtFirstDeadEnd || hasJustLeftIt)
        running().playing->stepsDue = 1 - seconds * m_speed.stepsPerSecond();
}

void RunPlayer::onFinished(RunId run, bool arrived)
{
    if (run != m_worker.current())
        return;
    Running& current = running();
    current.isWaiting = false;
    if (current.restoring)
        current.restoring->isSlow = !arrived;
    if (arrived && current.sent && current.goal == current.sent->goal) {
        current.goal.reset();
        current.restoring.reset();
    }
    if (current.goal) {
        sendSeek();
        return;
    }
    const StepCount step = current.frame.clock();
    const bool isOver =
        direction() == Direction::Forwards ? current.frame.isAtEnd || step == current.playing->stop : step == 0;
    if (isOver || !current.playing)
        pause();
    emit caughtUp();
    // While the worker was busy, a view may have asked for more data, such as the search tree.
    askForMissingExtras();
}

void RunPlayer::onRefused(RunId run, const SolveResult& result)
{
    if (run == m_worker.current())
        enter(result);
}

void RunPlayer::onFailed(RunId run, const std::exception_ptr& error)
{
    if (run == m_worker.current())
        enter(Failed{error, position()});
}

} // namespace kt
