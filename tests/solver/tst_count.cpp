#include "solver/count/count.h"
#include "solver/count/estimate.h"
#include "solver/count/pairings.h"
#include "tests/support/files.h"
#include "tests/support/solutions.h"
#include "tests/support/test_program.h"

#include <QTest>

#include <atomic>
#include <bit>

using namespace kt;

namespace {

QString counted(const CountRequest& request)
{
    return QString::fromStdString(std::get<TourCount>(countTours(request)).get_str());
}

/// Counts by plain recursion, with a bit for each square.
class BruteForce {
public:
    explicit BruteForce(const CountRequest& request)
        : m_request(request), m_squares(CountGraph({request.board}).squares), m_neighbours(m_squares.size())
    {
        for (std::size_t from = 0; from < m_squares.size(); ++from) {
            for (std::size_t to = 0; to < m_squares.size(); ++to)
                m_neighbours[from] |= isKnightMove(m_squares[from], m_squares[to]) ? 1U << to : 0;
        }
    }

    int count() const
    {
        int total = 0;
        for (std::size_t start = 0; start < m_squares.size(); ++start) {
            if (isAnyCycle() ? start == 0 : m_squares[start] == m_request.start.value_or(m_squares[start]))
                total += pathsThrough((1U << m_squares.size()) - 1 - (1U << start), start, m_squares[start]);
        }
        return isAnyCycle() ? total / 2 : total;
    }

private:
    bool isAnyCycle() const { return m_request.ending == Ending::Closed && !(m_request.start && m_request.end); }

    int pathsThrough(unsigned free, std::size_t here, Square start) const
    {
        const Square last = m_squares[here];
        if (free == 0)
            return (m_request.ending == Ending::Open || isKnightMove(last, start)) &&
                           (isAnyCycle() || last == m_request.end.value_or(last))
                       ? 1
                       : 0;
        int paths = 0;
        for (unsigned moves = m_neighbours[here] & free; moves != 0; moves &= moves - 1) {
            const auto next = static_cast<std::size_t>(std::countr_zero(moves));
            paths += pathsThrough(free - (1U << next), next, start);
        }
        return paths;
    }

    CountRequest m_request;
    std::vector<Square> m_squares;
    std::vector<unsigned> m_neighbours;
};

/// The partner of each end, for every pairing in the order of rank.
std::vector<std::vector<int>> allPairings(int ends)
{
    if (ends == 0)
        return {{}};
    std::vector<std::vector<int>> all;
    const auto smaller = allPairings(ends - 2);
    for (int partner = 1; partner < ends; ++partner) {
        const auto placeOf = [&](int end) { return end + 1 < partner ? end + 1 : end + 2; };
        for (const std::vector<int>& rest : smaller) {
            std::vector<int>& partners = all.emplace_back(ends);
            partners[0] = partner;
            for (int end = 0; end < ends - 2; ++end)
                partners[placeOf(end)] = placeOf(rest[end]);
        }
    }
    return all;
}

} // namespace

class TestCount : public QObject {
    Q_OBJECT

private slots:
    void matchesAnotherProgramFromEveryStart()
    {
        const QStringList lines =
            QString::fromUtf8(test::contentsOf(PROJECT_FOLDER "/tests/data/counts.tsv")).trimmed().split(u'\n').mid(1);
        QCOMPARE(lines.size(), 12);
        for (const QString& line : lines) {
            const QStringList field = line.split(u'\t');
            const test::Grid byStart = test::gridIn(QString(field[3]).replace(u'/', u'\n'));
            const Board board({static_cast<int>(byStart.size()), static_cast<int>(byStart[0].size())});
            QCOMPARE(counted({board}), field[1]);
            QCOMPARE(counted({board, Ending::Closed}), field[2]);
            const auto starts = std::get<std::vector<StartCount>>(countByStart({board}));
            QCOMPARE(std::ssize(starts), board.size().area());
            for (const StartCount& start : starts)
                QCOMPARE(start.count.get_si(), byStart[start.square.row][start.square.column]);
        }
    }

    void matchesBruteForceWithHolesAndEnds()
    {
        Random random(Seed{13});
        int withTours = 0;
        for (int round = 0; round < 900; ++round) {
            const BoardSize size =
                std::array<BoardSize, 6>{{{3, 7}, {4, 5}, {5, 4}, {5, 5}, {6, 4}, {3, 4}}}[round % 6];
            const auto anySquare = [&] { return size.squareAt(random.below(size.area())); };
            std::vector<Square> holes;
            // Half of the boards have a mirror, so that the sweep folds.
            for (int hole = std::max(random.below(3), size.area() - 22); hole > 0; --hole) {
                holes.push_back(anySquare());
                if (round / 6 % 2 == 0)
                    holes.push_back({size.rows - 1 - holes.back().row, holes.back().column});
            }
            CountRequest request{Board(size, holes), random.below(4) == 0 ? Ending::Closed : Ending::Open};
            for (std::optional<Square>* given : {&request.start, &request.end}) {
                if (const Square square = anySquare();
                    random.below(3) == 0 && request.board.isFree(square) && square != request.start)
                    *given = square;
            }
            if (request.obviousCount() && round > 300)
                continue;
            const int truth = BruteForce(request).count();
            QCOMPARE(counted(request), QString::number(truth));
            withTours += truth > 0 ? 1 : 0;
        }
        QCOMPARE_GT(withTours, 90);
    }

