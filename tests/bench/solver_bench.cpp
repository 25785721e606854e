#include "solver/analysis/explain.h"
#include "solver/formats/tour_reader.h"
#include "solver/formats/tour_writer.h"
#include "solver/search/timeline.h"
#include "solver/solve.h"
#include "tests/bench/baselines.h"
#include "tests/bench/report.h"

#include <fstream>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace kt::bench {
namespace {

Request automatic(BoardSize size, Square start, Ending ending)
{
    return {{Board(size), start, ending}, {Constructing()}};
}

/// A repeated small run would get its last run's pages back, while a large one pays for new ones as a real run does.
void payForEveryPage()
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 1 << 16); // NOLINT(concurrency-mt-unsafe): no other thread is running
#endif
}

void reach(Timeline& timeline, Goal goal)
{
    while (!timeline.moveTowards(goal, 1 << 15)) {
    }
}

void measureTimeline(Report& report)
{
    Timeline timeline({Board({8, 8})}, {rankingOf(Heuristic::Backtracking)});
    reach(timeline, Goal::end());
    const auto steps = static_cast<int>(timeline.search().steps());
    Random random(Seed{1});
    double worst = 0;
    for (int seek = 0; seek < 300; ++seek)
        worst = std::max(worst, fastest(1, [&] { reach(timeline, Goal::step(random.below(steps))); }));
    report.atMost("seek across 35 million steps, worst of 300", worst * 1e3, "ms", 50);

    // Long enough to fill the budget and thin the checkpoints.
    Timeline endless({Board({101, 101}), Square{0, 1}}, {rankingOf(Heuristic::WarnsdorffEdge)});
    std::size_t maximum = 0;
    while (!endless.moveTowards(Goal::step(300'000'000), 1 << 14))
        maximum = std::max(maximum, endless.historyBytes());
    report.atMost("history at its largest over 300 million steps on 101x101", static_cast<double>(maximum) / 1e6, "MB",
                  100);
}

} // namespace

void measureSearch(Report& report)
{
    // In turns, so that a busy spell of the machine falls on both.
    std::array<double, 6> best{1e9, 1e9, 1e9, 1e9, 1e9, 1e9};
    int reached = 0;
    const Request large{{Board({1000, 1000})}};
    for (int round = 0; round < 9; ++round) {
        best[0] = std::min(best[0], fastest(1, [] { textbookRecursion(8); }));
        best[1] = std::min(best[1], fastest(2, [] { solve({{Board({8, 8})}, {Searching{Heuristic::Backtracking}}}); }));
        best[2] = std::min(best[2], fastest(1, [&] { reached = textbookWarnsdorff(1000); }));
        best[3] =
            std::min(best[3], fastest(3, [&] { measure(large, 1, Existence(large.puzzle.board), Proofs::Quick); }));
        best[4] = std::min(best[4], fastest(3, [&] { solve(large); }));
        best[5] = std::min(best[5], fastest(1, [&] { solve({large.puzzle, {Rule{"onward, -centre"}}}); }));
    }
    Report::note("textbook recursion, 8x8", best[0] * 1e3, "ms");
    report.atLeast("backtracking, 8x8: times as fast", best[0] / best[1], "x", 2);
    Report::note("textbook Warnsdorff, 1000x1000, per square", best[2] / reached * 1e9, "ns");
    report.atLeast("warnsdorff-edge, 1000x1000: times as fast per square", best[2] / reached / (best[3] / 1e6), "x", 3);
    Report::note("  with the numbered grid built afterwards", best[2] / reached / (best[4] / 1e6), "x");
    report.atMost("the rule onward, -centre there: of the textbook's time per square",
                  best[5] / 1e6 / (best[2] / reached), "x", 3);
    measureTimeline(report);
}

