#include "app/window/examples.h"

namespace kt {
namespace {

template <class IsBlocked>
Board shaped(BoardSize size, IsBlocked isBlocked)
{
    std::vector<Square> blocked;
    for (int index = 0; index < size.area(); ++index) {
        const Offset place = size.fromCentre(size.squareAt(index));
        if (isBlocked(std::abs(place.rows), std::abs(place.columns)))
            blocked.push_back(size.squareAt(index));
    }
    return Board(size, std::move(blocked));
}

} // namespace

std::vector<Example> Examples::all()
{
    using enum Heuristic;
    const Board cross = shaped({8, 8}, [](int down, int across) { return down > 3 && across > 3; });
    const Board ring = shaped({14, 14}, [](int down, int across) {
        const int distance = down * down + across * across;
        return distance < 30 || distance > 200;
    });
    const Strategy automatic{Constructing()};
    return {
        {tr("Plain Backtracking on 5×5"), {{Board({5, 5})}, {Searching{Backtracking}}}},
        {tr("Warnsdorff's Dead End on 8×8"), {{Board({8, 8}), {3, 0}}, {Searching{Warnsdorff}}}, Speed(6)},
        {tr("A Closed Tour"), {{Board({8, 8}), {3, 3}, Ending::Closed}}, Speed(6)},
        {tr("Pruning at Work"), {{Board({6, 6})}, {.method = Searching{Backtracking}, .prune = true}}},
        {tr("A Square with No Tour"), {{Board({5, 5}), {0, 1}}}, Speed(8)},
        {tr("A Narrow Board that Defeats the Heuristics"), {{Board({4, 20}), {0, 9}}}, Speed(11)},
        {tr("A Cross-Shaped Board"), {{cross, {0, 2}, Ending::Closed}, automatic}, Speed(6)},
        {tr("A Ring-Shaped Board"), {{ring, {0, 6}, Ending::Closed}, automatic}, Speed(9)},
        {tr("A Hundred Million Squares"),
         {{Board({BoardSize::maxSide, BoardSize::maxSide}), {}, Ending::Closed}, automatic},
         Speed(),
         true},
    };
}

} // namespace kt
