#include "solver/search/sprint.h"

#include <bit>

namespace kt {
namespace {

constexpr BoardSize word{8, 8};

using SquareSet = std::uint64_t;
/// As wide as a pointer, because widening would lengthen the loop's one chain of dependent instructions.
using Index = std::ptrdiff_t;

constexpr SquareSet bitOf(Index square)
{
    return SquareSet{1} << static_cast<unsigned>(square);
}

constexpr int jumpOf(Offset offset)
{
    return offset.rows * word.columns + offset.columns;
}

/// Rotated so that the move up and left is bit 0, a square's neighbours are bits 0, 2, 7, 11, 23, 27, 32 and 34.
constexpr SquareSet around(SquareSet squares, Index square)
{
    return std::rotr(squares, static_cast<int>(square) - jumpOf({2, 1}));
}

/// Those eight bits folded into thirteen without meeting, to index a table.
using Moves = std::uint64_t;
constexpr unsigned movesLimit = 1U << 13U;

constexpr Moves fold(SquareSet rotated)
{
    return (rotated | rotated >> 22U) % movesLimit;
}

struct Tables {
    explicit Tables(const SearchPlan& plan)
    {
        for (SlotSet slots = 1; slots < movesOfSlots.size(); ++slots) {
            const int jump = jumpOf(plan.offsets[std::countr_zero(slots)]);
            const std::uint16_t rest = movesOfSlots[slots & (slots - 1)];
            movesOfSlots[slots] = static_cast<std::uint16_t>(rest | fold(bitOf(jump + jumpOf({2, 1}))));
            firstJump[movesOfSlots[slots]] = static_cast<std::int16_t>(jump);
            afterFirst[movesOfSlots[slots]] = rest;
        }
        for (int square = 0; square < word.area(); ++square) {
            for (const Offset offset : knightOffsets) {
                if (word.contains(word.squareAt(square) + offset))
                    neighbours[square] |= around(bitOf(square + jumpOf(offset)), square);
            }
            if (!plan.home || isKnightMove(word.squareAt(square), *plan.home))
                finishes |= bitOf(square);
        }
    }

    Moves movesFrom(Index square, SquareSet free) const { return fold(around(free, square) & neighbours[square]); }

    std::array<std::uint16_t, 256> movesOfSlots{};
    std::array<std::int16_t, movesLimit> firstJump{};
    std::array<std::uint16_t, movesLimit> afterFirst{};
    std::array<SquareSet, word.area()> neighbours{};
    SquareSet finishes = 0;
};

/// A level with a move still to try.
struct Fork {
    SquareSet free;
    Moves untried;
    Index square;
    Index depth;
};

using Path = std::array<Index, word.area() + 1>;

template <class Value>
constexpr Value select(std::uint64_t mask, Value ifSet, Value ifClear)
{
    return ifClear ^ ((ifSet ^ ifClear) & static_cast<Value>(mask));
}

/// Without a ranking, a level's tried moves are simply the free ones up to the move that was taken.
std::vector<Level> levelsOf(const SearchPlan& plan, const Tables& tables, const Path& path, const Fork& head)
{
    std::vector<Level> levels(head.depth + 1);
    levels[0].tried = 1;
    SquareSet free = head.free;
    for (auto depth = head.depth; depth > 1; --depth) {
        free |= bitOf(path[depth]);
        const Moves moves = tables.movesFrom(path[depth - 1], free);
        for (Slot slot = 0; slot == 0 || jumpOf(plan.offsets[slot - 1]) != path[depth] - path[depth - 1]; ++slot) {
            levels[depth].arrivedBy = static_cast<std::uint8_t>(slot);
            if ((moves & tables.movesOfSlots[1U << slot]) != 0)
                levels[depth - 1].tried |= static_cast<std::uint8_t>(1U << slot);
        }
    }
    return levels;
}

} // namespace

bool canSprint(const SearchPlan& plan)
{
    return entryOf(plan.strategy.heuristic).first == Criterion::None && !plan.strategy.prune &&
           plan.grid.size().rows <= word.rows && plan.grid.size().columns <= word.columns;
}

Search::Bookmark sprint(const SearchPlan& plan, const Search::Bookmark& from, Square head, std::span<const Square> free,
                        StepCount limit)
{
    const Tables tables(plan);
    const auto startDepth = static_cast<MoveNumber>(from.levels.size()) - 1;
    Path path{};
    // The first entry stays unused, so that the loop may read one below the bottom.
    std::vector<Fork> forks(1);
    Fork at{0, 0, word.indexOf(head), startDepth};
    for (const Square square : free)
        at.free |= bitOf(word.indexOf(square));
    for (; at.depth > 0; --at.depth) {
        const Level level = from.levels[at.depth];
        path[at.depth] = at.square;
        at.untried = tables.movesFrom(at.square, at.free) & ~Moves{tables.movesOfSlots[level.tried]};
        if (at.untried != 0)
            forks.insert(forks.begin() + 1, at);
        at.free |= bitOf(at.square);
        at.square -= jumpOf(plan.offsets[level.arrivedBy]);
    }
    if (forks.size() == 1)
        return from;

    at = forks.back();
    const auto lastFork = std::ssize(forks) - 1;
    forks.resize(path.size() + 1);
    Fork* top = forks.data() + lastFork;
    // An advance is undone at most once, and the levels that are here already at most once each.
    const StepCount advanceLimit = (limit - startDepth) / 2;
    for (StepCount advances = 1;; ++advances) {
        const Moves rest = tables.afterFirst[at.untried];
        *top = {at.free, rest, at.square, at.depth};
        top += rest != 0 ? 1 : 0;
        const Index square = at.square + tables.firstJump[at.untried];
        const Fork next{at.free ^ bitOf(square), tables.movesFrom(square, at.free), square, at.depth + 1};
        path[next.depth] = square;

        const bool isTour = next.free == 0 && (tables.finishes & bitOf(square)) != 0;
        if (isTour || advances >= advanceLimit || (top == forks.data() + 1 && next.untried == 0)) {
            return {from.steps + 2 * advances - (next.depth - startDepth), from.toursFound + (isTour ? 1 : 0),
                    levelsOf(plan, tables, path, next)};
        }
        const std::uint64_t stuck =
            std::uint64_t{0} - ((around(at.free, square) & tables.neighbours[square]) == 0 ? 1 : 0);
        const Fork& back = top[-1];
        at = {select(stuck, back.free, next.free), next.untried | (back.untried & stuck),
              select(stuck, back.square, next.square), select(stuck, back.depth, next.depth)};
        top -= stuck & 1U;
    }
}

} // namespace kt