void measureConstruction(Report& report)
{
    Random random(Seed{1});
    double worst = 0;
    for (int round = 0; round < 40'000; ++round) {
        const BoardSize size{round / 100 % 100 + 1, round % 100 + 1};
        Request request =
            automatic(size, size.squareAt(random.below(size.area())), round < 10'000 ? Ending::Closed : Ending::Open);
        request.strategy.seed = Seed{random.next()};
        worst = std::max(worst, fastest(2, [&] { solve(request); }));
    }
    report.atMost("auto, worst of 40,000 requests on every size to 100x100", worst * 1e3, "ms", 10);

    payForEveryPage();
    const double fill = fastest(5, [] { plainFill(100'000'000); });
    const Request largest = automatic({10'000, 10'000}, {}, Ending::Closed);
    const double ready = fastest(5, [&] { solve(largest); });
    Report::note("plain fill of 10^8 numbers", fill * 1e3, "ms");
    report.atMost("auto, 10000x10000 closed: of the plain fill", ready / fill, "x", 0.5);
    report.atMost("auto, 9999x9999 from an inner square: of the plain fill",
                  fastest(5,
                          [] {
                              solve(automatic({9999, 9999}, {4000, 6000}, Ending::Open));
                          }) /
                      fill,
                  "x", 0.5);

    const auto stream = [](const Request& request, TextFormat format) {
        std::ofstream nowhere("/dev/null");
        const auto tour = solve(request).tour();
        writeTour(request.puzzle.board, *tour, tour->length(), format,
                  [&](std::string_view text) { return nowhere.write(text.data(), std::ssize(text)).good(); });
    };
    const double npy = fastest(5, [&] { stream(largest, TextFormat::Npy); });
    report.atMost("solving and streaming 10^8 numbers as npy: of the plain fill", npy / fill, "x", 2);
    Report::note("  as csv", fastest(1, [&] { stream(largest, TextFormat::Csv); }) / fill, "x");
    const Request tenth = automatic({3162, 3162}, {}, Ending::Closed);
    Report::note("ten times the area takes, to solve", ready / fastest(5, [&] { solve(tenth); }), "x");
    Report::note("  to solve and stream", npy / fastest(5, [&] { stream(tenth, TextFormat::Npy); }), "x");

    const Request holed{{Board({50, 50}, {{9, 9}, {9, 10}, {30, 5}, {44, 40}}), Square{}, Ending::Closed},
                        {Constructing()}};
    report.atMost("auto, 50x50 closed with four holes", fastest(3, [&] { solve(holed); }) * 1e3, "ms", 1000);
}

/// The truth is known wherever the search can be run to its end in a few seconds.
void measureForecasts(Report& report)
{
    double slowest = 0;
    double worstError = 0;
    int known = 0;
    for (int index = 0; index < 64; ++index) {
        const Request request{{Board({8, 8}), Square{index / 8, index % 8}}, {Searching{Heuristic::Backtracking}}};
        Cost total;
        slowest = std::max(slowest, fastest(1, [&] { total = std::get<Explanation>(explain(request)).total; }));
        if (total.isExact || total.backtracks > 5e8)
            continue;
        const auto truth = static_cast<double>(solve(request).tally.backtracks);
        worstError = std::max(worstError, std::abs(total.backtracks / truth - 1));
        ++known;
    }
    report.atMost("forecasting backtracking on 8x8, the slowest of the 64 starts", slowest, "s", 1);
    report.atMost("  the worst error of " + std::to_string(known) + " estimates compared with the search",
                  100 * worstError, "%", 10);
}

void measureReading(Report& /*report*/)
{
    const auto timeToRead = [](int side) {
        const Request request = automatic({side, side}, {}, Ending::Open);
        std::string text;
        writeTour(request.puzzle.board, *solve(request).tour(), side * side, TextFormat::Grid, appendingTo(text));
        const std::u32string characters(text.begin(), text.end());
        return fastest(3, [&] { readTours(std::get<PlainText>(toPlainText(characters))); });
    };
    const double million = timeToRead(1000);
    Report::note("reading a 1000x1000 grid", million * 1e3, "ms");
    Report::note("  against a tenth of the area", million / timeToRead(316), "x");
}

} // namespace kt::bench
