// The half of Search that says why. It asks the same Walker that makes the moves, so it cannot tell another story.

#include "solver/search/search.h"
#include "solver/search/walker.h"

namespace kt {
namespace {

/// Fills the front of `ranked`, best first, and returns how many there are.
int rankSlots(const Walker<LooseRules>& knight, SlotSet slots, std::array<Slot, moveCount>& ranked)
{
    int count = 0;
    for (; slots != 0; slots ^= 1U << ranked[count++])
        ranked[count] = knight.best(slots);
    return count;
}

Outlook::Next margin(const Candidate& chosen, const Candidate& runnerUp)
{
    if (chosen.firstScore != runnerUp.firstScore)
        return Outlook::Next::WinsOnFirst;
    return chosen.secondScore != runnerUp.secondScore ? Outlook::Next::WinsOnSecond : Outlook::Next::WinsOnMoveOrder;
}

} // namespace

Outlook Search::outlook() const
{
    using Next = Outlook::Next;
    const auto knight = walker();
    if (m_steps == 0)
        return {Next::Start, {knight.target(0)}, {}};
    if (isExhausted() || hasTour())
        return {};
    if (depth() == m_plan.goal)
        return {Next::FullButOpen, {}, {}};
    if (knight.freeSlots() == 0)
        return {Next::DeadEnd, {}, {}};
    if (knight.candidates() == 0) {
        if (knight.hasCutOffSquare())
            return {Next::CutOff, squaresWithHazard(Hazards::isolated), {}};
        if (knight.hasNoWayHome())
            return {Next::NoWayHome, {m_plan.home.value()}, {}};
        return {Next::TooManyEnds, squaresWithHazard(Hazards::narrow), {}};
    }

    Outlook outlook{Next::AllTried, {}, {}};
    const HeuristicEntry& entry = entryOf(m_plan.strategy.heuristic);
    std::array<Slot, moveCount> ranked{};
    const int count = rankSlots(knight, knight.freeSlots(), ranked);
    for (const Slot slot : std::span(ranked).first(count)) {
        outlook.candidates.push_back({knight.target(slot), knight.score(entry.first, slot),
                                      knight.score(entry.second, slot), (knight.top().tried & (1U << slot)) != 0});
    }
    const auto open = std::span(outlook.candidates).subspan(std::popcount(knight.top().tried));
    if (open.size() == 1) {
        outlook.next = Next::OnlyMove;
        outlook.squares = {open[0].square};
    } else if (open.size() > 1) {
        outlook.next = margin(open[0], open[1]);
        outlook.squares = {open[0].square, open[1].square};
    }
    return outlook;
}

std::vector<Square> Search::squaresWithHazard(std::int64_t hazard) const
{
    constexpr std::size_t enough = 8;
    std::vector<Square> squares;
    for (PaddedGrid::Cell cell = 0; cell < m_plan.grid.cellCount() && squares.size() < enough; ++cell) {
        if (hazardOfCell[m_cells[cell]] >= hazard)
            squares.push_back(m_plan.grid.squareOf(cell));
    }
    return squares;
}

std::vector<StackLevel> Search::stack(int limit)
{
    std::vector<StackLevel> levels(std::min(limit, depth()));
    const std::vector<Level> saved(m_levels.begin() + depth() - std::ssize(levels), m_levels.begin() + depth() + 1);
    auto knight = walker();
    for (StackLevel& level : levels) {
        std::array<Slot, moveCount> ranked{};
        const int count = rankSlots(knight, knight.candidates(), ranked);
        level.number = knight.cursor().depth;
        level.square = knight.cursor().square;
        level.hasCurrent = level.number < depth();
        level.moveTotal = static_cast<std::uint8_t>(count);
        level.triedTotal = static_cast<std::uint8_t>(std::popcount(knight.top().tried) - (level.hasCurrent ? 1 : 0));
        for (int place = 0; place < count; ++place)
            level.moves[place] = m_plan.strategy.moveOrder[ranked[place]];
        knight.leave();
    }
    for (const Level level : std::span(saved).subspan(1)) {
        knight.enter(level.arrivedBy);
        knight.top() = level;
    }
    return levels;
}

} // namespace kt
