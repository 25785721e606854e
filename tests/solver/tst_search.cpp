#include "solver/search/search.h"
#include "tests/support/files.h"
#include "tests/support/solutions.h"

#include <QTest>

using namespace kt;

namespace {

MoveOrder randomOrder(Random& random)
{
    std::string digits = "12345678";
    for (int last = 7; last > 0; --last)
        std::swap(digits[last], digits[random.below(last + 1)]);
    return MoveOrder::parse(digits).value();
}

Request randomRequest(Heuristic heuristic, Random& random)
{
    const int rows = 3 + random.below(4);
    const BoardSize size{rows, heuristic == Heuristic::SquirrelCull ? rows : 4 + random.below(3)};
    return {test::boardWithRandomHoles(size, random.below(3), random),
            {},
            random.below(2) == 0 ? Ending::Open : Ending::Closed,
            {heuristic, randomOrder(random), false, Seed{random.next()}}};
}

} // namespace

class TestSearch : public QObject {
    Q_OBJECT

private slots:
    /// The figures come from a separate recursive program.
    void reproducesTraces()
    {
        const QStringList lines = QString::fromUtf8(test::contentsOf(QFINDTESTDATA("../data/traces.tsv")))
                                      .split(u'\n', Qt::SkipEmptyParts)
                                      .mid(1);
        QCOMPARE(lines.size(), 22);
        for (const QString& line : lines) {
            const QStringList field = line.split(u'\t');
            const auto part = [&](int index, char16_t separator, int which) {
                return field[index].section(separator, which, which).toInt();
            };
            const Solution solution = solve(
                {Board({part(1, u'x', 0), part(1, u'x', 1)}),
                 {part(2, u',', 0) - 1, part(2, u',', 1) - 1},
                 field[3] == u"yes" ? Ending::Closed : Ending::Open,
                 {heuristicNamed(field[0].toStdString()).value(), MoveOrder::parse(field[4].toStdString()).value()}});
            QVERIFY2(solution.tally == (StepTally{field[5].toLongLong(), field[6].toLongLong()}), qPrintable(line));
            QCOMPARE(test::gridOf(*solution.tour), test::gridIn(QString(field[7]).replace(u'/', u'\n')));
        }
    }

    void pruningClosesEveryStartQuickly()
    {
        for (const BoardSize size : {BoardSize{6, 6}, BoardSize{8, 8}}) {
            for (int index = 0; index < size.area(); ++index) {
                const Request request{Board(size), size.squareAt(index), Ending::Closed, {.prune = true}, {1000}};
                QCOMPARE(test::faultIn(request, solve(request)), "");
            }
        }
    }

    void pruningFindsTheSameToursInNoMoreSteps()
    {
        Random random(Seed{2});
        int tours = 0;
        for (int round = 0; round < 400; ++round) {
            Request request = randomRequest(test::searchingHeuristics[round % 7], random);
            Search plain(request.puzzle(), request.strategy);
            request.strategy.prune = true;
            Search pruned(request.puzzle(), request.strategy);
            for (plain.takeSteps(30'000); plain.hasTour() && plain.toursFound() < 4; plain.takeSteps(30'000), ++tours) {
                pruned.takeSteps(plain.steps() - pruned.steps());
                QVERIFY(pruned.hasTour());
                QCOMPARE(pruned.pathAfter(0).added, plain.pathAfter(0).added);
            }
        }
        QVERIFY(tours > 100);
    }

    void runningEqualsStepping()
    {
        Random random(Seed{3});
        for (int round = 0; round < 140; ++round) {
            // Every other round is plain backtracking, which runs by sprints.
            const Request request =
                randomRequest(test::searchingHeuristics[round % 2 == 0 ? 0 : round / 2 % 7], random);
            Search running(request.puzzle(), request.strategy);
            Search stepping = running;
            for (int leg = 0; leg < 4 && !running.isExhausted(); ++leg) {
                const StepCount end = running.steps() + 1 + random.below(4000);
                running.takeSteps(end - running.steps());
                do
                    stepping.step();
                while (stepping.steps() < end && !stepping.hasTour() && !stepping.isExhausted());
                QCOMPARE(running.tally(), stepping.tally());
                QCOMPARE(running.toursFound(), stepping.toursFound());
                QCOMPARE(running.outlook(), stepping.outlook());
                QCOMPARE(running.lastStep(), stepping.lastStep());
            }
        }
    }

    void explainsAndUndoesEveryStep()
    {
        Random random(Seed{4});
        for (int round = 0; round < 70; ++round) {
            Request request = randomRequest(test::searchingHeuristics[round % 7], random);
            request.strategy.prune = round % 2 == 1;
            Search search(request.puzzle(), request.strategy);
            std::vector<Step> steps;
            while (steps.size() < 500 && !search.isExhausted()) {
                const Outlook outlook = search.outlook();
                QCOMPARE(std::ssize(search.stack(5)), std::min(5, search.depth()));
                steps.push_back(search.step());
                QCOMPARE(steps.back().kind == Step::Kind::Advance, outlook.advances());
                QVERIFY(!outlook.advances() || outlook.squares.front() == steps.back().square);
                QVERIFY(!outlook.prunes() || !outlook.squares.empty());
            }
            for (; !steps.empty(); steps.pop_back())
                QCOMPARE(search.stepBack(), steps.back());
            QCOMPARE(search.toursFound(), 0);
        }
    }

    void showsTheStack()
    {
        Search search({Board({5, 5}), {}}, {Heuristic::Backtracking});
        while (search.tally().backtracks == 0 || !search.justArrived())
            search.step();
        const auto levels = search.stack(100);
        QCOMPARE(std::ssize(levels), search.depth());
        QVERIFY(!levels[0].hasCurrent);
        QCOMPARE(levels[1].triedTotal, 1);
        for (std::size_t index = 1; index < levels.size(); ++index)
            QCOMPARE(levels[index].square + offsetOf(levels[index].moves[levels[index].triedTotal]),
                     levels[index - 1].square);
    }

    void keepsTheThreeOutcomesApart()
    {
        const Solution limited = solve({Board({8, 8}), {}, Ending::Open, {Heuristic::Backtracking}, {12'345}});
        QCOMPARE(limited.outcome, Outcome::GaveUp);
        QCOMPARE(limited.tally.steps(), 12'345);
        QCOMPARE(solve({Board({8, 8}), {}, Ending::Open, {}, {64}}).outcome, Outcome::Tour);
        QCOMPARE(solve({Board({20, 20}), {}, Ending::Open, {Heuristic::Backtracking}, {0, Seconds(0.01)}}).stopCause,
                 StopCause::TimeLimit);

        const Solution proved = solve({Board({5, 5}), {0, 1}});
        QCOMPARE(proved.impossibility.cause, Impossibility::Cause::StartOnRarerColour);
        QCOMPARE(proved.tally.steps(), 0);
        const Solution exhausted = measureSearch({Board({4, 4})});
        QCOMPARE(exhausted.outcome, Outcome::Impossible);
        QCOMPARE(exhausted.tally.advances, exhausted.tally.backtracks);
    }
};

QTEST_APPLESS_MAIN(TestSearch)
#include "tst_search.moc"
