#pragma once

#include "solver/analysis/compare.h"

#include <QVariantMap>

namespace kt {

/// The settings of a study: which strategies it compares, on which board sizes, and within which limits.
struct StudyPlan {
    struct Entry {
        Strategy strategy;
        bool isIncluded = true;

        friend bool operator==(const Entry&, const Entry&) = default;
    };
    struct RunLimits {
        StepCount stepLimit = 0;
        int maxStarts = 0;

        friend bool operator==(const RunLimits&, const RunLimits&) = default;
    };

    /// The most strategies that are included automatically. More clutter the chart, so only the user can add more.
    static constexpr std::size_t maxDefaultStrategies = 4;
    static constexpr int maxStarts = 10'000;
    static constexpr int maxStepLimit = 1'000'000'000;
    /// The most searches in total when each start is run several times. The window keeps and adds up all their results.
    static constexpr int maxTrialsInAll = 1'000'000;

    /// The puzzle to solve. Its blocked squares and conditions apply only if `sizes` holds just the size of its board.
    Puzzle puzzle{};
    std::vector<BoardSize> sizes{};
    std::vector<Entry> entries{};
    /// The limits that the user has chosen, if any.
    std::optional<RunLimits> chosenLimits{};
    int trialsPerStart = 1;

    /// Returns the plan in the form that the settings store. Excluded strategies are dropped to keep the list short.
    QVariantMap stored() const;
    /// Rebuilds a plan from the map that was saved in the settings. Invalid values are skipped.
    static StudyPlan restored(const QVariantMap& stored);

    /// Takes over the request's seed and strategies. Its puzzle is taken too, unless the plan has several board sizes.
    void adopt(const Request& request);
    /// Adds the strategy to the plan, or includes it again if it was excluded. It gets the same seed as the others.
    void include(Strategy strategy);
    std::vector<Strategy> included() const;
    /// Returns the user's limits, or else the defaults, which are lower for several sizes than for a single size.
    RunLimits runLimits() const;
    CompareRequest requestFor(BoardSize size) const;
    bool hasTooManyTrials() const;

    friend bool operator==(const StudyPlan&, const StudyPlan&) = default;
};

} // namespace kt
