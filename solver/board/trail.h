#pragma once

#include "solver/board/tour.h"

#include <cstdlib>
#include <memory>

namespace kt {

/// A change to a path: the path is cut back to `kept` squares, and then the moves in `added` are made. On an empty path
/// the first move only puts the knight on the start square, so its direction is ignored.
struct PathEdit {
    MoveNumber kept = 0;
    std::vector<Move> added;
};

/// Returns the moves of `path` that follow its first `kept` squares, as an edit that appends them.
PathEdit pathAfter(const Tour& path, MoveNumber kept);

/// A path that grows and shrinks at its end. It takes about five bytes per square.
class Trail final : public Tour {
public:
    /// Creates an empty path that will begin at `start`.
    Trail(BoardSize size, Square start);
    /// Creates a copy of `path`, which must be a legal knight's path.
    Trail(BoardSize size, std::span<const Square> path);

    void apply(const PathEdit& edit);
    std::shared_ptr<Trail> clone() const;

    BoardSize size() const override { return m_size; }
    MoveNumber length() const override { return static_cast<MoveNumber>(m_moves.size()); }
    Square squareAt(MoveNumber number) const override;
    MoveNumber numberAt(Square square) const override { return m_numbers.get()[m_size.indexOf(square)]; }
    void readRow(int row, std::span<MoveNumber> numbers) const override;
    void sampleRow(int row, std::span<const int> columns, std::span<MoveNumber> numbers) const override;
    void readPath(MoveNumber first, std::span<Square> squares) const override;

private:
    static constexpr int milestoneSpacing = 128;

    struct Free {
        void operator()(MoveNumber* numbers) const { std::free(numbers); }
    };

    void pop();

    BoardSize m_size;
    Square m_start;
    Square m_end;
    std::vector<Move> m_moves;
    std::vector<Square> m_milestones;
    // The move number of each square. The array comes from calloc, whose pages cost nothing until they are written, so
    // creating an empty trail is instant even on the largest board.
    std::unique_ptr<MoveNumber, Free> m_numbers;
};

} // namespace kt
