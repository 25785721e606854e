#include "solver/starts.h"
#include "tests/support/solutions.h"
#include "tests/support/test_program.h"

#include <QTest>

#include <set>

using namespace kt;
using Cause = Impossible::Cause;

class TestConstruct : public QObject {
    Q_OBJECT

private slots:
    void answersEveryStartUpTo16()
    {
        for (int shape = 0; shape < 16 * 16; ++shape) {
            const BoardSize size{shape / 16 + 1, shape % 16 + 1};
            for (int index = 0; index < size.area(); ++index) {
                for (const Ending ending : {Ending::Open, Ending::Closed})
                    QCOMPARE(test::faultInAuto(size, size.squareAt(index), ending, static_cast<Seed>(index)), "");
            }
        }
    }

    void answersLargeOddAndNarrowBoards()
    {
        Random random(Seed{6});
        for (int round = 0; round < 240; ++round) {
            BoardSize size{3 + round % 4, 1 + random.below(round < 24 ? 10'000 : 300)};
            if (round % 3 == 0)
                size = {17 + 2 * random.below(100), 17 + random.below(200)};
            size = random.below(2) == 0 ? size : transposed(size);
            const Ending ending = random.below(3) == 0 ? Ending::Closed : Ending::Open;
            QCOMPARE(test::faultInAuto(size, size.squareAt(random.below(size.area())), ending, Seed{random.next()}),
                     "");
        }
    }

    void largestBoardReadsBothWays()
    {
        const auto tour = solve({{Board({9999, 9999}), Square{4321, 777}}, {Constructing()}}).tour();
        QCOMPARE(tour->squareAt(1), (Square{4321, 777}));
        Random random(Seed{7});
        for (int round = 0; round < 20'000; ++round) {
            const MoveNumber number = 1 + random.below(tour->length() - 1);
            QCOMPARE(tour->numberAt(tour->squareAt(number)), number);
            QVERIFY(isKnightMove(tour->squareAt(number), tour->squareAt(number + 1)));
        }
    }

    void seedsRepeatAndDiffer()
    {
        for (const BoardSize size : {BoardSize{8, 8}, BoardSize{31, 31}, BoardSize{4, 30}, BoardSize{3, 40}}) {
            std::set<test::Grid> tours;
            for (std::uint64_t seed = 0; seed < 10; ++seed) {
                const Request request{{Board(size)}, {.method = Constructing(), .seed = Seed{seed}}};
                QCOMPARE(test::gridOf(*solve(request).tour()), test::gridOf(*solve(request).tour()));
                tours.insert(test::gridOf(*solve(request).tour()));
            }
            QCOMPARE_GE(tours.size(), 8U);
        }
    }

    void givesTheTrueReason()
    {
        const auto causeOf = [](const Board& board, Square start, Ending ending = Ending::Open) {
            return Existence(board).against(ending, start).value().cause;
        };
        QCOMPARE(causeOf(Board({2, 9}), {}), Cause::Unreachable);
        QCOMPARE(causeOf(Board({3, 3}), {}), Cause::Unreachable);
        QCOMPARE(causeOf(Board({1, 1}), {}, Ending::Closed), Cause::SingleSquare);
        QCOMPARE(causeOf(Board({7, 9}), {}, Ending::Closed), Cause::UnevenColoursForClosed);
        QCOMPARE(causeOf(Board({9, 4}), {}, Ending::Closed), Cause::FourWideClosed);
        QCOMPARE(causeOf(Board({9, 4}), {0, 2}), Cause::FourWideInnerStart);
        QCOMPARE(causeOf(Board({7, 3}), {3, 1}), Cause::KnownBySearch);
        QCOMPARE(causeOf(Board({8, 8}, {{0, 0}, {7, 7}}), {0, 1}), Cause::UnevenColours);
        QCOMPARE(causeOf(Board({8, 8}, {{1, 2}, {2, 1}, {4, 4}, {3, 3}}), {0, 1}), Cause::Unreachable);
        QCOMPARE(causeOf(Board({8, 8}, {{1, 2}, {1, 5}}), {3, 3}), Cause::TooManyDeadEnds);
        QCOMPARE(causeOf(Board({8, 8}, {{1, 2}, {4, 4}}), {3, 3}, Ending::Closed), Cause::DeadEndInClosed);
        QCOMPARE(causeOf(Board({8, 8}, {{1, 2}, {4, 4}}), {3, 3}), Cause::DeadEndColour);
    }

    void agreesWithPlainSearchOnHoledBoards()
    {
        Random random(Seed{8});
        int tours = 0;
        for (int round = 0; round < 4000; ++round) {
            const Board board =
                test::boardWithRandomHoles({3 + random.below(2), 3 + random.below(3)}, 1 + random.below(6), random);
            Request request{{board, board.size().squareAt(random.below(board.size().area())),
                             round % 3 == 0 ? Ending::Closed : Ending::Open}};
            if (!board.isFree(request.puzzle.start.value()))
                continue;
            const Outcome truth = test::searched(request).hasTour() ? Outcome::Tour : Outcome::Impossible;
            request.strategy.method = Constructing();
            const SolveResult solution = solve(request);
            QCOMPARE(solution.outcome(), truth);
            QCOMPARE(test::faultIn(request, solution), truth == Outcome::Tour ? "" : "no tour");
            tours += truth == Outcome::Tour ? 1 : 0;
        }
        QVERIFY(tours > 50);
    }

    void solvesHoledBoardsInFewSteps()
    {
        for (const Board& board :
             {test::boardOf("#...####/#.#..###/#......./...##.#./.#.##.../.......#/##..#.##/###...##"),
              Board({7, 7}, {{0, 0}}), Board({50, 50}, {{9, 9}, {9, 10}, {30, 5}, {44, 40}})}) {
            for (std::uint64_t seed = 0; seed < 10; ++seed) {
                const Request request{{board, board.firstFree().value(), Ending::Closed},
                                      {.method = Constructing(), .seed = Seed{seed}},
                                      {100'000}};
                QCOMPARE(test::faultIn(request, solve(request)), "");
            }
        }
    }

    void finishesAnOpeningOrProvesItHopeless()
    {
        const Request request{{Board({8, 8}), Square{}, Ending::Closed}};
        const std::vector<Square> opening{{0, 0}, {1, 2}, {3, 3}, {4, 5}};
        const SolveResult solution{finish(request, opening)};
        QCOMPARE(test::faultIn(request, solution), "");
        QCOMPARE(solution.tour()->firstSquares(4), opening);
        QCOMPARE(test::causeOf(finish(request, std::vector<Square>{{0, 0}, {1, 2}, {3, 3}, {2, 1}})), Cause::NoWayHome);
        QCOMPARE(
            test::causeOf(finish({{Board({8, 8}), Square{1, 2}}}, std::vector<Square>{{1, 2}, {3, 3}, {2, 1}, {4, 0}})),
            Cause::Unreachable);
    }

    void drawsOnlyStartsThatHaveATour()
    {
        std::set<Square> starts;
        for (std::uint64_t seed = 0; seed < 300; ++seed)
            starts.insert(randomStart({Board({7, 3})}, Seed{seed}, {{}, {}}).value());
        QCOMPARE(starts.size(), 10U);
        // The same board inside a blocked frame, where no rule knows about its middle square.
        const Existence framed(test::boardOf(".......#/.......#/.......#"));
        QVERIFY(!framed.rulesOut(Ending::Open, {1, 3}));
        for (std::uint64_t seed = 0; seed < 60; ++seed)
            QVERIFY(randomStart({framed.board()}, Seed{seed}, {{}, {}}) != (Square{1, 3}));
        QVERIFY(!randomStart({Board({5, 5}), Square{}, Ending::Closed}, {}, {{}, {}}));
    }
};

KT_TEST(TestConstruct)
#include "tst_construct.moc"
