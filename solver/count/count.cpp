#include "solver/count/count.h"

#include "solver/board/move.h"
#include "solver/support/parallel.h"
#include "solver/support/random.h"

#include <bit>
#include <map>

namespace kt {
namespace {

/// One bit for each free square.
using SquareSet = std::uint64_t;

constexpr SquareSet bitOf(int square)
{
    return SquareSet{1} << static_cast<unsigned>(square);
}

constexpr bool atMostOne(SquareSet squares)
{
    return (squares & (squares - 1)) == 0;
}

/// Paths from `head` through all of `free`. Their number does not depend on how the knight came here.
struct Position {
    SquareSet free = 0;
    int head = 0;
    /// The square that must come last, if one must.
    SquareSet last = 0;

    /// Fits because mostSquaresToCount leaves sixteen bits.
    std::uint64_t key() const
    {
        return free | static_cast<std::uint64_t>(head) << 48U |
               static_cast<std::uint64_t>(std::countr_zero(last)) << 56U;
    }

    // NOLINTNEXTLINE(modernize-use-nullptr): a false report on every defaulted <=>
    friend auto operator<=>(const Position&, const Position&) = default;
};

/// Counts already known, shared by all threads without a lock: an entry stores key ^ count, so a torn one fails to
/// match.
class Memo {
public:
    explicit Memo(int squares) : m_entries(std::size_t{1} << std::clamp(squares / 2, 8, 23)) {}

    std::optional<TourCount> find(std::uint64_t key) const
    {
        const Entry& entry = m_entries[scramble(key) & (m_entries.size() - 1)];
        const TourCount count = entry.count.load(std::memory_order_relaxed);
        return (entry.check.load(std::memory_order_relaxed) ^ count) == key ? std::optional(count) : std::nullopt;
    }

    void store(std::uint64_t key, TourCount count)
    {
        Entry& entry = m_entries[scramble(key) & (m_entries.size() - 1)];
        entry.check.store(key ^ count, std::memory_order_relaxed);
        entry.count.store(count, std::memory_order_relaxed);
    }

private:
    struct Entry {
        std::atomic<std::uint64_t> check;
        std::atomic<TourCount> count;
    };

    std::vector<Entry> m_entries;
};

class Counter {
public:
    Counter(const std::vector<Square>& squares, const Monitor& monitor)
        : m_memo(static_cast<int>(squares.size())), m_monitor(monitor)
    {
        for (int from = 0; from < std::ssize(squares); ++from) {
            for (int to = 0; to < std::ssize(squares); ++to)
                m_neighbours[from] |= isKnightMove(squares[from], squares[to]) ? bitOf(to) : 0;
        }
    }

    SquareSet neighbours(int square) const { return m_neighbours[square]; }
    bool wasStopped() const { return m_stopped; }

    /// Calls `visit` with each position one move on that is not plainly hopeless. A neighbour with one way left that is
    /// not visited now can only be the last square.
    template <class Visit>
    void forEachMove(const Position& from, Visit visit) const
    {
        SquareSet moves = m_neighbours[from.head] & from.free;
        if (!atMostOne(from.free))
            moves &= ~from.last;
        SquareSet narrow = 0;
        for (SquareSet rest = moves; rest != 0; rest &= rest - 1)
            narrow |= atMostOne(m_neighbours[std::countr_zero(rest)] & from.free) ? rest & ~(rest - 1) : 0;
        for (; moves != 0; moves &= moves - 1) {
            const SquareSet move = moves & ~(moves - 1);
            if (const SquareSet last = from.last | (narrow & ~move); atMostOne(last))
                visit(Position{from.free ^ move, std::countr_zero(move), last});
        }
    }

