#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace kt {

// Several unfinished paths have their ends in a row, and a pairing says which two ends belong to each path. This file
// gives each pairing a number, its rank, by a mixed-radix ranking of perfect matchings. Pairings are sorted by the
// partner of end 0 (the other end of its path), and then by the pairing of the remaining ends. For six ends:
//
//     ranks 0-2       3-5        6-8        9-11       12-14
//     0 with 1     0 with 2   0 with 3   0 with 4   0 with 5     and in each block, the 3 pairings of the other four
//
// Invariant: the ranks have no gaps, and the pairings in which end 0 has the same partner form one block. So counts can
// be kept in a plain array, and a change to the ends splits into a smaller change for each block.

inline constexpr int maxLooseEnds = 20;

/// Returns the number of ways to pair up this many ends: 1 x 3 x 5 x ... x (ends - 1).
constexpr std::size_t pairingCount(int ends)
{
    constexpr std::array<std::size_t, maxLooseEnds / 2 + 1> counts{
        1, 1, 3, 15, 105, 945, 10'395, 135'135, 2'027'025, 34'459'425, 654'729'075};
    return counts[ends / 2];
}

/// The change that one new move of the tour makes to a row of `ends` path ends, and to which of them share a path.
struct Rewiring {
    enum class Kind : std::uint8_t {
        /// The two ends of a new path are inserted at the positions `first` < `second`.
        Insert,
        /// The path with the ends `first` and `second` is removed. If there is no such path, nothing is counted.
        Extract,
        /// The end at position `first` is taken out of the row and put back at position `second`.
        Move,
        /// A knight's move joins the path ends `first` < `second`. If both belong to one path, nothing is counted.
        Join,
        Keep,
    };

    Kind kind = Kind::Keep;
    int ends = 0;
    int first = 0;
    int second = 0;
};

/// One part of a change to the path ends. It maps a range of array indices that begins at `from` to one at `to`.
struct RewiringPart {
    Rewiring rewiring;
    std::size_t from = 0;
    std::size_t to = 0;
};

struct RewiringParts {
    std::array<RewiringPart, maxLooseEnds> parts;
    int count = 0;

    const RewiringPart* begin() const { return parts.data(); }
    const RewiringPart* end() const { return begin() + count; }
};

/// Splits a change to the path ends into simpler changes, each of which acts on one range of array indices.
RewiringParts partsOf(const Rewiring& rewiring);

/// Maps each pairing (which path ends belong together) to the pairing after a change. Both are given by rank (index).
class Rewirer {
public:
    Rewirer();

    /// Calls add(from + old index, to + new index) for every way to pair the path ends that the change allows. Like
    /// std::for_each, it takes and returns `add` by value, so that the compiler can keep `add` in registers.
    template <class Add>
    Add apply(const Rewiring& rewiring, std::size_t from, std::size_t to, Add add) const
    {
        if (rewiring.kind == Rewiring::Kind::Keep) {
            for (std::size_t rank = 0, count = pairingCount(rewiring.ends); rank < count; ++rank)
                add(from + rank, to + rank);
        } else if (rewiring.ends <= maxEndsInTables) {
            for (const RankPair ranks : m_tables[placeOf(rewiring)])
                add(from + ranks.from, to + ranks.to);
        } else {
            return applyByParts(rewiring, from, to, add);
        }
        return add;
    }

    /// Returns the new index of each way to pair the path ends, after the end at order[i] is moved to position i.
    std::vector<std::uint32_t> ranksAfter(std::span<const int> order) const;

private:
    /// With up to this many path ends, the lookup tables fit in the processor's cache.
    static constexpr int maxEndsInTables = 10;
    static constexpr int places = maxEndsInTables + 2;

    struct RankPair {
        std::uint16_t from;
        std::uint16_t to;
    };

    static int placeOf(const Rewiring& rewiring)
    {
        static_assert(static_cast<int>(Rewiring::Kind::Insert) == 0 && static_cast<int>(Rewiring::Kind::Keep) == 4,
                      "the four kinds before Keep have tables");
        return ((rewiring.ends / 2 * 4 + static_cast<int>(rewiring.kind)) * places + rewiring.first) * places +
               rewiring.second;
    }

    template <class Add>
    [[gnu::noinline]] Add applyByParts(const Rewiring& rewiring, std::size_t from, std::size_t to, Add add) const
    {
        for (const RewiringPart& part : partsOf(rewiring))
            add = apply(part.rewiring, from + part.from, to + part.to, add);
        return add;
    }

    void tabulate(const Rewiring& rewiring);

    std::vector<std::vector<RankPair>> m_tables;
};

} // namespace kt
