#include "solver/count/population.h"

#include <cmath>
#include <numeric>
#include <utility>

namespace kt {
namespace {

/// A guess at the number of ways to finish a path. It is a product of one factor for each unvisited square and one for
/// the path's head (its newest square). Each factor depends on the square's links: the moves that it could still use.
/// The exponents were tuned on 8 x 8 and 12 x 12.
struct Guess {
    static constexpr int maxLinks = moveCount + 1;

    Guess()
    {
        for (int links = 1; links <= maxLinks; ++links) {
            ofHead[links] = std::pow(links, 0.3);
            ofFree[links] = links < 2 ? 0 : std::pow(links * (links - 1) / 2.0, 0.35);
            if (links >= 2) {
                ofLosingLink[links] = ofFree[links - 1] / ofFree[links];
                ofBecomingHead[links] = ofHead[links - 1] / ofFree[links];
            }
        }
    }

    std::array<double, maxLinks + 1> ofFree{};
    std::array<double, maxLinks + 1> ofHead{};
    // The factors by which the guess changes when an unvisited square loses a possible move, or is visited next.
    std::array<double, maxLinks + 1> ofLosingLink{};
    std::array<double, maxLinks + 1> ofBecomingHead{};
};

/// Estimates the number of tours once, from weighted random paths that grow together (sequential Monte Carlo).
class Population {
public:
    Population(const CountGraph& graph, Seed seed)
        : m_graph(graph), m_random(seed), m_paths(size), m_links(static_cast<std::size_t>(size) * graph.size())
    {
    }

    double run(std::span<const PathEnds> choices, const Monitor& monitor)
    {
        for (int path = 0; path < size; ++path)
            begin(path, choices[m_random.below(static_cast<int>(choices.size()))]);
        // Convert the weights from logarithms. Each is divided by the largest, so that none overflows a double.
        const double largest = std::ranges::max(m_paths, {}, &Path::weight).weight;
        for (Path& path : m_paths)
            path.weight = std::isinf(path.weight) ? 0 : std::exp(path.weight - largest);
        double logCount = largest + std::log(static_cast<double>(choices.size()));

        // The last move has no choice, so it is not made. The guess for it is divided out of the weights afterwards.
        for (int movesLeft = m_graph.size() - (choices.front().between ? 2 : 1); movesLeft > 1; --movesLeft) {
            const double mean = normalise();
            if (mean == 0 || monitor.shouldStop())
                return -INFINITY;
            logCount += std::log(mean);
            for (int path = 0; path < size; ++path)
                advance(path);
        }
        return logCount + std::log(normalise() / (m_guess.ofHead[1] * m_guess.ofFree[2]));
    }

private:
    static constexpr int size = 1000;

    struct Path {
        int head = 0;
        int last = 0;
        double weight = 0;
    };

    /// Returns, for one path, how many moves each square could still use. An unvisited square counts its unvisited
    /// neighbours, the path's newest square if adjacent, and one more if the path must end there. Others have 0.
    std::span<std::uint8_t> linksOf(int path)
    {
        return std::span(m_links).subspan(static_cast<std::size_t>(path) * m_graph.size(), m_graph.size());
    }

    double uniform() { return std::ldexp(static_cast<double>(m_random.next() >> 11U), -53); }

    /// Starts a path on `ends.first`. Its weight is the logarithm of the guessed number of ways to finish it.
    void begin(int path, const PathEnds& ends)
    {
        const auto links = linksOf(path);
        for (int vertex = 0; vertex < m_graph.size(); ++vertex)
            links[vertex] =
                static_cast<std::uint8_t>(m_graph.neighbours[vertex].size() + (vertex == ends.last ? 1 : 0));
        if (ends.between) {
            for (const int neighbour : m_graph.neighbours[*ends.between])
                --links[neighbour];
        }
        double logGuess = std::log(m_guess.ofHead[links[ends.first]]);
        std::array<int, Guess::maxLinks + 1> squaresWith{};
        for (int vertex = 0; vertex < m_graph.size(); ++vertex) {
            if (vertex == ends.first || vertex == ends.between)
                links[vertex] = 0;
            else
                ++squaresWith[links[vertex]];
        }
        for (int count = 0; count <= Guess::maxLinks; ++count)
            logGuess += squaresWith[count] == 0 ? 0 : squaresWith[count] * std::log(m_guess.ofFree[count]);
        m_paths[path] = {ends.first, ends.last, logGuess};
    }

