#pragma once

#include "solver/count/pairings.h"
#include "solver/count/sweep_step.h"

#include <bit>

namespace kt {

/// One way to give a vertex v the rest of its two links (moves of the tour), to its neighbours w and x. For the ends of
/// the paths, every case has the effect of at most one new link:
///
///     v had 2 links         v had 1             v had 0
///       ---v---           ---v...w          w...v...x          . is new
///       no change         link v to w       link w to x
struct Transition {
    /// `changed` masks the squares whose numbers of moves change. `before` and `after` hold the old and new numbers.
    Pattern changed = 0;
    Pattern before = 0;
    Pattern after = 0;
    /// The same change as positions in a bit set of patterns: the bits of a word that can be its result, and the
    /// distance from the new pattern back to the old one, in words and in bits.
    PatternSet::Word bitsAfter = 0;
    std::ptrdiff_t wordsBack = 0;
    int bitsBack = 0;

    Rewiring::Kind kind = Rewiring::Kind::Keep;
    /// For each of the two vertices that the new move joins, a mask of the vertices before it in the list of path ends.
    /// The list is the one before the step if the vertex already ends a path, and otherwise the one after the step.
    std::array<Pattern, 2> earlier{};

    Rewiring rewiringTo(Pattern target) const
    {
        const Pattern source = target - after + before;
        const int ends = std::popcount(source & looseEndBits);
        const int first = std::popcount((kind == Rewiring::Kind::Insert ? target : source) & earlier[0]);
        const int second = std::popcount((kind == Rewiring::Kind::Join ? source : target) & earlier[1]);
        return {kind, ends, first, second};
    }
};

std::vector<Transition> transitionsOf(const SweepStep& step);

} // namespace kt
