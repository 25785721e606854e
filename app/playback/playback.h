#pragma once

#include "app/document/document.h"
#include "app/playback/speed.h"
#include "solver/worker/worker_thread.h"

#include <QElapsedTimer>
#include <QTimer>

namespace kt {

/// The run being shown and the position in it. It gives the worker one errand at a time, paced by the speed.
class Playback final : public QObject {
    Q_OBJECT

public:
    enum class Direction : std::int8_t { Backwards = -1, Paused = 0, Forwards = 1 };

    explicit Playback(QObject* parent = nullptr);

    /// Replaces the run, and goes to `position`, paused.
    void load(const RunSetup& order, RunPosition position);
    void clear();

    void play(Direction direction = Direction::Forwards);
    /// Also gives up a seek that is under way.
    void pause();
    /// Calls back once the path has stopped changing, so that it can be lent to another thread without being copied.
    void pauseThen(QObject* context, const std::function<void()>& callback);
    void step(Direction direction);
    void seek(Goal goal);
    void findNextTour();
    void setSpeed(Speed speed);
    void setWantsStack(bool wanted);

    RunId run() const { return m_worker.current(); }
    bool hasRun() const { return m_hasRun; }
    /// Whether the run is a live search, with dead ends, reasons and a stack.
    bool isSearch() const { return m_trail != nullptr; }
    /// Whether the worker has yet to produce the run's first frame.
    bool isPreparing() const { return m_hasRun && !path(); }
    Direction direction() const { return m_direction; }
    /// Playing, or on the way to a goal more than a few steps off.
    bool isMoving() const;
    /// Paused, or playing slowly enough for a person to read each step.
    bool isFollowable() const { return !isMoving() || (m_direction != Direction::Paused && m_speed.isSlow()); }
    bool isSettled() const { return !m_isWaiting && !m_goal && m_direction == Direction::Paused; }
    Speed speed() const { return m_speed; }

    const Frame& frame() const { return m_frame; }
    MoveNumber length() const { return m_frame.tally.depth(); }
    /// Its first length() squares are on the board. A copy of the pointer keeps a path that no later step changes.
    std::shared_ptr<const Tour> path() const;
    RunPosition position() const { return {m_frame.tally.steps(), m_toursAllowed}; }
    /// Why the last run had nothing to play.
    const std::optional<Solution>& refusal() const { return m_refusal; }
    /// How the run stands, for saving.
    Solution state() const;

signals:
    void changed();

private:
    void take(RunId run, const Frame& frame);
    void onFinished(RunId run, bool arrived);
    void onRefused(RunId run, const Solution& solution);
    void reset();
    void tick();
    void sendErrand();

    WorkerThread m_worker;
    Request m_request;
    bool m_hasRun = false;
    Frame m_frame;
    std::shared_ptr<Trail> m_trail;
    std::optional<Solution> m_refusal;

    /// Where the view should be, until it is; and the goal of the errand that has not been answered.
    std::optional<Goal> m_goal;
    std::optional<Goal> m_sentGoal;
    bool m_isWaiting = false;
    std::int64_t m_toursAllowed = 1;
    bool m_wantsStack = false;

    Direction m_direction = Direction::Paused;
    Speed m_speed;
    QTimer m_ticker;
    QElapsedTimer m_sinceTick;
    double m_stepsOwed = 0;
};

} // namespace kt