    // The depth is at most mostSquaresToCount.
    TourCount count(const Position& from)
    {
        if (from.free == 0)
            return 1;
        if (from.last != 0 && from.free != from.last && (m_neighbours[std::countr_zero(from.last)] & from.free) == 0)
            return 0;
        std::array<Position, moveCount> next;
        int choices = 0;
        forEachMove(from, [&](const Position& position) { next[choices++] = position; });
        if (choices < 2)
            return choices == 0 ? 0 : count(next[0]);

        const std::uint64_t key = from.key();
        if (const auto known = m_memo.find(key))
            return *known;
        if (scramble(key) >> 52U == 0 && m_monitor.shouldStop())
            m_stopped = true;
        TourCount total = 0;
        for (int choice = 0; choice < choices && !m_stopped.load(std::memory_order_relaxed); ++choice)
            total += count(next[choice]);
        m_memo.store(key, total);
        return total;
    }

private:
    std::array<SquareSet, mostSquaresToCount(Ending::Closed)> m_neighbours{};
    Memo m_memo;
    const Monitor& m_monitor;
    std::atomic<bool> m_stopped = false;
};

/// Each position with the number of times that its paths count.
using Jobs = std::map<Position, TourCount>;

/// Of the squares that a symmetry of the board makes alike, the first.
Square representative(const Board& board, Square square)
{
    if (board.hasBlocked())
        return square;
    const BoardSize size = board.size();
    const Square folded{std::min(square.row, size.rows - 1 - square.row),
                        std::min(square.column, size.columns - 1 - square.column)};
    return size.rows == size.columns ? std::min(folded, transposed(folded)) : folded;
}

Jobs openings(const CountRequest& request, const std::vector<Square>& squares, const Counter& counter)
{
    const int total = static_cast<int>(squares.size());
    const SquareSet all = bitOf(total) - 1;
    Jobs jobs;
    if (request.ending == Ending::Closed && !(request.start && request.end)) {
        // Every cycle passes the first square between two of its neighbours, taken here in one order only.
        for (int first = 0; first < total; ++first) {
            for (int last = first + 1; last < total; ++last) {
                if ((counter.neighbours(0) & bitOf(first)) != 0 && (counter.neighbours(0) & bitOf(last)) != 0)
                    jobs[{all ^ bitOf(0) ^ bitOf(first), first, bitOf(last)}] = 1;
            }
        }
        return jobs;
    }
    const auto indexOf = [&](Square square) {
        return static_cast<int>(std::ranges::find(squares, square) - squares.begin());
    };
    const Existence existence(request.board);
    for (const Square square : squares) {
        if (square != request.start.value_or(square) || existence.rulesOut(Ending::Open, square) ||
            (square == request.end && total > 1))
            continue;
        const int head = indexOf(request.end ? square : representative(request.board, square));
        ++jobs[{all ^ bitOf(head), head, request.end ? bitOf(indexOf(*request.end)) : 0}];
    }
    return jobs;
}

bool isRuledOut(const CountRequest& request)
{
    const Existence existence(request.board);
    return existence
        .against({request.board, request.start.value_or(Square()), request.ending, {request.end}, !request.start})
        .has_value();
}

} // namespace

bool canCount(const CountRequest& request)
{
    return request.board.freeCount() <= mostSquaresToCount(request.ending) ||
           (!request.board.hasBlocked() && isRuledOut(request));
}

std::optional<TourCount> countTours(const CountRequest& request, const Monitor& monitor)
{
    if (isRuledOut(request))
        return 0;
    std::vector<Square> squares;
    for (int index = 0; index < request.board.size().area(); ++index) {
        if (request.board.isFree(request.board.size().squareAt(index)))
            squares.push_back(request.board.size().squareAt(index));
    }
    if (request.ending == Ending::Closed && squares.size() == 2)
        return 1;

    // Many small jobs keep every core busy to the end, and make the progress even.
    constexpr std::size_t enoughJobs = 1000;
    Counter counter(squares, monitor);
    Jobs jobs = openings(request, squares, counter);
    while (!jobs.empty() && jobs.size() < enoughJobs && jobs.begin()->first.free != 0) {
        Jobs deeper;
        for (const auto& job : jobs)
            counter.forEachMove(job.first, [&](const Position& position) { deeper[position] += job.second; });
        jobs = std::move(deeper);
    }

    const std::vector<std::pair<Position, TourCount>> list(jobs.begin(), jobs.end());
    std::atomic<TourCount> total = 0;
    std::atomic<int> done = 0;
    forEachInParallel(list.size(), [&](std::size_t index) {
        if (monitor.shouldStop())
            return;
        total += list[index].second * counter.count(list[index].first);
        monitor.report(++done / static_cast<double>(list.size()));
    });
    return counter.wasStopped() || done < std::ssize(list) ? std::nullopt : std::optional(total.load());
}

} // namespace kt
