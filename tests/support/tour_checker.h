#pragma once

#include <array>
#include <cstdlib>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace kt::test {

/// Move numbers from 1, a vector a row. Zero is a square that need not be visited.
using Grid = std::vector<std::vector<int>>;

struct Expectation {
    int squares = 0;
    /// From zero; negative if any start will do.
    int startRow = -1;
    int startColumn = -1;
    bool closed = false;
    /// Each is a number, a row and a column.
    std::vector<std::array<int, 3>> given{};
    /// A turn by this many quarters must leave the set of moves unchanged.
    int quarters = 0;
};

using Place = std::pair<int, int>;

inline bool isSymmetric(const Grid& grid, const std::vector<Place>& loop, int quarters)
{
    const auto turn = [&](Place place) {
        const int lastRow = static_cast<int>(grid.size()) - 1;
        const int lastColumn = static_cast<int>(grid[0].size()) - 1;
        return quarters == 2 ? Place(lastRow - place.first, lastColumn - place.second)
                             : Place(lastColumn - place.second, place.first);
    };
    std::set<std::set<Place>> moves;
    std::set<std::set<Place>> images;
    for (std::size_t index = 0; index < loop.size(); ++index) {
        moves.insert({loop[index], loop[(index + 1) % loop.size()]});
        images.insert({turn(loop[index]), turn(loop[(index + 1) % loop.size()])});
    }
    return moves == images;
}

/// Empty if the grid is such a tour, and otherwise what is wrong. It shares no code with the solver.
inline std::string faultIn(const Grid& grid, const Expectation& expected)
{
    std::vector<Place> places(expected.squares + 1, {-1, -1});
    for (int row = 0; row < static_cast<int>(grid.size()); ++row) {
        for (int column = 0; column < static_cast<int>(grid[row].size()); ++column) {
            const int number = grid[row][column];
            if (number < 0 || number > expected.squares || (number > 0 && places[number].first >= 0))
                return "bad or repeated number " + std::to_string(number);
            places[number] = {row, column};
        }
    }
    const auto isJump = [](Place from, Place to) {
        return std::abs((from.first - to.first) * (from.second - to.second)) == 2;
    };
    for (int number = 1; number <= expected.squares; ++number) {
        if (places[number].first < 0 || (number > 1 && !isJump(places[number - 1], places[number])))
            return "no knight's move to " + std::to_string(number);
    }
    if (expected.startRow >= 0 && places[1] != Place(expected.startRow, expected.startColumn))
        return "wrong start";
    for (const auto& [number, row, column] : expected.given) {
        if (grid[row][column] != number)
            return "not as given: " + std::to_string(number);
    }
    if (expected.quarters > 0 && !isSymmetric(grid, {places.begin() + 1, places.end()}, expected.quarters))
        return "not symmetric";
    return expected.closed && !isJump(places.back(), places[1]) ? "not closed" : "";
}

/// The published rule for rectangles, written apart from the solver's.
inline bool tourExists(int rows, int columns, int row, int column, bool closed)
{
    if (rows > columns)
        return tourExists(columns, rows, column, row, closed);
    const bool isOdd = rows % 2 == 1 && columns % 2 == 1;
    if (closed)
        return !isOdd && rows != 1 && rows != 2 && rows != 4 && !(rows == 3 && columns <= 8);
    if (rows < 3)
        return columns == 1;
    if ((rows == 3 && (columns == 3 || columns == 5 || columns == 6)) || (rows == 4 && columns == 4) ||
        (isOdd && (row + column) % 2 == 1))
        return false;
    if ((rows == 4 && row % 3 != 0) || (columns == 4 && column % 3 != 0))
        return false;
    return !(rows == 3 && row == 1 &&
             ((columns == 7 && column == 3) || (columns == 8 && (column == 2 || column == 5))));
}

} // namespace kt::test
