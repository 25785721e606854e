#include "solver/formats/board_file.h"
#include "solver/formats/clue_file.h"
#include "solver/formats/tour_reader.h"
#include "solver/formats/tour_writer.h"
#include "tests/support/files.h"
#include "tests/support/solutions.h"
#include "tests/support/test_program.h"

#include <QTest>

using namespace kt;

namespace {

/// The 3 x 4 tour that most fixtures hold.
const std::vector<Square> smallTour{{0, 0}, {1, 2}, {2, 0}, {0, 1}, {1, 3}, {2, 1},
                                    {0, 2}, {1, 0}, {2, 2}, {0, 3}, {1, 1}, {2, 3}};

PlainText plain(const QByteArray& text)
{
    return std::get<PlainText>(toPlainText(QString::fromUtf8(text).toStdU32String()));
}

std::vector<Reading> readingsIn(const QByteArray& text, std::optional<BoardSize> size = {})
{
    auto result = readTours(plain(text), size);
    return result.index() == 0 ? std::get<0>(std::move(result)) : std::vector<Reading>();
}

std::optional<ReadError::Kind> readErrorIn(const QByteArray& text)
{
    const auto result = readTours(plain(text));
    return result.index() == 1 ? std::optional(std::get<ReadError>(result).kind) : std::nullopt;
}

QByteArray textOf(const Board& board, const Tour& tour, MoveNumber length, TextFormat format)
{
    std::string text;
    writeTour(board, tour, length, format, appendingTo(text));
    return QByteArray::fromStdString(text);
}

} // namespace

Q_DECLARE_METATYPE(TextFormat)

class TestFormats : public QObject {
    Q_OBJECT

private slots:
    void findsTheTour_data()
    {
        QTest::addColumn<QByteArray>("text");
        const auto add = [](const char* name, const QByteArray& text) { QTest::newRow(name) << text; };
        const QByteArray grid = " 1  4  7 10\n 8 11  2  5\n 3  6  9 12\n";
        add("plain", grid);
        add("titles", "Tour on 3 x 4, run 2:\nStart: a3\n\n" + grid + "12 squares in 0.5 s\n");
        add("size line", "3 4\n" + grid + "12\n");
        add("double spaced", QByteArray(grid).replace("\n", "\n\n"));
        add("tabs", "\t1\t4\t7\t10\t\n\t8\t11\t2\t5\t\n\t3\t6\t9\t12\n");
        add("quoted csv",
            "\"1\",\"4\",\"7\",\"10\"\r\n\"8\",\"11\",\"2\",\"5\"\r\n\"3\",\"6\",\"9\",\"12\"\r\n,,,\r\n");
        add("semicolons", "sep=;\n1;4;7;10;\n8;11;2;5;\n3;6;9;12;\n");
        add("old mac", QByteArray(grid).replace('\n', '\r'));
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
        add("colours", QByteArray(grid).replace("11", "\x1B[1;31m11\x1B[0m"));
        add("comments", "// 1 4 7 10\n// 8 11 2 5\n// 3 6 9 12\n");
        add("full width", "结果：\n１　４　７　１０\n８　１１　２　５\n３　６　９　１２\n");
        add("bom", "\xEF\xBB\xBF" + grid);
        add("invalid bytes", "R\xE9sultat\n\xB3 1\xB3 4\xB3 7\xB3"
                             "10\xB3\n\xB3 8\xB3"
                             "11\xB3 2\xB3 5\xB3\n\xB3 3\xB3 6\xB3 9\xB3"
                             "12\xB3\n");
        add("invalid bytes between spaces", QByteArray("1 ~ 4 ~ 7 ~ 10\n8 11 ~ 2 5\n3 6 9 12 ~").replace('~', '\xB7'));
        add("dashes between", "1 - 4 - 7 - 10\n8 - 11 - 2 - 5\n3 - 6 - 9 - 12");
        add("log", "12:00 INFO 1 4 7 10\n12:00 INFO 8 11 2 5\n12:01 INFO 3 6 9 12\n");
        add("one line", "1 4 7 10 8 11 2 5 3 6 9 12");
        add("indices", "0 6 8 1 7 9 2 4 10 3 5 11");
        add("full stop", "The tour is\n1 4 7 10\n8 11 2 5\n3 6 9 12 .");
        add("stray letter", "1 4 7 10\n8 11 2 5\n3 6 9 12F");
        add("prompts", "% 1 4 7 10\n% 8 11 2 5\n% 3 6 9 12");
        add("cons list",
            "((0,0),((1,2),((2,0),((0,1),((1,3),((2,1),((0,2),((1,0),((2,2),((0,3),((1,1),((2,3),Nil))))))))))))");
        add("numbered tuples",
            "[(1,(0,0)),(2,(1,2)),(3,(2,0)),(4,(0,1)),(5,(1,3)),(6,(2,1)),(7,(0,2)),(8,(1,0)),(9,(2,2)),(10,(0,3)),(11,(1,1)),(12,(2,3))]");
        add("full-width pairs",
            "【１，１】（２，３）（３，１）（１，２）（２，４）（３，２）（１，３）（２，１）（３，３）（１，４）（２，２）（３，４）");
        add("after an empty board", "0 0 0 0\n0 0 0 0\n0 0 0 0\n\n" + grid);
        add("start named first", "From a3: a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1");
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
        QVERIFY(hasFault("1 4 7 10\n2 5 8 11\n3 6 9 12", Kind::IllegalJump, 2));
        QVERIFY(hasFault("a1 b3 c5 b3 d4", Kind::RepeatedSquare, 4));
        QVERIFY(hasFault("a1 b3 c5 d7", Kind::OffBoard, 4, BoardSize{5, 5}));
        QVERIFY(hasFault("(0,0) (1,2) (2,0) (0,-1) (1,1)", Kind::OffBoard, 4));
    }

