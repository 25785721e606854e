#include "tests/bench/report.h"
#include "tests/support/samples.h"

namespace kt::bench {
namespace {

/// In milliseconds. A wrong answer counts as never having come.
double timeFor(const test::Sample& sample)
{
    const bool isRight = test::answerOf(sample.request, solve(sample.request)) == sample.answer;
    return isRight ? fastest(2, [&] { solve(sample.request); }) * 1e3 : qInf();
}

double worstIn(const char* file, int leastArea, int maxArea)
{
    double worst = qQNaN();
    for (const test::Sample& sample :
         test::samplesIn(QStringLiteral(PROJECT_FOLDER "/tests/data/%1.jsonl").arg(file))) {
        if (const int area = sample.request.puzzle.board.size().area(); area >= leastArea && area <= maxArea)
            worst = std::fmax(worst, timeFor(sample));
    }
    return worst;
}

double worstSymmetric()
{
    double worst = 0;
    for (int side = 6; side <= 30; side += 2) {
        for (const Symmetry symmetry : {Symmetry::HalfTurn, Symmetry::QuarterTurn}) {
            const bool exists = symmetry == Symmetry::HalfTurn || side % 4 == 2;
            const Puzzle puzzle{Board({side, side}), Square{}, Ending::Closed, {.symmetry = symmetry}};
            worst = std::max(worst, timeFor({{}, {puzzle, {Constructing()}}, exists ? "tour" : "impossible"}));
        }
    }
    return worst;
}

double worstWithFewHoles()
{
    const BoardSize even{2000, 2000};
    const Board scattered(even, {{3, 1990}, {1000, 1000}, {1999, 0}, {1500, 1800}, {400, 701}, {1998, 1998}});
    const Board adjacent(even, {{9, 9}, {9, 10}});
    // This has no tour, since the corner's only neighbour is the start.
    double worst = timeFor({{}, {{Board(even, {{1, 2}, {50, 50}}), Square{2, 1}}, {Constructing()}}, "impossible"});
    for (const Puzzle& puzzle :
         {Puzzle{adjacent}, Puzzle{adjacent, Square{}, Ending::Closed}, Puzzle{scattered, Square{}, Ending::Closed},
          Puzzle{scattered, Square{700, 20}, Ending::Open, {Square{1200, 1999}}},
          Puzzle{Board({1999, 1999}, {{999, 999}}), Square{}, Ending::Closed},
          Puzzle{Board({400, 10'000}, {{0, 1}, {399, 9999}}), Square{}, Ending::Closed},
          Puzzle{Board({10'000, 3}, {{1681, 0}, {8522, 2}}), Square{6076, 2}},
          Puzzle{Board({20, 10'000}, {{0, 1}, {19, 9999}}), Square{}, Ending::Closed}})
        worst = std::max(worst, timeFor({{}, {puzzle, {Constructing()}}, "tour"}));
    return worst;
}

/// The longest that a solve goes without asking whether it should stop, in milliseconds.
double longestCancelDelay(const Request& request)
{
    Stopwatch sinceAsked;
    double longest = 0;
    const auto note = [&] {
        longest = std::max(longest, std::exchange(sinceAsked, {}).elapsed().count() * 1e3);
        return false;
    };
    solve(request, {note});
    note();
    return longest;
}

} // namespace

void measureExact(Report& report)
{
    report.atMost("boards with holes up to 100x100, the worst of boards.jsonl", worstIn("boards", 0, 10'000), "ms",
                  250);
    report.atMost("  the larger ones", worstIn("boards", 10'001, INT32_MAX), "ms", 1000);
    report.atMost("a few holes in up to 4,000,000 squares, the worst of 9", worstWithFewHoles(), "ms", 1000);
    report.atMost("given ends up to 30x30, the worst of ends.jsonl", worstIn("ends", 0, 900), "ms", 50);
    const Request plain{{Board({10'000, 10'000})}, {Constructing()}};
    Request ended = plain;
    ended.puzzle.conditions.end = Square{9999, 9998};
    report.atMost("given ends, 10000x10000: of the time without",
                  fastest(7, [&] { solve(ended); }) / fastest(7, [&] { solve(plain); }), "x", 2);
    report.atMost("clues, none, one or many: up to 8x8, the worst of clues.jsonl", worstIn("clues", 0, 64), "ms", 500);
    report.atMost("  10x10", worstIn("clues", 100, 100), "ms", 2000);
    report.atMost("symmetry, the worst of the even squares to 30x30", worstSymmetric(), "ms", 1000);

    std::vector<Request> slow{
        {{Board({2000, 2000}, {{50, 50}, {50, 51}})}, {Constructing()}},
        {{Board({98, 98}), Square{}, Ending::Closed, {.symmetry = Symmetry::HalfTurn}}, {Constructing()}}};
    for (const test::Sample& sample : test::samplesIn(QStringLiteral(PROJECT_FOLDER "/tests/data/boards.jsonl")))
        slow.push_back(sample.request);
    double cancelDelay = 0;
    for (const Request& request : slow)
        cancelDelay = std::max(cancelDelay, longestCancelDelay(request));
    report.atMost("the longest that a cancel could go unnoticed: holes and symmetry", cancelDelay, "ms", 100);
    for (const int side : {10, 16}) {
        const Puzzle puzzle{Board({side, side}), Square{}, Ending::Open, {.clues = {{50, {8, 7}}}}};
        report.atMost("  a single clue, at a side of " + std::to_string(side),
                      longestCancelDelay({puzzle, {Constructing()}, {0, Seconds(3)}}), "ms", 100);
    }
}

} // namespace kt::bench
