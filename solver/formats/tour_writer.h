#pragma once

#include "solver/board/board.h"
#include "solver/board/tour.h"
#include "solver/support/monitor.h"

#include <string>

namespace kt {

enum class TextFormat : std::uint8_t {
    /// Right-aligned numbers, with # for a blocked square and _ for an unvisited one.
    Grid,
    Csv,
    /// Chess names.
    Moves,
    /// A JSON array of rows, with 0 where there is no number.
    JsonGrid,
    /// NumPy 1.0, little-endian 32-bit, with 0 where there is no number.
    Npy,
};

/// Takes the next piece of output, and returns false if it could not.
using Sink = std::function<bool(std::string_view)>;

inline Sink appendingTo(std::string& text)
{
    return [&text](std::string_view part) {
        text += part;
        return true;
    };
}

/// Streams the tour's first `length` moves in a few megabytes, formatting on all cores. False if the sink failed or the
/// monitor stopped it. Only Grid and Csv respect `firstNumber`, as the others have 0 for no number.
bool writeTour(const Board& board, const Tour& tour, MoveNumber length, TextFormat format, const Sink& sink,
               const Monitor& monitor = {}, MoveNumber firstNumber = 1);

} // namespace kt