    void aGapIsUnvisitedAndMayAlsoBeAHole()
    {
        for (const char* ring : {"1 4 7\n6 . 2\n3 8 5", "1 4 7\n6   2\n3 8 5", "1,4,7\n6,,2\n3,8,5",
                                 "0 3 6\n5 X 1\n2 7 4", "1,4,7\n6,N/A,2\n3,8,5"}) {
            const auto readings = readingsIn(ring);
            QCOMPARE(readings.size(), 2U);
            QCOMPARE(judge(readings[0].tour).verdict, Verdict::Partial);
            QCOMPARE(judge(readings[1].tour).verdict, Verdict::Closed);
            QVERIFY(readings[1].isAlsoLikely);
        }
        for (const char* stuck : {"1 4 - -\n- - 2 5\n3 6 - -", "1 4 0 0\n0 0 2 5\n3 6 0 0",
                                  "0 3 -1 -1\n-1 -1 1 4\n2 5 -1 -1", "1 4 7\n6 0 2\n3 8 5"}) {
            const auto readings = readingsIn(stuck);
            QCOMPARE(judge(readings.at(0).tour).verdict, Verdict::Partial);
            QVERIFY(!readings.at(1).isAlsoLikely);
        }
        QCOMPARE(judge(readingsIn("1 4 7\n6 # 2\n3 8 5").at(0).tour).verdict, Verdict::Closed);
    }

    void aSingleZeroMayBeTheStartOrUnvisited()
    {
        const auto readings = readingsIn("0 3 6 9\n7 10 1 4\n2 5 8 11");
        QCOMPARE(judge(readings.at(0).tour).legalPath, smallTour);
        QCOMPARE(judge(readings.at(1).tour).verdict, Verdict::Partial);
        QVERIFY(readings[1].isAlsoLikely);
    }

    void refusesAnOddLayoutAndDoesNotBlameIt()
    {
        for (const char* text :
             {"1 4 7 10\n8 11 ? 2 5\n3 6 9 12", "1 4 7 10\n8 q11 2 5\n3 6 9 12", "11 23 31 12 24 32\n13 21 33 14 22 34",
              "(a,3) (c,2) (a,1) (b,3) (d,2) (b,1) (c,3) (a,2) (c,1) (d,3) (b,2) (d,1)", "1 4 7\n6 wall 2\n3 8 5"})
            QVERIFY2(readErrorIn(text) == ReadError::Kind::NoTour, text);
    }

