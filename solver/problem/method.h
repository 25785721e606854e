#pragma once

#include "solver/board/move.h"
#include "solver/problem/heuristic.h"
#include "solver/problem/puzzle.h"
#include "solver/problem/rule.h"
#include "solver/problem/what_if.h"
#include "solver/support/random.h"

#include <variant>

namespace kt {

/// The depth-first search, which can be watched step by step.
struct Searching {
    Heuristic heuristic = Heuristic::WarnsdorffEdge;

    friend bool operator==(const Searching&, const Searching&) = default;
};

/// Whatever builds a whole tour soonest. People know it as Auto.
struct Constructing {
    friend bool operator==(const Constructing&, const Constructing&) = default;
};

/// A Rule is a search too.
using Method = std::variant<Searching, Constructing, Rule>;

/// Those that are built in, in the order in which they are offered.
std::vector<Method> allMethods();
/// Whether it is anything but one of the rarer heuristics, which a list offers only on request.
bool isWellKnown(const Method& method);
/// As typed on the command line; for a rule, "rule: " and its formula.
std::string nameOf(const Method& method);
std::optional<Method> methodNamed(std::string_view name);
/// The heuristic that this formula spells, or else a Rule.
Method methodForFormula(std::string_view formula);
/// Squirrel and Cull's orders are defined only for square boards, from the top left corner.
bool appliesTo(const Method& method, BoardSize size, Square start);
inline bool appliesEverywhere(const Method& method)
{
    return appliesTo(method, {2, 3}, {1, 1});
}

/// All that decides the steps of a depth-first search.
struct SearchRules {
    Ranking ranking{};
    MoveOrder moveOrder{};
    bool prune = false;
    Seed seed{1};
    WhatIfs whatIfs{};
    /// That of a Rule, which then takes the place of the ranking.
    std::string formula{};
    bool isWalk = false;

    bool isRanked() const { return !ranking.empty() || !formula.empty(); }
    /// Whether the seed matters.
    bool usesSeed() const { return ranking.uses(Criterion::Random) || formula.find("random") != std::string::npos; }
};

/// A method and its settings. Constructing uses only the seed, but keeps the rest for a change back to searching.
struct Strategy {
    Method method = Searching();
    MoveOrder moveOrder{};
    bool prune = false;
    Seed seed{1};
    /// A walk never backtracks: it stops at its first dead end.
    bool isWalk = false;

    /// The same settings with another method.
    Strategy with(Method other) const { return {std::move(other), moveOrder, prune, seed, isWalk}; }
    /// Nothing if the method is not a search.
    std::optional<SearchRules> searchRules() const;

    friend bool operator==(const Strategy&, const Strategy&) = default;
};

} // namespace kt
