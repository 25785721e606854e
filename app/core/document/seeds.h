#pragma once

#include "solver/support/random.h"

#include <QRandomGenerator>

namespace kt {

/// The largest seed. Qt's JSON classes cannot hold a larger integer exactly.
inline constexpr auto maxSeed = static_cast<std::uint64_t>(INT64_MAX);

/// Returns the generator that freshSeed() uses. A test seeds it to make its random choices repeatable.
inline QRandomGenerator& seedGenerator()
{
    static QRandomGenerator generator = QRandomGenerator::securelySeeded();
    return generator;
}

/// Returns a random seed, for a run that should differ each time. It has at most six digits, so it is easy to note.
inline Seed freshSeed()
{
    return Seed{seedGenerator().bounded(1U, 1'000'000U)};
}

} // namespace kt
