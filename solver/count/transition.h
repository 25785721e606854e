#pragma once

#include "solver/count/pairings.h"
#include "solver/count/sweep_step.h"

#include <bit>

namespace kt {

/// One way to finish a vertex, with the links that it and its chosen neighbours had before. Whichever it is, it amounts
/// to at most one new link between two vertices:
///
///     it had 2 links        it had 1            it had 0
///       ---v---           ---v...w          w...v...x          . is new
///       no change         link v to w       link w to x
struct Transition {
    /// It leads to the patterns that have `after` in `changed`, from those that have `before` there.
    Pattern changed = 0;
    Pattern before = 0;
    Pattern after = 0;
    /// The same as places in a PatternSet: which bits of a word can be reached, and how far back their sources lie.
    PatternSet::Word bitsAfter = 0;
    std::ptrdiff_t wordsBack = 0;
    int bitsBack = 0;

    Rewiring::Kind kind = Rewiring::Kind::Keep;
    /// The slots that stand before each end of the link: before the step if it is a loose end already, or else after.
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
