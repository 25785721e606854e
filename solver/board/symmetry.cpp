#include "solver/board/symmetry.h"

namespace kt {
namespace {

bool isUnchangedBy(const Tour& tour, Symmetry symmetry)
{
    const BoardSize size = tour.size();
    const MoveNumber length = tour.length();
    const bool isClosed = tour.endsBesideStart();
    const auto imageOf = [&](MoveNumber number) {
        return tour.numberAt(turned(tour.squareAt(number), size, symmetry));
    };
    if (length < 2 || !canTurn(size, symmetry))
        return false;
    for (MoveNumber number = 1; number < length + (isClosed ? 1 : 0); ++number) {
        const MoveNumber from = imageOf(number);
        const MoveNumber to = imageOf(number % length + 1);
        const int apart = std::abs(to - from);
        if (from == 0 || to == 0 || (apart != 1 && !(isClosed && apart == length - 1)))
            return false;
    }
    return true;
}

} // namespace

std::string_view nameOf(Symmetry symmetry)
{
    constexpr std::array<std::string_view, 3> names{"none", "half-turn", "quarter-turn"};
    static_assert(names[static_cast<int>(Symmetry::HalfTurn)] == "half-turn" &&
                  names[static_cast<int>(Symmetry::QuarterTurn)] == "quarter-turn");
    return names[static_cast<int>(symmetry)];
}

std::optional<Symmetry> symmetryNamed(std::string_view name)
{
    for (const Symmetry symmetry : {Symmetry::None, Symmetry::HalfTurn, Symmetry::QuarterTurn}) {
        if (nameOf(symmetry) == name)
            return symmetry;
    }
    return std::nullopt;
}

Symmetry symmetryOf(const Tour& tour)
{
    if (!isUnchangedBy(tour, Symmetry::HalfTurn))
        return Symmetry::None;
    return isUnchangedBy(tour, Symmetry::QuarterTurn) ? Symmetry::QuarterTurn : Symmetry::HalfTurn;
}

} // namespace kt
