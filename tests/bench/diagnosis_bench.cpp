#include "app/features/diagnosis/log_input.h"
#include "solver/analysis/compare.h"
#include "solver/analysis/explain.h"
#include "solver/diagnosis/diagnosis.h"
#include "tests/bench/report.h"
#include "tests/support/logging_program.h"
#include "tests/support/student_program.h"

namespace kt::bench {
namespace {

WrittenTour writtenTourOf(const test::Grid& grid)
{
    const BoardSize size{static_cast<int>(grid.size()), static_cast<int>(grid[0].size())};
    WrittenTour tour{Board(size)};
    for (int index = 0; index < size.area(); ++index) {
        if (const Square square = size.squareAt(index); grid[square.row][square.column] > 0)
            tour.entries.push_back({grid[square.row][square.column], square});
    }
    std::ranges::stable_sort(tour.entries, {}, &WrittenTour::Entry::number);
    return tour;
}

/// In milliseconds, over each rule with each bug. An output that is given no fit counts as never having been answered.
double worstDiagnosis(int side)
{
    std::vector<test::StudentProgram> programs{{},
                                               {.closed = true},
                                               {.bug = "never-backtracks"},
                                               {.bug = "never-unmarks"},
                                               {.bug = "never-unmarks", .counter = true},
                                               {.bug = "skips-an-edge", .edges = {"top", "left"}},
                                               {.bug = "misses-a-move", .move = 3}};
    double worst = 0;
    for (test::StudentProgram& program : programs) {
        for (const std::string_view rule : known_rules::all) {
            program.rule = rule;
            const test::StudentRun run(program, side, side, 2, 3, 20'000);
            if (!run.hasOutput())
                continue;
            const WrittenTour tour = writtenTourOf(run.grid());
            bool fits = false;
            const double time = fastest(1, [&] { fits = !diagnose({tour, judge(tour)}, Budget({}, {})).fits.empty(); });
            worst = std::max(worst, fits ? time * 1e3 : qInf());
        }
    }
    return worst;
}

} // namespace

void measureDiagnosis(Report& report)
{
    const Strategy randomWalk{.method = Rule{"random"}, .isWalk = true};
    const CompareRequest walks{{{Board({8, 8})}}, {randomWalk}, StartGrid::byDefault({8, 8}), 1563};
    report.atMost("100,032 random walks on 8x8", fastest(3, [&] { compare(walks); }) * 1e3, "ms", 1000);
    report.atMost("diagnosis, the worst of every rule and bug: 8x8", worstDiagnosis(8), "ms", 1000);
    report.atMost("  30x30", worstDiagnosis(30), "ms", 5000);
    const std::string log = test::LoggingRun({.rows = 8, .columns = 8, .start = {3, 3}, .maxCalls = 1'000'000}).log();
    const QByteArray bytes = QByteArray::fromStdString(log);
    report.atMost("checking a log of a million calls",
                  fastest(3,
                          [&] {
                              LogInput::checkText(bytes, {Board({8, 8})}, {});
                          }) *
                      1e3,
                  "ms", 1000);
    const Request hanging{{Board({100, 100})}, {Searching{Heuristic::Warnsdorff}}};
    report.atMost("the first mistake of Warnsdorff on 100x100", fastest(3, [&] { explain(hanging); }) * 1e3, "ms",
                  1000);
}

} // namespace kt::bench
