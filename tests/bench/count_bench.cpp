#include "solver/count/count.h"
#include "solver/count/estimate.h"
#include "solver/problem/limits.h"
#include "tests/bench/baselines.h"
#include "tests/bench/report.h"

#include <cmath>
#include <fstream>
#include <limits>

namespace kt::bench {
namespace {

/// In bytes, since the last call.
double takePeakMemory()
{
    std::ifstream status("/proc/self/status");
    for (std::string word; word != "VmHWM:" && status >> word;) {
    }
    double kilobytes = std::numeric_limits<double>::quiet_NaN();
    status >> kilobytes;
    std::ofstream("/proc/self/clear_refs") << 5;
    return kilobytes * 1024;
}

} // namespace

void measureCounting(Report& report)
{
    const double recursion = fastest(5, [] { textbookRecursion(8); });
    Report::note("textbook recursion, 8x8", recursion * 1e3, "ms");
    // A wrong count has missed every target. Where none is published, it must have this many digits.
    const auto time = [&](const std::string& name, const CountRequest& request, double target,
                          const std::variant<std::string, std::size_t>& truth) {
        std::string digits;
        const double seconds =
            fastest(target > 5 ? 1 : 3, [&] { digits = std::get<TourCount>(countTours(request)).get_str(); });
        const bool isRight = truth.index() == 0 ? digits == std::get<0>(truth) : digits.size() == std::get<1>(truth);
        report.atMost("counting " + name, isRight ? seconds : INFINITY, "s", target);
        Report::note("  of the recursion", seconds / recursion, "x");
    };
    const Board chessboard({8, 8});
    // What earlier sections have left behind is not the counter's.
    takePeakMemory();
    const double before = takePeakMemory();
    time("closed 8x8", {chessboard, Ending::Closed}, 20, "13267364410532");
    report.atMost("  the memory that it adds, at its peak", (takePeakMemory() - before) / 1e9, "GB", 1.2);
    time("closed 6x8", {Board({6, 8}), Ending::Closed}, 0.1, "55488142");
    time("open 6x7", {Board({6, 7})}, 1, "779938932");
    time("open 7x7", {Board({7, 7})}, 4, "165575218320");
    time("closed 5x100", {Board({5, 100}), Ending::Closed}, 1, 121U);
    time("closed 3x1000", {Board({3, 1000}), Ending::Closed}, 1, 491U);
    time("open 4x100", {Board({4, 100})}, 1, 67U);
    report.atMost("refusing open 8x8", fastest(1, [&] { countTours({chessboard}); }), "s", 5);

    double slowest = 0;
    for (const double wait : {0.05, 0.5, 1.2, 2.0, 3.0, 4.0}) {
        const Stopwatch stopwatch;
        countTours({chessboard, Ending::Closed}, Budget({.time = Seconds(wait)}, {}).asMonitor());
        slowest = std::max(slowest, stopwatch.elapsed().count() - wait);
    }
    report.atMost("cancelling closed 8x8, worst of 6 moments", slowest * 1e3, "ms", 100);

    TourEstimator estimator({chessboard}, Seed{1});
    for (const Budget budget({.time = Seconds(5)}, {}); !budget.stopCause();)
        estimator.refine(budget.asMonitor());
    const CountEstimate estimate = estimator.estimate().value();
    report.atMost("estimating open 8x8 for 5 s: half the 95% interval", 100 * (estimate.high / estimate.value - 1), "%",
                  3);
    report.atMost("  its error", 100 * std::abs(estimate.value / 19'591'828'170'979'904.0 - 1), "%", 3);
}

} // namespace kt::bench
