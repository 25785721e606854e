#pragma once

#include "app/core/document/tour_document.h"
#include "app/core/playback/speed.h"
#include "solver/worker/worker_thread.h"

#include <QElapsedTimer>
#include <QTimer>

namespace kt {

/// The time limit in the window for building a tour on a board with blocked squares, or for finishing a user's path.
inline constexpr Limits windowLimits{.time = Seconds(20)};

/// Plays the document's run (a search, a path, or the log of a user's program) step by step. It holds the position and
/// the speed, and sends its worker thread one request at a time. Two searches that race are played as one run.
class RunPlayer final : public QObject {
    Q_OBJECT

public:
    enum class Direction : std::int8_t { Backwards = -1, Paused = 0, Forwards = 1 };

    explicit RunPlayer(TourDocument& document, QObject* parent = nullptr);

    void play(Direction direction = Direction::Forwards) { startPlaying(direction, std::nullopt); }
    void playUpTo(StepCount step) { startPlaying(Direction::Forwards, step); }
    /// Stops playing, and abandons any jump to another step that is still in progress.
    void pause();
    /// Pauses playback. If a newly loaded search is still being replayed up to its saved step, that replay continues.
    void hold();
    /// Pauses, and calls `callback` once the path has stopped changing, so that another thread can share the path.
    void holdThen(QObject* context, const std::function<void()>& callback);
    void step(Direction direction);
    void seek(Goal goal);
    void findNextTour();
    void setSpeed(Speed speed);
    /// Sets which costly data, such as the search tree, is computed for each step shown. The expanded tree branches and
    /// the zoomed range of steps are reset when another search or path is loaded.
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
    /// Says whether the steps come from a log that the user's program printed. They have a stack, but no explanations.
    bool isLog() const { return hasRun() && running().isLog; }
    bool isRace() const { return frame().rival != nullptr; }
    bool isSingleSearch() const { return isSearch() && !isRace(); }
    bool isWalk() const { return isSearch() && frame().nextStep.isWalk; }
    /// Says whether the tour comes from Auto, the method that builds a whole tour at once. It may not be ready yet.
    bool isConstructed() const;
    /// Says whether the worker has not yet produced the run's first frame.
    bool isPreparing() const { return hasRun() && !path(); }
    /// Returns the progress, from 0 to 1, of replaying a loaded search up to its saved step. It is empty unless slow.
    std::optional<double> restoringProgress() const;
    Direction direction() const
    {
        return hasRun() && running().playing ? running().playing->direction : Direction::Paused;
    }
    /// Says whether playback is running, or is jumping to a step that is more than a few steps away.
    bool isMoving() const;
    /// Says whether steps are taken as fast as possible: the speed is unlimited, or a jump to a far step is under way.
    bool isAtFullSpeed() const { return m_speed.isUnlimited() || (isMoving() && direction() == Direction::Paused); }
    /// Says whether the run is paused, or plays slowly enough for a person to follow each step.
    bool isFollowable() const { return !isMoving() || (direction() != Direction::Paused && m_speed.isSlow()); }
    /// Says whether the run is paused, or plays slowly enough for a person to read a sentence at each step.
    bool isSlowEnoughToRead() const { return !isMoving() || (isFollowable() && m_speed.stepsPerSecond() <= 2); }
    bool isSettled() const { return !hasRun() || (!running().isWaiting && !running().goal && !running().playing); }
    Speed speed() const { return m_speed; }

    /// Returns the search's state at the step shown, or an empty state. `lane` picks one of two racing searches.
    const Frame& frame(Lane lane = Lane::First) const;
    MoveNumber length(Lane lane = Lane::First) const { return frame(lane).tally.depth(); }
    /// Returns the path, whose first length() squares are shown. Later steps never change a path that a caller holds.
    std::shared_ptr<const Tour> path(Lane lane = Lane::First) const;
    /// Returns the knight's square, or nothing if the knight is not on the board.
    std::optional<Square> knight(Lane lane = Lane::First) const;
    /// Returns the step that is shown. While a loaded search is replayed up to its saved step, returns the saved step.
    RunPosition position() const;
    /// Returns the result and the path to store in a file, or nothing while a loaded search is still being replayed.
    std::optional<RunRecord> record() const;

    /// Returns the solver's answer if it left nothing to play, such as a proof that there is no tour, or else null.
    const SolveResult* refusal() const { return std::get_if<SolveResult>(&m_state); }
    /// Returns the exception that ended the last run, or null.
    std::exception_ptr failure() const;

signals:
    /// Emitted when the search or path is replaced or removed. Slots should only reset, as other objects may be stale.
    void runReplaced();
    /// Emitted when the worker thread first reports on a new search. From then on, its start square is known.
    void searchStarted();
    /// Emitted when the same run has moved to another step.
    void positionChanged();
    /// Emitted when any state of the player may have changed. It also follows each of the signals above.
    void changed();
    /// Emitted when the worker thread has answered, and the player is not waiting to reach any other step.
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
        /// The replay of a newly loaded search up to its saved `step`. `isSlow` is set if one request was not enough.
        struct Restoring {
            StepCount step;
            bool isSlow;
        };

        Frame frame;
        std::array<std::shared_ptr<Trail>, 2> trails;
        std::int64_t toursAllowed = 1;
        std::optional<Playing> playing;
        std::optional<Restoring> restoring;
        /// The position that the worker thread must reach. It is cleared when the worker gets there.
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

    /// Says whether the player keeps its own copy of the path and updates it at each step, as for a search or a log.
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
