#pragma once

#include "app/core/playback/speed.h"
#include "solver/problem/request.h"

#include <QCoreApplication>

namespace kt {

/// A puzzle that is worth a look.
struct Example {
    QString title;
    Request request;
    Speed speed{};
    /// It is offered one level down.
    bool isShowpiece = false;
    bool skipsToEnd = false;
};

class Examples {
    Q_DECLARE_TR_FUNCTIONS(Examples)

public:
    static std::vector<Example> all();
    /// A search that meets its first dead end at step 17, and finds a tour at step 91.
    static Request shortBacktrackingSearch()
    {
        return {{Board({5, 5}), Square{0, 2}}, {Searching{Heuristic::EdgeFirst}}};
    }
};

} // namespace kt
