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

    /// The most strategies that are included automatically. More lines clutter the chart, so the user must add them.
    static constexpr std::size_t maxDefaultStrategies = 4;
    static constexpr int maxStarts = 10'000;
    static constexpr int maxStepLimit = 1'000'000'000;
    /// The limit on the total number of repeated trials. The window keeps them all, and adds them up as it draws.
    static constexpr int maxTrialsInAll = 1'000'000;

    /// The puzzle to solve. Its blocked squares and conditions apply only if its own size is the study's only size.
    Puzzle puzzle{};
    std::vector<BoardSize> sizes{};
    std::vector<Entry> entries{};
    /// The limits that the user has chosen, if any.
    std::optional<RunLimits> chosenLimits{};
    int trialsPerStart = 1;

    /// Returns the plan in the form that the settings store. Excluded strategies are dropped to keep the list short.
    QVariantMap stored() const;
    /// Rebuilds a plan from the result of stored(). Invalid values are skipped.
    static StudyPlan restored(const QVariantMap& stored);

    /// Adopts the request's seed and strategies, and its puzzle unless the study is of several sizes.
    void adopt(const Request& request);
    /// Adds the strategy to the study, or includes it again. It is given the same seed as the other strategies.
    void include(Strategy strategy);
    std::vector<Strategy> included() const;
    /// Returns the user's limits, or else the defaults, which are lower for several sizes than for a single size.
    RunLimits runLimits() const;
    CompareRequest requestFor(BoardSize size) const;
    bool hasTooManyTrials() const;

    friend bool operator==(const StudyPlan&, const StudyPlan&) = default;
};

} // namespace kt
