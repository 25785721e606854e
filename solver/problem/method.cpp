#include "solver/problem/method.h"

namespace kt {

namespace {

constexpr std::string_view rulePrefix = "rule: ";

} // namespace

std::vector<Method> allMethods()
{
    std::vector<Method> methods(heuristicTable.size());
    std::ranges::transform(heuristicTable, methods.begin(),
                           [](const HeuristicEntry& entry) { return Searching{entry.heuristic}; });
    methods.emplace_back(Constructing());
    return methods;
}

bool isWellKnown(const Method& method)
{
    const auto* searching = std::get_if<Searching>(&method);
    const std::array common{Heuristic::Backtracking, Heuristic::Warnsdorff, Heuristic::WarnsdorffEdge};
    return !searching || std::ranges::count(common, searching->heuristic) > 0;
}

std::string nameOf(const Method& method)
{
    if (const auto* rule = std::get_if<Rule>(&method))
        return std::string(rulePrefix) + rule->formula;
    const auto* searching = std::get_if<Searching>(&method);
    return std::string(searching ? heuristicTable[static_cast<int>(searching->heuristic)].name : "auto");
}

std::optional<Method> methodNamed(std::string_view name)
{
    if (name.starts_with(rulePrefix)) {
        const Rule rule{upgradedFormula(std::string(name.substr(rulePrefix.size())))};
        return errorIn(rule.formula) ? std::nullopt : std::optional<Method>(rule);
    }
    for (const Method& method : allMethods()) {
        if (nameOf(method) == name)
            return method;
    }
    return std::nullopt;
}

Method methodForFormula(std::string_view formula)
{
    const auto* preset = std::ranges::find(heuristicTable, formula, &HeuristicEntry::formula);
    return preset == heuristicTable.end() ? Method(Rule{std::string(formula)}) : Searching{preset->heuristic};
}

bool appliesTo(const Method& method, BoardSize size, Square start)
{
    const auto* searching = std::get_if<Searching>(&method);
    const bool switchesOrders = searching && rankingOf(searching->heuristic).uses(Criterion::SwitchingOrder);
    return !switchesOrders || (size.rows == size.columns && start == Square{});
}

std::optional<SearchRules> Strategy::searchRules() const
{
    if (const auto* rule = std::get_if<Rule>(&method))
        return SearchRules{{}, moveOrder, prune, seed, {}, rule->formula, isWalk};
    const auto* searching = std::get_if<Searching>(&method);
    if (!searching)
        return std::nullopt;
    return SearchRules{rankingOf(searching->heuristic), moveOrder, prune, seed, {}, {}, isWalk};
}

} // namespace kt
