#pragma once

#include "app/features/lessons/lesson.h"
#include "solver/worker/frame.h"

namespace kt {

class BoardAnimator;

/// The state of a search at one step, and what a lesson shows of it. It is valid only until the search steps again.
struct Scene {
    Request request;
    Frame frame{};
    /// The knight's path. It is null until the run has begun.
    std::shared_ptr<const Tour> path{};
    /// The search's mistakes (moves that no tour can follow) and the backtracks that each costs. It is null if unknown.
    const Explanation* forecast = nullptr;
    StopDisplay display{};
    /// True while a question waits for its answer. Nothing may then reveal what the search will do next.
    bool hidesAnswer = false;
    /// False while a presentation plays the search too fast for anyone to read the possible moves at each step.
    bool isFollowable = true;
    /// Makes the knight glide between squares. Only a presentation sets it.
    const BoardAnimator* animator = nullptr;
};

/// Returns which optional data (the stack, the tree and its expanded branches) the search must supply for this display.
inline FrameExtras extrasFor(const StopDisplay& display)
{
    return {display.shows(StopDisplay::Item::Stack), display.shows(StopDisplay::Item::Tree), display.openBranches};
}

} // namespace kt
