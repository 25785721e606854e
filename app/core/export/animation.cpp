#include "app/core/export/animation.h"

#include "app/core/io/failure.h"
#include "app/core/wording/words.h"

namespace kt {

Animation::Animation(const BoardSnapshot& snapshot, const Request& request, const AnimationOptions& options)
    : m_request(request), m_checked(snapshot.checked), m_options(options)
{
    checkLimits(options, 0);
    const Puzzle& puzzle = request.puzzle;
    if (!options.showsSearch) {
        m_run = pathRun(puzzle.board, snapshot.tour, 0);
        return;
    }
    const SearchRules rules = request.searchRules().value();
    m_run = request.rival ? raceRun(puzzle, rules, request.rival->searchRules().value()) : searchRun(puzzle, rules);
    for (int lane = 0; lane < (request.rival ? 2 : 1); ++lane)
        m_trails.push_back(std::make_shared<Trail>(puzzle.board.size(), puzzle.start.value()));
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
    if (options.firstStep < 1 || options.stepsPerFrame < 1)
        throw Failure(tr("The first step and the steps per frame must be at least 1."));
    if (options.framesPerSecond < 1 || options.framesPerSecond > AnimationOptions::maxFramesPerSecond)
        throw Failure(
            tr("An animation must have from 1 to %1 frames per second.").arg(AnimationOptions::maxFramesPerSecond));
    if (options.firstStep > options.lastStep) {
        throw Failure(tr("The first step, %1, comes after the last, %2.")
                          .arg(Words::number(options.firstStep), Words::number(options.lastStep)));
    }
    if (const StepCount frames = frameCount(options); frames > AnimationOptions::maxFrames) {
        const StepCount enough = (options.lastStep - options.firstStep) / (AnimationOptions::maxFrames - 1) + 1;
        throw Failure(
            tr("That is %1 frames, and the limit is %2. Choose a shorter range of steps, or %3 steps per frame.")
                .arg(Words::number(frames), Words::number(AnimationOptions::maxFrames), Words::number(enough)));
    }
    if (longerSide > AnimationOptions::maxSide) {
        throw Failure(tr("An animation is limited to %1 pixels per side. Choose a smaller size, or a still picture.")
                          .arg(AnimationOptions::maxSide));
    }
}

Frame Animation::frameAt(StepCount step, const Monitor& monitor)
{
    while (!m_run->moveTowards({.goal = Goal::step(step), .toursAllowed = INT64_MAX})) {
        if (monitor.shouldStop())
            throw Cancelled();
    }
    Frame frame = m_run->takeFrame({});
    if (!m_trails.empty())
        m_trails.front()->apply(frame.edit);
    if (frame.rival)
        m_trails.back()->apply(frame.rival->edit);
    return frame;
}

SnapshotBuilder Animation::builderFor(Lane lane, const std::vector<Frame>& recent) const
{
    const Frame& now = recent.back().inLane(lane);
    SnapshotBuilder builder(m_request.puzzle, m_trails.empty() ? now.wholePath : m_trails[static_cast<int>(lane)], now,
                            m_checked);
    builder.addDivergence(recent.back(), lane);
    for (const Frame& frame : recent)
        builder.addAbandonedMove(frame.inLane(lane).lastStep,
                                 1 - static_cast<double>(recent.back().clock() - frame.clock()) / fadeSteps);
    if (m_options.showsScores) {
        builder.addScores();
        builder.addDeadEnd();
        builder.addPruning();
    }
    if (m_options.showsHeat)
        builder.addHeat();
    if (m_options.forecast && m_options.showsSearch)
        builder.addMistake(*m_options.forecast);
    return builder;
}

BoardSnapshot Animation::frame(int index, const Monitor& monitor)
{
    const StepCount step =
        index + 1 == frameCount() ? m_options.lastStep : m_options.firstStep + index * m_options.stepsPerFrame;
    std::vector<Frame> recent;
    for (StepCount shown = std::max<StepCount>(1, step + 1 - fadeSteps); shown <= step; ++shown)
        recent.push_back(frameAt(shown, monitor));

    SnapshotBuilder builder = builderFor(Lane::First, recent);
    if (recent.back().rival)
        builder.addRival(m_request, builderFor(Lane::Rival, recent).snapshot());
    return builder.snapshot();
}

} // namespace kt
