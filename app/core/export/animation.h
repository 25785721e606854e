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
    /// Viewers slow down any GIF that claims to be faster.
    static constexpr int maxFramesPerSecond = 50;

    /// The search with its backtracks, or else the path alone.
    bool showsSearch = false;
    StepCount firstStep = 1;
    StepCount lastStep = 1;
    StepCount stepsPerFrame = 1;
    int framesPerSecond = 5;

    // For a search.
    bool showsScores = false;
    bool showsHeat = false;
    /// If set, its mistakes are marked.
    std::shared_ptr<const Explanation> forecast{};
};

/// The snapshots of an animation, one after another. A search is run again, as it is the same every time.
class Animation {
    Q_DECLARE_TR_FUNCTIONS(Animation)

public:
    /// `snapshot` has the path; `request` has the search. Throws Failure past the limits.
    Animation(const BoardSnapshot& snapshot, const Request& request, const AnimationOptions& options);

    static StepCount frameCount(const AnimationOptions& options);
    static void checkLimits(const AnimationOptions& options, int longerSide);

    int frameCount() const { return static_cast<int>(frameCount(m_options)); }
    /// Frames are quickest in order. The snapshot is good until the next call. Throws Cancelled if the monitor stops
    /// it.
    BoardSnapshot frame(int index, const Monitor& monitor);

private:
    /// The moves taken back in the last few steps are still fading.
    static constexpr int fadeSteps = 4;

    Frame frameAt(StepCount step, const Monitor& monitor);
    /// `recent` holds the frames of the last few steps, and must outlive the builder.
    SnapshotBuilder builderFor(Lane lane, const std::vector<Frame>& recent) const;

    Request m_request;
    std::shared_ptr<const CheckedTour> m_checked;
    AnimationOptions m_options;
    std::unique_ptr<Run> m_run;
    /// The path of each lane's search. There is none for a path that is known beforehand.
    std::vector<std::shared_ptr<Trail>> m_trails;
};

} // namespace kt
