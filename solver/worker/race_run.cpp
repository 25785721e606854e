#include "solver/worker/run.h"

namespace kt {

namespace {

std::optional<Divergence> divergenceOf(const Puzzle& puzzle, const SearchRules& firstRules,
                                       const SearchRules& secondRules)
{
    Search first(puzzle.pathProblem(), firstRules);
    Search second(puzzle.pathProblem(), secondRules);
    while (!first.hasTour() && !first.isOver() && !second.isOver() &&
           first.steps() < Divergence::horizon + puzzle.board.freeCount()) {
        const MoveNumber depth = first.depth();
        first.takeSteps(1);
        second.takeSteps(1);
        if (first.square() != second.square() || first.depth() != second.depth())
            return Divergence{first.steps(), depth + 1, first.lastStep().value(), second.lastStep().value()};
    }
    return std::nullopt;
}

class RaceRun final : public Run {
public:
    RaceRun(const Puzzle& puzzle, const SearchRules& first, const SearchRules& second)
        : m_first(searchRun(puzzle, first)), m_second(searchRun(puzzle, second)),
          m_divergence(divergenceOf(puzzle, first, second))
    {
    }

    StepCount steps() const override { return std::max(m_first->steps(), m_second->steps()); }

    /// Moves both searches to the same step, so that neither is shown ahead. One call goes at most `slice` steps beyond
    /// the farthest step so far. Steps that were taken before are quick to replay, so they are not limited.
    bool moveTowards(const SeekRequest& seek) override
    {
        constexpr StepCount slice = 1 << 14;
        if (seek.goal.kind != Goal::Kind::Step)
            return true;
        const StepCount target = std::min(seek.goal.value, m_farthest + slice);
        for (Run* run : {m_first.get(), m_second.get()}) {
            while (!run->moveTowards({Goal::step(target)})) {
            }
        }
        m_farthest = std::max(m_farthest, steps());
        return target == seek.goal.value || steps() < target;
    }

    bool isFrameDue() const override { return m_first->isFrameDue() || m_second->isFrameDue(); }

    Frame takeFrame(const FrameExtras& extras) override
    {
        Frame frame = m_first->takeFrame({.closeUp = extras.closeUp});
        frame.rival = std::make_shared<Frame>(m_second->takeFrame({.closeUp = extras.closeUp}));
        frame.isAtEnd = frame.isAtEnd && frame.rival->isAtEnd;
        frame.extent = std::max(frame.extent, frame.rival->extent);
        frame.divergence = m_divergence;
        return frame;
    }

private:
    std::unique_ptr<Run> m_first;
    std::unique_ptr<Run> m_second;
    std::optional<Divergence> m_divergence;
    StepCount m_farthest = 0;
};

} // namespace

std::unique_ptr<Run> raceRun(const Puzzle& puzzle, const SearchRules& first, const SearchRules& second)
{
    return std::make_unique<RaceRun>(puzzle, first, second);
}

} // namespace kt
