#include "app/features/study/study_plan.h"

#include "app/core/wording/rule_text.h"
#include "solver/board/notation.h"

namespace kt {

void StudyPlan::adopt(const Request& request)
{
    if (sizes.size() <= 1) {
        puzzle = request.puzzle.startingAt({});
        puzzle.conditions.symmetry = Symmetry::None;
        sizes = {puzzle.board.size()};
    }
    const Strategy& own = request.strategy;
    const bool hadFew = included().size() <= maxDefaultStrategies;
    if (entries.empty()) {
        for (const Method& method : comparableMethods())
            entries.push_back({own.with(method), isWellKnown(method)});
    }
    for (Entry& entry : entries)
        entry.strategy.seed = own.seed;
    // The request's strategies move to the front, because the chart draws the first strategy with the thickest line.
    for (const Strategy& strategy : {request.rival.value_or(own), own}) {
        if (!strategy.searchRules() || !appliesEverywhere(strategy.method))
            continue;
        include(strategy);
        std::stable_partition(entries.begin(), entries.end(),
                              [&](const Entry& entry) { return entry.strategy == strategy; });
    }
    for (auto entry = entries.rbegin(); hadFew && included().size() > maxDefaultStrategies; ++entry)
        entry->isIncluded = false;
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

StudyPlan::RunLimits StudyPlan::runLimits() const
{
    if (chosenLimits)
        return *chosenLimits;
    if (sizes.size() != 1)
        return {CompareRequest::studyStepLimit, CompareRequest::studyStarts};
    return {CompareRequest::defaultStepLimit, StartGrid::defaultLimit(sizes.front())};
}

CompareRequest StudyPlan::requestFor(BoardSize size) const
{
    const bool isOwnBoard = sizes == std::vector{puzzle.board.size()};
    return {{isOwnBoard ? puzzle : Puzzle{Board(size), Square{}, puzzle.ending}, {}, {.steps = runLimits().stepLimit}},
            included(),
            StartGrid::spread(size, runLimits().maxStarts),
            trialsPerStart};
}

bool StudyPlan::hasTooManyTrials() const
{
    std::int64_t count = 0;
    for (const BoardSize size : sizes)
        count += requestFor(size).trialCount();
    return trialsPerStart > 1 && count > maxTrialsInAll;
}

QVariantMap StudyPlan::stored() const
{
    QVariantList strategies;
    for (const Strategy& strategy : included()) {
        const auto* rule = std::get_if<Rule>(&strategy.method);
        strategies << QVariantMap{{"method", QString::fromStdString(nameOf(strategy.method))},
                                  {"name", QString::fromStdString(rule ? rule->name : "")},
                                  {"move-order", QString::fromStdString(strategy.moveOrder.toString())},
                                  {"prune", strategy.prune},
                                  {"no-backtrack", strategy.isWalk}};
    }
    const RunLimits chosen = chosenLimits.value_or(RunLimits());
    return {{"sizes", QString::fromStdString(textOfSizes(sizes))},
            {"closed", puzzle.ending == Ending::Closed},
            {"strategies", strategies},
            {"step-limit", static_cast<qlonglong>(chosen.stepLimit)},
            {"starts", chosen.maxStarts},
            {"trials", trialsPerStart}};
}

StudyPlan StudyPlan::restored(const QVariantMap& stored)
{
    StudyPlan plan;
    plan.sizes = parseSizes(stored["sizes"].toString().toStdString()).value_or(plan.sizes);
    plan.puzzle.ending = stored["closed"].toBool() ? Ending::Closed : Ending::Open;
    plan.trialsPerStart = std::clamp(stored["trials"].toInt(), 1, maxTrialsInAll);
    if (stored["step-limit"].toInt() > 0 && stored["starts"].toInt() > 0)
        plan.chosenLimits = {std::min(stored["step-limit"].toInt(), maxStepLimit),
                             std::min(stored["starts"].toInt(), maxStarts)};
    for (const QVariant& value : stored["strategies"].toList()) {
        const QVariantMap fields = value.toMap();
        auto method = methodNamed(fields["method"].toString().toStdString());
        const auto order = MoveOrder::parse(fields["move-order"].toString().toStdString());
        if (auto* rule = method ? std::get_if<Rule>(&*method) : nullptr)
            rule->name = RuleText::cleanName(fields["name"].toString());
        if (method && order && appliesEverywhere(*method) && !std::holds_alternative<Constructing>(*method))
            plan.include({.method = *method,
                          .moveOrder = *order,
                          .prune = fields["prune"].toBool(),
                          .isWalk = fields["no-backtrack"].toBool()});
    }
    for (const Method& method : plan.entries.empty() ? std::vector<Method>() : comparableMethods()) {
        if (std::ranges::count(plan.included(), method, &Strategy::method) == 0)
            plan.entries.push_back({plan.entries.front().strategy.with(method), false});
    }
    return plan;
}

} // namespace kt
