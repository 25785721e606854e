#pragma once

#include "solver/solve.h"

#include <set>

namespace kt {

/// Equal tours have equal fingerprints.
enum class Fingerprint : std::uint64_t {};
Fingerprint fingerprintOf(const Tour& tour);

struct OtherTour {
    /// Impossible means that there is no other.
    Solution solution;
    /// The seed with which constructing gives this tour, if it was found that way.
    std::optional<Seed> seed{};
};

/// A tour of the request's puzzle that is not among those seen. It tries the seeds after the request's, and if they
/// only repeat themselves, it searches through all tours.
OtherTour findOtherTour(const Request& request, const std::set<Fingerprint>& seen, const Monitor& monitor = {});

} // namespace kt
