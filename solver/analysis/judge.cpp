#include "solver/analysis/judge.h"

#include "solver/board/trail.h"

#include <algorithm>

namespace kt {
namespace {

std::vector<MoveNumber> firstRepeatsIn(const WrittenTour& tour)
{
    constexpr std::size_t maxListed = 5;
    std::vector<MoveNumber> repeated;
    for (std::size_t index = 1; index < tour.entries.size() && repeated.size() < maxListed; ++index) {
        const MoveNumber number = tour.entries[index].number;
        if (number == tour.entries[index - 1].number && std::ranges::count(repeated, number) == 0)
            repeated.push_back(number);
    }
    return repeated;
}

std::optional<Fault> faultAt(const WrittenTour& tour, const std::vector<Square>& path, const std::vector<bool>& visited)
{
    using Kind = Fault::Kind;
    const std::size_t index = path.size();
    const MoveNumber number = tour.firstNumber + static_cast<MoveNumber>(index);
    const Square square = tour.entries[index].square;
    if (tour.entries[index].number != number)
        return Fault{
            Kind::MissingNumber, number, {path.end() - (path.empty() ? 0 : 1), path.end()}, 0, firstRepeatsIn(tour)};
    if (index + 1 < tour.entries.size() && tour.entries[index + 1].number == number)
        return Fault{Kind::RepeatedNumber, number, {square, tour.entries[index + 1].square}};
    if (!tour.board.size().contains(square))
        return Fault{Kind::OffBoard, number};
    if (!tour.board.isFree(square))
        return Fault{Kind::OnBlockedSquare, number, {square}};
    if (!path.empty() && !isKnightMove(path.back(), square))
        return Fault{Kind::IllegalJump, number, {path.back(), square}};
    if (visited[tour.board.size().indexOf(square)]) {
        const auto earlier = static_cast<MoveNumber>(std::ranges::find(path, square) - path.begin());
        return Fault{Kind::RepeatedSquare, number, {square}, tour.firstNumber + earlier};
    }
    for (const Clue& clue : tour.clues) {
        const MoveNumber given = clue.number - 1 + tour.firstNumber;
        if ((given == number) != (clue.square == square))
            return Fault{Kind::BrokenClue, number, {square, clue.square}, given};
    }
    return std::nullopt;
}

bool isMagic(BoardSize size, const std::vector<Square>& path)
{
    std::vector<std::int64_t> rows(size.rows);
    std::vector<std::int64_t> columns(size.columns);
    std::int64_t number = 0;
    for (const Square square : path) {
        rows[square.row] += ++number;
        columns[square.column] += number;
    }
    // A row or column in which every square is blocked sums to 0, and is left out.
    const auto areAlike = [](std::vector<std::int64_t> sums) {
        std::erase(sums, 0);
        return std::ranges::count(sums, sums.front()) == std::ssize(sums);
    };
    return path.size() > 1 && areAlike(rows) && areAlike(columns);
}

} // namespace

Judgement judge(const WrittenTour& tour)
{
    Judgement judgement{Verdict::Invalid, static_cast<int>(tour.entries.size())};
    std::vector<Square>& path = judgement.legalPath;
    std::vector<bool> visited(tour.board.size().area());
    for (const WrittenTour::Entry& entry : tour.entries) {
        judgement.fault = faultAt(tour, path, visited);
        if (judgement.fault)
            return judgement;
        path.push_back(entry.square);
        visited[tour.board.size().indexOf(entry.square)] = true;
    }
    if (path.empty() || std::ssize(path) < tour.board.freeCount()) {
        judgement.verdict = Verdict::Partial;
        judgement.isStuck = !path.empty() && std::ranges::none_of(knightOffsets, [&](Offset offset) {
            const Square next = path.back() + offset;
            return tour.board.isFree(next) && !visited[tour.board.size().indexOf(next)];
        });
        return judgement;
    }
    judgement.verdict = isKnightMove(path.back(), path.front()) ? Verdict::Closed : Verdict::Open;
    judgement.symmetry = symmetryOf(Trail(tour.board.size(), path));
    judgement.isMagic = isMagic(tour.board.size(), path);
    return judgement;
}

} // namespace kt
