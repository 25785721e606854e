#pragma once

#include "app/core/playback/speed.h"
#include "solver/problem/request.h"

#include <QCoreApplication>

namespace kt {

/// A ready-made puzzle that the Examples menu offers.
struct Example {
    QString title;
    Request request;
    Speed speed{};
    /// Whether the example is listed in the More Examples submenu.
    bool isInSubmenu = false;
    bool skipsToEnd = false;
};

/// Provides the built-in examples.
class Examples {
    Q_DECLARE_TR_FUNCTIONS(Examples)

public:
    static std::vector<Example> all();
    /// Returns a search that meets its first dead end at step 17, and finds a tour at step 91.
    static Request shortBacktrackingSearch()
    {
        return {{Board({5, 5}), Square{0, 2}}, {Searching{Heuristic::EdgeFirst}}};
    }
};

} // namespace kt
