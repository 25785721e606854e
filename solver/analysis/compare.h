#pragma once

#include "solver/solve.h"

namespace kt {

/// The starts that a comparison uses: where these rows cross these columns.
struct StartGrid {
    /// Boards with more squares than this are sampled, with at most sampleSize starts.
    static constexpr int maxStartsInFull = 2500;
    static constexpr int sampleSize = 400;

    std::vector<int> rows;
    std::vector<int> columns;

    /// Every square if there are at most `limit`; otherwise evenly spaced lines that include the edges.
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

struct CompareRequest {
    static constexpr StepCount defaultStepLimit = 1'000'000;

    /// What a study of many sizes begins with in the window: every start up to 10 x 10, and enough steps for
    /// Warnsdorff's rule to get out of its worst mistake on the chessboard.
    static constexpr StepCount studyStepLimit = 200'000;
    static constexpr int studyStarts = 100;

    /// A trial takes 56 bytes.
    static constexpr int maxTrialsInAll = 10'000'000;

    /// Each trial is this request with another start and strategy.
    Request base;
    std::vector<Strategy> strategies;
    StartGrid starts;
    /// Each start is run this many times, with consecutive seeds.
    int trialsPerStart = 1;
    Proofs proofs = Proofs::Quick;

    std::int64_t trialCount() const { return std::ssize(strategies) * starts.size().area() * trialsPerStart; }

    friend bool operator==(const CompareRequest&, const CompareRequest&) = default;
};

/// One strategy from one start.
struct Trial {
    Square start;
    /// The start's place in the StartGrid.
    Square place;
    Seed seed{};
    Outcome outcome = Outcome::GaveUp;
    StepTally tally{};
    Seconds time{};
};

/// A figure over all the runs that have a tour to find. One that gave up counts with the backtracks that it had taken.
struct Backtracks {
    double count = 0;
    /// Whether such a run affects the figure, which is then only a lower bound.
    bool isLowerBound = false;
};

/// How many squares the walks of one strategy visited.
struct WalkLengths {
    MoveNumber shortest = 0;
    double mean = 0;
    MoveNumber longest = 0;
};

struct StrategyResult {
    Strategy strategy;
    /// In reading order, without starts that are blocked or kept for a later move, and those to which the method does
    /// not apply. The trials of one start are together, in the order of their seeds.
    std::vector<Trial> trials{};

    int solved = 0;
    int solvedWithoutBacktrack = 0;
    int gaveUp = 0;
    int impossible = 0;
    /// Over the solved trials. Of two middle values the median is the lower.
    std::optional<StepCount> medianOfSolved{};
    std::optional<StepCount> worstOfSolved{};
    std::optional<Backtracks> median{};
    std::optional<Backtracks> mean{};
    std::optional<Backtracks> worst{};
    /// A walk has these, and no figures about backtracks.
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

/// A comparison for each of several sizes.
using Study = std::vector<Comparison>;

/// For each strategy, the figures over all sizes together. The results hold no trials.
std::vector<StrategyResult> totalsOf(std::span<const Comparison> study);

/// The searching heuristics that apply from every one of these starts.
std::vector<Method> comparableMethods(BoardSize size, const StartGrid& starts);
/// Those that apply from every start of every board.
std::vector<Method> comparableMethods();

/// Runs on all cores. Nothing if the monitor stopped it.
std::optional<Comparison> compare(const CompareRequest& request, const Monitor& monitor = {});

} // namespace kt
