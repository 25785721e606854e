#pragma once

#include "solver/construct/rotation_search.h"
#include "solver/search/search.h"

namespace kt {

/// Finds tours of any problem. Rotations are quick but prove nothing; the pruned search proves but can be slow. They
/// take turns, counted in steps and not in seconds, so that a seed gives the same tour on any machine.
class TourFinder {
public:
    TourFinder(const PathProblem& problem, Random& random);

    /// Gives each method one turn, and returns a tour if that found one.
    std::optional<std::vector<Square>> takeTurn(const Monitor& monitor);
    /// Every tour has been returned, if there was any.
    bool isExhausted() const { return m_exact.isExhausted(); }
    StepCount steps() const { return m_rotations.steps() + m_exact.steps(); }

private:
    PathProblem m_problem;
    RotationSearch m_rotations;
    Search m_exact;
};

/// For small problems known to have an acceptable tour. Throws std::logic_error if that knowledge is wrong.
std::vector<Square> solveSmall(
    const PathProblem& problem, Random& random,
    const std::function<bool(const std::vector<Square>&)>& accept = [](const auto&) { return true; });

} // namespace kt
