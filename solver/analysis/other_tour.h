#pragma once

#include "solver/solve.h"

#include <set>

namespace kt {

/// A hash of a tour, by which findOtherTour() recognises the tours that were already shown.
enum class Fingerprint : std::uint64_t {};
Fingerprint fingerprintOf(const Tour& tour);

struct OtherTour {
    /// The new tour, if one was found. Impossible means that no other tour exists.
    Solution solution;
    /// The seed that gives this tour, if the tour was constructed and not found by searching through all tours.
    std::optional<Seed> seed{};
};

/// Finds a tour of the request's puzzle that is not in `seen`. It first constructs tours with the next few seeds. If
/// those have all been seen, it searches through all tours.
OtherTour findOtherTour(const Request& request, const std::set<Fingerprint>& seen, const Monitor& monitor = {});

} // namespace kt
