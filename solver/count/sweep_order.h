#pragma once

#include "solver/count/count_request.h"

namespace kt {

/// The graph in which the cycles through all vertices are counted. For open tours it has an extra last vertex, the hub,
/// which is joined to every square on which a tour may start or end. An open tour is then a cycle through the hub.
struct CountGraph {
    /// The request must come from CountRequest::simplified(), so that a closed tour has no start and no end.
    explicit CountGraph(const CountRequest& request);

    int size() const { return static_cast<int>(neighbours.size()); }
    bool isHub(int vertex) const { return vertex == std::ssize(squares); }
    /// Returns the vertex of a square, or nothing if the square is blocked or off the board.
    std::optional<int> vertexOn(Square square) const;

    /// The free squares in reading order. A square's index here is its vertex.
    std::vector<Square> squares;
    std::vector<std::vector<int>> neighbours;
    /// The vertices of the required start and end. Every cycle must join them to the extra vertex that closes it.
    std::vector<int> tiedToHub;
};

/// The order in which the count handles the vertices.
struct SweepOrder {
    std::vector<int> vertices;
    /// Each vertex's mirror image, or nothing if the graph is not symmetric about an axis along which the count moves.
    std::vector<int> mirror{};
};

/// Orders the vertices greedily, to keep the frontier (the unhandled neighbours of handled vertices) small. Returns the
/// cheapest order tried whose frontier never exceeds `maxFrontier` vertices, or nothing if there is none.
std::optional<SweepOrder> bestOrder(const CountGraph& graph, int maxFrontier);

} // namespace kt
