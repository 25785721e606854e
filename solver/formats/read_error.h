#pragma once

#include "solver/board/board.h"
#include "solver/problem/limits.h"

#include <cstddef>
#include <cstdint>

namespace kt {

inline constexpr std::size_t maxBytesToRead = std::size_t{64} << 20U;
inline constexpr int maxSquaresToRead = maxSquaresToSave;
inline constexpr int maxTraceSteps = 1'000'000;

inline bool isReadableSize(std::int64_t rows, std::int64_t columns)
{
    return isValidSide(rows) && isValidSide(columns) && rows * columns <= maxSquaresToRead;
}

/// The reason why a text could not be read. The app turns it into a sentence.
struct ReadError {
    enum class Kind : std::uint8_t {
        Empty,
        TooManyBytes,
        TooManySquares,
        Binary,
        NoTour,
        // These errors can occur in any grid.
        NoGrid,
        UnevenRow,
        InvalidByte,
        // These errors occur in a drawing of a board.
        UnknownCharacter,
        NoFreeSquare,
        // These errors occur in a puzzle: a grid in which only some move numbers (the clues) are given.
        UnknownClue,
        TooManyClueSquares,
        /// The grid has empty rows or columns at its edge, which may or may not be part of the board.
        UncertainSize,
        // These errors occur in a trace, which lists the advances and backtracks of a search.
        TooManySteps,
        WrongBacktrack,
    };

    Kind kind;
    int line = 0;
    /// For UncertainSize, the sizes that the board may have. The most likely comes first.
    std::vector<BoardSize> sizes{};
};

} // namespace kt
