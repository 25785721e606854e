#include "solver/construct/block_layout.h"

#include <algorithm>
#include <stdexcept>

namespace kt {
namespace {

/// The lengths into which a side of the board may be cut. The piece that holds the tour's start is called the root. The
/// lengths before and after the root must each be a multiple of `unit`, and either 0 or at least `shortest`.
struct CutRule {
    int unit;
    int shortest;
    int preferred;
    /// The least length of the block that holds the start. A shorter block may lack a tour although the board has one.
    int minRootLength;

    bool canFill(int length) const { return length == 0 || (length >= shortest && length % unit == 0); }
};

CutRule ruleFor(int across)
{
    if (across == 3)
        return {4, 4, 4, 9};
    if (across == 4)
        return {3, 3, 3, 6};
    // With even lengths, every block except the start's has equally many squares of each colour. Longer blocks mean
    // fewer blocks to join, and 14 is the longest even length below maxBlockSide.
    return {2, 6, 14, 6};
}

void fill(std::vector<int>& bounds, int length, const CutRule& rule)
{
    while (length > 0) {
        int piece = rule.preferred;
        while (!rule.canFill(length - piece))
            piece -= rule.unit;
        bounds.push_back(bounds.back() + piece);
        length -= piece;
    }
}

} // namespace

Cuts cutSide(int length, int start, int across)
{
    const CutRule rule = ruleFor(across);
    for (int root = rule.minRootLength; root < length; ++root) {
        for (int before = std::max(0, start - root + 1); before <= start; ++before) {
            const int after = length - before - root;
            // Blocks are joined at a corner that the path enters and leaves, so the start must not be next to a cut.
            const bool startAtCut = (before > 0 && start == before) || (after > 0 && start == before + root - 1);
            if (startAtCut || !rule.canFill(before) || !rule.canFill(after))
                continue;
            Cuts cuts{{0}};
            fill(cuts.bounds, before, rule);
            cuts.root = cuts.count();
            cuts.bounds.push_back(before + root);
            fill(cuts.bounds, after, rule);
            return cuts;
        }
    }
    return {{0, length}};
}

Cuts cutsAvoidingEnds(Cuts cuts, int start, int end)
{
    const auto isBeside = [](int bound, int line) { return line == bound || line == bound - 1; };
    const auto cut =
        std::find_if(cuts.bounds.begin() + 1, cuts.bounds.end() - 1, [&](int bound) { return isBeside(bound, end); });
    if (cut == cuts.bounds.end() - 1)
        return cuts;
    // Only the piece that holds the start may have an odd length.
    const auto fits = [start](int from, int to) {
        return to - from >= 6 && to - from <= maxBlockSide && ((to - from) % 2 == 0 || (from <= start && start < to));
    };
    int bound = cut[-1];
    while (bound < cut[1] &&
           !(fits(cut[-1], bound) && fits(bound, cut[1]) && !isBeside(bound, start) && !isBeside(bound, end)))
        ++bound;
    if (bound < cut[1])
        *cut = bound;
    else if (fits(cut[-1], cut[1]))
        cuts.bounds.erase(cut);
    else
        throw std::logic_error("no cut keeps clear of both ends");
    cuts.root = static_cast<int>(std::ranges::upper_bound(cuts.bounds, start) - cuts.bounds.begin()) - 1;
    return cuts;
}

std::vector<SideSet> spanningTree(BoardSize blocks, Random& random)
{
    struct Region {
        Square corner;
        BoardSize size;
    };

    std::vector<SideSet> doors(blocks.area());
    std::vector<Region> pending{{{0, 0}, blocks}};
    while (!pending.empty()) {
        Region first = pending.back();
        pending.pop_back();
        while (first.size.area() > 1) {
            const bool stacked = first.size.rows > first.size.columns;
            const BoardSize size = stacked ? transposed(first.size) : first.size;
            const int cut = std::clamp(size.columns / 3 + random.below(size.columns / 3 + 1), 1, size.columns - 1);
            const int door = random.below(size.rows);
            Region second = first;
            if (stacked) {
                second.corner.row += cut;
                second.size.rows -= cut;
                first.size.rows = cut;
                const int below = blocks.indexOf(second.corner) + door;
                doors[below].add(Side::Top);
                doors[below - blocks.columns].add(Side::Bottom);
            } else {
                second.corner.column += cut;
                second.size.columns -= cut;
                first.size.columns = cut;
                const int right = blocks.indexOf(second.corner) + door * blocks.columns;
                doors[right].add(Side::Left);
                doors[right - 1].add(Side::Right);
            }
            if (second.size.area() > 1)
                pending.push_back(second);
        }
    }
    return doors;
}

/// Searches the tree by always taking the next door in a fixed order, and drops each dead end from the path on return.
std::vector<Side> pathInTree(const std::vector<SideSet>& doors, BoardSize blocks, Square from, Square to)
{
    std::vector<Side> way;
    for (Side side = Side::Left; from != to; side = opposite(side)) {
        do
            side = allSides[(static_cast<std::size_t>(side) + 1) % allSides.size()];
        while (!doors[blocks.indexOf(from)].has(side));
        if (!way.empty() && way.back() == opposite(side))
            way.pop_back();
        else
            way.push_back(side);
        from = from + towards(side);
    }
    return way;
}

} // namespace kt
