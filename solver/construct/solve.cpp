#include "solver/construct/solve.h"

#include "solver/construct/block_tour.h"
#include "solver/construct/four_wide.h"
#include "solver/construct/tour_finder.h"
#include "solver/search/search.h"

namespace kt {
namespace {

/// A millisecond or two of searching between looks at the clock.
constexpr StepCount slice = 1 << 16;

/// The request's limits and the caller's wish to stop, as one question.
class Allowance {
public:
    Allowance(const Limits& limits, const Monitor& monitor) : m_limits(limits), m_monitor(monitor) {}

    std::optional<StopCause> spent(StepCount steps) const
    {
        if (m_limits.steps > 0 && steps >= m_limits.steps)
            return StopCause::StepLimit;
        if (m_limits.time > Seconds::zero() && elapsed() >= m_limits.time)
            return StopCause::TimeLimit;
        return m_monitor.shouldStop() ? std::optional(StopCause::Cancelled) : std::nullopt;
    }

    StepCount nextSlice(StepCount steps) const
    {
        return m_limits.steps > 0 ? std::min(slice, m_limits.steps - steps) : slice;
    }

    Monitor asMonitor() const
    {
        return {[this] { return spent(0).has_value(); }};
    }

    Seconds elapsed() const { return m_stopwatch.elapsed(); }
    void report(double fraction) const { m_monitor.report(fraction); }

private:
    Limits m_limits;
    const Monitor& m_monitor;
    Stopwatch m_stopwatch;
};

Solution runSearch(const Request& request, const Allowance& allowance, PathEdit* path)
{
    Search search(request.puzzle(), request.strategy);
    std::optional<StopCause> stop;
    while (!search.hasTour() && !search.isExhausted() && !(stop = allowance.spent(search.steps()))) {
        search.takeSteps(allowance.nextSlice(search.steps()));
        allowance.report(static_cast<double>(search.depth()) / request.board.freeCount());
    }
    Solution solution{.outcome = search.hasTour() ? Outcome::Tour : Outcome::Impossible};
    if (stop)
        solution = Solution::gaveUp(*stop);
    solution.tally = search.tally();
    if (path && search.hasTour())
        *path = search.pathAfter(0);
    return solution;
}

Solution construct(const Request& request)
{
    const BoardSize size = request.board.size();
    if (size.rows == 4 || size.columns == 4)
        return Solution::found(std::make_shared<Trail>(size, fourWideTour(size, request.start, request.strategy.seed)));
    return Solution::found(std::make_shared<BlockTour>(size, request.start, request.strategy.seed));
}

Solution workHard(const Puzzle& puzzle, Seed seed, const Allowance& allowance)
{
    Random random(seed);
    const Monitor monitor = allowance.asMonitor();
    for (TourFinder finder(puzzle, random); !finder.isExhausted();) {
        if (const auto stop = allowance.spent(finder.steps()))
            return Solution::gaveUp(*stop);
        if (const auto path = finder.takeTurn(monitor))
            return Solution::found(std::make_shared<Trail>(puzzle.board.size(), *path));
    }
    return Solution::impossible({Impossibility::Cause::TriedEverything});
}

Solution answer(const Request& request, const Allowance& allowance)
{
    if (auto proof = Existence(request.board, allowance.asMonitor()).against(request.ending, request.start))
        return Solution::impossible(std::move(*proof));
    if (request.strategy.heuristic == Heuristic::Auto) {
        return request.board.hasBlocked() ? workHard(request.puzzle(), request.strategy.seed, allowance)
                                          : construct(request);
    }
    // The search is gone before the tour is built, so that the two never take memory at once.
    PathEdit path;
    Solution solution = runSearch(request, allowance, &path);
    if (solution.outcome == Outcome::Tour) {
        auto trail = std::make_shared<Trail>(request.board.size(), request.start);
        trail->apply(path);
        solution.tour = std::move(trail);
    }
    return solution;
}

Solution complete(const Request& request, std::span<const Square> opening, const Allowance& allowance)
{
    if (auto proof = Existence(request.board, allowance.asMonitor()).against(request.ending, request.start))
        return Solution::impossible(std::move(*proof));
    const Puzzle rest{request.board.withBlocked(opening.first(opening.size() - 1)), opening.back(),
                      request.puzzle().home};
    if (auto proof = Existence(rest.board, allowance.asMonitor()).against(Ending::Open, rest.start))
        return Solution::impossible(std::move(*proof));
    if (rest.home && std::ranges::none_of(knightOffsets, [&](Offset offset) {
            const Square last = *rest.home + offset;
            return rest.board.isFree(last) && (last != rest.start || rest.board.freeCount() == 1);
        }))
        return Solution::impossible({Impossibility::Cause::NoWayHome, {*rest.home}});

    Solution solution = workHard(rest, request.strategy.seed, allowance);
    if (solution.outcome != Outcome::Tour)
        return solution;
    std::vector<Square> path = solution.tour->firstSquares(solution.tour->length());
    path.insert(path.begin(), opening.begin(), opening.end() - 1);
    return Solution::found(std::make_shared<Trail>(request.board.size(), path));
}

std::optional<Square> drawUnproved(const Existence& existence, Ending ending, Random& random)
{
    const Board& board = existence.board();
    const auto isPossible = [&](Square square) { return board.isFree(square) && !existence.rulesOut(ending, square); };
    // On most boards at least half of the squares will do. The list is for the few where hardly any will.
    for (int draw = 0; draw < 200; ++draw) {
        if (const Square square = board.size().squareAt(random.below(board.size().area())); isPossible(square))
            return square;
    }
    std::vector<Square> possible;
    for (int index = 0; index < board.size().area(); ++index) {
        if (isPossible(board.size().squareAt(index)))
            possible.push_back(board.size().squareAt(index));
    }
    return possible.empty() ? std::nullopt : std::optional(possible[random.below(static_cast<int>(possible.size()))]);
}

template <class Work>
Solution timed(const Request& request, const Monitor& monitor, Work work)
{
    const Allowance allowance(request.limits, monitor);
    Solution solution = work(allowance);
    solution.time = allowance.elapsed();
    return solution;
}

} // namespace

Solution solve(const Request& request, const Monitor& monitor)
{
    return timed(request, monitor, [&](const Allowance& allowance) { return answer(request, allowance); });
}

Solution measureSearch(const Request& request, const Monitor& monitor)
{
    return timed(request, monitor, [&](const Allowance& allowance) { return runSearch(request, allowance, nullptr); });
}

Solution finish(const Request& request, std::span<const Square> opening, const Monitor& monitor)
{
    if (opening.size() > 1)
        return timed(request, monitor,
                     [&](const Allowance& allowance) { return complete(request, opening, allowance); });
    Request fresh = request;
    fresh.strategy.heuristic = Heuristic::Auto;
    return solve(fresh, monitor);
}

std::optional<Square> randomStart(const Existence& existence, Ending ending, Seed seed)
{
    if (existence.against(ending))
        return std::nullopt;
    const Board& board = existence.board();
    Random random(seed);
    std::optional<Square> drawn = drawUnproved(existence, ending, random);
    // Every square of a closed tour is as good as another, and a large board leaves room for a tour from any.
    constexpr int largestToTry = 400;
    if (!drawn || !board.hasBlocked() || ending == Ending::Closed || board.size().area() > largestToTry)
        return drawn;
    for (int draw = 0; draw < 40; ++draw) {
        const Square start = drawUnproved(existence, ending, random).value();
        const Outcome outcome = workHard({board, start}, seed, Allowance({.steps = 5000}, {})).outcome;
        if (outcome == Outcome::Tour)
            return start;
        if (outcome == Outcome::GaveUp)
            drawn = start;
    }
    return drawn;
}

} // namespace kt
