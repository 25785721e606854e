#include "solver/search/search.h"

#include "solver/search/sprint.h"
#include "solver/search/squirrel_cull.h"
#include "solver/search/walker.h"

#include <cassert>

namespace kt {
namespace {

/// Fewer steps do not repay the making of a sprint's tables.
constexpr StepCount shortestSprint = 1000;

SearchPlan planFor(const Puzzle& puzzle, const Strategy& strategy)
{
    SearchPlan plan{PaddedGrid(puzzle.board.size()), strategy, puzzle.board.freeCount(), puzzle.home};
    plan.jumps = plan.grid.jumps(strategy.moveOrder);
    for (Slot slot = 0; slot < moveCount; ++slot)
        plan.offsets[slot] = offsetOf(strategy.moveOrder[slot]);
    for (Slot slot = 0; slot < moveCount; ++slot)
        plan.inwardnessChange[slot] =
            inwardness(plan.offsets, {2 * plan.offsets[slot].rows, 2 * plan.offsets[slot].columns});
    if (entryOf(strategy.heuristic).second == Criterion::SwitchingOrder) {
        constexpr PaddedGrid::Cell nowhere = -1;
        plan.phases.push_back({nowhere});
        for (const OrderSwitch& change : squirrelCullOrders(puzzle.board.size().rows)) {
            SearchPlan::Phase phase{puzzle.board.isFree(change.from) ? plan.grid.cellOf(change.from) : nowhere};
            for (Slot slot = 0; slot < moveCount; ++slot)
                phase.placeOfSlot[slot] = static_cast<std::uint8_t>(change.order.placeOf(strategy.moveOrder[slot]));
            plan.phases.push_back(phase);
        }
        plan.phases.push_back({nowhere});
    }
    return plan;
}

} // namespace

Search::Search(const Puzzle& puzzle, const Strategy& strategy)
    : m_plan(planFor(puzzle, strategy)), m_cells(m_plan.grid.onwardCounts(puzzle.board)), m_levels(1)
{
    assert(puzzle.board.isFree(puzzle.start) && strategy.heuristic != Heuristic::Auto);
    if (puzzle.home) {
        std::uint8_t& home = m_cells[m_plan.grid.cellOf(*puzzle.home)];
        home &= PaddedGrid::takenBit;
        for (const Offset offset : knightOffsets) {
            if (puzzle.board.isFree(*puzzle.home + offset)) {
                m_cells[m_plan.grid.cellOf(*puzzle.home + offset)] |= besideHomeBit;
                ++home;
            }
        }
    }
    if (strategy.prune) {
        for (const std::uint8_t cell : m_cells)
            m_cursor.hazards.sum += hazardOfCell[cell];
    }
    // Reserved memory costs nothing until the path grows into it.
    m_levels.reserve(m_plan.goal + 1);
    m_cursor.square = puzzle.start - m_plan.offsets[0];
    m_cursor.cell = m_plan.grid.cellOf(m_cursor.square);
}

Walker<LooseRules> Search::walker() const
{
    const HeuristicEntry& entry = entryOf(m_plan.strategy.heuristic);
    return {{entry.first, entry.second, m_plan.strategy.prune}, m_plan, m_cells.data(), m_levels.data(), m_cursor};
}

template <class Rules>
void Search::takeStepsWith(StepCount limit, SearchLog* log)
{
    Walker<Rules> knight({}, m_plan, m_cells.data(), m_levels.data(), m_cursor);
    Slot next = knight.best(knight.untried());
    StepCount left = limit;
    while (left > 0) {
        --left;
        if (next != noSlot) {
            knight.top().tried |= static_cast<std::uint8_t>(1U << next);
            knight.enter(next);
            if (knight.hasTour()) {
                ++m_toursFound;
                break;
            }
            next = knight.bestOnArrival();
        } else {
            if (log) {
                ++log->takeBacks[knight.cursor().square];
                log->depths.include({knight.cursor().depth - 1, knight.cursor().depth});
            }
            knight.leave();
            if (knight.cursor().depth == 0)
                break;
            next = knight.best(knight.freeSlots() & ~SlotSet{knight.top().tried});
        }
    }
    m_cursor = knight.cursor();
    m_steps += limit - left;
    if (log)
        log->depths.include({depth(), depth()});
}

void Search::takeSteps(StepCount limit, SearchLog* log)
{
    using Loop = void (Search::*)(StepCount, SearchLog*);
    static constexpr auto loops = []<std::size_t... index>(std::index_sequence<index...>)
    {
        return std::array<Loop, sizeof...(index)>{
            &Search::takeStepsWith<FixedRules<heuristicTable[index / 2].heuristic, index % 2 == 1>>...};
    }
    (std::make_index_sequence<2 * heuristicTable.size()>());

    if (!log && limit >= shortestSprint && canSprint(m_plan)) {
        const StepCount end = m_steps + limit;
        const std::int64_t toursBefore = m_toursFound;
        takeSteps(1);
        if (m_toursFound == toursBefore)
            restore(sprint(m_plan, bookmark(), m_cursor.square, freeSquares(), end - m_steps));
        limit = m_toursFound == toursBefore ? end - m_steps : 0;
    }
    if (isExhausted())
        return;
    const auto deepest = static_cast<std::size_t>(depth() + std::min<StepCount>(limit, m_plan.goal - depth()));
    m_levels.resize(std::max(m_levels.size(), deepest + 1));
    (this->*loops[2 * static_cast<int>(m_plan.strategy.heuristic) + (m_plan.strategy.prune ? 1 : 0)])(limit, log);
}

std::vector<Square> Search::freeSquares() const
{
    std::vector<Square> squares;
    for (PaddedGrid::Cell cell = 0; cell < m_plan.grid.cellCount(); ++cell) {
        if (m_cells[cell] < PaddedGrid::takenBit)
            squares.push_back(m_plan.grid.squareOf(cell));
    }
    return squares;
}

Step Search::step()
{
    assert(!isExhausted());
    const Cursor before = m_cursor;
    takeSteps(1);
    return depth() > before.depth ? Step{Step::Kind::Advance, m_cursor.square}
                                  : Step{Step::Kind::Backtrack, before.square};
}

// A depth-first search can be run backwards without a history: if nothing has been tried from here, the last step
// arrived here; otherwise it came back from the worst-ranked move tried.
Step Search::stepBack()
{
    const Step undone = lastStep().value();
    auto knight = walker();
    if (undone.kind == Step::Kind::Advance) {
        if (knight.hasTour())
            --m_toursFound;
        const Slot slot = knight.top().arrivedBy;
        knight.leave();
        knight.top().tried ^= static_cast<std::uint8_t>(1U << slot);
    } else {
        knight.enter(lastTried());
        knight.top().tried = static_cast<std::uint8_t>(knight.candidates());
    }
    m_cursor = knight.cursor();
    --m_steps;
    return undone;
}

Slot Search::lastTried() const
{
    const auto knight = walker();
    std::uint32_t highest = 0;
    for (SlotSet slots = m_levels[depth()].tried; slots != 0; slots &= slots - 1)
        highest = std::max(highest, knight.rank(std::countr_zero(slots)));
    return static_cast<Slot>(highest % moveCount);
}

bool Search::hasTour() const
{
    return walker().hasTour();
}

bool Search::justArrived() const
{
    return depth() > 0 && m_levels[depth()].tried == 0;
}

bool Search::isAtDeadEnd() const
{
    return justArrived() && walker().candidates() == 0 && !hasTour();
}

std::optional<Step> Search::lastStep() const
{
    if (m_steps == 0)
        return std::nullopt;
    return justArrived() ? Step{Step::Kind::Advance, m_cursor.square}
                         : Step{Step::Kind::Backtrack, walker().target(lastTried())};
}

PathEdit Search::pathAfter(MoveNumber kept) const
{
    PathEdit edit{kept, std::vector<Move>(depth() - kept)};
    std::transform(m_levels.begin() + kept + 1, m_levels.begin() + depth() + 1, edit.added.begin(),
                   [order = m_plan.strategy.moveOrder](Level level) { return order[level.arrivedBy]; });
    return edit;
}

Search::Bookmark Search::bookmark() const
{
    return {m_steps, m_toursFound, {m_levels.begin(), m_levels.begin() + depth() + 1}};
}

MoveNumber Search::sharedDepth(const Bookmark& bookmark) const
{
    const MoveNumber limit = std::min(depth(), static_cast<MoveNumber>(bookmark.levels.size()) - 1);
    MoveNumber shared = 0;
    while (shared < limit && m_levels[shared + 1].arrivedBy == bookmark.levels[shared + 1].arrivedBy)
        ++shared;
    return shared;
}

void Search::restore(const Bookmark& bookmark)
{
    const MoveNumber shared = sharedDepth(bookmark);
    m_levels.resize(std::max(m_levels.size(), bookmark.levels.size()));
    auto knight = walker();
    while (knight.cursor().depth > shared)
        knight.leave();
    for (std::size_t level = shared + 1; level < bookmark.levels.size(); ++level)
        knight.enter(bookmark.levels[level].arrivedBy);
    std::ranges::copy(bookmark.levels, m_levels.begin());
    m_cursor = knight.cursor();
    m_steps = bookmark.steps;
    m_toursFound = bookmark.toursFound;
}

} // namespace kt
