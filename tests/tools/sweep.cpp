// Checks Auto far beyond what the tests have time for. Name a part (rectangles, ends, holes) to run only that.

#include "solver/support/parallel.h"
#include "tests/support/solutions.h"

#include <iostream>

namespace {

using namespace kt;

/// Calls check(index, note) on all cores, where note() takes a request's fault or an empty string.
template <class Check>
bool sweep(const char* name, std::size_t count, Check check)
{
    std::atomic<int> requests = 0;
    std::atomic<int> faults = 0;
    const Stopwatch stopwatch;
    const auto note = [&](const std::string& fault) {
        ++requests;
        if (!fault.empty() && ++faults < 20)
            std::cout << fault + '\n';
    };
    forEachInParallel(count, [&](std::size_t index) { check(index, note); });
    std::cout << name << ": " << requests << " requests, " << faults << " faults, " << stopwatch.elapsed().count()
              << " s\n";
    return faults == 0;
}

/// From every start of every board up to 40 x 40, and of boards 3 to 6 wide up to 200 long.
bool sweepRectangles()
{
    constexpr BoardSize all{200, 200};
    return sweep("rectangles", all.area(), [&](std::size_t board, const auto& note) {
        const Square last = all.squareAt(static_cast<int>(board));
        const BoardSize size{last.row + 1, last.column + 1};
        const int narrower = std::min(size.rows, size.columns);
        const bool isIncluded = std::max(size.rows, size.columns) <= 40 || (narrower >= 3 && narrower <= 6);
        for (int index = 0; isIncluded && index < size.area(); ++index) {
            for (const Ending ending : {Ending::Open, Ending::Closed})
                note(test::faultInAuto(size, size.squareAt(index), ending, Seed{board * 10'000 + index}));
        }
    });
}

/// Every pair of ends that colour allows, on every board from 6 x 6 to 17 x 17, and so on every size of block.
bool sweepEnds()
{
    constexpr BoardSize all{12, 12};
    return sweep("ends", all.area(), [&](std::size_t board, const auto& note) {
        const Square extra = all.squareAt(static_cast<int>(board));
        const BoardSize size{6 + extra.row, 6 + extra.column};
        for (int pair = 0; pair < size.area() * size.area(); ++pair) {
            const Square start = size.squareAt(pair / size.area());
            const Square end = size.squareAt(pair % size.area());
            const Request request{{Board(size), start, Ending::Open, {end}}, {Constructing()}};
            const bool coloursFit = size.area() % 2 == 0
                                        ? colourOf(start) != colourOf(end)
                                        : colourOf(start) == Colour::Even && colourOf(end) == Colour::Even;
            if (start < end && coloursFit)
                note(test::faultIn(request, solve(request)));
        }
    });
}

/// Random boards with holes, half of them narrow, that no short argument settles. Each has one second.
bool sweepHoles()
{
    return sweep("holes", 100'000, [](std::size_t index, const auto& note) {
        Random random(Seed{index});
        Request request{.strategy = {Constructing()}, .limits = {.time = Seconds(1)}};
        Puzzle& puzzle = request.puzzle;
        do {
            const BoardSize size = index % 2 == 0 ? BoardSize{3 + random.below(4), 5 + random.below(56)}
                                                  : BoardSize{5 + random.below(26), 5 + random.below(26)};
            puzzle = {
                test::boardWithRandomHoles(size, 1 + random.below(1 + size.area() / (3 + random.below(30))), random),
                size.squareAt(random.below(size.area())), static_cast<Ending>(random.below(2))};
        } while (!puzzle.board.isFree(puzzle.start.value()) || Existence(puzzle.board).against(puzzle));
        const SolveResult result = solve(request);
        const std::string fault = result.outcome() == Outcome::Impossible ? "" : test::faultIn(request, result);
        note(fault.empty() ? fault : "board " + std::to_string(index) + ": " + fault);
    });
}

} // namespace

int main(int argc, char** argv)
{
    const std::string_view only = argc > 1 ? argv[1] : "";
    bool isValid = true;
    for (const auto& part : {std::pair<std::string_view, bool (*)()>{"rectangles", sweepRectangles},
                             {"ends", sweepEnds},
                             {"holes", sweepHoles}}) {
        if (only.empty() || only == part.first)
            isValid = part.second() && isValid;
    }
    return isValid ? 0 : 1;
}
