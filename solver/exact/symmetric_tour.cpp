#include "solver/exact/symmetric_tour.h"

#include "solver/exact/cycle_model.h"
#include "solver/exact/shortage.h"

#include <algorithm>

namespace kt {
namespace {

/// Returns the four edges of a swap together with all their rotated copies. The result is empty if the swap is not
/// possible: an edge is missing, forced or removed, or two edges coincide.
std::vector<Edge> withImages(const std::array<Edge, 4>& edges, std::span<const Edge> images, const EdgeStates& states)
{
    std::vector<Edge> all;
    for (const Edge edge : edges) {
        if (edge == none || std::ranges::count(all, edge) > 0)
            return {};
        for (Edge image = edge; std::ranges::count(all, image) == 0; image = images[image])
            all.push_back(image);
    }
    // A move through the centre is its own rotated copy, so swapping it could leave a vertex without two edges.
    const bool isValid =
        std::ranges::all_of(all, [&](Edge edge) { return states.isOpen(edge) && images[edge] != edge; });
    return isValid ? all : std::vector<Edge>();
}

/// Merges cycles by replacing two chosen edges with two others, and does the same to their rotated copies. A swap that
/// increases the number of cycles is undone. Says whether a single cycle remains.
bool patchSymmetrically(Knowledge& knowledge, std::span<const Edge> images, Random& random, WorkMeter& meter)
{
    TwoFactor& factor = knowledge.factor;
    const MoveGraph& graph = factor.graph();
    TwoFactor::Cycles cycles = factor.cycles(meter);
    const auto trySwap = [&](const std::vector<Edge>& swap) {
        meter.step();
        factor.flip(swap);
        TwoFactor::Cycles after = factor.cycles(meter);
        if (after.count() <= cycles.count())
            cycles = std::move(after);
        else
            factor.flip(swap);
    };
    for (int tries = 0; tries < 12 * graph.edgeCount() && cycles.count() > 1; ++tries) {
        meter.work();
        const Edge edge = random.below(graph.edgeCount());
        const auto [a, d] = graph.endsOf(edge);
        if (cycles.ofVertex[a] == cycles.ofVertex[d])
            continue;
        const Edge ab = factor.linksOf(a)[random.below(2)];
        const Edge dc = factor.linksOf(d)[random.below(2)];
        const Edge bc = graph.edgeBetween(graph.across(ab, a), graph.across(dc, d));
        if (const auto swap = withImages({edge, ab, bc, dc}, images, knowledge.states); !swap.empty())
            trySwap(swap);
    }
    return cycles.count() == 1;
}

/// Returns a first guess for the SAT solver: random edges and their rotated copies, with at most two at any vertex.
TwoFactor randomGuess(const MoveGraph& graph, std::span<const Edge> images, Random& random)
{
    TwoFactor guess(graph);
    for (int tries = 0; tries < graph.edgeCount(); ++tries) {
        Edge edge = random.below(graph.edgeCount());
        for (; !guess.has(edge) && !guess.isFull(graph.endsOf(edge)[0]) && !guess.isFull(graph.endsOf(edge)[1]);
             edge = images[edge])
            guess.add(edge);
    }
    return guess;
}

} // namespace

ExactAnswer findSymmetricTour(const Puzzle& puzzle, std::span<const Square> opening, Random& random, WorkMeter& meter)
{
    const Impossible ruledOut{Impossible::Cause::EveryCaseRuledOut};
    const MoveGraph graph(puzzle.board, meter);
    std::vector<Edge> images(graph.edgeCount());
    for (Edge edge = 0; edge < graph.edgeCount(); ++edge)
        images[edge] = graph.imageOf(edge, puzzle.conditions.symmetry);

    // The tour is closed, so a given end comes just before the start. The move between them is forced too.
    std::vector<Square> given(opening.begin(), opening.end());
    if (puzzle.conditions.end)
        given.insert(given.begin(), *puzzle.conditions.end);
    Knowledge knowledge(graph);
    for (std::size_t index = 1; index < given.size(); ++index) {
        Edge edge = graph.edgeBetween(given[index - 1], given[index]);
        for (int turn = 0; turn < orderOf(puzzle.conditions.symmetry); ++turn, edge = images[edge])
            knowledge.states.force(edge);
    }
    // If a half turn maps a move to itself, the turn swaps the colours. The turn must either shift the tour by half its
    // length or reverse it. If half the length is even, a shift would keep the colours, so the turn reverses the tour.
    // A reversal maps two moves to themselves, so the tour must use both moves through the centre.
    for (Edge edge = 0; edge < graph.edgeCount(); ++edge) {
        if (images[edge] == edge && graph.vertexCount() % 4 == 0)
            knowledge.states.force(edge);
    }
    if (!filter(knowledge, meter))
        return findShortage({puzzle.board, puzzle.start.value(), puzzle.start}, graph, meter).value_or(ruledOut);

    knowledge.factor = randomGuess(graph, images, random);
    CycleModel model(knowledge, images, meter);
    while (auto factor = model.solve()) {
        knowledge.factor = *factor;
        if (patchSymmetrically(knowledge, images, random, meter)) {
            std::vector<Square> tour =
                knowledge.factor.squaresFrom(given[0], given.size() > 1 ? std::optional(given[1]) : std::nullopt);
            std::rotate(tour.begin(), std::ranges::find(tour, puzzle.start.value()), tour.end());
            return tour;
        }
        model.forbid(factor->cycles(meter));
        model.forbid(knowledge.factor.cycles(meter));
    }
    return ruledOut;
}

} // namespace kt
