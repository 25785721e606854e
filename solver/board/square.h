#pragma once

#include <cstdint>
#include <cstdlib>

// This include comes last, because the moc of Qt 6.4 cannot parse it as a file's first standard header.
#include <compare>

namespace kt {

/// A square's position in a tour, counted from 1. Zero means that the square is not visited.
using MoveNumber = std::int32_t;

/// A number of search steps. Each advance and each backtrack is one step.
using StepCount = std::int64_t;

struct Offset {
    int rows = 0;
    int columns = 0;

    friend constexpr bool operator==(Offset, Offset) = default;
};

/// A square of a board, counted from 0 at the top left. Users see rows and columns counted from 1: see notation.h.
struct Square {
    int row = 0;
    int column = 0;

    // NOLINTNEXTLINE(modernize-use-nullptr): a false report on every defaulted <=>
    friend constexpr auto operator<=>(Square, Square) = default;
    friend constexpr Square operator+(Square from, Offset by) { return {from.row + by.rows, from.column + by.columns}; }
    friend constexpr Square operator-(Square from, Offset by) { return {from.row - by.rows, from.column - by.columns}; }
    friend constexpr Offset operator-(Square to, Square from) { return {to.row - from.row, to.column - from.column}; }
};

/// The colour of a square on a chequered board. The top left corner is Even.
enum class Colour : std::uint8_t { Even, Odd };

constexpr Colour colourOf(Square square)
{
    return (square.row + square.column) % 2 == 0 ? Colour::Even : Colour::Odd;
}

constexpr Colour opposite(Colour colour)
{
    return colour == Colour::Even ? Colour::Odd : Colour::Even;
}

constexpr Square transposed(Square square)
{
    return {square.column, square.row};
}

constexpr std::int64_t squaredLength(Offset offset)
{
    return std::int64_t{offset.rows} * offset.rows + std::int64_t{offset.columns} * offset.columns;
}

struct BoardSize {
    /// The most rows or columns. It keeps move numbers, and indexes into arrays of squares, well inside 32 bits.
    static constexpr int maxSide = 10'000;

    int rows = 8;
    int columns = 8;

    constexpr int area() const { return rows * columns; }
    constexpr bool contains(Square square) const
    {
        return square.row >= 0 && square.row < rows && square.column >= 0 && square.column < columns;
    }
    constexpr int indexOf(Square square) const { return square.row * columns + square.column; }
    constexpr Square squareAt(int index) const { return {index / columns, index % columns}; }
    /// Returns a square's offset from the centre. The unit is half a square, so the result is whole on even boards too.
    constexpr Offset fromCentre(Square square) const
    {
        return {2 * square.row + 1 - rows, 2 * square.column + 1 - columns};
    }

    // NOLINTNEXTLINE(modernize-use-nullptr): a false report on every defaulted <=>
    friend constexpr auto operator<=>(BoardSize, BoardSize) = default;
};

constexpr BoardSize transposed(BoardSize size)
{
    return {size.columns, size.rows};
}

constexpr bool isValidSide(std::int64_t side)
{
    return side >= 1 && side <= BoardSize::maxSide;
}

} // namespace kt
