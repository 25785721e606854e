#include "solver/worker/run.h"

#include "solver/analysis/tree_builder.h"

namespace kt {
namespace {

class SearchRun final : public Run {
public:
    SearchRun(const Puzzle& puzzle, const SearchRules& rules)
        : m_timeline(puzzle.pathProblem(), rules), m_start(puzzle.start.value()), m_squares(puzzle.board.freeCount())
    {
        if (puzzle.board.size().area() <= TreeBuilder::maxSquares)
            m_treeBuilder.emplace(puzzle.pathProblem(), rules);
    }

    StepCount steps() const override { return m_timeline.search().steps(); }

    bool moveTowards(const SeekRequest& seek) override
    {
        constexpr StepCount effort = 1 << 15;
        m_timeline.allowTours(seek.toursAllowed);
        const bool arrived = m_timeline.moveTowards(seek.goal, effort);
        m_wasOver = m_wasOver || m_timeline.search().isOver();
        return arrived;
    }

    bool isFrameDue() const override
    {
        // The view can apply a change of this many squares in a few milliseconds.
        constexpr MoveNumber maxEdit = 250'000;
        return m_timeline.pendingEditSize() > maxEdit;
    }

    Frame takeFrame(const FrameExtras& extras) override
    {
        const Search& search = m_timeline.search();
        Frame frame{.tally = search.tally(),
                    .edit = m_timeline.takeEdit(),
                    .hasTour = search.hasTour(),
                    .isExhausted = search.isExhausted(),
                    .isStuck = search.isStuck(),
                    .isAtEnd = m_timeline.isAtEnd(),
                    .toursFound = search.toursFound(),
                    .extent = std::max(m_timeline.profile().steps(), m_wasOver ? 0 : m_squares),
                    .solverTime = m_timeline.solverTime(),
                    .start = m_start,
                    .lastStep = m_timeline.lastStep(),
                    .nextStep = search.nextStep(),
                    .profile = m_timeline.profile(),
                    .backtrackCounts = m_timeline.backtrackCounts(),
                    .stack = m_timeline.stack(extras.stack ? Frame::stackLimit : 0)};
        if (m_treeBuilder && (extras.tree || extras.stack))
            frame.tree = std::make_shared<SearchTree>(m_treeBuilder->build(m_timeline, extras.openBranches));
        if (frame.tree && extras.stack)
            addCosts(frame.stack, *frame.tree);
        if (m_treeBuilder && extras.closeUp)
            frame.closeUp = closeUpOf(*extras.closeUp);
        return frame;
    }

private:
    std::optional<CloseUp> closeUpOf(StepRange range)
    {
        range.last = std::min(range.last, m_timeline.profile().steps());
        if (range.length() <= 0 || range.length() > FrameExtras::maxCloseUpSteps)
            return std::nullopt;
        if (!m_closeUp || m_closeUp->range != range)
            m_closeUp = {range, m_timeline.profileOf(range)};
        return m_closeUp;
    }

    Timeline m_timeline;
    Square m_start;
    StepCount m_squares;
    bool m_wasOver = false;
    std::optional<TreeBuilder> m_treeBuilder;
    std::optional<CloseUp> m_closeUp;
};

class PathRun final : public Run {
public:
    PathRun(Board board, std::shared_ptr<const Tour> path, MoveNumber from, Seconds solverTime,
            std::optional<SolutionCount> solutions)
        : m_board(std::move(board)), m_path(std::move(path)), m_length(from), m_solverTime(solverTime),
          m_solutions(solutions)
    {
    }

    StepCount steps() const override { return m_length; }

    bool moveTowards(const SeekRequest& seek) override
    {
        if (seek.goal.kind == Goal::Kind::Step || seek.goal.kind == Goal::Kind::Level)
            m_length = static_cast<MoveNumber>(std::clamp<StepCount>(seek.goal.value, 0, m_path->length()));
        return true;
    }

    bool isFrameDue() const override { return false; }

    Frame takeFrame(const FrameExtras& /*extras*/) override
    {
        Frame frame = frameOfPath(m_board, m_path, m_length);
        frame.solverTime = m_solverTime;
        frame.solutions = m_solutions;
        return frame;
    }

private:
    Board m_board;
    std::shared_ptr<const Tour> m_path;
    MoveNumber m_length;
    Seconds m_solverTime;
    std::optional<SolutionCount> m_solutions;
};

} // namespace

Frame frameOfPath(const Board& board, std::shared_ptr<const Tour> path, MoveNumber length)
{
    Frame frame{.tally = {length, 0}, .hasTour = length == board.freeCount(), .isAtEnd = length == path->length()};
    frame.toursFound = frame.hasTour ? 1 : 0;
    frame.extent = path->length();
    frame.wholePath = std::move(path);
    return frame;
}

std::unique_ptr<Run> searchRun(const Puzzle& puzzle, const SearchRules& rules)
{
    return std::make_unique<SearchRun>(puzzle, rules);
}

std::unique_ptr<Run> pathRun(Board board, std::shared_ptr<const Tour> path, MoveNumber from, Seconds solverTime,
                             std::optional<SolutionCount> solutions)
{
    return std::make_unique<PathRun>(std::move(board), std::move(path), from, solverTime, solutions);
}

} // namespace kt
