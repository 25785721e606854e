#pragma once

#include "solver/problem/request.h"
#include "solver/worker/frame.h"

#include <QCoreApplication>

namespace kt {

/// How a race stands, in words. The request and the frame must both have a rival.
class RaceText {
    Q_DECLARE_TR_FUNCTIONS(RaceText)

public:
    /// The first search's, and then its rival's.
    static std::array<QString, 2> names(const Request& request);
    /// Of one of the two searches.
    static QString progress(const Frame& lane);
    /// Who has won, and by how much. Empty while both are searching.
    static QString result(const Request& request, const Frame& frame);
    /// Their first difference, once there is one, or that there is none yet.
    static QString divergence(const Request& request, const Frame& frame);

private:
    static QString resultWithStuckWalk(const Request& request, const Frame& frame);
};

} // namespace kt
