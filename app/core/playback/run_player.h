#pragma once

#include "app/core/document/tour_document.h"
#include "app/core/playback/speed.h"
#include "solver/worker/worker_thread.h"

#include <QElapsedTimer>
#include <QTimer>

namespace kt {

/// How long the window lets Auto work on a board with blocked squares, or on finishing a path.
inline constexpr Limits windowLimits{.time = Seconds(20)};

/// Plays whatever its document holds: it knows the position in that run and the speed, and sends its worker one request
/// at a time. A race is one run with two lanes, so that neither search can get ahead of the clock.
class RunPlayer final : public QObject {
    Q_OBJECT

public:
    enum class Direction : std::int8_t { Backwards = -1, Paused = 0, Forwards = 1 };

    explicit RunPlayer(TourDocument& document, QObject* parent = nullptr);

    void play(Direction direction = Direction::Forwards) { startPlaying(direction, std::nullopt); }
    void playUpTo(StepCount step) { startPlaying(Direction::Forwards, step); }
    /// Also gives up a seek that is in progress.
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
    /// In the frames' tree. What was open inside a branch is closed with it.
    void setBranchOpen(const TreeNode& branch, bool open);

    /// The document's request as it is run: with the window's limits, and the start that the solver chose.
    Request request() const;
    const Board& board() const { return m_document.board(); }
    bool hasRun() const { return std::holds_alternative<Running>(m_state); }
    /// Whether the run is a live search, with dead ends, reasons and a stack.
    bool isSearch() const { return hasTrail() && !running().isLog; }
    /// Whether the run is the search of the user's own program, which has dead ends and a stack, but no reasons.
    bool isLog() const { return hasRun() && running().isLog; }
    bool isRace() const { return frame().rival != nullptr; }
    bool isSingleSearch() const { return isSearch() && !isRace(); }
    bool isWalk() const { return isSearch() && frame().nextStep.isWalk; }
    /// Whether the run is a tour that Auto has built, or is building.
    bool isConstructed() const;
    /// Whether the worker has yet to produce the run's first frame.
    bool isPreparing() const { return hasRun() && !path(); }
    /// From 0 to 1, if getting back to the position at which it was loaded takes long enough to be noticed.
    std::optional<double> restoringProgress() const;
    Direction direction() const
    {
        return hasRun() && running().playing ? running().playing->direction : Direction::Paused;
    }
    /// Playing, or on the way to a goal more than a few steps off.
    bool isMoving() const;
    /// Whether it goes, or would go if played, as fast as the solver can. A seek does, whatever speed() is.
    bool isAtFullSpeed() const { return m_speed.isUnlimited() || (isMoving() && direction() == Direction::Paused); }
    /// Paused, or playing slowly enough for a person to read each step.
    bool isFollowable() const { return !isMoving() || (direction() != Direction::Paused && m_speed.isSlow()); }
    /// Playing slowly enough for a person to read a whole sentence at each step.
    bool isSlowEnoughToRead() const { return !isMoving() || (isFollowable() && m_speed.stepsPerSecond() <= 2); }
    bool isSettled() const { return !hasRun() || (!running().isWaiting && !running().goal && !running().playing); }
    Speed speed() const { return m_speed; }

    /// A lane that the run does not have is empty.
    const Frame& frame(Lane lane = Lane::First) const;
    MoveNumber length(Lane lane = Lane::First) const { return frame(lane).tally.depth(); }
    /// Its first length() squares are on the board. A copy of the pointer keeps a path that no later step changes.
    std::shared_ptr<const Tour> path(Lane lane = Lane::First) const;
    /// Where the knight is, if it is on the board.
    std::optional<Square> knight(Lane lane = Lane::First) const;
    /// While it is on its way to the position at which it was loaded, that position.
    RunPosition position() const;
    /// How the run stands at position(); nothing until it is there.
    std::optional<RunRecord> record() const;

    /// Why the last run had nothing to play, or null.
    const SolveResult* refusal() const { return std::get_if<SolveResult>(&m_state); }
    /// The exception that ended the last run, or null.
    std::exception_ptr failure() const;

signals:
    /// There is another run, or none. A follower only forgets the old run here, because the others may not have yet.
    void runReplaced();
    /// A new search has its first frame, so request() now has its start square.
    void searchStarted();
    /// The same run is at another step.
    void positionChanged();
    /// Anything that can be read here may be new. It follows each of the signals above.
    void changed();
    /// The worker has answered, and is not being asked again for the same goal.
    void caughtUp();

private:
    struct Idle {};

    struct Running {
        struct Playing {
            Direction direction;
            /// Playing forwards pauses at this step.
            std::optional<StepCount> stop;
            double stepsDue;
        };
        /// On the way to the position at which the run was loaded.
        struct Restoring {
            StepCount step;
            bool isSlow;
        };

        Frame frame;
        std::array<std::shared_ptr<Trail>, 2> trails;
        std::int64_t toursAllowed = 1;
        std::optional<Playing> playing;
        std::optional<Restoring> restoring;
        /// Where the run should go, until it is there.
        std::optional<Goal> goal;
        /// The last request sent, and whether the worker has yet to answer it or the beginning of the run.
        std::optional<SeekRequest> sent;
        bool isWaiting = true;
        bool isLog = false;
    };

    struct Failed {
        std::exception_ptr error;
        /// It is kept, so that saving now does not lose it.
        RunPosition reached;
    };

    /// A SolveResult is the solver's answer where there was nothing to play.
    using State = std::variant<Idle, Running, SolveResult, Failed>;

    Running& running() { return std::get<Running>(m_state); }
    const Running& running() const { return std::get<Running>(m_state); }

    /// Whether the path is built here from the edits in the frames.
    bool hasTrail() const { return hasRun() && running().trails.front(); }
    void load(RunPosition position);
    void enter(State state);
    void startPlaying(Direction direction, std::optional<StepCount> stop);
    void tick();
    void sendSeek();
    void askForMissingExtras();
    void extendTrail(Lane lane, const Frame& frame);
    void onFrame(RunId run, const Frame& frame);
    void lingerOnFirstBacktrack();
    void onFinished(RunId run, bool arrived);
    void onRefused(RunId run, const SolveResult& result);
    void onFailed(RunId run, const std::exception_ptr& error);

    const TourDocument& m_document;
    WorkerThread m_worker;
    State m_state;
    FrameExtras m_extras;
    Speed m_speed;
    QTimer m_ticker;
    QElapsedTimer m_sinceTick;
};

} // namespace kt
