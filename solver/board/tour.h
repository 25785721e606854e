#pragma once

#include "solver/board/move.h"

#include <span>
#include <vector>

namespace kt {

/// A legal knight's path, complete or not, that can be read by square and by move number.
class Tour {
public:
    virtual ~Tour() = default;

    virtual BoardSize size() const = 0;
    virtual MoveNumber length() const = 0;
    /// Returns the square that has this move number, which must be from 1 to length().
    virtual Square squareAt(MoveNumber number) const = 0;
    virtual MoveNumber numberAt(Square square) const = 0;

    // These functions read many squares at once. A virtual call per square would slow down saving and drawing.
    virtual void readRow(int row, std::span<MoveNumber> numbers) const = 0;
    virtual void sampleRow(int row, std::span<const int> columns, std::span<MoveNumber> numbers) const = 0;
    virtual void readPath(MoveNumber first, std::span<Square> squares) const = 0;

    bool endsBesideStart() const { return length() > 1 && isKnightMove(squareAt(length()), squareAt(1)); }

    std::vector<Square> firstSquares(MoveNumber count) const
    {
        std::vector<Square> squares(count);
        if (count > 0)
            readPath(1, squares);
        return squares;
    }
};

} // namespace kt
