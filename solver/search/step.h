#pragma once

#include "solver/board/square.h"

namespace kt {

struct Step {
    /// An advance puts the knight on a square; a backtrack takes it off one.
    enum class Kind : std::uint8_t { Advance, Backtrack };

    Kind kind = Kind::Advance;
    Square square;

    friend bool operator==(const Step&, const Step&) = default;
};

struct StepTally {
    StepCount advances = 0;
    StepCount backtracks = 0;

    constexpr StepCount steps() const { return advances + backtracks; }
    constexpr MoveNumber depth() const { return static_cast<MoveNumber>(advances - backtracks); }

    friend bool operator==(const StepTally&, const StepTally&) = default;
};

} // namespace kt
