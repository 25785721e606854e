#include "solver/count/pairings.h"

#include <algorithm>
#include <functional>
#include <numeric>

namespace kt {
namespace {

/// Returns the new position of the path end at `place` after the end at `gone` is removed from the row of ends.
int without(int place, int gone)
{
    return place > gone ? place - 1 : place;
}

/// Returns the new position of the path end at `place` after another end is inserted at `added`.
int with(int place, int added)
{
    return place >= added ? place + 1 : place;
}

/// Returns the new position of the path end at `place` after the ends at 0 and at `partner` are removed.
int inBlock(int place, int partner)
{
    return without(place, partner) - 1;
}

std::size_t blockOf(int partner, int ends)
{
    return (partner - 1) * pairingCount(ends - 2);
}

RewiringParts reversed(RewiringParts all)
{
    for (RewiringPart& part : std::span(all.parts).first(all.count)) {
        std::swap(part.from, part.to);
        if (part.rewiring.kind == Rewiring::Kind::Insert)
            part.rewiring = {Rewiring::Kind::Extract, part.rewiring.ends + 2, part.rewiring.first,
                             part.rewiring.second};
    }
    return all;
}

// The next three functions restrict a change of the path ends to the cases in which one path joins end 0 to `partner`.

RewiringPart partOfInsert(const Rewiring& insert, int partner)
{
    const int moved = with(with(partner, insert.first), insert.second);
    return {{Rewiring::Kind::Insert, insert.ends - 2, inBlock(insert.first, moved), inBlock(insert.second, moved)},
            blockOf(partner, insert.ends),
            blockOf(moved, insert.ends + 2)};
}

RewiringPart partOfMove(const Rewiring& move, int partner)
{
    const int fewer = move.ends - 2;
    const std::size_t from = blockOf(partner, move.ends);
    if (partner == move.first)
        return {{Rewiring::Kind::Keep, fewer}, from, blockOf(move.second, move.ends)};
    const int moved = with(without(partner, move.first), move.second);
    // Moving end 0 has the same effect as removing its path and inserting it again as a new path.
    if (move.first == 0)
        return {{Rewiring::Kind::Insert, fewer, std::min(move.second, moved), std::max(move.second, moved)}, from, 0};
    return {{Rewiring::Kind::Move, fewer, inBlock(move.first, partner), inBlock(move.second, moved)},
            from,
            blockOf(moved, move.ends)};
}

RewiringPart partOfJoin(const Rewiring& join, int partner)
{
    const int fewer = join.ends - 2;
    const std::size_t from = blockOf(partner, join.ends);
    const int moved = without(without(partner, join.second), join.first);
    // Joining end 0 to another end makes two paths into one. That is the same as moving the other end to `partner`.
    if (join.first == 0)
        return {{Rewiring::Kind::Move, fewer, inBlock(join.second, partner), moved}, from, 0};
    if (partner == join.first || partner == join.second)
        return {{Rewiring::Kind::Move, fewer, inBlock(join.first + join.second - partner, partner), 0}, from, 0};
    return {{Rewiring::Kind::Join, fewer, inBlock(join.first, partner), inBlock(join.second, partner)},
            from,
            blockOf(moved, fewer)};
}

} // namespace

RewiringParts partsOf(const Rewiring& rewiring)
{
    const auto [kind, ends, first, second] = rewiring;
    if (kind == Rewiring::Kind::Keep || (kind == Rewiring::Kind::Move && first == second))
        return {{RewiringPart{{Rewiring::Kind::Keep, ends}}}, 1};
    if (kind == Rewiring::Kind::Insert && first == 0)
        return {{RewiringPart{{Rewiring::Kind::Keep, ends}, 0, blockOf(second, ends + 2)}}, 1};
    if (kind == Rewiring::Kind::Extract)
        return reversed(partsOf({Rewiring::Kind::Insert, ends - 2, first, second}));
    if (kind == Rewiring::Kind::Move && second == 0)
        return reversed(partsOf({Rewiring::Kind::Move, ends, 0, first}));

    RewiringParts all;
    for (int partner = 1; partner < ends; ++partner) {
        if (kind == Rewiring::Kind::Insert)
            all.parts[all.count++] = partOfInsert(rewiring, partner);
        else if (kind == Rewiring::Kind::Move)
            all.parts[all.count++] = partOfMove(rewiring, partner);
        else if (first != 0 || partner != second)
            all.parts[all.count++] = partOfJoin(rewiring, partner);
    }
    return all;
}

/// Builds the lookup tables for few path ends first, because each table is made from the tables for fewer ends.
Rewirer::Rewirer() : m_tables(placeOf({Rewiring::Kind::Insert, maxEndsInTables + 2}))
{
    for (int ends = 0; ends <= maxEndsInTables; ends += 2) {
        for (const Rewiring::Kind kind :
             {Rewiring::Kind::Insert, Rewiring::Kind::Extract, Rewiring::Kind::Move, Rewiring::Kind::Join}) {
            const int limit = kind == Rewiring::Kind::Insert ? ends + 2 : ends;
            for (int first = 0; first < limit; ++first) {
                for (int second = kind == Rewiring::Kind::Move ? 0 : first + 1; second < limit; ++second)
                    tabulate({kind, ends, first, second});
            }
        }
    }
}

void Rewirer::tabulate(const Rewiring& rewiring)
{
    std::vector<RankPair>& table = m_tables[placeOf(rewiring)];
    const auto note = [&table](std::size_t from, std::size_t to) {
        table.push_back({static_cast<std::uint16_t>(from), static_cast<std::uint16_t>(to)});
    };
    for (const RewiringPart& part : partsOf(rewiring))
        apply(part.rewiring, part.from, part.to, std::cref(note));
}

std::vector<std::uint32_t> Rewirer::ranksAfter(std::span<const int> order) const
{
    const auto ends = static_cast<int>(order.size());
    std::vector<int> row(order.begin(), order.end());
    std::vector<std::uint32_t> ranks(pairingCount(ends));
    std::vector<std::uint32_t> moved(ranks.size());
    std::iota(ranks.begin(), ranks.end(), 0);
    // Undo the reordering one end at a time. Each entry of `ranks` moves along, and so arrives at its old index.
    const auto carry = [&](std::size_t from, std::size_t to) { moved[to] = ranks[from]; };
    for (int place = 0; place < ends; ++place) {
        const auto found = std::ranges::find(row, place);
        apply({Rewiring::Kind::Move, ends, static_cast<int>(found - row.begin()), place}, 0, 0, std::cref(carry));
        std::rotate(row.begin() + place, found, found + 1);
        ranks.swap(moved);
    }
    return ranks;
}

} // namespace kt
