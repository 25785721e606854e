#pragma once

#include "solver/construct/rotation_search.h"
#include "solver/search/search.h"

namespace kt {

/// Finds tours with two methods that take turns (a portfolio). The heuristic RotationSearch is quick but proves
/// nothing. A backtracking search can be slow, but it continues where it stopped, so in the end it tries every path.
/// Turns are measured in steps and not in seconds, so that a seed gives the same tour on any machine.
class TourFinder {
public:
    TourFinder(const PathProblem& problem, Random& random, WorkMeter& meter);

    /// Gives each method one turn, and returns a tour as soon as either finds one.
    std::optional<std::vector<Square>> takeTurn();
    /// Runs only the quick heuristic search, without backtracking, and stops it after `maxWork` units of work.
    std::optional<std::vector<Square>> tryRotations(std::int64_t maxWork = INT64_MAX);
    /// Says whether the backtracking search has tried every path, so that no new tour can be found.
    bool isExhausted() const { return m_search && m_search->isExhausted(); }

private:
    StepCount turn() const { return StepCount{4} * m_problem.board.freeCount(); }

    PathProblem m_problem;
    WorkMeter& m_meter;
    RotationSearch m_rotations;
    SearchRules m_rules;
    /// The backtracking search. It is created only when needed, because the quick heuristic usually succeeds first.
    std::optional<Search> m_search;
};

/// Returns a tour that `accept` allows, for a small problem known to have one. Throws std::logic_error if it has none.
std::vector<Square> solveSmall(
    const PathProblem& problem, Random& random,
    const std::function<bool(const std::vector<Square>&)>& accept = [](const auto&) { return true; });

} // namespace kt