    void takesAnySymbolForAGap()
    {
        const Board board = test::boardOf("#....#/....../....../....../....../#....#");
        const auto tour = solve({{board, Square{0, 1}}, {Constructing()}}).tour();
        for (const char* gap : {"N/A", "#N/A", "n/a", "[]", "( )", "::", "=", "/", "∅"}) {
            for (const char* separator : {",", " ", "|"}) {
                QByteArray text;
                for (const QByteArray& row :
                     textOf(board, *tour, tour->length(), TextFormat::Csv).trimmed().split('\n')) {
                    QStringList cells = QString::fromUtf8(row).replace(u'#', gap).split(u',');
                    for (QString& cell : cells)
                        cell = cell.rightJustified(9);
                    text += cells.join(separator).toUtf8() + '\n';
                }
                const auto readings = readingsIn(text);
                QVERIFY2(!readings.empty() && readings.back().tour.board == board, text);
                QCOMPARE(judge(readings.back().tour).legalPath, tour->firstSquares(tour->length()));
            }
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
        for (const char* text :
             {"1 4 7 10    1 4 7 10\n8 11 2 5    12 9 2 5\n3 6 9 12    3 6 11 8",
              "1 4 7 10\n8 11 2 5\n3 6 9 12\n\n1 4 7 10\n12 9 2 5\n3 6 11 8",
              "1 4 7 10 8 11 2 5 3 6 9 12\n1 4 7 10 12 9 2 5 3 6 11 8",
              "0 0\n1 2\n2 0\n0 1\n1 3\n2 1\n0 2\n1 0\n2 2\n0 3\n1 1\n2 3\n1 4 7 10\n12 9 2 5\n3 6 11 8",
              "First:\n1 4 7 10\n8 11 2 5\n3 6 9 12\nSecond:\n1 4 7 10\n12 9 2 5\n3 6 11 8"}) {
            const auto readings = readingsIn(text);
            QCOMPARE(readings.size(), 2U);
            QCOMPARE(judge(readings[0].tour).legalPath.back(), (Square{1, 0}));
            QCOMPARE(readings[0].boardNumber, 2);
            QCOMPARE(judge(readings[1].tour).legalPath, smallTour);
        }
    }

    void separatesStackedBoardsWithBlankHoles()
    {
        const auto readings = readingsIn(QByteArray("1 4 7\n6   2\n3 8 5\n").repeated(2));
        QCOMPARE(readings.at(0).boardCount, 2);
        QCOMPARE(judge(readings.at(1).tour).verdict, Verdict::Closed);
    }

    void doesNotTakeTheUnknownsOfAPuzzleForHoles()
    {
        QCOMPARE(readingsIn("1 4 7 10\n8 . . 5\n3 6 9 12").at(0).tour.board, Board({3, 4}));
    }

    void doesNotJoinAnEmptyBoardToTheNext()
    {
        const auto readings = readingsIn("0 0 0 0\n0 0 0 0\n0 0 0 0\n\n1 4 7 0\n0 0 2 5\n3 6 0 0\n");
        QCOMPARE(readings.at(0).tour.board, Board({3, 4}));
    }

    void countsEveryBoardHoweverTheyAreParted_data()
    {
        QTest::addColumn<TextFormat>("format");
        QTest::addColumn<QByteArray>("gap");
        for (const TextFormat format : {TextFormat::Grid, TextFormat::Moves, TextFormat::JsonGrid}) {
            for (const char* gap : {"", "\n", "Another one:\n"})
                QTest::addRow("%d, %s", static_cast<int>(format), QByteArray(gap).toPercentEncoding().constData())
                    << format << QByteArray(gap);
        }
    }

    void countsEveryBoardHoweverTheyAreParted()
    {
        QFETCH(TextFormat, format);
        QFETCH(QByteArray, gap);
        const Board board({5, 5});
        std::vector<std::shared_ptr<const Tour>> tours;
        for (const Square start : {Square{0, 0}, {2, 2}, {1, 3}})
            tours.push_back(solve({{board, start}}).tour());
        QByteArray text;
        for (int index = 0; index < 2001; ++index)
            text += gap + textOf(board, *tours[index % 3], 25, format).trimmed() + '\n';
        const auto readings = readingsIn(text);
        QCOMPARE(readings.size(), 2001U);
        QCOMPARE(readings.front().boardCount, 2001);
        QCOMPARE(judge(readings.front().tour).legalPath, tours[2]->firstSquares(25));
    }

    void doesNotCutAFaultyListIntoSoundOnes()
    {
        const auto readings =
            readingsIn("a8 c7 e8 g7 h5 g3 h1 f2 d1 b2\na4 b6 c8 e7 g8 h6 g4 h2 f1 d2\nb1 a3 b5 c7 e8 g7 h5 f6");
        QCOMPARE(readings.size(), 1U);
        QCOMPARE(judge(readings[0].tour).fault.value().number, 24);
    }

    void showsACleanGridHoweverWrong()
    {
        Random random(Seed{14});
        for (int round = 0; round < 300; ++round) {
            const BoardSize size{3 + random.below(6), 4 + random.below(5)};
            const int highest = std::array{size.area() / 2, size.area(), 3 * size.area()}[round % 3];
            QByteArray text = round % 2 == 0 ? "Found it:\n" : "";
            for (int index = 0; index < size.area(); ++index)
                text += QByteArray::number(index == 0 ? 1 : 3 + random.below(highest)).rightJustified(4) +
                        ((index + 1) % size.columns == 0 ? "\n" : "");
            const auto readings = readingsIn(text);
            QVERIFY2(!readings.empty() && readings[0].tour.board.size() == size, text);
            QCOMPARE(judge(readings[0].tour).verdict, Verdict::Invalid);
        }
    }

    void readsBackWhatItWrites()
    {
        Random random(Seed{10});
        for (const Board& board : {Board({3, 4}), Board({4, 3}), Board({8, 8}), Board({5, 29}), Board({3, 800}),
                                   Board({801, 3}), Board({300, 260}), Board({7, 7}, {{0, 0}})}) {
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
        const auto errorInText = [](const std::u32string& text) { return std::get<ReadError>(toPlainText(text)).kind; };
        QCOMPARE(errorInText(U" \n\t"), Kind::Empty);
        QCOMPARE(errorInText(U"\177ELF\2\1\1\3"), Kind::Binary);
        QCOMPARE(errorInText(std::u32string(maxBytesToRead + 1, U'1')), Kind::TooManyBytes);
        QCOMPARE(readErrorIn("No solution exists for n = 4\n"), Kind::NoTour);
        QCOMPARE(readErrorIn("1\n"), Kind::NoTour);
        QCOMPARE(readErrorIn("Meet me at gate b12 in 5 minutes."), Kind::NoTour);
        QCOMPARE(readErrorIn("year,sales\n2019,4410\n2020,5120\n2021,6001\n2022,6200\n2023,7000\n"), Kind::NoTour);
        // Neither of these may be called an invalid tour.
        QCOMPARE(readErrorIn("3 1 4 1 5\n9 2 6\n5 3 5 8 9 7 9\n3 2"), Kind::NoTour);
        QCOMPARE(
            readErrorIn("21 6 1 16 19\n12 17 20 7 2\n5 22 11 18 15\n10 13 24 3 8\ntwenty 23 and 4 and 9 and 14 and 25"),
            Kind::NoTour);
        QCOMPARE(readErrorIn("zzz9001 ntp9999 ntn9998 ntl9997 ntj9996"), Kind::TooManySquares);
    }

    void readsBoardFiles()
    {
        QCOMPARE(std::get<0>(readBoard(plain("\xEF\xBB\xBF. # .\r\n\r\n. . #\r\n")))[0].board,
                 test::boardOf(".#./..#"));
        const Board notched = test::boardOf("#.../..../...#");
        for (const char* text :
             {"🟥🟩🟩🟩\n🟩🟩🟩🟩\n🟩🟩🟩🟥", "[[0,1,1,1],[1,1,1,1],[1,1,1,0]]",
              "-1 0 0 0\n0 0 0 0\n0 0 0 -1", "3x4\n ooo\noooo\nooo",
              "False True True True\nTrue True True True\nTrue True True False", "#...\n....\n...",
              "3\n4\n#...\n....\n...#", ",x,x,x\nx,x,x,x\nx,x,x,", "My board:\n```\n#...\n....\n...#\n```"})
            QVERIFY2(std::get<0>(readBoard(plain(text)))[0].board == notched, text);
        const auto masks = std::get<0>(readBoard(plain("x...\n..K.\n...x")));
        QCOMPARE(masks.at(0).board, notched);
        QCOMPARE(masks.at(0).start, (Square{1, 2}));
        QCOMPARE(masks.at(1).board.freeCount(), 3);
        // The rarer symbol draws the only shape that could have a tour.
        QCOMPARE(std::get<0>(readBoard(plain("--ooo--\n--o-o--\n--ooo--")))[0].board.freeCount(), 8);
        QCOMPARE(std::get<ReadError>(readBoard(plain("...\n.ab\nab."))).line, 3);
        QVERIFY(readBoard(plain(R"({"format": "some other file", "first": [1, 1], "second": [1, 2]})")).index() == 1);
        QCOMPARE(std::get<ReadError>(readBoard(plain("##"))).kind, ReadError::Kind::NoFreeSquare);
    }

    void readsCluesAsPeopleWriteThem_data()
    {
        QTest::addColumn<QByteArray>("text");
        for (
            const char* text :
            {"_ 4 _ _\n_ _ _ _\n# _ 9 _\n", ". 4 . .\r\n- - - -\r\n# ? 9 *", ",4,,\n,,,\n#,,9,\n",
             "0;4;0;0\n0;0;0;0\n#;0;9.0;0", "\t4\t\t\n\t\t\t\n#\t\t9\t",
             "Puzzle 7\n3 4\n\n_ 4 _ _\n_ _ _ _\n# _ 9 _\nGood luck!\n",
             "+--+--+--+--+\n|  | 4|  |  |\n+--+--+--+--+\n|  |  |  |  |\n+--+--+--+--+\n|# |  | 9|  |\n+--+--+--+--+\n",
             "  a b c d\n3 _ 4 _ _\n2 _ _ _ _\n1 # _ 9 _\n", ",1,2,3,4\nA,,4,,\nB,,,,\nC,#,,9,\n",
             "  0 1 2 3\n0 . 4 . . 0\n1 . . . . 1\n2 # . 9 . 2\n  0 1 2 3\n",
             "___ 4 ___ ___\n___ ___ ___ ___\n# ___ 9 ___", "|-|4|-|-|\n|-|-|-|-|\n|#|-|9|-|",
             "<tr><td></td><td>4</td><td></td><td></td></tr><tr><td>&nbsp;</td><td></td><td></td><td></td></tr><tr><td>#</td><td></td><td>9</td><td></td></tr>",
             "Class 7\nWeek 3\nSheet 2\nTask 1\n_ 4 _ _\n_ _ _ _\n# _ 9 _\n", "Puzzle,,,\n,4,,\n,,,\n#,,9,\n",
             "1 2 3 4\n_ 4 _ _\n_ _ _ _\n# _ 9 _\n", "| | | | |\n|---|---|---|---|\n| |4| | |\n| | | | |\n|#| |9| |\n",
             R"([[0, 4, 0, 0], [0, 0, 0, 0], ["#", 0, 9, 0]])",
             "[\n  [0, 4, 0, 0],\n  [0, 0, 0, 0],\n  [#, 0, 9, 0]\n]\n"})
            QTest::newRow(QByteArray(text).simplified().constData()) << QByteArray(text);
    }

    void readsCluesAsPeopleWriteThem()
    {
        QFETCH(QByteArray, text);
        const auto result = readClues(plain(text), 1, BoardSize{3, 4});
        QVERIFY(std::holds_alternative<ClueGrid>(result));
        QCOMPARE(std::get<ClueGrid>(result).board, Board({3, 4}, {{2, 0}}));
        QCOMPARE(std::get<ClueGrid>(result).clues, (std::vector<Clue>{{4, {0, 1}}, {9, {2, 2}}}));
    }

    /// Each % is one cell of a 3 x 4 grid.
    void readsEveryKindOfGridInEveryLayout_data()
    {
        QTest::addColumn<QString>("layout");
        const auto add = [](const char* name, const char* layout) { QTest::newRow(name) << QString::fromUtf8(layout); };
        add("trailing commas", "%,%,%,%,\n%,%,%,%,\n%,%,%,%,\n");
        add("trailing tabs", "%\t%\t%\t%\t\n%\t%\t%\t%\t\n%\t%\t%\t%\n");
        add("empty last row", "%,%,%,%\n%,%,%,%\n%,%,%,%\n,,,\n");
        add("empty margins", ",,,,\n,%,%,%,%\n,%,%,%,%\n,%,%,%,%\n");
        add("title row", "My puzzle,,,\n%,%,%,%\n%,%,%,%\n%,%,%,%\n");
        add("markdown", "| | | | |\n|---|---|---|---|\n| % | % | % | % |\n| % | % | % | % |\n| % | % | % | % |\n");
        add("python", "board = [[%, %, %, %],\n  [%, %, %, %],\n  [%, %, %, %]]\n");
        add("c", "int board[3][4] = {\n\t{%, %, %, %},\n\t{%, %, %, %},\n\t{%, %, %, %}\n};\n");
        const QByteArray row = "<tr>" + QByteArray("<td>%</td>").repeated(4) + "</tr>";
        add("html", "<h1>My puzzle</h1><table>" + row.repeated(3) + "</table>");
        add("indented html", "<table>\n" + row.repeated(3).replace("<t", "\n\t<t") + "\n</table>");
    }

    void readsEveryKindOfGridInEveryLayout()
    {
        QFETCH(QString, layout);
        const auto filledWith = [&](const QString& cells) {
            QString text = layout;
            for (const QString& cell : cells.split(u' '))
                text.replace(text.indexOf(u'%'), 1, cell);
            return text.toUtf8();
        };
        const Board board = test::boardOf("..../..../#...");
        QCOMPARE(judge(readingsIn(filledWith("1 4 7 10 8 11 2 5 3 6 9 12")).at(0).tour).legalPath, smallTour);
        const QByteArray puzzle = filledWith("_ 4 _ _ _ _ _ _ # _ 9 _");
        QCOMPARE(readingsIn(puzzle).at(0).tour.board, board);
        QCOMPARE(std::get<ClueGrid>(readClues(plain(puzzle))).board, board);
        QCOMPARE(std::get<ClueGrid>(readClues(plain(puzzle))).clues, (std::vector<Clue>{{4, {0, 1}}, {9, {2, 2}}}));
        QCOMPARE(std::get<0>(readBoard(plain(filledWith("1 1 1 1 1 1 1 1 0 1 1 1")))).at(0).board, board);
    }

    /// Each ~ is a byte of some code page.
    void refusesAnInvalidByteAmongCluesOrInADrawing()
    {
        const auto withBytes = [](QByteArray text) { return plain(text.replace('~', '\xB3')); };
        for (const char* text :
             {"~ 4 ~ ~\n1 ~ ~ ~\n~ ~ 9 ~\n", "~,4,~,~\n~,~,~,~\n#,~,9,~\n", "~ ~4~ ~ ~\n~ ~ ~ ~ ~\n~#~ ~9~ ~\n"})
            QCOMPARE(std::get<ReadError>(readClues(withBytes(text))).kind, ReadError::Kind::InvalidByte);
        for (const char* text : {"~~~~\n~~~~\n~~~~\n", "#~~~\n~~~~\n~~~~\n", "#~.~.\n.~.~.\n.~.~.\n"})
            QCOMPARE(std::get<ReadError>(readBoard(withBytes(text))).kind, ReadError::Kind::InvalidByte);
        QCOMPARE(std::get<ReadError>(readBoard(withBytes("#...\n....\n..~.\n"))).line, 3);

        const Board board = test::boardOf("..../..../#...");
        QCOMPARE(std::get<ClueGrid>(readClues(withBytes("R~tsel\n_ 4 _ _\n_ _ _ _\n# _ 9 _\n"))).board, board);
        QCOMPARE(std::get<0>(readBoard(withBytes("Mein sch~nes Brett\n....\n....\n#...\n"))).at(0).board, board);
    }

    void givesNoFalseVerdict()
    {
        const auto sample = [](const char* name) {
            return test::contentsOf(QStringLiteral(PROJECT_FOLDER "/tests/data/texts/%1.txt").arg(name));
        };
        const Judgement afterEmptyBoard = judge(readingsIn(sample("empty-board-then-partial")).at(0).tour);
        QCOMPARE(afterEmptyBoard.legalPath.size(), 7U);
        QCOMPARE(judge(readingsIn(sample("zeros-and-a-repeat")).at(0).tour).fault.value().repeated,
                 (std::vector{22, 24}));
        const std::vector<Reading> three = readingsIn(sample("index-tours-one-a-line"));
        QCOMPARE(three.size(), 3U);
        for (const Reading& reading : {three[0], three[1], three[2], readingsIn(sample("index-list-in-session")).at(0)})
            QCOMPARE(judge(reading.tour).verdict, Verdict::Open);
        QCOMPARE(readErrorIn(sample("from-to-twice-a-row")), ReadError::Kind::NoTour);
        QCOMPARE(readErrorIn(sample("results-table-no-tour")), ReadError::Kind::NoTour);
        QVERIFY(!readingsIn(sample("stuck-greedy-path")).at(1).isAlsoLikely);
        QVERIFY(std::holds_alternative<ReadError>(readBoard(plain(sample("mask-one-line-literal")))));
        QCOMPARE(std::get<0>(readBoard(plain(sample("mask-mostly-walls")))).at(0).board.freeCount(), 5);
    }

    void takesNoTrailingCommaOfAPartialTourForAColumn()
    {
        QCOMPARE(readingsIn("1,4,7,,\n8,,2,5,\n3,6,,,\n").at(0).tour.board, Board({3, 4}));
        QCOMPARE(readingsIn("1,4,,\n,,2,\n3,,5,\n,,,\n").at(0).tour.board, Board({4, 4}));
    }

    void keepsCluesThatOnlyBeginLikeLabels()
    {
        const ClueGrid grid = std::get<ClueGrid>(readClues(plain("_ 1 2 3\n_ _ _ _\n_ _ _ _\n_ _ _ _")));
        QCOMPARE(grid.board, Board({4, 4}));
        QCOMPARE(grid.clues.size(), 3U);
    }

    void refusesCluesItCannotTrust()
    {
        const auto errorIn = [](const QByteArray& text) { return std::get<ReadError>(readClues(plain(text))); };
        QCOMPARE(errorIn("_ 4 _ _\n_ _ _\n_ _ 9 _").line, 2);
        QCOMPARE(errorIn("_ 4 _ _\n_ _ _ _\n_ _ 9 l2").kind, ReadError::Kind::UnknownClue);
        QCOMPARE(errorIn("_ _ _ l2\n_ 4 _ _\n_ _ 9 _").kind, ReadError::Kind::UnknownClue);
        QCOMPARE(errorIn("_ 4 _ _\n_ _ _ _\n_ five _ _\n_ _ 9 _").line, 3);
        QCOMPARE(errorIn("No puzzle today").kind, ReadError::Kind::NoGrid);
        QCOMPARE(errorIn(QByteArray("_ _ _ _\n").repeated(65)).kind, ReadError::Kind::TooManyClueSquares);
    }
};

KT_TEST(TestFormats)
#include "tst_formats.moc"
