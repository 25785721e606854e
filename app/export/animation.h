#pragma once

#include "app/render/board_snapshot.h"
#include "solver/search/timeline.h"

#include <QCoreApplication>

namespace kt {

struct AnimationOptions {
    static constexpr int mostFrames = 2000;
    static constexpr int largestSide = 2000;
    static constexpr int usualSide = 600;
    /// Viewers slow down any GIF that claims to be faster.
    static constexpr int mostFramesPerSecond = 50;

    /// The search with its backtracks, or else the path alone.
    bool showsSearch = false;
    StepCount firstStep = 1;
    StepCount lastStep = 1;
    StepCount stepsPerFrame = 1;
    int framesPerSecond = 5;
};

/// The snapshots of an animation, one after another. A search is run again, as it is the same every time.
class Animation {
    Q_DECLARE_TR_FUNCTIONS(Animation)

public:
    /// `snapshot` has the path; `request` is used only for a search. Throws Failure past the limits.
    Animation(BoardSnapshot snapshot, Request request, const AnimationOptions& options);

    static StepCount frameCount(const AnimationOptions& options);
    static void checkLimits(const AnimationOptions& options, int longerSide);

    int frameCount() const { return static_cast<int>(frameCount(m_options)); }
    /// Frames are quickest in order. The snapshot is good until the next call. Throws Cancelled if the monitor stops
    /// it.
    const BoardSnapshot& frame(int index, const Monitor& monitor);

private:
    BoardSnapshot m_snapshot;
    Request m_request;
    AnimationOptions m_options;
    std::optional<Timeline> m_timeline;
    std::shared_ptr<Trail> m_trail;
};

} // namespace kt
