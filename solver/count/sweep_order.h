#pragma once

#include "solver/count/count_request.h"

namespace kt {

/// The graph whose Hamiltonian cycles are counted. For open tours it has an extra last vertex, the hub, which is joined
/// to every possible end. An open tour is then a cycle through the hub.
struct CountGraph {
    /// The request must be simplified().
    explicit CountGraph(const CountRequest& request);

    int size() const { return static_cast<int>(neighbours.size()); }
    bool isHub(int vertex) const { return vertex == std::ssize(squares); }
    /// Returns the vertex of a square, or nothing if the square is blocked or off the board.
    std::optional<int> vertexOn(Square square) const;

    /// The free squares in reading order. A square's index here is its vertex.
    std::vector<Square> squares;
    std::vector<std::vector<int>> neighbours;
    /// The vertices of the given start and end. Every cycle must use their edges to the hub.
    std::vector<int> tiedToHub;
};

/// The order in which a sweep finishes the vertices.
struct SweepOrder {
    std::vector<int> vertices;
    /// Each vertex's image in a mirror whose axis runs along the sweep. It is empty if the graph has no such symmetry.
    std::vector<int> mirror{};
};

/// Chooses the order of the sweep by greedy heuristics that keep the frontier narrow (a path decomposition). Returns
/// the cheapest order tried whose frontier never exceeds `maxFrontier` vertices, or nothing if there is none.
std::optional<SweepOrder> bestOrder(const CountGraph& graph, int maxFrontier);

} // namespace kt
