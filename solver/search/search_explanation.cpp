// The part of Search that explains its steps. It uses the same code that chooses the moves, so the two always agree.

#include "solver/search/search.h"
#include "solver/search/walker.h"

namespace kt {
namespace {

std::vector<Slot> bestFirst(const Walker<RuntimeRules>& knight, SlotSet slots)
{
    std::vector<Slot> ranked;
    for (; slots != 0; slots ^= 1U << ranked.back())
        ranked.push_back(knight.best(slots));
    return ranked;
}

/// Returns the reason why the search will next advance, or backtrack, from the knight's square.
Step::Cause causeAt(const Walker<RuntimeRules>& knight)
{
    if (knight.cursor().depth == 0)
        return Step::Cause::Start;
    if (const SlotSet untried = knight.untried(); untried != 0) {
        const Slot chosen = knight.best(untried);
        if (chosen != knight.bestRanked(untried))
            return Step::Cause::WhatIf;
        const Slot runnerUp = knight.best(untried ^ (1U << chosen));
        if (runnerUp == noSlot)
            return Step::Cause::OnlyMove;
        return knight.scores(chosen) == knight.scores(runnerUp) ? Step::Cause::FirstInMoveOrder
                                                                : Step::Cause::BestScore;
    }
    if (knight.top().tried != 0)
        return Step::Cause::AllTried;
    if (knight.isBoardFull())
        return knight.hasTour() ? Step::Cause::SeekingNextTour : Step::Cause::FullButWrongEnd;
    if (knight.freeSlots() == 0)
        return Step::Cause::NoFreeSquare;
    if (knight.allowedSlots() == 0)
        return Step::Cause::BlockedByClues;
    if (knight.isClueOutOfReach())
        return Step::Cause::ClueOutOfReach;
    if (knight.hasCutOffSquare())
        return Step::Cause::CutOff;
    return knight.hasNoWayHome() ? Step::Cause::NoWayHome : Step::Cause::TooManyEnds;
}

} // namespace

Step Search::peek() const
{
    const auto knight = walker();
    Step step{causeAt(knight), m_cursor.square};
    if (step.advances()) {
        step.square = knight.target(knight.best(knight.untried()));
        if (depth() > 0)
            step.previous = m_cursor.square;
    } else if (depth() > 1) {
        step.previous = m_cursor.square - m_plan.offsets[knight.top().arrivedBy];
    }
    return step;
}

std::optional<Step> Search::lastStep()
{
    if (m_steps == 0)
        return std::nullopt;
    stepBack();
    return step();
}

bool Search::isAtDeadEnd() const
{
    return justArrived() && peek().leavesDeadEnd();
}

NextStep Search::nextStep() const
{
    NextStep nextStep{.ranking = m_plan.rules.ranking, .isWalk = m_plan.rules.isWalk};
    if (m_plan.formula)
        nextStep.terms = termsOf(m_plan.rules.formula);
    if (isExhausted())
        return nextStep;
    const auto knight = walker();
    nextStep.step = peek();
    nextStep.isHopeless = m_plan.rules.prune && depth() > 0 && knight.isHopeless();
    if (const Clue* clue = knight.nextClue())
        nextStep.nextClue = *clue;
    if (nextStep.step->cause == Step::Cause::CutOff)
        nextStep.problemSquares = squaresWithHazard(Hazards::isolated);
    else if (nextStep.step->cause == Step::Cause::TooManyEnds)
        nextStep.problemSquares = squaresWithHazard(Hazards::narrow);
    else if (nextStep.step->cause == Step::Cause::NoWayHome)
        nextStep.problemSquares = {m_plan.home.value()};
    else if (nextStep.step->cause == Step::Cause::ClueOutOfReach)
        nextStep.problemSquares = {nextStep.nextClue->square};

    nextStep.candidates = candidates();
    return nextStep;
}

std::vector<Candidate> Search::candidates() const
{
    const auto knight = walker();
    std::vector<Candidate> ranked;
    for (const Slot slot : bestFirst(knight, depth() > 0 ? knight.candidates() : 0))
        ranked.push_back({knight.target(slot), knight.scores(slot), (knight.top().tried & (1U << slot)) != 0});
    return ranked;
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
        level.number = knight.cursor().depth;
        level.square = knight.cursor().square;
        level.hasCurrent = level.number < depth();
        level.triedCount = static_cast<std::uint8_t>(std::popcount(knight.top().tried) - (level.hasCurrent ? 1 : 0));
        for (const Slot slot : bestFirst(knight, knight.candidates()))
            level.moves[level.candidateCount++] = m_plan.rules.moveOrder[slot];
        knight.leave();
    }
    for (const Level level : std::span(saved).subspan(1)) {
        knight.enter(level.arrivedBy);
        knight.top() = level;
    }
    return levels;
}

} // namespace kt
