#pragma once

#include "solver/support/random.h"

#include <QRandomGenerator>

namespace kt {

/// Qt's JSON keeps whole numbers exactly only this far.
inline constexpr auto maxSeed = static_cast<std::uint64_t>(INT64_MAX);

/// The generator behind freshSeed(). A test seeds it to make a whole session repeatable.
inline QRandomGenerator& seedGenerator()
{
    static QRandomGenerator generator = QRandomGenerator::securelySeeded();
    return generator;
}

/// The seed that a run gets when the user gives none and it is meant to differ each time. It is short enough to note.
inline Seed freshSeed()
{
    return Seed{seedGenerator().bounded(1U, 1'000'000U)};
}

} // namespace kt
