#pragma once

#include "app/core/playback/speed.h"
#include "app/features/code/listing.h"
#include "solver/solve.h"

#include <QCoreApplication>

namespace kt {

/// A search that stops at the moments that matter, with something to say at each.
struct Lesson {
    struct Stop {
        StepCount step = 0;
        /// At which the search plays up to here from the stop before.
        Speed speed;
        QString text;
        /// The form of the code that the text speaks of, if it does.
        std::optional<CodeForm> form{};
    };

    QString title;
    Request request;
    /// In the order of their steps. The last is at the end of the search.
    std::vector<Stop> stops;
    Proofs proofs = Proofs::Thorough;
};

class Lessons {
    Q_DECLARE_TR_FUNCTIONS(Lessons)

public:
    /// In the order in which to give them.
    static std::vector<Lesson> all();

private:
    static Lesson backtracking();
    static Lesson recursion();
    static Lesson explosion();
    static Lesson warnsdorff();
    static Lesson tie();
    static Lesson pruning();
    static Lesson proof();
};

} // namespace kt
