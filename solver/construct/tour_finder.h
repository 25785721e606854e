#pragma once

#include "solver/construct/rotation_search.h"
#include "solver/search/search.h"

namespace kt {

/// Finds tours by two methods. Rotations are quick but prove nothing; the pruned search proves but can be slow. They
/// take turns, counted in steps and not in seconds, so that a seed gives the same tour on any machine.
class TourFinder {
public:
    TourFinder(const PathProblem& problem, Random& random, WorkMeter& meter);

    /// Gives each method one turn, and returns a tour if that found one.
    std::optional<std::vector<Square>> takeTurn();
    /// Gives only the rotations their turn, and stops it after the given amount of work.
    std::optional<std::vector<Square>> tryRotations(std::int64_t maxWork = INT64_MAX);
    /// Every tour has been returned, if there was any.
    bool isExhausted() const { return m_search && m_search->isExhausted(); }

private:
    StepCount turn() const { return StepCount{4} * m_problem.board.freeCount(); }

    PathProblem m_problem;
    WorkMeter& m_meter;
    RotationSearch m_rotations;
    SearchRules m_rules;
    /// It is made when its first turn comes, which is seldom.
    std::optional<Search> m_search;
};

/// For small problems known to have an acceptable tour. Throws std::logic_error if that knowledge is wrong.
std::vector<Square> solveSmall(
    const PathProblem& problem, Random& random,
    const std::function<bool(const std::vector<Square>&)>& accept = [](const auto&) { return true; });

} // namespace kt
