#pragma once

#include "solver/problem/request.h"
#include "solver/worker/frame.h"

#include <QCoreApplication>

namespace kt {

/// Describes a race, in which two searches run side by side. The request and the frame must include both searches.
class RaceText {
    Q_DECLARE_TR_FUNCTIONS(RaceText)

public:
    /// Returns the name of the first search, and then the name of its rival.
    static std::array<QString, 2> names(const Request& request);
    /// Says how far one of the two searches has got.
    static QString progress(const Frame& lane);
    /// Says which search has won, and by how much. It is empty while both are still searching.
    static QString result(const Request& request, const Frame& frame);
    /// Describes the first step at which the two searches differ, or says that they have not differed so far.
    static QString divergence(const Request& request, const Frame& frame);

private:
    static QString resultWithStuckWalk(const Request& request, const Frame& frame);
};

} // namespace kt
