#pragma once

#include "solver/problem/limits.h"

#include <cstddef>
#include <cstdint>

namespace kt {

inline constexpr std::size_t mostBytesToRead = std::size_t{64} << 20U;
inline constexpr int mostSquaresToRead = mostSquaresToSave;

/// Why a text could not be read, as data for the app to put into words.
struct ReadError {
    enum class Kind : std::uint8_t {
        Empty,
        TooManyBytes,
        TooManySquares,
        Binary,
        NoTour,
        /// The grid is not of the size that the caller asked for.
        WrongSize,
        // In a board file, at `line`.
        UnevenRow,
        UnknownCharacter,
        NoFreeSquare,
        // In a grid of clues.
        NoClueGrid,
        UnknownClue,
        TooManyClueSquares,
    };

    Kind kind;
    int line = 0;
};

} // namespace kt
