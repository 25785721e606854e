#pragma once

#include "app/core/document/document_state.h"
#include "app/core/playback/speed.h"
#include "solver/worker/worker_thread.h"

#include <QElapsedTimer>
#include <QTimer>

namespace kt {

/// Plays one run: it knows the position in it and the speed, and sends its own worker one request at a time.
/// It knows no document, so any number can play side by side. A race is one run with two lanes, so that neither search
/// can get ahead of the clock.
class RunPlayer final : public QObject {
    Q_OBJECT

public:
    enum class Direction : std::int8_t { Backwards = -1, Paused = 0, Forwards = 1 };

    explicit RunPlayer(QObject* parent = nullptr);

    /// Replaces the run, and goes to `position`, paused.
    void load(const RunSetup& setup, RunPosition position);
    /// There is no run, only this request's empty board.
    void clear(const Request& request);

    void play(Direction direction = Direction::Forwards);
    void playUpTo(StepCount step);
    /// Also gives up a seek that is under way.
    void pause();
    /// As pause(), but a run that is on its way to the position at which it was loaded goes on to there.
    void hold();
    /// Holds, and calls back once the path has stopped changing, so that a job can read it without a copy being made.
    void holdThen(QObject* context, const std::function<void()>& callback);
    void step(Direction direction);
    void seek(Goal goal);
    void findNextTour();
    void setSpeed(Speed speed);
    /// What the frames should hold from now on. The open branches and the close-up end with the run.
    void setExtras(const FrameExtras& extras);
    const FrameExtras& extras() const { return m_extras; }

    const Request& request() const { return m_request; }
    const Board& board() const { return m_request.puzzle.board; }
    RunId run() const { return m_worker.current(); }
    bool hasRun() const { return m_hasRun; }
    /// Whether the run is a live search, with dead ends, reasons and a stack.
    bool isSearch() const { return m_trails.front() != nullptr; }
    bool isRace() const { return m_frame.rival != nullptr; }
    bool isLoneSearch() const { return isSearch() && !isRace(); }
    /// Whether the run is a tour that Auto has built, or is building.
    bool isConstructed() const { return m_isConstructed; }
    /// Whether the worker has yet to produce the run's first frame.
    bool isPreparing() const { return m_hasRun && !path(); }
    /// From 0 to 1, if getting back to the position at which it was loaded takes long enough to be noticed.
    std::optional<double> restoringProgress() const;
    Direction direction() const { return m_direction; }
    /// Playing, or on the way to a goal more than a few steps off.
    bool isMoving() const;
    /// Whether it goes, or would go if played, as fast as the solver can. A seek does, whatever speed() is.
    bool isAtFullSpeed() const { return m_speed.isUnlimited() || (isMoving() && m_direction == Direction::Paused); }
    /// Paused, or playing slowly enough for a person to read each step.
    bool isFollowable() const { return !isMoving() || (m_direction != Direction::Paused && m_speed.isSlow()); }
    /// Slower still: there is time for a whole sentence.
    bool isLeisurely() const { return !isMoving() || (isFollowable() && m_speed.stepsPerSecond() <= 2); }
    bool isSettled() const { return !m_isWaiting && !m_goal && m_direction == Direction::Paused; }
    Speed speed() const { return m_speed; }

    /// A lane that the run does not have is empty.
    const Frame& frame(Lane lane = Lane::First) const { return m_frame.inLane(lane); }
    MoveNumber length(Lane lane = Lane::First) const { return frame(lane).tally.depth(); }
    /// Its first length() squares are on the board. A copy of the pointer keeps a path that no later step changes.
    std::shared_ptr<const Tour> path(Lane lane = Lane::First) const;
    /// Where the knight is, if it is on the board.
    std::optional<Square> knight(Lane lane = Lane::First) const;
    /// While it is on its way to the position at which it was loaded, that position.
    RunPosition position() const { return {m_restoringTo.value_or(m_frame.clock()), m_toursAllowed}; }
    /// How the run stands at position(); nothing until it is there.
    std::optional<RunRecord> record() const;

    /// Why the last run had nothing to play.
    const std::optional<SolveResult>& refusal() const { return m_refusal; }
    bool ranOutOfMemory() const { return m_ranOutOfMemory; }
    /// The square whose score, not being a number, ended the last run.
    std::optional<Square> badScore() const { return m_badScore; }

signals:
    /// frame() and path() are new, perhaps because the whole run is.
    void frameChanged();
    /// It started or stopped moving, changed speed, or has another run or none.
    void stateChanged();
    /// The worker has answered, and is not being asked again for the same goal.
    void caughtUp();

private:
    void reset();
    void endRun();
    void startPlaying(Direction direction);
    void tick();
    void sendSeek();
    void askForMissingExtras();
    void takeFrame(RunId run, const Frame& frame);
    void onFinished(RunId run, bool arrived);
    void onRefused(RunId run, const SolveResult& result);
    void onOutOfMemory(RunId run);
    void onBadScore(RunId run, Square square);
    void abandonRun();
    void extendTrail(Lane lane, const Frame& frame);

    WorkerThread m_worker;
    Request m_request;
    bool m_hasRun = false;
    bool m_isConstructed = false;
    Frame m_frame;
    std::array<std::shared_ptr<Trail>, 2> m_trails;
    std::optional<SolveResult> m_refusal;
    bool m_ranOutOfMemory = false;
    std::optional<Square> m_badScore;

    /// Where the run should go, until it is there.
    std::optional<Goal> m_goal;
    /// The last request sent, and whether the worker has yet to answer it or the beginning of the run.
    std::optional<SeekRequest> m_sent;
    bool m_isWaiting = false;
    std::optional<StepCount> m_restoringTo;
    bool m_restoresSlowly = false;
    std::int64_t m_toursAllowed = 1;
    FrameExtras m_extras;
    /// Playing forwards pauses at this step.
    std::optional<StepCount> m_stop;

    Direction m_direction = Direction::Paused;
    Speed m_speed;
    QTimer m_ticker;
    QElapsedTimer m_sinceTick;
    double m_stepsOwed = 0;
};

} // namespace kt
