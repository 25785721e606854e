#pragma once

#include "app/core/render/snapshot_builder.h"
#include "solver/analysis/explain.h"
#include "solver/problem/request.h"
#include "solver/worker/run.h"

#include <QCoreApplication>

namespace kt {

struct AnimationOptions {
    static constexpr int maxFrames = 2000;
    static constexpr int maxSide = 2000;
    static constexpr int defaultSide = 600;
    /// The highest frame rate. GIF viewers slow down any animation that asks for more.
    static constexpr int maxFramesPerSecond = 50;

    /// Whether to animate the search with its backtracks. If it is false, only the path is animated.
    bool showsSearch = false;
    StepCount firstStep = 1;
    StepCount lastStep = 1;
    StepCount stepsPerFrame = 1;
    int framesPerSecond = 5;

    // These options apply only when a search is animated.
    bool showsScores = false;
    bool showsHeat = false;
    /// The result of running the search in advance. If it is set, the moves that lead to no tour are marked.
    std::shared_ptr<const Explanation> forecast{};
};

/// Produces a BoardSnapshot for each frame of an animation. A search is deterministic, so it is simply run again.
class Animation {
    Q_DECLARE_TR_FUNCTIONS(Animation)

public:
    /// Animates the path in `snapshot`, or the search for `request`. Throws Failure if the options exceed the limits.
    Animation(const BoardSnapshot& snapshot, const Request& request, const AnimationOptions& options);

    static StepCount frameCount(const AnimationOptions& options);
    static void checkLimits(const AnimationOptions& options, int longerSide);

    int frameCount() const { return static_cast<int>(frameCount(m_options)); }
    /// Returns the snapshot for a frame, which is valid until the next call. Asking for the frames in order is fastest.
    /// Throws Cancelled if the monitor asks to stop.
    BoardSnapshot frame(int index, const Monitor& monitor);

private:
    /// The number of steps over which a move that was taken back fades out.
    static constexpr int fadeSteps = 4;

    Frame frameAt(StepCount step, const Monitor& monitor);
    /// Returns a builder for the picture of one search. `recent`, its last few steps, must outlive the builder.
    SnapshotBuilder builderFor(Lane lane, const std::vector<Frame>& recent) const;

    Request m_request;
    std::shared_ptr<const CheckedTour> m_checked;
    AnimationOptions m_options;
    std::unique_ptr<Run> m_run;
    /// The path of each search: one, or two in a race. It is empty when a known path is animated.
    std::vector<std::shared_ptr<Trail>> m_trails;
};

} // namespace kt
