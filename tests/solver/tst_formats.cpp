#include "solver/formats/board_file.h"
#include "solver/formats/tour_reader.h"
#include "solver/formats/tour_writer.h"
#include "tests/support/solutions.h"

#include <QStringEncoder>
#include <QTest>

using namespace kt;

namespace {

/// The 3 x 4 tour that most fixtures hold.
const std::vector<Square> smallTour{{0, 0}, {1, 2}, {2, 0}, {0, 1}, {1, 3}, {2, 1},
                                    {0, 2}, {1, 0}, {2, 2}, {0, 3}, {1, 1}, {2, 3}};

std::vector<Reading> readingsIn(const QByteArray& text, std::optional<BoardSize> size = {})
{
    auto result = readTours(text.toStdString(), size);
    return result.index() == 0 ? std::get<0>(std::move(result)) : std::vector<Reading>();
}

std::optional<ReadError::Kind> readErrorIn(const std::string& text)
{
    const auto result = readTours(text);
    return result.index() == 1 ? std::optional(std::get<ReadError>(result).kind) : std::nullopt;
}

QByteArray textOf(const Board& board, const Tour& tour, MoveNumber length, TextFormat format)
{
    std::string text;
    writeTour(board, tour, length, format, appendingTo(text));
    return QByteArray::fromStdString(text);
}

} // namespace

