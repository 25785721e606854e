#pragma once

#include "solver/board/move.h"
#include "solver/problem/heuristic.h"
#include "solver/problem/puzzle.h"
#include "solver/problem/rule.h"
#include "solver/problem/what_if.h"
#include "solver/support/random.h"

#include <variant>

namespace kt {

/// The method that runs a depth-first search, which can be watched step by step.
struct Searching {
    Heuristic heuristic = Heuristic::WarnsdorffEdge;

    friend bool operator==(const Searching&, const Searching&) = default;
};

/// The method that builds a whole tour in the fastest way available. Users know it as Auto.
struct Constructing {
    friend bool operator==(const Constructing&, const Constructing&) = default;
};

/// A way to find a tour. A Rule is also a depth-first search, but ranks its moves by the user's formula.
using Method = std::variant<Searching, Constructing, Rule>;

/// Returns the built-in methods, in the order in which they are offered to the user.
std::vector<Method> allMethods();
/// Says whether lists of methods show this one by default. They show the rarer heuristics only on request.
bool isWellKnown(const Method& method);
/// Returns a method's name as it is typed on the command line. A rule's name is "rule: " followed by its formula.
std::string nameOf(const Method& method);
std::optional<Method> methodNamed(std::string_view name);
/// Returns the built-in heuristic that has exactly this formula, or else a Rule with the formula.
Method methodForFormula(std::string_view formula);
/// Says whether a method can be used here. Only squirrel-cull is limited: it needs a square board and a top left start.
bool appliesTo(const Method& method, BoardSize size, Square start);
inline bool appliesEverywhere(const Method& method)
{
    return appliesTo(method, {2, 3}, {1, 1});
}

/// All the settings that decide which steps a depth-first search takes.
struct SearchRules {
    Ranking ranking{};
    MoveOrder moveOrder{};
    bool prune = false;
    Seed seed{1};
    WhatIfs whatIfs{};
    /// The user's formula for scoring moves. If it is not empty, it is used instead of `ranking`.
    std::string formula{};
    bool isWalk = false;

    bool isRanked() const { return !ranking.empty() || !formula.empty(); }
    bool usesSeed() const { return ranking.uses(Criterion::Random) || formula.find("random") != std::string::npos; }
};

/// A way to find a tour, with its settings. A method that constructs a tour without searching uses only the seed; the
/// other settings are kept in case the user returns to a search.
struct Strategy {
    Method method = Searching();
    MoveOrder moveOrder{};
    bool prune = false;
    Seed seed{1};
    /// Whether the search is a walk, which stops at its first dead end instead of backtracking.
    bool isWalk = false;

    /// Returns a copy of this strategy with another method.
    Strategy with(Method other) const { return {std::move(other), moveOrder, prune, seed, isWalk}; }
    /// Returns the rules for a depth-first search, or nothing if the method is not a search.
    std::optional<SearchRules> searchRules() const;

    friend bool operator==(const Strategy&, const Strategy&) = default;
};

} // namespace kt
