#include "solver/analysis/other_tour.h"

#include "solver/analysis/tour_list.h"
#include "solver/board/trail.h"

namespace kt {

Fingerprint fingerprintOf(const Tour& tour)
{
    // Only some squares of a huge tour are hashed. At worst, a new tour is then mistaken for one already shown.
    constexpr MoveNumber maxSamples = 100'000;
    // The constants are those of the FNV-1a hash.
    std::uint64_t hash = 0xCBF29CE484222325;
    for (MoveNumber move = 1; move <= tour.length(); move += 1 + tour.length() / maxSamples)
        hash = (hash ^ static_cast<std::uint64_t>(tour.size().indexOf(tour.squareAt(move)))) * 0x100000001B3;
    return Fingerprint{hash};
}

OtherTour findOtherTour(const Request& request, const std::set<Fingerprint>& seen, const Monitor& monitor)
{
    constexpr int seedsToTry = 12;
    constexpr int maxSquaresToSearch = 10'000;
    const Budget budget(request.limits, monitor);
    Request attempt{request.puzzle, request.strategy.with(Constructing())};
    for (int tried = 0; tried < seedsToTry; ++tried) {
        attempt.strategy.seed = attempt.strategy.seed + 1;
        const SolveResult result = solve(attempt, budget.asMonitor());
        if (!result.tour() || !seen.contains(fingerprintOf(*result.tour())))
            return {result.solution, attempt.strategy.seed};
        if (result.solutions == SolutionCount::One)
            return {Impossible{Impossible::Cause::TriedEverything}};
        if (const auto cause = budget.stopCause())
            return {GaveUp{*cause}};
    }
    if (request.puzzle.board.size().area() > maxSquaresToSearch)
        return {GaveUp()};

    // The search cannot be asked for a symmetry, so each tour that it finds is tested for the symmetry afterwards.
    Request search{request.puzzle, {.prune = true}};
    search.puzzle.conditions.symmetry = Symmetry::None;
    std::shared_ptr<const Tour> other;
    const auto keepIfNew = [&](const Tour& tour) {
        if (request.puzzle.isMetBy(tour) && !seen.contains(fingerprintOf(tour)))
            other = std::make_shared<Trail>(tour.size(), tour.firstSquares(tour.length()));
        return other == nullptr;
    };
    const ListedTours listed = listTours(search, keepIfNew, budget.asMonitor());
    return {other ? Solution(Found{other}) : listed.ending.value()};
}

} // namespace kt
