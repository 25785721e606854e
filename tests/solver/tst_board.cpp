#include "solver/board/notation.h"
#include "solver/board/padded_grid.h"
#include "solver/board/trail.h"
#include "tests/support/solutions.h"
#include "tests/support/test_program.h"

#include <QTest>

using namespace kt;

class TestBoard : public QObject {
    Q_OBJECT

private slots:
    void namesSquares()
    {
        QCOMPARE(squareName({7, 0}, {8, 8}), "a1");
        QCOMPARE(squareName({0, 26}, {30, 30}), "aa30");
        QCOMPARE(parseSquare("E4", {8, 8}), (Square{4, 4}));
        QCOMPARE(parseSquare("2, 5", {8, 8}), (Square{1, 4}));
        for (int column = 0; column < BoardSize::maxSide; ++column)
            QCOMPARE(parseColumn(columnName(column)), column);
        for (const char* bad : {"", "4e", "e", "4", "1,", "1,2,3", "e4x", "-1,2", "zzzzzzzz1", "a99999999999"})
            QVERIFY2(!parseSquare(bad, {8, 8}), bad);
    }

    void parsesSizes()
    {
        for (const char* text : {"5x8", "5X8", "5*8", "5×8", "5 x 8"})
            QCOMPARE(parseSize(text), (BoardSize{5, 8}));
        QCOMPARE(parseSize("10000"), (BoardSize{10'000, 10'000}));
        for (const char* bad : {"", "0", "10001", "abc", "5x", "5x0", "-5", "5x5x5", "8.5", "4294967304"})
            QVERIFY2(!parseSize(bad), bad);
    }

    void parsesMoveOrders()
    {
        QCOMPARE(MoveOrder().toString(), "81726354");
        QCOMPARE(offsetOf(MoveOrder::parse("34567812").value()[0]), (Offset{1, 2}));
        for (const char* bad : {"", "1234567", "123456788", "11345678", "01234567"})
            QVERIFY2(!MoveOrder::parse(bad), bad);
    }

    void countsOnwardMovesAroundHoles()
    {
        Random random(Seed{1});
        for (int round = 0; round < 50; ++round) {
            const Board board = test::boardWithRandomHoles({1 + random.below(9), 2 + random.below(9)}, 4, random);
            const PaddedGrid grid(board.size());
            const auto cells = grid.onwardCounts(board);
            for (int index = 0; index < board.size().area(); ++index) {
                const Square square = board.size().squareAt(index);
                const auto onward =
                    std::ranges::count_if(knightOffsets, [&](Offset offset) { return board.isFree(square + offset); });
                QVERIFY(board.isFree(square) ? cells[grid.cellOf(square)] == onward
                                             : cells[grid.cellOf(square)] >= PaddedGrid::takenBit);
            }
        }
    }

    void trailShrinksAcrossMilestones()
    {
        const std::vector<Square> path = solve({{Board({20, 20})}}).tour()->firstSquares(400);
        Trail trail({20, 20}, path);
        const auto copy = trail.clone();
        for (const MoveNumber kept : {385, 384, 129, 128, 1}) {
            trail.apply({kept, {}});
            QCOMPARE(trail.squareAt(kept), path[kept - 1]);
            QCOMPARE(trail.numberAt(path[kept]), 0);
        }
        QCOMPARE(copy->firstSquares(400), path);
    }
};

KT_TEST(TestBoard)
#include "tst_board.moc"