class TestFormats : public QObject {
    Q_OBJECT

private slots:
    void findsTheTour_data()
    {
        QTest::addColumn<QByteArray>("text");
        const auto add = [](const char* name, const QByteArray& text) { QTest::newRow(name) << text; };
        const QByteArray plain = " 1  4  7 10\n 8 11  2  5\n 3  6  9 12\n";
        add("plain", plain);
        add("from zero", "0 3 6 9\n7 10 1 4\n2 5 8 11");
        add("titles", "Tour on 3 x 4, run 2:\nStart: a3\n\n" + plain + "12 squares in 0.5 s\n");
        add("size line", "3 4\n" + plain + "12\n");
        add("double spaced", QByteArray(plain).replace("\n", "\n\n"));
        add("tabs", "\t1\t4\t7\t10\t\n\t8\t11\t2\t5\t\n\t3\t6\t9\t12\n");
        add("quoted csv",
            "\"1\",\"4\",\"7\",\"10\"\r\n\"8\",\"11\",\"2\",\"5\"\r\n\"3\",\"6\",\"9\",\"12\"\r\n,,,\r\n");
        add("semicolons", "sep=;\n1;4;7;10;\n8;11;2;5;\n3;6;9;12;\n");
        add("old mac", QByteArray(plain).replace('\n', '\r'));
        add("chess labels",
            "    a  b  c  d\n  +------------+\n3 | 1  4  7 10 | 3\n2 | 8 11  2  5 | 2\n1 | 3  6  9 12 | 1\n    a  b  c  d\n");
        add("data frame", "   0   1  2   3\n0  1   4  7  10\n1  8  11  2   5\n2  3   6  9  12\n");
        add("lettered rows", "  1 2 3 4\nA 1 4 7 10\nB 8 11 2 5\nC 3 6 9 12\n");
        add("row prompts", "Row 1: 1 4 7 10\nRow 2: 8 11 2 5\nRow 3: 3 6 9 12\n");
        add("R matrix",
            "     [,1] [,2] [,3] [,4]\n[1,]    1    4    7   10\n[2,]    8   11    2    5\n[3,]    3    6    9   12\n");
        add("markdown",
            "| | a | b | c | d |\n|-|:-:|--|--|--|\n| **3** | **1** | 4 | 7 | 10 |\n| **2** | 8 | 11 | 2 | 5 |\n| **1** | 3 | 6 | 9 | 12 |\n");
        add("box",
            "┌───┬───┬───┬───┐\n│-1-│ 4 │ 7 │10 │\n├───┼───┼───┼───┤\n│ 8 │11 │ 2 │ 5 │\n├───┼───┼───┼───┤\n│ 3 │ 6 │ 9 │end│\n└───┴───┴───┴───┘\n");
        add("knight", "S 4 7 10\n8 11 2 5\n3 6 9 ♞\n");
        add("json", "[[1,4,7,10],[8,11,2,5],[3,6,9,12]]");
        add("spread json",
            "{\n\t\"board\": [\n\t\t[\n\t\t\t1,\n\t\t\t4,\n7,\n10\n],\n[\n8,\n11,\n2,\n5\n],\n[\n3,\n6,\n9,\n12\n]\n]\n}");
        add("c array", "int board[3][4] = {{1, 4, 7, 10},\n  {8, 11, 2, 5},\n  {3, 6, 9, 12}};");
        add("numpy floats",
            "array([[ 1.,  4.,  7., 10.],\n       [ 8., 11.,  2.,  5.],\n       [ 3.,  6.,  9., 12.]])");
        add("scientific",
            "1.0e+00 4.0e+00 7.0e+00 1.0e+01\n8.0e+00 1.1e+01 2.0e+00 5.0e+00\n3.0e+00 6.0e+00 9.0e+00 1.2e+01\n");
        add("matlab", "A = [1 4 7 10; 8 11 2 5; 3 6 9 12]");
        add("latex",
            "\\begin{tabular}{cccc}\n1 & 4 & 7 & 10 \\\\ \\hline\n8 & 11 & 2 & 5 \\\\ \\hline\n3 & 6 & 9 & 12 \\\\\n\\end{tabular}");
        add("html",
            "<table><tr><td>1</td><td>4</td><td>7</td><td>10</td></tr><tr><td>8</td><td>11</td><td>2</td><td>5</td></tr><tr><td>3</td><td>6</td><td>9</td><td>12</td></tr></table>");
        add("colours", QByteArray(plain).replace("11", "\x1B[1;31m11\x1B[0m"));
        add("comments", "// 1 4 7 10\n// 8 11 2 5\n// 3 6 9 12\n");
        add("full width", "结果：\n１　４　７　１０\n８　１１　２　５\n３　６　９　１２\n");
        add("bom", "\xEF\xBB\xBF" + plain);
        add("utf-16",
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(plain)));
        add("utf-16 unmarked", QStringEncoder(QStringEncoder::Utf16BE)(QString::fromUtf8(plain)));
        add("dashes between", "1 - 4 - 7 - 10\n8 - 11 - 2 - 5\n3 - 6 - 9 - 12");
        add("log", "12:00 INFO 1 4 7 10\n12:00 INFO 8 11 2 5\n12:01 INFO 3 6 9 12\n");
        add("after an empty board", "0 0 0 0\n0 0 0 0\n0 0 0 0\n\n" + plain);
        add("start named first", "From a3: a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1");
        add("letters apart", "(a,3) (c,2) (a,1) (b,3) (d,2) (b,1) (c,3) (a,2) (c,1) (d,3) (b,2) (d,1)");
        add("names", "a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1");
        add("arrows",
            "A 3x4 tour from a3:\na3 -> c2 -> a1 -> b3 -> d2 -> b1\n -> c3 → a2 → c1 → d3 → b2 → d1\nIt ends on d1.\n");
        add("run together", "Case #1:\nA3C2A1B3D2B1C3A2C1D3B2D1");
        add("knight moves",
            "1. Na3-c2 2. Nc2-a1 3. Na1-b3 4. Nb3-d2 5. Nd2-b1 6. Nb1-c3\n7. Nc3-a2 8. Na2-c1 9. Nc1-d3 10. Nd3-b2 11. Nb2-d1");
        add("pairs",
            "[(0, 0), (1, 2), (2, 0), (0, 1), (1, 3), (2, 1), (0, 2), (1, 0), (2, 2), (0, 3), (1, 1), (2, 3)]");
        add("bare pairs", "1,1 2,3 3,1 1,2\n2,4 3,2 1,3 2,1\n3,3 1,4 2,2 3,4");
        for (const char* pattern : {"Move %1: (%2, %3)\n", "%1,%2,%3\n", "%1. row %2, column %3\n",
                                    R"({"row": %2, "col": %3, "step": %1},)", "%1: x=%2 y=%3\n", "%1) %2 %3\n"}) {
            QString text = QStringLiteral("step,row,column\n");
            for (int index = 0; index < 12; ++index)
                text +=
                    QString::fromLatin1(pattern).arg(index + 1).arg(smallTour[index].row).arg(smallTour[index].column);
            add(pattern, text.toUtf8());
        }
    }

    void findsTheTour()
    {
        QFETCH(QByteArray, text);
        const auto readings = readingsIn(text);
        QCOMPARE(readings.size(), 1U);
        QCOMPARE(readings[0].tour.board, Board({3, 4}));
        QCOMPARE(judge(readings[0].tour).verdict, Verdict::Open);
        QCOMPARE(judge(readings[0].tour).legalPath, smallTour);
    }

    void namesTheFirstFault()
    {
        using Kind = Fault::Kind;
        const auto hasFault = [](const char* text, Kind kind, MoveNumber number, std::optional<BoardSize> size = {}) {
            const auto readings = readingsIn(text, size);
            const auto fault = readings.empty() ? std::nullopt : judge(readings[0].tour).fault;
            return fault && fault->kind == kind && fault->number == number;
        };
        QVERIFY(hasFault("1 4 7 10\n8 12 2 5\n3 6 9 11", Kind::IllegalJump, 11));
        QVERIFY(hasFault("0 3 6 9\n7 11 1 4\n2 5 8 10", Kind::IllegalJump, 10));
        QVERIFY(hasFault("1 4 7 10\n8 11 2 5\n3 6 9 5", Kind::RepeatedNumber, 5));
        QVERIFY(hasFault("0 3 6 9\n7 10 1 0\n2 5 8 11", Kind::RepeatedNumber, 0));
        QVERIFY(hasFault("1 4 7 10\n8 11 2 5\n3 66 9 12", Kind::MissingNumber, 6));
        QVERIFY(hasFault(" 1  4  7 10\n 8 11  2\n 3  6  9 12", Kind::MissingNumber, 5));
        QVERIFY(hasFault("1 2 3\n4 5 6\n7 8 9", Kind::IllegalJump, 2));
        QVERIFY(hasFault("a1 b3 c5 b3 d4", Kind::RepeatedSquare, 4));
        QVERIFY(hasFault("a1 b3 c5 d7", Kind::OffBoard, 4, BoardSize{5, 5}));
        QVERIFY(hasFault("(0,0) (1,2) (2,0) (0,-1) (1,1)", Kind::OffBoard, 4));
    }

    void tellsHolesFromUnvisitedSquares()
    {
        for (const char* ring :
             {"1 4 7\n6 . 2\n3 8 5", "1 4 7\n6   2\n3 8 5", "1,4,7\n6,,2\n3,8,5", "0 3 6\n5 X 1\n2 7 4"}) {
            const auto readings = readingsIn(ring);
            QCOMPARE(readings.size(), 2U);
            QCOMPARE(judge(readings[0].tour).verdict, Verdict::Closed);
            QCOMPARE(judge(readings[1].tour).verdict, Verdict::Partial);
        }
        for (const char* stuck :
             {"1 4 - -\n- - 2 5\n3 6 - -", "1 4 0 0\n0 0 2 5\n3 6 0 0", "0 3 -1 -1\n-1 -1 1 4\n2 5 -1 -1"}) {
            const Judgement judgement = judge(readingsIn(stuck).at(0).tour);
            QCOMPARE(judgement.verdict, Verdict::Partial);
            QCOMPARE(judgement.visited, 6);
        }
    }

    void doesNotTakeAnUnfinishedTourForAShapedOne()
    {
        const auto tour = solve({{Board({8, 8})}}).tour();
        for (MoveNumber length = 2; length < 64; ++length) {
            for (const char* mark : {".", "0", "-1"}) {
                const QByteArray text =
                    textOf(Board({8, 8}), *tour, length, TextFormat::Grid).replace("_", QByteArray(" ") + mark);
                QCOMPARE(judge(readingsIn(text).at(0).tour).verdict, Verdict::Partial);
            }
        }
    }

    void offersEachOfSeveralBoards()
    {
        for (const char* text : {"1 4 7 10    1 4 7 10\n8 11 2 5    12 9 2 5\n3 6 9 12    3 6 11 8",
                                 "1 4 7 10\n8 11 2 5\n3 6 9 12\n\n1 4 7 10\n12 9 2 5\n3 6 11 8",
                                 "First:\n1 4 7 10\n8 11 2 5\n3 6 9 12\nSecond:\n1 4 7 10\n12 9 2 5\n3 6 11 8"}) {
            const auto readings = readingsIn(text);
            QCOMPARE(readings.size(), 2U);
            QCOMPARE(judge(readings[0].tour).legalPath, smallTour);
            QCOMPARE(judge(readings[1].tour).legalPath.back(), (Square{1, 0}));
            QCOMPARE(readings[1].boardNumber, 2);
        }
    }

    void readsBackWhatItWrites()
    {
        Random random(Seed{10});
        for (const Board& board : {Board({1, 1}), Board({3, 4}), Board({4, 3}), Board({8, 8}), Board({5, 29}),
                                   Board({3, 800}), Board({801, 3}), Board({300, 260}), Board({7, 7}, {{0, 0}})}) {
            const auto tour = solve({{board, board.firstFree().value()}, {Constructing()}}).tour();
            for (const TextFormat format : {TextFormat::Grid, TextFormat::Csv, TextFormat::Moves}) {
                const MoveNumber partial =
                    format == TextFormat::Moves ? tour->length() : 1 + random.below(tour->length());
                for (const MoveNumber length : {tour->length(), partial}) {
                    const auto readings = readingsIn(textOf(board, *tour, length, format));
                    QVERIFY(!readings.empty());
                    QCOMPARE(readings[0].tour.board, format == TextFormat::Moves ? Board(board.size()) : board);
                    QCOMPARE(judge(readings[0].tour).legalPath, tour->firstSquares(length));
                }
            }
        }
    }

    void refusesWhatIsNoTour()
    {
        using Kind = ReadError::Kind;
        QCOMPARE(readErrorIn(" \n\t"), Kind::Empty);
        QCOMPARE(readErrorIn(std::string("\x89PNG\r\n\x1A\n\0\0\0\rIHDR", 16)), Kind::Binary);
        QCOMPARE(readErrorIn("No solution exists for n = 4\n"), Kind::NoTour);
        QCOMPARE(readErrorIn("Meet me at gate b12 in 5 minutes."), Kind::NoTour);
        QCOMPARE(readErrorIn("year,sales\n2019,4410\n2020,5120\n2021,6001\n2022,6200\n2023,7000\n"), Kind::NoTour);
        QCOMPARE(readErrorIn(std::string(mostBytesToRead + 1, '1')), Kind::TooManyBytes);
        QCOMPARE(readErrorIn("zzz9001 ntp9999 ntn9998 ntl9997 ntj9996"), Kind::TooManySquares);
    }

    void readsBoardFiles()
    {
        QCOMPARE(std::get<Board>(readBoard("\xEF\xBB\xBF. # .\r\n\r\n. . #\r\n")), test::boardOf(".#./..#"));
        QCOMPARE(std::get<ReadError>(readBoard("...\n..\n")).line, 2);
        QCOMPARE(std::get<ReadError>(readBoard("..o")).kind, ReadError::Kind::UnknownCharacter);
        QCOMPARE(std::get<ReadError>(readBoard("##")).kind, ReadError::Kind::NoFreeSquare);
    }
};

QTEST_APPLESS_MAIN(TestFormats)
#include "tst_formats.moc"
