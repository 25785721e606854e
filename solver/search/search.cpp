#include "solver/search/search.h"

#include "solver/search/squirrel_cull.h"
#include "solver/search/walker.h"

#include <cassert>

namespace kt {
namespace {

SearchPlan planFor(const PathProblem& problem, const SearchRules& rules)
{
    SearchPlan plan{PaddedGrid(problem.board.size()), rules, problem.board.freeCount(), problem.home};
    plan.hasMarkedEnds = problem.home || problem.end;
    plan.clues = problem.clues;
    if (problem.end && (plan.clues.empty() || plan.clues.back().square != problem.end))
        plan.clues.push_back({plan.goal, *problem.end});
    plan.jumps = plan.grid.jumps(rules.moveOrder);
    for (Slot slot = 0; slot < moveCount; ++slot)
        plan.offsets[slot] = offsetOf(rules.moveOrder[slot]);
    for (Slot slot = 0; slot < moveCount; ++slot)
        plan.inwardnessChange[slot] =
            inwardness(plan.offsets, {2 * plan.offsets[slot].rows, 2 * plan.offsets[slot].columns});
    if (rules.ranking.uses(Criterion::SwitchingOrder)) {
        constexpr PaddedGrid::Cell nowhere = -1;
        plan.phases.push_back({nowhere});
        for (const OrderSwitch& change : squirrelCullOrders(problem.board.size().rows)) {
            SearchPlan::Phase phase{problem.board.isFree(change.from) ? plan.grid.cellOf(change.from) : nowhere};
            for (Slot slot = 0; slot < moveCount; ++slot)
                phase.placeOfSlot[slot] = static_cast<std::uint8_t>(change.order.placeOf(rules.moveOrder[slot]));
            plan.phases.push_back(phase);
        }
        plan.phases.push_back({nowhere});
    }
    if (!rules.formula.empty()) {
        plan.formula.emplace(rules.formula);
        plan.start = problem.start;
        if (plan.formula->uses(Quantity::Access))
            plan.emptyBoardCounts = plan.grid.onwardCounts(problem.board);
    }
    return plan;
}

} // namespace

Search::Search(const PathProblem& problem, const SearchRules& rules)
    : m_plan(planFor(problem, rules)), m_cells(m_plan.grid.onwardCounts(problem.board)), m_levels(1)
{
    assert(problem.board.isFree(problem.start));
    const auto markIfMayEnd = [&](Square square) {
        if (problem.board.isFree(square) && problem.mayEndOn(square))
            m_cells[m_plan.grid.cellOf(square)] |= mayEndBit;
    };
    if (problem.home) {
        std::uint8_t& home = m_cells[m_plan.grid.cellOf(*problem.home)];
        home &= PaddedGrid::takenBit;
        for (const Offset offset : knightOffsets) {
            markIfMayEnd(*problem.home + offset);
            if (problem.board.isFree(*problem.home + offset))
                ++home;
        }
    }
    if (problem.end)
        markIfMayEnd(*problem.end);
    for (const Clue& clue : m_plan.clues)
        m_cells[m_plan.grid.cellOf(clue.square)] |= reservedBit;
    if (rules.prune) {
        for (const std::uint8_t cell : m_cells)
            m_cursor.hazards.sum += hazardOfCell[cell];
    }
    // Reserve the stack for a whole tour. The memory costs nothing until the path grows into it.
    m_levels.reserve(m_plan.goal + 1);
    m_cursor.square = problem.start - m_plan.offsets[0];
    m_cursor.cell = m_plan.grid.cellOf(m_cursor.square);
}

Walker<RuntimeRules> Search::walker() const
{
    return {RuntimeRules::of(m_plan), m_plan, m_cells.data(), m_levels.data(), m_cursor};
}

/// The main loop of the search. `flatten` inlines every call, so that the compiler can treat the rules as constants.
template <class Rules>
[[gnu::flatten]] void Search::takeStepsWith(StepCount limit, SearchStatistics* log, MoveNumber floor)
{
    Walker<Rules> knight(Rules::of(m_plan), m_plan, m_cells.data(), m_levels.data(), m_cursor);
    // Step 1. Choose: rank the moves from the knight's square that have not been tried, and take the best.
    Slot next = knight.best(knight.untried());
    const bool isWalk = m_plan.rules.isWalk;
    StepCount left = limit;
    while (left > 0) {
        if (next != noSlot) {
            // Step 2. Advance: record the move as tried, push its square, and mark that square as visited.
            --left;
            knight.top().tried |= static_cast<std::uint8_t>(1U << next);
            knight.enter(next);

            // Step 3. Goal test: stop if every square is visited, and the tour ends where it must.
            if (knight.hasTour()) {
                ++m_toursFound;
                break;
            }

            // Step 4. Expand: choose among the new square's moves. Pruning, or a dead end, leaves none.
            next = knight.bestOnArrival();
        } else {
            // Step 5. Backtrack: no move is left, so unmark the square and pop it, or stop if backtracking is off.
            if (isWalk)
                break;
            --left;
            if (log) {
                ++log->backtrackCounts[knight.cursor().square];
                log->depths.include({knight.cursor().depth - 1, knight.cursor().depth});
            }
            knight.leave();
            if (knight.cursor().depth == floor)
                break;

            // Step 6. Resume: choose the next untried move from the previous square.
            next = knight.best(knight.allowedSlots() & ~SlotSet{knight.top().tried});
        }
    }
    m_cursor = knight.cursor();
    m_steps += limit - left;
    if (log)
        log->depths.include({depth(), depth()});
}

void Search::takeSteps(StepCount limit, SearchStatistics* log, MoveNumber floor)
{
    if (isExhausted())
        return;
    const auto deepest = static_cast<std::size_t>(depth() + std::min<StepCount>(limit, m_plan.goal - depth()));
    m_levels.resize(std::max(m_levels.size(), deepest + 1));
    if (!m_plan.clues.empty() || !m_plan.rules.whatIfs.empty())
        takeStepsWith<RuntimeRules>(limit, log, floor);
    else if (!m_plan.formula)
        takeStepsInBestLoop<0>(limit, log, floor);
    else if (m_plan.rules.prune)
        takeStepsWith<FormulaRules<true>>(limit, log, floor);
    else
        takeStepsWith<FormulaRules<false>>(limit, log, floor);
}

/// Runs the loop that was compiled for this search's heuristic, which it looks for in heuristicTable from `entry` on. A
/// ranking that is not in the table uses the general loop.
template <std::size_t entry>
void Search::takeStepsInBestLoop(StepCount limit, SearchStatistics* log, MoveNumber floor)
{
    if constexpr (entry == heuristicTable.size())
        takeStepsWith<RuntimeRules>(limit, log, floor);
    else if (m_plan.rules.ranking != heuristicTable[entry].ranking)
        takeStepsInBestLoop<entry + 1>(limit, log, floor);
    else if (m_plan.rules.prune)
        takeStepsWith<FixedRules<heuristicTable[entry].heuristic, true>>(limit, log, floor);
    else
        takeStepsWith<FixedRules<heuristicTable[entry].heuristic, false>>(limit, log, floor);
}

void Search::restart(Seed seed)
{
    restore({.levels = {Level()}});
    m_plan.rules.seed = seed;
}

void Search::skipBranch(StepCount steps, std::int64_t tours)
{
    auto knight = walker();
    knight.leave();
    m_cursor = knight.cursor();
    m_steps += steps;
    m_toursFound += tours;
}

double Search::sampleBranch(Random& random)
{
    m_levels.resize(m_plan.goal + 1);
    auto knight = walker();
    double width = 1;
    double size = 1;
    for (SlotSet slots = knight.candidates(); slots != 0; slots = knight.candidates()) {
        const int choices = std::popcount(slots);
        width *= choices;
        size += width;
        for (int passed = random.below(choices); passed > 0; --passed)
            slots &= slots - 1;
        knight.enter(std::countr_zero(slots));
    }
    while (knight.cursor().depth > depth())
        knight.leave();
    return size;
}

Step Search::step()
{
    assert(!isOver());
    const Step step = peek();
    takeSteps(1);
    return step;
}

// A depth-first search can be run backwards without a history. If no move has been tried from the knight's square, the
// last step was an advance to it. Otherwise the last step was a backtrack from the worst-ranked move that was tried.
void Search::stepBack()
{
    assert(m_steps > 0);
    auto knight = walker();
    if (justArrived()) {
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
}

Slot Search::lastTried() const
{
    const auto knight = walker();
    SlotSet slots = m_levels[depth()].tried;
    while (slots != 0 && !std::has_single_bit(slots))
        slots ^= 1U << knight.best(slots);
    return std::countr_zero(slots);
}

bool Search::hasTour() const
{
    return walker().hasTour();
}

bool Search::isStuck() const
{
    return m_plan.rules.isWalk && depth() > 0 && !hasTour() && walker().untried() == 0;
}

bool Search::justArrived() const
{
    return depth() > 0 && m_levels[depth()].tried == 0;
}

PathEdit Search::pathAfter(MoveNumber kept) const
{
    PathEdit edit{kept, std::vector<Move>(depth() - kept)};
    std::transform(m_levels.begin() + kept + 1, m_levels.begin() + depth() + 1, edit.added.begin(),
                   [order = m_plan.rules.moveOrder](Level level) { return order[level.arrivedBy]; });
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
