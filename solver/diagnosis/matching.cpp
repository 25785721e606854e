#include "solver/diagnosis/matching.h"

namespace kt {
namespace {

using ModelOption = ModelSearch::Option;

/// Returns the step that the program takes next with this move order, or nothing if it has ended.
std::optional<TraceStep> nextStepOf(const ModelSearch& search, const MoveOrder& order)
{
    if (search.isOver())
        return std::nullopt;
    const std::vector<ModelOption> options = search.options();
    if (options.empty())
        return TraceStep{search.square(), false};
    const auto rankOf = [&](const ModelOption& option) { return std::pair(option.rank, order.placeOf(option.move)); };
    return TraceStep{std::ranges::min(options, {}, rankOf).square};
}

/// Returns a move that the program would try before `taken`. If there is none, records in `order` that `taken` precedes
/// the moves of equal rank. Moves for which `counts` is false are ignored; that test is slow, so it runs last.
template <class Counts>
std::optional<ModelOption> learnFrom(const ModelOption& taken, const std::vector<ModelOption>& options,
                                     PartialOrder& order, Counts counts)
{
    for (const ModelOption& other : options) {
        const bool winsTie = other.rank == taken.rank && order.isBefore(other.move, taken.move);
        if ((other.rank < taken.rank || winsTie) && counts(other))
            return other;
    }
    for (const ModelOption& other : options) {
        const bool isOpen = !order.isBefore(taken.move, other.move) && !order.isBefore(other.move, taken.move);
        if (other.move != taken.move && other.rank == taken.rank && isOpen && counts(other))
            order.add(taken.move, other.move);
    }
    return std::nullopt;
}

/// One possible state of a program that never erases its numbers, and so fills the board like a flood fill.
struct FloodFill {
    ModelSearch search;
    PartialOrder order{};
    MoveNumber filled = 1;
};

} // namespace

std::vector<TraceStep> advancesAlong(std::span<const Square> path)
{
    std::vector<TraceStep> steps;
    for (const Square square : path)
        steps.push_back({square});
    return steps;
}

ProgramMatch Matcher::matchSteps(const ProgramModel& model, std::span<const TraceStep> steps,
                                 const WouldKeep& wouldKeep)
{
    return match(model, {m_board, model, requestOf(model, m_board, steps.front().square)}, steps, Ties::BySomeOrder, {},
                 wouldKeep);
}

std::optional<OutputMismatch> Matcher::firstMismatch(const Request& request, std::span<const TraceStep> steps,
                                                     Ties ties, const WouldKeep& wouldKeep)
{
    const ProgramModel correct;
    const PartialOrder order = ties == Ties::ByMoveOrder ? PartialOrder(request.strategy.moveOrder) : PartialOrder();
    return match(correct, {m_board, correct, request}, steps, ties, order, wouldKeep).difference;
}

ProgramMatch Matcher::match(const ProgramModel& model, ModelSearch search, std::span<const TraceStep> steps, Ties ties,
                            PartialOrder order, const WouldKeep& wouldKeep)
{
    ProgramMatch match{model};
    const auto differ = [&](const OutputMismatch& difference, bool isOnlyTie) {
        match.difference = match.difference.value_or(difference);
        // A program with no ranking ties on every move. If it could break ties freely, it would fit any output.
        match.fitsWithAnyTies = isOnlyTie && model.rule != known_rules::unranked;
    };

    for (StepCount number = 2; number <= std::ssize(steps) && match.fitsWithAnyTies; ++number) {
        m_meter.work();
        const TraceStep step = steps[number - 1];
        const auto options = search.isOver() ? std::vector<ModelOption>() : search.options();
        const auto taken = std::ranges::find(options, step.square, &ModelOption::square);
        if (search.isOver() || (step.advances ? taken == options.end() : !options.empty())) {
            differ({number, step, nextStepOf(search, order.someOrder())}, false);
        } else if (step.advances) {
            // Look for a move that the program would try first. After a mismatch, moves of equal rank no longer count.
            const auto rival = learnFrom(*taken, options, order, [&](const ModelOption& other) {
                return ((!match.difference && ties != Ties::EitherWay) || other.rank != taken->rank) &&
                       (!wouldKeep || wouldKeep(number, other.square));
            });
            if (rival)
                differ({number, step, TraceStep{rival->square}}, rival->rank == taken->rank);
            search.advance(step.square);
        } else {
            search.backtrack();
        }
    }
    if (match.fitsWithAnyTies && !search.isOver())
        differ({std::ssize(steps) + 1, std::nullopt, nextStepOf(search, order.someOrder())}, false);
    match.program.moveOrder = order.someOrder();
    return match;
}

/// This is a depth-first search over the orders in which the program may have numbered the squares. If it numbers them
/// by depth, several neighbours may have the next number, and each is tried. Each such choice fixes more of the move
/// order, so there are no more branches than move orders.
std::optional<MoveOrder> Matcher::matchFloodFill(const ProgramModel& model, const WrittenTour& tour)
{
    std::vector<MoveNumber> numbers(m_board.size().area());
    for (const WrittenTour::Entry& entry : tour.entries) {
        if (!m_board.isFree(entry.square) || entry.number > m_board.freeCount())
            return std::nullopt;
        numbers[m_board.size().indexOf(entry.square)] = entry.number + 1 - tour.firstNumber;
    }
    std::vector<FloodFill> ways{{{m_board, model, requestOf(model, m_board, tour.entries.front().square)}}};
    while (!ways.empty()) {
        m_meter.work();
        FloodFill way = std::move(ways.back());
        ways.pop_back();
        while (!way.search.isOver() && way.search.options().empty())
            way.search.backtrack();
        if (way.search.isOver()) {
            if (way.filled == std::ssize(tour.entries))
                return way.order.someOrder();
            continue;
        }
        const std::vector<ModelOption> options = way.search.options();
        const MoveNumber due = (model.hasCounter ? way.filled : way.search.depth()) + 1;
        std::vector<std::pair<Square, PartialOrder>> choices;
        for (const ModelOption& option : options) {
            PartialOrder order = way.order;
            if (numbers[m_board.size().indexOf(option.square)] == due &&
                !learnFrom(option, options, order, [](const ModelOption& /*other*/) { return true; }))
                choices.emplace_back(option.square, order);
        }
        if (choices.empty())
            continue;
        // Each possible next square needs its own state. The last takes the original, so one choice needs no copy.
        const std::size_t first = ways.size();
        for (std::size_t copies = 1; copies < choices.size(); ++copies)
            ways.push_back(way);
        ways.push_back(std::move(way));
        for (std::size_t index = 0; index < choices.size(); ++index) {
            FloodFill& next = ways[first + index];
            next.search.advance(choices[index].first);
            next.order = choices[index].second;
            ++next.filled;
        }
    }
    return std::nullopt;
}

} // namespace kt
