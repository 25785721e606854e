#include "solver/exact/shortage.h"

#include "solver/exact/alternating_paths.h"

#include <algorithm>

namespace kt {
namespace {

/// Counts the links (moves in or out) that the `lacking` squares need and that their neighbours offer, and returns a
/// proof if too few are offered. Only real squares are counted, so that a person can check the proof on the board.
std::optional<Impossible> countLinks(const PathProblem& problem, const MoveGraph& graph, std::vector<Vertex> lacking,
                                     WorkMeter& meter)
{
    const auto linksOf = [&](Square square) {
        return !graph.isPlainCycle() && (square == problem.start || square == problem.end) ? 1 : 2;
    };
    Impossible proof{Impossible::Cause::TooFewLinks};
    std::vector<int> offers(graph.vertexCount());
    bool mayHoldEnd = false;
    std::ranges::sort(lacking);
    for (const Vertex vertex : lacking) {
        meter.work();
        proof.squares.push_back(graph.squareOf(vertex));
        proof.linksNeeded += linksOf(graph.squareOf(vertex));
        for (const MoveGraph::Arc arc : graph.arcsOf(vertex)) {
            if (graph.isOutside(arc.to))
                return std::nullopt;
            ++offers[arc.to];
            // The last vertex, if it is not a square, is joined to the squares on which the tour may end.
            mayHoldEnd = mayHoldEnd || (!graph.isSquare(arc.to) && arc.to == graph.vertexCount() - 1);
        }
    }
    proof.linksNeeded -= mayHoldEnd && !problem.end ? 1 : 0;
    for (Vertex vertex = 0; vertex < graph.vertexCount() && graph.isSquare(vertex); ++vertex) {
        if (offers[vertex] > 0) {
            proof.neighbours.push_back(graph.squareOf(vertex));
            proof.linksOffered += std::min(offers[vertex], linksOf(graph.squareOf(vertex)));
        }
    }
    return proof.linksNeeded > proof.linksOffered ? std::optional(proof) : std::nullopt;
}

} // namespace

std::optional<Impossible> findShortage(const PathProblem& problem, const MoveGraph& graph, WorkMeter& meter)
{
    const EdgeStates allOpen(graph);
    TwoFactor factor(graph);
    AlternatingPaths paths(factor, allOpen, meter);
    std::optional<Impossible> smallest;
    // Look for squares with too few moves in each colour, and keep the smaller set, which is easier to check.
    for (const Colour colour : {Colour::Even, Colour::Odd}) {
        const auto stuck = completeByFlow(factor, allOpen, colour, meter);
        if (!stuck)
            continue;
        std::vector<Vertex> lacking = paths.reachableFrom(*stuck);
        std::erase_if(lacking,
                      [&](Vertex vertex) { return !graph.isSquare(vertex) || graph.colourOf(vertex) != colour; });
        auto proof = countLinks(problem, graph, std::move(lacking), meter);
        if (proof && (!smallest || proof->squares.size() < smallest->squares.size()))
            smallest = std::move(proof);
    }
    return smallest;
}

} // namespace kt
