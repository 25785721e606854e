#include "app/export/animation.h"

#include "app/render/snapshot_builder.h"
#include "app/support/failure.h"
#include "app/wording/words.h"

namespace kt {

Animation::Animation(const BoardSnapshot& snapshot, const Request& request, const AnimationOptions& options)
    : m_puzzle(request.puzzle), m_checked(snapshot.checked), m_options(options)
{
    checkLimits(options, 0);
    if (options.showsSearch) {
        m_run = searchRun(m_puzzle, request.searchRules().value());
        m_trail = std::make_shared<Trail>(m_puzzle.board.size(), m_puzzle.start);
    } else {
        m_run = pathRun(m_puzzle.board, snapshot.tour, 0);
    }
}

StepCount Animation::frameCount(const AnimationOptions& options)
{
    const StepCount steps = options.lastStep - options.firstStep;
    return steps / options.stepsPerFrame + (steps % options.stepsPerFrame == 0 ? 1 : 2);
}

void Animation::checkLimits(const AnimationOptions& options, int longerSide)
{
    if (options.lastStep < 1)
        throw Failure(tr("There are no steps to animate."));
    if (options.firstStep > options.lastStep) {
        throw Failure(tr("The first step, %1, comes after the last, %2.")
                          .arg(Words::number(options.firstStep), Words::number(options.lastStep)));
    }
    if (const StepCount frames = frameCount(options); frames > AnimationOptions::mostFrames) {
        const StepCount enough = (options.lastStep - options.firstStep) / (AnimationOptions::mostFrames - 1) + 1;
        throw Failure(
            tr("That is %1 frames, and the limit is %2. Choose a shorter range of steps, or %3 steps a frame.")
                .arg(Words::number(frames), Words::number(AnimationOptions::mostFrames), Words::number(enough)));
    }
    if (longerSide > AnimationOptions::largestSide) {
        throw Failure(tr("An animation is limited to %1 pixels a side. Choose a smaller size, or a still picture.")
                          .arg(AnimationOptions::largestSide));
    }
}

Frame Animation::frameAt(StepCount step, const Monitor& monitor)
{
    while (!m_run->pursue({.goal = Goal::step(step), .toursAllowed = INT64_MAX})) {
        if (monitor.shouldStop())
            throw Cancelled();
    }
    Frame frame = m_run->takeFrame({});
    if (m_trail)
        m_trail->apply(frame.edit);
    return frame;
}

BoardSnapshot Animation::frame(int index, const Monitor& monitor)
{
    const StepCount step =
        index + 1 == frameCount() ? m_options.lastStep : m_options.firstStep + index * m_options.stepsPerFrame;
    // The moves taken back in the last few steps are still fading.
    constexpr int fadeSteps = 4;
    std::vector<Frame> recent;
    for (StepCount shown = std::max<StepCount>(1, step + 1 - fadeSteps); shown <= step; ++shown)
        recent.push_back(frameAt(shown, monitor));
    SnapshotBuilder builder(m_puzzle, m_trail ? m_trail : recent.back().wholePath, recent.back(), m_checked);
    for (const Frame& frame : recent)
        builder.addTakenBack(frame.lastStep,
                             1 - static_cast<double>(recent.back().tally.steps() - frame.tally.steps()) / fadeSteps);
    if (m_options.showsScores) {
        builder.addScores();
        builder.addDeadEnd();
        builder.addPruning();
    }
    if (m_options.showsHeat)
        builder.addHeat();
    if (m_options.forecast && m_trail)
        builder.addMistake(*m_options.forecast);
    return builder.snapshot();
}

} // namespace kt
