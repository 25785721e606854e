#pragma once

#include "solver/board/move.h"
#include "solver/problem/heuristic.h"
#include "solver/problem/puzzle.h"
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

using Method = std::variant<Searching, Constructing>;

/// In the order in which they are offered.
std::vector<Method> allMethods();
/// As typed on the command line and saved in files.
std::string_view nameOf(const Method& method);
std::optional<Method> methodNamed(std::string_view name);
/// Squirrel and Cull's orders are defined only for square boards, from the top left corner.
bool appliesTo(const Method& method, BoardSize size, Square start);

/// All that decides the steps of a depth-first search.
struct SearchRules {
    Ranking ranking{};
    MoveOrder moveOrder{};
    bool prune = false;
    Seed seed{1};
    WhatIfs whatIfs{};
};

/// A method and its settings. Constructing uses only the seed, but keeps the rest for a change back to searching.
struct Strategy {
    Method method = Searching();
    MoveOrder moveOrder{};
    bool prune = false;
    Seed seed{1};

    /// Nothing if the method is not a search.
    std::optional<SearchRules> searchRules() const;

    friend bool operator==(const Strategy&, const Strategy&) = default;
};

} // namespace kt
