#pragma once

#include "solver/analysis/compare.h"

#include <QVariantMap>

namespace kt {

/// What a study compares, and its limits.
struct StudyPlan {
    struct Entry {
        Strategy strategy;
        bool isIncluded = true;

        friend bool operator==(const Entry&, const Entry&) = default;
    };
    struct Effort {
        StepCount stepLimit = 0;
        int maxStarts = 0;

        friend bool operator==(const Effort&, const Effort&) = default;
    };

    /// More lines than this make a tangle of the chart, so the user has to ask for them.
    static constexpr std::size_t maxAtFirst = 4;
    static constexpr int maxStarts = 10'000;
    static constexpr int maxStepLimit = 1'000'000'000;
    /// The window keeps every trial, and sums them up as it draws.
    static constexpr int maxTrialsInAll = 1'000'000;

    /// Its holes and conditions count only in a study of its size alone.
    Puzzle puzzle{};
    std::vector<BoardSize> sizes{};
    std::vector<Entry> entries{};
    /// Nothing until the user has chosen one.
    std::optional<Effort> chosenEffort{};
    int trialsPerStart = 1;

    /// For the settings. The strategies that are left out are forgotten, so that the list does not grow for ever.
    QVariantMap stored() const;
    /// A value that makes no sense is skipped.
    static StudyPlan restored(const QVariantMap& stored);

    /// Adopts the request's seed and strategies, and its puzzle unless the study is of several sizes.
    void adopt(const Request& request);
    /// The strategy gets the seed of the others.
    void include(Strategy strategy);
    std::vector<Strategy> included() const;
    /// Unless the user has chosen a limit, it is lower for many sizes than for a single one.
    Effort effort() const;
    CompareRequest requestFor(BoardSize size) const;
    bool hasTooManyTrials() const;

    friend bool operator==(const StudyPlan&, const StudyPlan&) = default;
};

} // namespace kt
