#include "solver/construct/four_wide.h"

#include "solver/construct/block_pattern.h"
#include "solver/construct/tour_finder.h"

namespace kt {
namespace {

constexpr int stripWidth = 4;

/// A path stored as a linked list, so that the time to insert a detour does not depend on the length of the board.
class LinkedPath {
public:
    LinkedPath(BoardSize size, const std::vector<Square>& path)
        : m_size(size), m_first(path.front()), m_next(size.area())
    {
        join(path);
    }

    /// Replaces the move between `port.corner` and `port.inner` with `detour`, a path that joins them in that order.
    void splice(Port port, std::vector<Square> detour)
    {
        detour.insert(detour.begin(), port.corner);
        detour.push_back(port.inner);
        if (m_next[m_size.indexOf(port.corner)] != port.inner)
            std::ranges::reverse(detour);
        join(detour);
    }

    std::vector<Square> path() const
    {
        std::vector<Square> squares{m_first};
        while (const auto next = m_next[m_size.indexOf(squares.back())])
            squares.push_back(*next);
        return squares;
    }

private:
    void join(const std::vector<Square>& squares)
    {
        for (std::size_t index = 1; index < squares.size(); ++index)
            m_next[m_size.indexOf(squares[index - 1])] = squares[index];
    }

    BoardSize m_size;
    Square m_first;
    std::vector<std::optional<Square>> m_next;
};

/// Returns a block of four rows with half of its squares blocked (#). A tour of a board with four rows covers one such
/// half before the other. The free half (o) continues the half that holds C, the corner of the block to the left.
///
///     C | # o #
///     . | # o #
///     . | o # o
///     . | o # o
Board halfBlock(int columns)
{
    const BoardSize size{stripWidth, columns};
    std::vector<Square> otherHalf;
    for (int index = 0; index < size.area(); ++index) {
        const Square square = size.squareAt(index);
        const bool isOuter = square.row == 0 || square.row == stripWidth - 1;
        if (isOuter == (colourOf(square) == Colour::Even))
            otherHalf.push_back(square);
    }
    return Board(size, std::move(otherHalf));
}

std::vector<Square> landscapeTour(BoardSize size, Square start, Random& random)
{
    const Cuts cuts = cutSide(size.columns, start.column, stripWidth);
    const int left = cuts.bounds[cuts.root];
    const int right = cuts.bounds[cuts.root + 1] - 1;
    const auto keepsPorts = [&](const std::vector<Square>& path) {
        const int last = left + path.back().column;
        return (last != left || left == 0) && (last != right || right == size.columns - 1);
    };
    auto root =
        solveSmall({Board({stripWidth, right - left + 1}), {start.row, start.column - left}}, random, keepsPorts);
    for (Square& square : root)
        square.column += left;
    LinkedPath chain(size, root);
    if (cuts.count() == 1)
        return root;

    const int length = cuts.lengthOf(cuts.root == 0 ? 1 : 0);
    const Port port = portToTheLeft;
    // The path could enter from the left block's corner at (1, 1) or (2, 0), but only (1, 1) begins a suitable path.
    const std::vector<Square> pattern = solveSmall({halfBlock(length), {1, 1}, port.inner}, random);
    const auto extend = [&](int edge, int direction, bool flipped) {
        const auto place = [&](Square square) {
            return Square{flipped ? stripWidth - 1 - square.row : square.row, edge + direction * (square.column + 1)};
        };
        for (; size.contains({0, edge + direction}); edge += direction * length) {
            std::vector<Square> detour(pattern.size());
            std::ranges::transform(pattern, detour.begin(), place);
            chain.splice({place(port.corner), place(port.inner)}, std::move(detour));
            // Each block has three columns, so the corner for the next detour alternates between top and bottom.
            flipped = !flipped;
        }
    };
    for (const bool flipped : {false, true}) {
        extend(left, -1, flipped);
        extend(right, 1, flipped);
    }
    return chain.path();
}

} // namespace

std::vector<Square> fourWideTour(BoardSize size, Square start, Seed seed)
{
    Random random(seed);
    if (size.rows == stripWidth)
        return landscapeTour(size, start, random);
    std::vector<Square> path = landscapeTour(transposed(size), transposed(start), random);
    for (Square& square : path)
        square = transposed(square);
    return path;
}

} // namespace kt
