#include "solver/problem/method.h"

namespace kt {

std::vector<Method> allMethods()
{
    std::vector<Method> methods(heuristicTable.size());
    std::ranges::transform(heuristicTable, methods.begin(),
                           [](const HeuristicEntry& entry) { return Searching{entry.heuristic}; });
    methods.emplace_back(Constructing());
    return methods;
}

std::string_view nameOf(const Method& method)
{
    const auto* searching = std::get_if<Searching>(&method);
    return searching ? heuristicTable[static_cast<int>(searching->heuristic)].name : "auto";
}

std::optional<Method> methodNamed(std::string_view name)
{
    for (const Method& method : allMethods()) {
        if (nameOf(method) == name)
            return method;
    }
    return std::nullopt;
}

bool appliesTo(const Method& method, BoardSize size, Square start)
{
    const auto* searching = std::get_if<Searching>(&method);
    const bool switchesOrders = searching && rankingOf(searching->heuristic).uses(Criterion::SwitchingOrder);
    return !switchesOrders || (size.rows == size.columns && start == Square{});
}

std::optional<SearchRules> Strategy::searchRules() const
{
    const auto* searching = std::get_if<Searching>(&method);
    if (!searching)
        return std::nullopt;
    return SearchRules{rankingOf(searching->heuristic), moveOrder, prune, seed};
}

} // namespace kt
