#include "solver/worker/run.h"

#include <utility>

namespace kt {
namespace {

/// Plays the logged steps of a user's program. To seek backwards it replays from the start, which takes milliseconds.
class LogRun final : public Run {
public:
    explicit LogRun(std::shared_ptr<const LogReport> log) : m_log(std::move(log)), m_counts(m_log->board.size())
    {
        MoveNumber depth = 0;
        for (const TraceStep& step : m_log->steps) {
            const MoveNumber before = std::exchange(depth, depth + (step.advances ? 1 : -1));
            m_profile.extend(1, {std::min(before, depth), std::max(before, depth)});
        }
    }

    StepCount steps() const override { return m_position; }
    bool isFrameDue() const override { return false; }

    bool moveTowards(const SeekRequest& seek) override
    {
        const StepCount target = stepOf(seek.goal);
        if (target < m_position) {
            m_position = 0;
            m_stack.clear();
            m_counts.assign({});
        }
        while (m_position < target)
            takeStep();
        return true;
    }

    Frame takeFrame(const FrameExtras& extras) override
    {
        const auto depth = static_cast<MoveNumber>(m_stack.size());
        Frame frame{.tally = StepTally::after(m_position, depth),
                    .edit = takeEdit(),
                    .hasTour = depth == m_log->board.freeCount(),
                    .isAtEnd = m_position == length(),
                    .extent = length(),
                    .start = length() > 0 ? m_log->steps.front().square : Square{},
                    .profile = m_profile,
                    .backtrackCounts = m_counts.list()};
        if (m_position > 0)
            frame.lastStep = stepAt(m_position - 1, m_log->steps[m_position - 1].advances ? depth - 1 : depth);
        if (!frame.isAtEnd)
            frame.nextStep.step = stepAt(m_position, m_log->steps[m_position].advances ? depth : depth - 1);
        else if (m_log->broken)
            frame.nextStep.problemSquares = {m_log->board.size().contains(m_log->broken->square) ? m_log->broken->square
                                                                                                 : m_log->broken->from};
        for (auto level = m_stack.rbegin(); extras.stack && level != m_stack.rend(); ++level)
            frame.stack.push_back(level->shown);
        return frame;
    }

private:
    struct Level {
        /// A square of the path, as the stack view shows it. It lists only the moves made from it so far in the log.
        StackLevel shown;
        /// The position in the log just after this level's square was placed.
        StepCount arrival;
    };

    StepCount length() const { return std::ssize(m_log->steps); }

    bool isDeadEnd(StepCount position) const
    {
        return position > 0 && position < length() && m_log->steps[position - 1].advances &&
               !m_log->steps[position].advances;
    }

    StepCount stepOf(Goal goal) const
    {
        if (goal.kind == Goal::Kind::Step)
            return std::clamp<StepCount>(goal.value, 0, length());
        if (goal.kind == Goal::Kind::Level || goal.kind == Goal::Kind::BeforeLevel) {
            const StepCount arrival =
                goal.value >= 1 && goal.value <= std::ssize(m_stack) ? m_stack[goal.value - 1].arrival : m_position;
            return goal.kind == Goal::Kind::Level ? arrival : std::max<StepCount>(0, arrival - 1);
        }
        const int direction = goal.kind == Goal::Kind::NextDeadEnd ? 1 : -1;
        StepCount position = m_position + direction;
        while (position > 0 && position < length() && !isDeadEnd(position))
            position += direction;
        return std::clamp<StepCount>(position, 0, length());
    }

    /// Converts a logged step to a Step. `below` is the number of squares on the path before that step's square.
    Step stepAt(StepCount index, MoveNumber below) const
    {
        const TraceStep& step = m_log->steps[index];
        const auto previous = below > 0 ? std::optional(m_stack[below - 1].shown.square) : std::nullopt;
        if (step.advances)
            return {previous ? Step::Cause::FirstInMoveOrder : Step::Cause::Start, step.square, previous};
        return {isDeadEnd(index) ? Step::Cause::NoFreeSquare : Step::Cause::AllTried, step.square, previous};
    }

    void takeStep()
    {
        const TraceStep& step = m_log->steps[m_position++];
        if (!step.advances) {
            m_stack.pop_back();
            ++m_counts[step.square];
        }
        if (!m_stack.empty()) {
            StackLevel& parent = m_stack.back().shown;
            parent.hasCurrent = step.advances;
            if (step.advances)
                parent.moves[parent.candidateCount++] = moveBetween(parent.square, step.square).value();
            else
                ++parent.triedCount;
        }
        if (step.advances)
            m_stack.push_back({{static_cast<MoveNumber>(m_stack.size()) + 1, step.square}, m_position});
    }

    PathEdit takeEdit()
    {
        std::size_t kept = 0;
        while (kept < std::min(m_published.size(), m_stack.size()) && m_published[kept] == m_stack[kept].shown.square)
            ++kept;
        m_published.resize(kept);
        PathEdit edit{static_cast<MoveNumber>(kept), {}};
        for (const Level& level : std::span(m_stack).subspan(kept)) {
            edit.added.push_back(m_published.empty() ? Move()
                                                     : moveBetween(m_published.back(), level.shown.square).value());
            m_published.push_back(level.shown.square);
        }
        return edit;
    }

    std::shared_ptr<const LogReport> m_log;
    DepthProfile m_profile;
    StepCount m_position = 0;
    std::vector<Level> m_stack;
    BacktrackCounts m_counts;
    /// The path as it was last sent to the views.
    std::vector<Square> m_published;
};

} // namespace

std::unique_ptr<Run> logRun(std::shared_ptr<const LogReport> log)
{
    return std::make_unique<LogRun>(std::move(log));
}

} // namespace kt
