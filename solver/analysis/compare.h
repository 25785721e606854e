#pragma once

#include "solver/solve.h"

namespace kt {

/// The squares from which methods are compared. They are the squares where these rows cross these columns.
struct StartGrid {
    /// On a board with more squares than this, only a sample of at most sampleSize squares is tried as the start.
    static constexpr int maxStartsInFull = 2500;
    static constexpr int sampleSize = 400;

    std::vector<int> rows;
    std::vector<int> columns;

    /// Returns every square if there are at most `limit`, or else evenly spaced rows and columns, including the edges.
    static StartGrid spread(BoardSize size, int limit);
    static int defaultLimit(BoardSize size) { return size.area() <= maxStartsInFull ? maxStartsInFull : sampleSize; }
    static StartGrid byDefault(BoardSize size) { return spread(size, defaultLimit(size)); }

    BoardSize size() const { return {static_cast<int>(rows.size()), static_cast<int>(columns.size())}; }
    Square squareAt(Square place) const { return {rows[place.row], columns[place.column]}; }

    friend bool operator==(const StartGrid&, const StartGrid&) = default;
};

inline bool areAllWalks(std::span<const Strategy> strategies)
{
    return !strategies.empty() && std::ranges::all_of(strategies, &Strategy::isWalk);
}

/// A request to run several strategies from many starts, and to compare their results.
struct CompareRequest {
    static constexpr StepCount defaultStepLimit = 1'000'000;

    /// The window's default limits on steps and start squares when it compares many board sizes. They cover every start
    /// up to 10 x 10, and let Warnsdorff's rule recover from its costliest wrong move on the chessboard.
    static constexpr StepCount studyStepLimit = 200'000;
    static constexpr int studyStarts = 100;

    /// The most trials (runs of one strategy from one start) in a comparison. It bounds memory: a trial takes 56 bytes.
    static constexpr int maxTrialsInAll = 10'000'000;

    /// The request that every run is based on. Each run replaces its start and its strategy.
    Request base;
    std::vector<Strategy> strategies;
    StartGrid starts;
    /// Each start is run this many times, with consecutive seeds.
    int trialsPerStart = 1;
    Proofs proofs = Proofs::Quick;

    std::int64_t trialCount() const { return std::ssize(strategies) * starts.size().area() * trialsPerStart; }

    friend bool operator==(const CompareRequest&, const CompareRequest&) = default;
};

/// One run of one strategy from one start.
struct Trial {
    Square start;
    /// The indexes of the start's row and column among the rows and columns that the comparison samples.
    Square place;
    Seed seed{};
    Outcome outcome = Outcome::GaveUp;
    StepTally tally{};
    Seconds time{};
};

/// The median, mean or maximum of the backtracks in a set of runs. Runs for which a tour is proved impossible are left
/// out, and a run that gave up counts with its backtracks so far.
struct BacktrackStatistic {
    double count = 0;
    /// Whether a run that gave up affects the statistic, which is then only a lower bound.
    bool isLowerBound = false;
};

/// How many squares a strategy that never backtracks visited before it stopped, over all of its runs.
struct WalkLengths {
    MoveNumber shortest = 0;
    double mean = 0;
    MoveNumber longest = 0;
};

struct StrategyResult {
    Strategy strategy;
    /// The result of each run, sorted by start in reading order and then by seed. A start is left out if it is blocked,
    /// if the puzzle forbids it, or if the method does not apply there.
    std::vector<Trial> trials{};

    int solved = 0;
    int solvedWithoutBacktrack = 0;
    int gaveUp = 0;
    int impossible = 0;
    /// The median and the most backtracks among the solved trials. Of two middle values, the median is the lower.
    std::optional<StepCount> medianOfSolved{};
    std::optional<StepCount> worstOfSolved{};
    std::optional<BacktrackStatistic> median{};
    std::optional<BacktrackStatistic> mean{};
    std::optional<BacktrackStatistic> worst{};
    /// The lengths of the paths. A strategy that never backtracks has these instead of statistics about backtracks.
    std::optional<WalkLengths> lengths{};
    Seconds time{};

    int runs() const { return solved + gaveUp + impossible; }
};

struct Comparison {
    CompareRequest request;
    std::vector<StrategyResult> results{};

    bool isSample() const { return request.starts.size() != request.base.puzzle.board.size(); }
    Request requestFor(const Strategy& strategy, Square start) const;
};

/// A comparison of the same strategies on each of several board sizes.
using Study = std::vector<Comparison>;

/// Returns each strategy's statistics over all board sizes together, without the results of the single runs.
std::vector<StrategyResult> totalsOf(std::span<const Comparison> study);

/// Returns the built-in search heuristics that apply from every one of these starts.
std::vector<Method> comparableMethods(BoardSize size, const StartGrid& starts);
/// Returns the built-in search heuristics that apply from every start of every board.
std::vector<Method> comparableMethods();

/// Runs a comparison on all cores. Returns nothing if the monitor stopped it.
std::optional<Comparison> compare(const CompareRequest& request, const Monitor& monitor = {});

} // namespace kt
