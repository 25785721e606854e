#pragma once

#include "app/features/lessons/lesson.h"
#include "solver/worker/frame.h"

namespace kt {

class BoardAnimator;

/// The state of a run at one step, and what to show of it. A scene is valid only until that run takes another step.
struct Scene {
    Request request;
    Frame frame{};
    /// The knight's path. It is null until the run has begun.
    std::shared_ptr<const Tour> path{};
    /// The search's mistakes and their costs. It is null if they are not known.
    const Explanation* forecast = nullptr;
    StopDisplay display{};
    /// True while a question waits for its answer. Nothing may then reveal what the search will do next.
    bool hidesAnswer = false;
    /// False while a presentation plays the search too fast for its candidates to be read.
    bool isFollowable = true;
    /// Makes the knight glide between squares. Only a presentation sets it.
    const BoardAnimator* animator = nullptr;
};

/// Returns the extras that a frame must hold to show this display.
inline FrameExtras extrasFor(const StopDisplay& display)
{
    return {display.shows(StopDisplay::Item::Stack), display.shows(StopDisplay::Item::Tree), display.openBranches};
}

} // namespace kt
