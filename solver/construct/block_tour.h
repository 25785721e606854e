#pragma once

#include "solver/board/tour.h"
#include "solver/construct/block_pattern.h"

namespace kt {

/// A tour of a rectangle without blocked squares, built by divide and conquer. The board is cut into blocks of about 14
/// x 14 squares, which are joined in a spanning tree. Each block's path replaces one move of its parent's path.
/// Invariant: the blocks joined so far are covered by a single path.
///
/// Blocks share their paths, and each stores only a few move numbers. That takes about 0.2 bytes per square.
class BlockTour final : public Tour {
public:
    /// The tour must exist (see Existence), and no side may be 4 long. Without an `end`, the tour is closed whenever
    /// the board has a closed tour. An `end` must have the right colour, and needs both sides to be at least 6.
    BlockTour(BoardSize size, Square start, std::optional<Square> end, Seed seed);

    BoardSize size() const override { return m_size; }
    MoveNumber length() const override { return m_size.area(); }
    Square squareAt(MoveNumber number) const override;
    MoveNumber numberAt(Square square) const override;
    void readRow(int row, std::span<MoveNumber> numbers) const override;
    void sampleRow(int row, std::span<const int> columns, std::span<MoveNumber> numbers) const override;
    void readPath(MoveNumber first, std::span<Square> squares) const override;

private:
    struct Block {
        /// A square's move number is its index in the block's path, plus this array's entry for that part of the path.
        std::array<MoveNumber, BlockPattern::maxLegs> bases;
        PatternCache::Id pattern;
    };
    /// A run of consecutive moves in one block. It lasts from move number `first` until the next run begins.
    struct Visit {
        MoveNumber first;
        int block;
    };
    /// The position of a row or column: its row or column of blocks, its offset in a block, and that block's length.
    struct Line {
        std::uint16_t stretch;
        std::uint8_t offset;
        std::uint8_t length;
    };

    static std::vector<Line> linesOf(const Cuts& cuts);
    BoardSize sizeOf(Square block) const
    {
        return {m_rowCuts.lengthOf(block.row), m_columnCuts.lengthOf(block.column)};
    }
    Square blockOf(Square square) const { return {m_rows[square.row].stretch, m_columns[square.column].stretch}; }
    Square withinBlock(Square square) const { return {m_rows[square.row].offset, m_columns[square.column].offset}; }
    void linkFromEndToEnd(PatternCache& book, std::vector<SideSet>& doors, Square start, Square end);
    MoveNumber link(PatternCache& book, const std::vector<SideSet>& doors, Square root, MoveNumber next);

    BoardSize m_size;
    Cuts m_rowCuts;
    Cuts m_columnCuts;
    BoardSize m_grid;
    std::vector<Line> m_rows;
    std::vector<Line> m_columns;
    std::vector<BlockPattern> m_patterns;
    std::vector<Block> m_blocks;
    std::vector<Visit> m_visits;
};

} // namespace kt
