// Checks Auto from every start of every board up to 40 x 40, and of boards 3 to 6 wide up to 200 long.

#include "solver/support/parallel.h"
#include "tests/support/solutions.h"

#include <iostream>

int main()
{
    using namespace kt;
    std::vector<BoardSize> sizes;
    for (int rows = 1; rows <= 200; ++rows) {
        for (int columns = 1; columns <= 200; ++columns) {
            if (std::max(rows, columns) <= 40 || (std::min(rows, columns) >= 3 && std::min(rows, columns) <= 6))
                sizes.push_back({rows, columns});
        }
    }
    std::atomic<int> requests = 0;
    std::atomic<int> faults = 0;
    const Stopwatch stopwatch;
    forEachInParallel(sizes.size(), [&](std::size_t board) {
        for (int index = 0; index < sizes[board].area(); ++index) {
            for (const Ending ending : {Ending::Open, Ending::Closed}) {
                const std::string fault =
                    test::faultInAuto(sizes[board], sizes[board].squareAt(index), ending, Seed{board * 10'000 + index});
                ++requests;
                if (!fault.empty() && ++faults < 20)
                    std::cout << fault + '\n';
            }
        }
    });
    std::cout << sizes.size() << " boards, " << requests << " requests, " << faults << " faults, "
              << stopwatch.elapsed().count() << " s\n";
    return faults == 0 ? 0 : 1;
}
