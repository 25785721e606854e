#include "tests/bench/baselines.h"

#include <array>
#include <cstdint>
#include <memory>
#include <numeric>
#include <vector>

namespace kt::bench {
namespace {

constexpr std::array rowSteps{-2, -2, -1, -1, 1, 1, 2, 2};
constexpr std::array columnSteps{-1, 1, -2, 2, -2, 2, -1, 1};

/// Keeps the compiler from leaving out work whose result is not used.
void keep(const void* memory)
{
    static const void* volatile kept = nullptr;
    kept = memory;
    static_cast<void>(kept);
}

struct Grid {
    int side;
    std::vector<int> numbers = std::vector<int>(static_cast<std::size_t>(side) * side);

    int& at(int row, int column) { return numbers[row * side + column]; }
    bool isFree(int row, int column)
    {
        return row >= 0 && row < side && column >= 0 && column < side && at(row, column) == 0;
    }
};

bool recurse(Grid& grid, int row, int column, int number)
{
    grid.at(row, column) = number;
    if (number == grid.side * grid.side)
        return true;
    for (int move = 0; move < 8; ++move) {
        if (grid.isFree(row + rowSteps[move], column + columnSteps[move]) &&
            recurse(grid, row + rowSteps[move], column + columnSteps[move], number + 1))
            return true;
    }
    grid.at(row, column) = 0;
    return false;
}

} // namespace

void textbookRecursion(int side)
{
    Grid grid{side};
    keep(grid.numbers.data());
    recurse(grid, 0, 0, 1);
}

int textbookWarnsdorff(int side)
{
    Grid grid{side};
    for (int row = 0, column = 0, number = 1;; ++number) {
        grid.at(row, column) = number;
        int best = -1;
        int fewest = 9;
        for (int move = 0; move < 8; ++move) {
            if (!grid.isFree(row + rowSteps[move], column + columnSteps[move]))
                continue;
            int onward = 0;
            for (int next = 0; next < 8; ++next)
                onward +=
                    grid.isFree(row + rowSteps[move] + rowSteps[next], column + columnSteps[move] + columnSteps[next])
                        ? 1
                        : 0;
            if (onward < fewest) {
                fewest = onward;
                best = move;
            }
        }
        if (best < 0)
            return number;
        row += rowSteps[best];
        column += columnSteps[best];
    }
}

void plainFill(int count)
{
    const auto numbers = std::make_unique_for_overwrite<std::uint32_t[]>(count);
    keep(numbers.get());
    std::iota(numbers.get(), numbers.get() + count, 1U);
    keep(numbers.get());
}

} // namespace kt::bench
