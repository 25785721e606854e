#include "app/window/workspace/examples.h"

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
    const Board cross = shaped({8, 8}, [](int down, int across) { return down > 3 && across > 3; });
    const Board ring = shaped({14, 14}, [](int down, int across) {
        const int distance = down * down + across * across;
        return distance < 30 || distance > 200;
    });
    const std::vector<Clue> clues{{1, {4, 2}},  {7, {4, 6}},  {11, {5, 5}}, {14, {1, 4}}, {23, {4, 4}}, {27, {0, 0}},
                                  {33, {1, 7}}, {43, {5, 1}}, {49, {0, 4}}, {60, {4, 3}}, {62, {1, 0}}};
    const Strategy automatic{Constructing()};
    return {
        {tr("A Closed Tour"), {{Board({8, 8}), Square{3, 3}, Ending::Closed}}, Speed(6)},
        {tr("A Narrow Board that Defeats the Heuristics"), {{Board({4, 20}), Square{0, 9}}}, Speed(11), true},
        {tr("A Cross-Shaped Board"), {{cross, Square{0, 2}, Ending::Closed}, automatic}, Speed(6)},
        {tr("A Ring-Shaped Board"), {{ring, Square{0, 6}, Ending::Closed}, automatic}, Speed(9), true},
        {tr("From Corner to Corner"),
         {{Board({8, 8}), Square{7, 0}, Ending::Open, {Square{7, 7}}}, {.prune = true}},
         Speed(6)},
        {tr("A Puzzle with Given Numbers"),
         {{Board({8, 8}), clues.front().square, Ending::Open, {.clues = clues}}, automatic},
         Speed(6)},
        {tr("A Tour with Half-Turn Symmetry"),
         {{Board({8, 8}), Square{}, Ending::Closed, {.symmetry = Symmetry::HalfTurn}}, automatic},
         Speed(8),
         true},
        {tr("A Tour with Quarter-Turn Symmetry"),
         {{Board({14, 14}), Square{}, Ending::Closed, {.symmetry = Symmetry::QuarterTurn}}, automatic},
         Speed(11),
         true},
        {tr("A Hundred Million Squares"),
         {{Board({BoardSize::maxSide, BoardSize::maxSide}), Square{}, Ending::Closed}, automatic},
         Speed(),
         true,
         true},
    };
}

} // namespace kt
