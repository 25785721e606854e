#pragma once

#include "solver/board/board.h"
#include "solver/board/tour.h"
#include "solver/support/monitor.h"

#include <string>

namespace kt {

/// The formats in which writeTour() can write a tour.
enum class TextFormat : std::uint8_t {
    /// Right-aligned numbers, with # for a blocked square and _ for an unvisited one.
    Grid,
    Csv,
    /// The squares in the order of the tour, as chess names.
    Moves,
    /// A JSON array of rows, with 0 where there is no number.
    JsonGrid,
    /// A NumPy 1.0 array of little-endian 32-bit integers, with 0 where there is no number.
    Npy,
};

/// A function that writes the next piece of output, and returns false if it could not.
using Sink = std::function<bool(std::string_view)>;

inline Sink appendingTo(std::string& text)
{
    return [&text](std::string_view part) {
        text += part;
        return true;
    };
}

/// Writes the tour's first `length` moves to `sink`, using all cores and only a few megabytes of memory. Returns false
/// if the sink failed or the monitor asked to stop. Only Grid and Csv use `firstNumber`; JsonGrid and Npy need 0 for a
/// square with no number.
bool writeTour(const Board& board, const Tour& tour, MoveNumber length, TextFormat format, const Sink& sink,
               const Monitor& monitor = {}, MoveNumber firstNumber = 1);

} // namespace kt
