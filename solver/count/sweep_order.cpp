#include "solver/count/sweep_order.h"

#include <cmath>
#include <map>
#include <numeric>

namespace kt {
namespace {

/// Builds an order in which to finish the vertices. The frontier is the unfinished neighbours of finished vertices.
class OrderBuilder {
public:
    OrderBuilder(const CountGraph& graph, int maxFrontier)
        : m_graph(graph), m_limit(maxFrontier), m_isTouched(graph.size())
    {
    }

    /// Returns the number of vertices by which the frontier would grow if this group were finished next.
    int growthBy(const std::vector<int>& group) const
    {
        std::vector<int> touched;
        for (const int vertex : group) {
            touched.push_back(vertex);
            touched.insert(touched.end(), m_graph.neighbours[vertex].begin(), m_graph.neighbours[vertex].end());
        }
        std::erase_if(touched, [this](int vertex) { return m_isTouched[vertex]; });
        std::ranges::sort(touched);
        return static_cast<int>(std::unique(touched.begin(), touched.end()) - touched.begin() - std::ssize(group));
    }

    void finish(const std::vector<int>& group)
    {
        for (const int vertex : group) {
            // A vertex that is not in the frontier enters it just before it is finished.
            m_widest = std::max(m_widest, m_width + (m_isTouched[vertex] ? 0 : 1));
            m_width += growthBy({vertex});
            m_isTouched[vertex] = true;
            for (const int neighbour : m_graph.neighbours[vertex])
                m_isTouched[neighbour] = true;
            m_vertices.push_back(vertex);
            m_patterns += std::pow(3, m_width);
            m_widest = std::max(m_widest, m_width);
        }
    }

    /// Appends these groups of vertices to the order. The next group is always the one that adds the fewest vertices to
    /// the frontier: the vertices that are not yet in the order, but have a neighbour that is.
    void finishGreedily(std::vector<std::vector<int>> groups)
    {
        while (!groups.empty() && m_widest <= m_limit) {
            const auto best =
                std::ranges::min_element(groups, {}, [this](const auto& group) { return growthBy(group); });
            finish(*best);
            groups.erase(best);
        }
    }

