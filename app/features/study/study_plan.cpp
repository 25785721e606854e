#include "app/features/study/study_plan.h"

namespace kt {

void StudyPlan::adopt(const Request& request)
{
    if (sizes.size() <= 1) {
        puzzle = request.puzzle.startingAt({});
        puzzle.conditions.symmetry = Symmetry::None;
        sizes = {puzzle.board.size()};
    }
    const Strategy& own = request.strategy;
    if (entries.empty()) {
        for (const Method& method : comparableMethods())
            entries.push_back({{method, own.moveOrder, own.prune}});
    }
    for (Entry& entry : entries)
        entry.strategy.seed = own.seed;
    for (const Strategy& strategy : {own, request.rival.value_or(own)}) {
        if (strategy.searchRules() && appliesEverywhere(strategy.method))
            include(strategy);
    }
}

void StudyPlan::include(Strategy strategy)
{
    if (!entries.empty())
        strategy.seed = entries.front().strategy.seed;
    if (const auto known = std::ranges::find(entries, strategy, &Entry::strategy); known != entries.end())
        known->isIncluded = true;
    else
        entries.push_back({strategy});
}

std::vector<Strategy> StudyPlan::included() const
{
    std::vector<Strategy> strategies;
    for (const Entry& entry : entries) {
        if (entry.isIncluded)
            strategies.push_back(entry.strategy);
    }
    return strategies;
}

StudyPlan::Effort StudyPlan::effort() const
{
    if (chosenEffort)
        return *chosenEffort;
    if (sizes.size() != 1)
        return {CompareRequest::studyStepLimit, CompareRequest::studyStarts};
    return {CompareRequest::defaultStepLimit, StartGrid::usualLimit(sizes.front())};
}

CompareRequest StudyPlan::requestFor(BoardSize size) const
{
    const bool isOwnBoard = sizes == std::vector{puzzle.board.size()};
    return {{isOwnBoard ? puzzle : Puzzle{Board(size), Square{}, puzzle.ending}, {}, {.steps = effort().stepLimit}},
            included(),
            StartGrid::spread(size, effort().mostStarts)};
}

} // namespace kt
