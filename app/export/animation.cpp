#include "app/export/animation.h"

#include "app/support/failure.h"
#include "app/wording/words.h"

namespace kt {

Animation::Animation(BoardSnapshot snapshot, Request request, const AnimationOptions& options)
    : m_snapshot{.board = snapshot.board, .tour = std::move(snapshot.tour), .checked = std::move(snapshot.checked)},
      m_request(std::move(request)), m_options(options)
{
    checkLimits(options, 0);
    if (options.showsSearch) {
        m_timeline.emplace(m_request.puzzle(), m_request.strategy);
        m_timeline->allowTours(INT64_MAX);
        m_snapshot.tour = m_trail = std::make_shared<Trail>(m_request.board.size(), m_request.start);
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

const BoardSnapshot& Animation::frame(int index, const Monitor& monitor)
{
    const StepCount step =
        index + 1 == frameCount() ? m_options.lastStep : m_options.firstStep + index * m_options.stepsPerFrame;
    if (!m_timeline) {
        m_snapshot.length = static_cast<MoveNumber>(std::min<StepCount>(step, m_snapshot.tour->length()));
        return m_snapshot;
    }
    const auto goTo = [&](StepCount target) {
        constexpr StepCount effort = 1 << 16;
        while (!m_timeline->pursue(Goal::step(target), effort)) {
            if (monitor.shouldStop())
                throw Cancelled();
        }
    };
    // The moves taken back in the last few steps are still fading.
    constexpr int fadeSteps = 4;
    m_snapshot.abandoned.clear();
    for (StepCount before = std::max<StepCount>(0, step - fadeSteps); before < step; ++before) {
        goTo(before);
        const Search& search = m_timeline->search();
        const bool wasDeadEnd = search.isAtDeadEnd();
        goTo(before + 1);
        m_trail->apply(m_timeline->takeEdit());
        if (const auto last = search.lastStep();
            last && last->kind == Step::Kind::Backtrack && search.steps() > before) {
            const auto from = search.depth() > 0 ? std::optional(m_trail->squareAt(search.depth())) : std::nullopt;
            m_snapshot.abandoned.push_back(
                {from, last->square, wasDeadEnd, 1 - static_cast<double>(step - before - 1) / fadeSteps});
        }
    }
    m_snapshot.length = m_trail->length();
    return m_snapshot;
}

} // namespace kt