    void countsTheSmallestBoards()
    {
        QCOMPARE(counted({Board({1, 1})}), "1");
        QCOMPARE(counted({Board({1, 1}), Ending::Closed}), "0");
        QCOMPARE(counted({test::boardOf(".##/##.")}), "2");
        QCOMPARE(counted({test::boardOf(".##/##."), Ending::Closed}), "1");
        QCOMPARE(counted({test::boardOf(".../.#./..."), Ending::Closed}), "1");
        // Two loops are no tour.
        QCOMPARE(counted({test::boardOf("...##.../.#.##.#./...##..."), Ending::Closed}), "0");
    }

    /// OEIS A175881, A193054, A070030, A175855, A118067, A306281 and A306282.
    void matchesPublishedCounts()
    {
        QCOMPARE(counted({Board({6, 8}), Ending::Closed}), "55488142");
        QCOMPARE(counted({Board({8, 7}), Ending::Closed}), "34524432316");
        QCOMPARE(counted({Board({3, 20}), Ending::Closed}), "1448416");
        QCOMPARE(counted({Board({5, 40}), Ending::Closed}), "772473271844923268504474277422663237674924998");
        QCOMPARE(counted({Board({3, 1000}), Ending::Closed}).size(), 491);
        QCOMPARE(counted({Board({3, 16})}), "17273760");
        QCOMPARE(counted({Board({6, 7})}), "779938932");
        QCOMPARE(counted({Board({5, 8})}), "36122108");
    }

    /// With more ends than the tables hold, so that the parts are tried too.
    void reordersPairingsAsTheirRanksSay()
    {
        const auto all = allPairings(12);
        std::vector<int> order{3, 11, 0, 7, 1, 9, 10, 2, 8, 4, 6, 5};
        const std::vector<std::uint32_t> ranks = Rewirer().ranksAfter(order);
        for (std::size_t rank = 0; rank < all.size(); ++rank) {
            for (int place = 0; place < 12; ++place)
                QCOMPARE(order[all[ranks[rank]][place]], all[rank][order[place]]);
        }
    }

    void refusesWhatWouldNotFitBeforeItCounts()
    {
        std::atomic<bool> hasBegun = false;
        const Monitor watching{.report = [&](double) { hasBegun = true; }};
        QVERIFY(
            std::holds_alternative<TooLargeToCount>(countTours({Board({7, 8}), Ending::Closed}, watching, 80 << 20)));
        for (const BoardSize size : {BoardSize{10, 10}, {8, 1000}, {10'000, 10'000}})
            QVERIFY(std::holds_alternative<TooLargeToCount>(countTours({Board(size)}, watching)));
        QVERIFY(!hasBegun);
        QCOMPARE(counted({Board({9999, 9999}), Ending::Closed}), "0");
    }

    void reportsProgressAndStops()
    {
        std::vector<double> reports;
        countTours({Board({6, 6})}, {.report = [&](double fraction) { reports.push_back(fraction); }});
        QVERIFY(reports.size() > 30 && std::ranges::is_sorted(reports) && qFuzzyCompare(reports.back(), 1));
        std::atomic<double> reached = 0;
        const Monitor halfway{[&] { return reached > 0.5; }, [&](double fraction) { reached = fraction; }};
        QVERIFY(std::holds_alternative<CountStopped>(countTours({Board({6, 7})}, halfway)));
        QCOMPARE_LT(reached.load(), 0.7);
    }

    /// Of 100 true intervals, fewer than 88 or all would cover the count for one choice of seeds in a hundred.
    void estimatesCoverTheTruthAsOftenAsTheySay()
    {
        const std::array<CountRequest, 4> requests{{{Board({5, 6})},
                                                    {Board({6, 6}), Ending::Closed},
                                                    {Board({5, 6}, {{0, 1}}), Ending::Open, Square{}},
                                                    {Board({4, 7}), Ending::Open, Square{}, Square{3, 6}}}};
        int covered = 0;
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            const CountRequest& request = requests[seed % requests.size()];
            TourEstimator estimator(request, Seed{seed});
            for (int round = 0; round < 20 && !estimator.estimate(); ++round)
                estimator.refine();
            const CountEstimate estimate = estimator.estimate().value();
            const double truth = counted(request).toDouble();
            QVERIFY(truth > 0 && estimate.high < 1.5 * estimate.low);
            covered += estimate.low <= truth && truth <= estimate.high ? 1 : 0;
        }
        QVERIFY2(covered >= 88 && covered < 100, QByteArray::number(covered));
    }

    void givesNoEstimateOfWhatItHasNotSeen()
    {
        TourEstimator hopeless({Board({5, 6}), Ending::Open, Square{2, 1}, Square{2, 4}}, Seed{1});
        QCOMPARE(counted({Board({5, 6}), Ending::Open, Square{2, 1}, Square{2, 4}}), "0");
        for (int round = 0; round < 5; ++round)
            hopeless.refine();
        QVERIFY(!hopeless.estimate());
        QCOMPARE(TourEstimator({Board({7, 7}), Ending::Closed}, Seed{1}).estimate().value().high, 0);
    }
};

KT_TEST(TestCount)
#include "tst_count.moc"
