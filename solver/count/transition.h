#pragma once

#include "solver/count/pairings.h"
#include "solver/count/sweep_step.h"

#include <bit>

namespace kt {

/// One way to finish a vertex v in the sweep, given the links that v and its chosen neighbours had before. Every case
/// amounts to at most one new link between two vertices:
///
///     it had 2 links        it had 1            it had 0
///       ---v---           ---v...w          w...v...x          . is new
///       no change         link v to w       link w to x
struct Transition {
    /// `changed` masks the slots that change. They hold `before` in the source pattern and `after` in the target.
    Pattern changed = 0;
    Pattern before = 0;
    Pattern after = 0;
    /// The change in terms of a PatternSet: the bits of a word that can be targets, and the distance from a target back
    /// to its source, in words and in bits.
    PatternSet::Word bitsAfter = 0;
    std::ptrdiff_t wordsBack = 0;
    int bitsBack = 0;

    Rewiring::Kind kind = Rewiring::Kind::Keep;
    /// For each end of the new link, a mask of the slots that precede it in the order of loose ends. The order is the
    /// one before the step if that end is already a loose end, and otherwise the one after the step.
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