    /// Estimates the cost of counting in this order. The first term is for the stored counts, which a mirror symmetry
    /// halves. The second is for the bit sets: each step has one, with 3^n bits if n is the largest frontier.
    double cost(bool hasMirror) const
    {
        const double sets = static_cast<double>(m_vertices.size()) * std::pow(3, m_widest);
        return m_widest > m_limit ? INFINITY : m_patterns / (hasMirror ? 2 : 1) + sets / 4;
    }
    const std::vector<int>& vertices() const { return m_vertices; }

private:
    const CountGraph& m_graph;
    int m_limit;
    std::vector<bool> m_isTouched;
    std::vector<int> m_vertices;
    int m_width = 0;
    int m_widest = 0;
    double m_patterns = 0;
};

/// Swaps row and column if `isTransposed`, so that code which goes column by column can also go row by row.
Square seenAs(Square square, bool isTransposed)
{
    return isTransposed ? transposed(square) : square;
}

std::vector<int> mirrorOf(const CountGraph& graph, bool isTransposed)
{
    int top = INT32_MAX;
    int bottom = 0;
    for (const Square square : graph.squares) {
        top = std::min(top, seenAs(square, isTransposed).row);
        bottom = std::max(bottom, seenAs(square, isTransposed).row);
    }
    std::vector<int> mirror(graph.size(), graph.size() - 1);
    for (int vertex = 0; vertex < std::ssize(graph.squares); ++vertex) {
        Square image = seenAs(graph.squares[vertex], isTransposed);
        image.row = top + bottom - image.row;
        const auto found = graph.vertexOn(seenAs(image, isTransposed));
        if (!found || std::ranges::count(graph.tiedToHub, vertex) != std::ranges::count(graph.tiedToHub, *found))
            return {};
        mirror[vertex] = *found;
    }
    return mirror;
}

/// Orders the squares column by column, each together with its mirror image. With eight rows, the order of the rows is
/// 0, 7, 2, 5, 3, 4, 1, 6.
void sweepColumns(OrderBuilder& builder, const CountGraph& graph, const std::vector<int>& mirror, bool isTransposed)
{
    std::map<int, std::vector<std::vector<int>>> columns;
    for (int vertex = 0; vertex < std::ssize(graph.squares); ++vertex) {
        auto& groups = columns[seenAs(graph.squares[vertex], isTransposed).column];
        if (mirror.empty() || mirror[vertex] == vertex)
            groups.push_back({vertex});
        else if (mirror[vertex] > vertex)
            groups.push_back({vertex, mirror[vertex]});
    }
    // A longer column is too costly to count, and slow even to order. Skipping it makes bestOrder() reject the order.
    constexpr std::size_t maxColumnLength = 64;
    for (const auto& column : columns) {
        if (column.second.size() <= maxColumnLength)
            builder.finishGreedily(column.second);
    }
}

/// Orders the squares greedily outwards from `first`, for boards on which going by rows or columns is too costly. Ties
/// go to the square that is nearest to `first`.
void growFrom(OrderBuilder& builder, const CountGraph& graph, int first)
{
    std::vector<std::vector<int>> groups;
    for (int vertex = 0; vertex < std::ssize(graph.squares); ++vertex) {
        if (vertex != first)
            groups.push_back({vertex});
    }
    std::ranges::stable_sort(
        groups, {}, [&](const auto& group) { return squaredLength(graph.squares[group[0]] - graph.squares[first]); });
    builder.finish({first});
    builder.finishGreedily(groups);
}

} // namespace

CountGraph::CountGraph(const CountRequest& request)
{
    for (int index = 0; index < request.board.size().area(); ++index) {
        if (const Square square = request.board.size().squareAt(index); request.board.isFree(square))
            squares.push_back(square);
    }
    const auto hub = static_cast<int>(squares.size());
    neighbours.resize(request.ending == Ending::Open ? hub + 1 : hub);
    for (int vertex = 0; vertex < hub; ++vertex) {
        for (const Offset offset : knightOffsets) {
            if (const auto neighbour = vertexOn(squares[vertex] + offset))
                neighbours[vertex].push_back(*neighbour);
        }
        const bool isGiven = squares[vertex] == request.start || squares[vertex] == request.end;
        if (isGiven)
            tiedToHub.push_back(vertex);
        if (request.ending == Ending::Open && (isGiven || !request.start || !request.end)) {
            neighbours[vertex].push_back(hub);
            neighbours[hub].push_back(vertex);
        }
    }
}

std::optional<int> CountGraph::vertexOn(Square square) const
{
    const auto found = std::ranges::lower_bound(squares, square);
    return found != squares.end() && *found == square ? std::optional(static_cast<int>(found - squares.begin()))
                                                      : std::nullopt;
}

std::optional<SweepOrder> bestOrder(const CountGraph& graph, int maxFrontier)
{
    std::optional<SweepOrder> best;
    double minCost = INFINITY;
    const auto consider = [&](OrderBuilder& builder, const std::vector<int>& mirror) {
        if (graph.isHub(graph.size() - 1))
            builder.finish({graph.size() - 1});
        const double cost = builder.cost(!mirror.empty());
        if (cost < minCost && std::ssize(builder.vertices()) == graph.size()) {
            minCost = cost;
            best = {builder.vertices(), mirror};
        }
    };
    for (const bool isTransposed : {false, true}) {
        OrderBuilder builder(graph, maxFrontier);
        const std::vector<int> mirror = mirrorOf(graph, isTransposed);
        sweepColumns(builder, graph, mirror, isTransposed);
        consider(builder, mirror);
    }
    constexpr int maxSquaresToGrow = 500;
    constexpr int firstsToTry = 8;
    const auto squares = static_cast<int>(graph.squares.size());
    for (int attempt = 0; attempt < firstsToTry && squares <= maxSquaresToGrow; ++attempt) {
        OrderBuilder builder(graph, maxFrontier);
        growFrom(builder, graph, attempt * (squares - 1) / (firstsToTry - 1));
        consider(builder, {});
    }
    return best;
}

} // namespace kt
