#include "solver/exact/filter.h"

namespace kt {
namespace {

/// Returns a representative of each vertex's strongly connected component, by Tarjan's algorithm without recursion. The
/// graph has the undecided edges, with chosen edges directed from odd to even colour and the others the opposite way.
std::vector<Vertex> strongComponents(const Knowledge& knowledge, WorkMeter& meter)
{
    struct Call {
        Vertex vertex;
        int nextArc;
        int lowest;
    };

    const MoveGraph& graph = knowledge.factor.graph();
    std::vector<Vertex> component(graph.vertexCount(), none);
    std::vector<int> order(graph.vertexCount(), none);
    std::vector<Vertex> unassigned;
    std::vector<Call> calls;
    int visited = 0;
    const auto enter = [&](Vertex vertex) {
        meter.work();
        order[vertex] = visited++;
        unassigned.push_back(vertex);
        calls.push_back({vertex, 0, order[vertex]});
    };
    const auto leave = [&] {
        const Call done = calls.back();
        calls.pop_back();
        if (done.lowest < order[done.vertex]) {
            calls.back().lowest = std::min(calls.back().lowest, done.lowest);
            return;
        }
        for (; component[done.vertex] == none; unassigned.pop_back())
            component[unassigned.back()] = done.vertex;
    };
    for (Vertex root = 0; root < graph.vertexCount(); ++root) {
        if (order[root] == none)
            enter(root);
        while (!calls.empty()) {
            Call& call = calls.back();
            const auto arcs = graph.arcsOf(call.vertex);
            if (call.nextArc == std::ssize(arcs)) {
                leave();
            } else if (const auto arc = arcs[call.nextArc++];
                       isResidualArc(knowledge.factor, knowledge.states, Colour::Even, call.vertex, arc.edge)) {
                if (order[arc.to] == none)
                    enter(arc.to);
                else if (component[arc.to] == none)
                    call.lowest = std::min(call.lowest, order[arc.to]);
            }
        }
    }
    return component;
}

/// Forces or removes each edge between two strongly connected components, and says whether there was any. Two ways to
/// choose two edges at each vertex differ only along directed cycles, and no cycle leaves its component. So an edge
/// between components is always chosen if it is chosen now, and otherwise never.
bool settleEdgesBetweenComponents(Knowledge& knowledge, WorkMeter& meter)
{
    const MoveGraph& graph = knowledge.factor.graph();
    const std::vector<Vertex> component = strongComponents(knowledge, meter);
    std::vector<Edge> settled;
    for (Edge edge = 0; edge < graph.edgeCount(); ++edge) {
        meter.work();
        if (knowledge.states.isOpen(edge) && component[graph.endsOf(edge)[0]] != component[graph.endsOf(edge)[1]])
            settled.push_back(edge);
    }
    for (const Edge edge : settled)
        knowledge.factor.has(edge) ? knowledge.states.force(edge) : knowledge.states.remove(edge);
    return !settled.empty();
}

bool isConnected(const MoveGraph& graph, const EdgeStates& states, WorkMeter& meter)
{
    std::vector<bool> isReached(graph.vertexCount());
    std::vector<Vertex> reached{0};
    isReached[0] = true;
    for (std::size_t next = 0; next < reached.size(); ++next) {
        meter.work();
        for (const MoveGraph::Arc arc : graph.arcsOf(reached[next])) {
            if (states[arc.edge] != EdgeStates::State::Removed && !isReached[arc.to]) {
                isReached[arc.to] = true;
                reached.push_back(arc.to);
            }
        }
    }
    return std::ssize(reached) == graph.vertexCount();
}

} // namespace

bool filter(Knowledge& knowledge, WorkMeter& meter)
{
    do {
        meter.step();
        if (!knowledge.states.propagate(meter) ||
            completeByFlow(knowledge.factor, knowledge.states, Colour::Even, meter))
            return false;
    } while (settleEdgesBetweenComponents(knowledge, meter));
    return isConnected(knowledge.factor.graph(), knowledge.states, meter);
}

} // namespace kt
