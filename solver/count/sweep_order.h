#pragma once

#include "solver/count/count_request.h"

namespace kt {

/// The graph whose cycles are counted. For open tours it has one more vertex, the hub, which is the last: a path from
/// end to end is a cycle through it.
struct CountGraph {
    /// The request must be simplified().
    explicit CountGraph(const CountRequest& request);

    int size() const { return static_cast<int>(neighbours.size()); }
    bool isHub(int vertex) const { return vertex == std::ssize(squares); }
    /// Nothing if it is blocked or off the board.
    std::optional<int> vertexOn(Square square) const;

    /// In reading order.
    std::vector<Square> squares;
    std::vector<std::vector<int>> neighbours;
    /// The given start and end, which must take their link to the hub.
    std::vector<int> tiedToHub;
};

/// The order in which a sweep finishes the vertices.
struct SweepOrder {
    std::vector<int> vertices;
    /// The image of each vertex in a mirror that lies along the sweep. Empty if the graph has no such symmetry.
    std::vector<int> mirror{};
};

/// The cheapest that it can find, of those whose frontier never has more than this many vertices.
std::optional<SweepOrder> bestOrder(const CountGraph& graph, int maxFrontier);

} // namespace kt
