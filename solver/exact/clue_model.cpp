#include "solver/exact/clue_model.h"

#include <algorithm>

namespace kt {
namespace {

/// Returns the fewest moves from `from` to each vertex. An unreachable vertex gets the number of vertices instead.
std::vector<int> distancesFrom(const MoveGraph& graph, Vertex from)
{
    std::vector<int> distances(graph.vertexCount(), graph.vertexCount());
    std::vector<Vertex> reached{from};
    distances[from] = 0;
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const MoveGraph::Arc arc : graph.arcsOf(reached[next])) {
            if (distances[arc.to] == graph.vertexCount()) {
                distances[arc.to] = distances[reached[next]] + 1;
                reached.push_back(arc.to);
            }
        }
    }
    return distances;
}

} // namespace

ClueModel::ClueModel(const Puzzle& puzzle, Random& random, WorkMeter& meter)
    : m_graph(puzzle.board, meter), m_length(puzzle.board.freeCount()),
      // A closed tour of two squares would use its one move in both directions, so it is encoded as an open tour.
      m_isClosed(puzzle.ending == Ending::Closed && m_length != 2), m_solver(meter)
{
    std::vector<Clue> fixed = puzzle.fixedMoves();
    if (puzzle.start)
        fixed.push_back({1, *puzzle.start});
    for (Edge edge = 0; edge < m_graph.edgeCount(); ++edge) {
        m_moveLiterals.push_back({m_solver.addVariable(), m_solver.addVariable()});
        m_solver.require({-m_moveLiterals[edge][0], -m_moveLiterals[edge][1]});
        if (random.below(moveCount) == 0)
            m_solver.prefer(m_moveLiterals[edge][random.below(2)]);
    }
    addNumberVariables(fixed);
    requireOneNumberEach();
    for (Vertex vertex = 0; vertex < m_length; ++vertex) {
        requireOneWayInAndOut(vertex);
        linkMovesToNumbers(vertex);
    }
    if (puzzle.conditions.symmetry != Symmetry::None)
        requireSymmetry(puzzle.conditions.symmetry);
}

Literal ClueModel::holds(Vertex vertex, MoveNumber number) const
{
    if (m_isClosed)
        number = (number + m_length - 1) % m_length + 1;
    return number < 1 || number > m_length ? -SatSolver::truth : m_numberLiterals[vertex * m_length + number - 1];
}

/// Adds a variable for each square and move number, unless the distance to a square with a fixed number rules it out.
void ClueModel::addNumberVariables(const std::vector<Clue>& fixed)
{
    std::vector<std::vector<int>> distances(fixed.size());
    std::ranges::transform(fixed, distances.begin(),
                           [&](const Clue& clue) { return distancesFrom(m_graph, m_graph.vertexOf(clue.square)); });
    for (Vertex vertex = 0; vertex < m_length; ++vertex) {
        for (MoveNumber number = 1; number <= m_length; ++number) {
            bool isPossible = true;
            for (std::size_t clue = 0; clue < fixed.size() && isPossible; ++clue) {
                const int moves = std::abs(number - fixed[clue].number);
                const int distance = distances[clue][vertex];
                isPossible = distance <= moves && (moves - distance) % 2 == 0 && (distance == 0) == (moves == 0);
            }
            m_numberLiterals.push_back(isPossible ? m_solver.addVariable() : -SatSolver::truth);
        }
    }
}

void ClueModel::requireOneNumberEach()
{
    for (int index = 0; index < m_length; ++index) {
        std::vector<Literal> numbersOfSquare;
        std::vector<Literal> squaresOfNumber;
        for (int other = 0; other < m_length; ++other) {
            numbersOfSquare.push_back(holds(index, other + 1));
            squaresOfNumber.push_back(holds(other, index + 1));
        }
        m_solver.requireExactlyOne(numbersOfSquare);
        m_solver.requireExactlyOne(squaresOfNumber);
    }
}

void ClueModel::requireOneWayInAndOut(Vertex vertex)
{
    std::vector<Literal> waysIn{m_isClosed ? -SatSolver::truth : holds(vertex, 1)};
    std::vector<Literal> waysOut{m_isClosed ? -SatSolver::truth : holds(vertex, m_length)};
    for (const MoveGraph::Arc arc : m_graph.arcsOf(vertex)) {
        waysIn.push_back(goes(arc.to, arc.edge));
        waysOut.push_back(goes(vertex, arc.edge));
    }
    m_solver.requireExactlyOne(waysIn);
    m_solver.requireExactlyOne(waysOut);
}

void ClueModel::linkMovesToNumbers(Vertex vertex)
{
    for (MoveNumber number = 1; number <= m_length; ++number) {
        const Literal here = holds(vertex, number);
        std::vector<Literal> hasNext{-here};
        std::vector<Literal> hasPrevious{-here};
        for (const MoveGraph::Arc arc : m_graph.arcsOf(vertex)) {
            hasNext.push_back(holds(arc.to, number + 1));
            hasPrevious.push_back(holds(arc.to, number - 1));
            m_solver.require({-here, -goes(vertex, arc.edge), hasNext.back()});
            m_solver.require({-here, -goes(arc.to, arc.edge), hasPrevious.back()});
            m_solver.require({-here, -hasNext.back(), goes(vertex, arc.edge)});
        }
        if (m_isClosed || number < m_length)
            m_solver.require(hasNext);
        if (m_isClosed || number > 1)
            m_solver.require(hasPrevious);
    }
}

void ClueModel::requireSymmetry(Symmetry symmetry)
{
    for (Edge edge = 0; edge < m_graph.edgeCount(); ++edge) {
        const auto& image = m_moveLiterals[m_graph.imageOf(edge, symmetry)];
        for (const Literal way : m_moveLiterals[edge])
            m_solver.require({-way, image[0], image[1]});
    }
}

std::optional<std::vector<Square>> ClueModel::nextTour()
{
    if (!m_solver.solve())
        return std::nullopt;
    std::vector<Square> tour(m_length);
    std::vector<Literal> differs;
    for (Vertex vertex = 0; vertex < m_length; ++vertex) {
        for (MoveNumber number = 1; number <= m_length; ++number) {
            if (m_solver.isTrue(holds(vertex, number)))
                tour[number - 1] = m_graph.squareOf(vertex);
        }
        for (const MoveGraph::Arc arc : m_graph.arcsOf(vertex)) {
            if (m_solver.isTrue(goes(vertex, arc.edge)))
                differs.push_back(-goes(vertex, arc.edge));
        }
    }
    // Forbid this set of moves in later calls. One square's number is prescribed, so the moves determine the tour.
    m_solver.require(differs);
    return tour;
}

} // namespace kt