    /// Extends a path by a random move, chosen in proportion to the guessed number of tours after it, and updates the
    /// weight. A neighbour that is not chosen loses a possible move, so one that has only two must be chosen.
    void advance(int index)
    {
        Path& path = m_paths[index];
        if (path.weight == 0)
            return;
        const auto links = linksOf(index);
        std::array<int, moveCount> moves{};
        int count = 0;
        for (const int neighbour : m_graph.neighbours[path.head]) {
            moves[count] = neighbour;
            count += links[neighbour] != 0 ? 1 : 0;
        }
        std::array<double, moveCount> shares{};
        double others = 1;
        for (int move = 0; move < count; ++move) {
            shares[move] = moves[move] == path.last ? 0 : others * m_guess.ofBecomingHead[links[moves[move]]];
            others *= m_guess.ofLosingLink[links[moves[move]]];
        }
        others = 1;
        double total = 0;
        for (int move = count - 1; move >= 0; --move) {
            total += shares[move] *= others;
            others *= m_guess.ofLosingLink[links[moves[move]]--];
        }
        path.weight = total == 0 ? 0 : path.weight * total / m_guess.ofHead[count];
        if (total == 0)
            return;
        double rest = uniform() * total;
        for (int move = 0; move < count && rest >= 0; ++move) {
            path.head = shares[move] > 0 ? moves[move] : path.head;
            rest -= shares[move];
        }
        links[path.head] = 0;
    }

    /// Scales the weights so that their mean is 1, and returns the mean that they had before.
    double normalise()
    {
        double sum = 0;
        double squares = 0;
        for (const Path& path : m_paths) {
            sum += path.weight;
            squares += path.weight * path.weight;
        }
        if (sum == 0)
            return 0;
        for (Path& path : m_paths)
            path.weight *= size / sum;
        // Resample if the weights are so uneven that the paths are worth less than half as many of equal weight.
        if (2 * sum * sum < size * squares)
            resample();
        return sum / size;
    }

    /// Systematic resampling: each path gets as many copies as its weight, rounded up or down at random. The extra
    /// copies replace the paths that get none.
    void resample()
    {
        std::vector<int> vacant;
        std::vector<int> copied;
        double owed = uniform();
        for (int path = 0; path < size; ++path) {
            owed += std::exchange(m_paths[path].weight, 0);
            const auto copies = static_cast<int>(owed);
            owed -= copies;
            if (copies == 0) {
                vacant.push_back(path);
                continue;
            }
            m_paths[path].weight = 1;
            copied.insert(copied.end(), copies - 1, path);
        }
        for (std::size_t copy = 0; copy < std::min(vacant.size(), copied.size()); ++copy) {
            m_paths[vacant[copy]] = m_paths[copied[copy]];
            std::ranges::copy(linksOf(copied[copy]), linksOf(vacant[copy]).begin());
        }
    }

    const CountGraph& m_graph;
    Guess m_guess;
    Random m_random;
    std::vector<Path> m_paths;
    std::vector<std::uint8_t> m_links;
};

} // namespace

std::vector<PathEnds> endChoices(const CountGraph& graph, const CountRequest& request)
{
    std::vector<PathEnds> choices;
    if (request.ending == Ending::Closed) {
        const auto narrowest =
            std::ranges::min_element(graph.neighbours, {}, [](const auto& list) { return list.size(); });
        for (auto first = narrowest->begin(); first != narrowest->end(); ++first) {
            for (auto last = narrowest->begin(); last != first; ++last)
                choices.push_back({*first, *last, static_cast<int>(narrowest - graph.neighbours.begin())});
        }
        return choices;
    }
    // Colours alternate along a path, so the colours of its two ends must account for any surplus of one colour.
    const auto signOf = [](Square square) { return (square.row + square.column) % 2 == 0 ? 1 : -1; };
    const int surplus = std::transform_reduce(graph.squares.begin(), graph.squares.end(), 0, std::plus(), signOf);
    for (int first = 0; first < graph.size(); ++first) {
        for (int last = 0; last < graph.size(); ++last) {
            const Square start = graph.squares[first];
            const Square end = graph.squares[last];
            if (first != last && start == request.start.value_or(start) && end == request.end.value_or(end) &&
                signOf(start) + signOf(end) == 2 * surplus)
                choices.push_back({first, last});
        }
    }
    return choices;
}

double sampleLogCount(const CountGraph& graph, std::span<const PathEnds> choices, Seed seed, const Monitor& monitor)
{
    return Population(graph, seed).run(choices, monitor);
}

} // namespace kt
