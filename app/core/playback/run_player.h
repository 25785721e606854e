#pragma once

#include "app/core/document/tour_document.h"
#include "app/core/playback/speed.h"
#include "solver/worker/worker_thread.h"

#include <QElapsedTimer>
#include <QTimer>

namespace kt {

/// The time that the window gives the solver to run Auto on a board with blocked squares, or to finish a path.
inline constexpr Limits windowLimits{.time = Seconds(20)};

/// Plays the document's run: a search, a path or a call log. It holds the position and the speed, and sends its worker
/// thread one request at a time. A race is one run with two lanes, so that both searches stay at the same step.
class RunPlayer final : public QObject {
    Q_OBJECT

public:
    enum class Direction : std::int8_t { Backwards = -1, Paused = 0, Forwards = 1 };

    explicit RunPlayer(TourDocument& document, QObject* parent = nullptr);

    void play(Direction direction = Direction::Forwards) { startPlaying(direction, std::nullopt); }
    void playUpTo(StepCount step) { startPlaying(Direction::Forwards, step); }
    /// Stops playing, and abandons any seek that is in progress.
    void pause();
    /// Pauses, except that a run which is still seeking to the position at which it was loaded continues that seek.
    void hold();
    /// Calls hold(), and then `callback` once the path has stopped changing, so that a job can read it with no copy.
    void holdThen(QObject* context, const std::function<void()>& callback);
    void step(Direction direction);
    void seek(Goal goal);
    void findNextTour();
    void setSpeed(Speed speed);
    /// Sets the optional data that frames carry. Its `openBranches` and `closeUp` are cleared when the run changes.
    void setExtras(const FrameExtras& extras);
    const FrameExtras& extras() const { return m_extras; }
    /// Expands or collapses a branch of the search tree. Collapsing a branch also collapses the branches inside it.
    void setBranchOpen(const TreeNode& branch, bool open);

    /// Returns the document's request, with the window's time limit and the start square that the solver chose.
    Request request() const;
    const Board& board() const { return m_document.board(); }
    bool hasRun() const { return std::holds_alternative<Running>(m_state); }
    /// Says whether the run is the solver's own search, which has dead ends, a stack and a reason for each step.
    bool isSearch() const { return hasTrail() && !running().isLog; }
    /// Says whether the run replays the call log of the user's program, which has a stack but gives no reasons.
    bool isLog() const { return hasRun() && running().isLog; }
    bool isRace() const { return frame().rival != nullptr; }
    bool isSingleSearch() const { return isSearch() && !isRace(); }
    bool isWalk() const { return isSearch() && frame().nextStep.isWalk; }
    /// Says whether the run is a tour that Auto has built, or is building.
    bool isConstructed() const;
    /// Says whether the worker has not yet produced the run's first frame.
    bool isPreparing() const { return hasRun() && !path(); }
    /// Returns the progress, from 0 to 1, of the seek to the position at which the run was loaded, if that is slow.
    std::optional<double> restoringProgress() const;
    Direction direction() const
    {
        return hasRun() && running().playing ? running().playing->direction : Direction::Paused;
    }
    /// Says whether the run is playing, or is seeking to a goal that is more than a few steps away.
    bool isMoving() const;
    /// Says whether the run moves, or would play, as fast as the solver can. A seek always does, whatever speed() is.
    bool isAtFullSpeed() const { return m_speed.isUnlimited() || (isMoving() && direction() == Direction::Paused); }
    /// Says whether the run is paused, or plays slowly enough for a person to follow each step.
    bool isFollowable() const { return !isMoving() || (direction() != Direction::Paused && m_speed.isSlow()); }
    /// Says whether the run is paused, or plays slowly enough for a person to read a sentence at each step.
    bool isSlowEnoughToRead() const { return !isMoving() || (isFollowable() && m_speed.stepsPerSecond() <= 2); }
    bool isSettled() const { return !hasRun() || (!running().isWaiting && !running().goal && !running().playing); }
    Speed speed() const { return m_speed; }

    /// Returns the latest frame of the lane, or an empty frame if the run has no such lane.
    const Frame& frame(Lane lane = Lane::First) const;
    MoveNumber length(Lane lane = Lane::First) const { return frame(lane).tally.depth(); }
    /// Returns the path, whose first length() squares are shown. Later steps never change a path that a caller holds.
    std::shared_ptr<const Tour> path(Lane lane = Lane::First) const;
    /// Returns the knight's square, or nothing if the knight is not on the board.
    std::optional<Square> knight(Lane lane = Lane::First) const;
    /// Returns the current position. While the run seeks to the position at which it was loaded, returns that one.
    RunPosition position() const;
    /// Returns the result and the path of the run at position(), or nothing while it is still seeking to there.
    std::optional<RunRecord> record() const;

    /// Returns the solver's answer if it left nothing to play, such as a proof that there is no tour, or else null.
    const SolveResult* refusal() const { return std::get_if<SolveResult>(&m_state); }
    /// Returns the exception that ended the last run, or null.
    std::exception_ptr failure() const;

signals:
    /// Emitted when the run is replaced or removed. A slot should only reset itself, as other objects may be stale.
    void runReplaced();
    /// Emitted when a new search has its first frame. From then on, request() includes the start square.
    void searchStarted();
    /// Emitted when the same run has moved to another step.
    void positionChanged();
    /// Emitted when any state of the player may have changed. It also follows each of the signals above.
    void changed();
    /// Emitted when the worker has answered and the player has no goal left to seek to.
    void caughtUp();

private:
    struct Idle {};

    struct Running {
        struct Playing {
            Direction direction;
            /// The step at which playing forwards pauses, if there is one.
            std::optional<StepCount> stop;
            double stepsDue;
        };
        /// The state of the seek to the position at which the run was loaded.
        struct Restoring {
            StepCount step;
            bool isSlow;
        };

        Frame frame;
        std::array<std::shared_ptr<Trail>, 2> trails;
        std::int64_t toursAllowed = 1;
        std::optional<Playing> playing;
        std::optional<Restoring> restoring;
        /// The goal that the run is seeking to. It is cleared on arrival.
        std::optional<Goal> goal;
        /// The last request that was sent to the worker.
        std::optional<SeekRequest> sent;
        /// Whether the worker has not yet answered the last request, or the call that began the run.
        bool isWaiting = true;
        bool isLog = false;
    };

    struct Failed {
        std::exception_ptr error;
        /// The position at which the run failed. It is kept so that the document can still be saved with it.
        RunPosition reached;
    };

    /// The state is a SolveResult when the solver gave an answer that has no steps to play.
    using State = std::variant<Idle, Running, SolveResult, Failed>;

    Running& running() { return std::get<Running>(m_state); }
    const Running& running() const { return std::get<Running>(m_state); }

    /// Says whether the player builds the path itself, from the edit in each frame, as it does for a search or a log.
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
