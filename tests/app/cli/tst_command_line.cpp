#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/test_program.h"

#include <QImage>
#include <QImageReader>
#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

using namespace kt;

/// The program as a process, with no display.
class TestCommandLine : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    test::Exit run(const QString& arguments, const QByteArray& input = {},
                   const QString& language = QStringLiteral("en_GB"))
    {
        return test::runProgram(m_folder.path(), arguments, input, language);
    }

private slots:
    void initTestCase()
    {
        test::written(m_folder.filePath("clues.txt"), "_ 4 _ _\n_ _ _ _\n_ _ 9 _");
        test::written(m_folder.filePath("twice.txt"), "_ 4 _ _\n_ _ _ _\n_ _ 4 _");
    }

    void printsTheClassicGrid()
    {
        const test::Exit result = run("solve --size 5 --heuristic backtracking");
        QCOMPARE(result.code, 0);
        QCOMPARE(result.out, " 1 18  5 10  3\n 6 11  2 19 14\n17 22 13  4  9\n12  7 24 15 20\n23 16 21  8 25\n");
        QVERIFY(result.error.contains("backtracks 4,985"));
    }

    void theDefaultStartGivesWayToTheEnd()
    {
        const test::Grid grid = test::gridIn(run("solve --size 5 --end a5").outIfDone());
        QCOMPARE(test::faultIn(grid, {25}), "");
        QCOMPARE(grid[0][0], 25);
        QCOMPARE(run("solve --size 6 --closed --end a6").code, 0);
        QCOMPARE(run("explain --size 5 --end a5").code, 0);
    }

    void takesNamesInAnyScript()
    {
        test::written(m_folder.filePath("Bài tập 作业/bàn cờ 棋盘.txt"), "....\n....\n....\n");
        const QString name = "\"Bài tập 作业/bàn cờ 棋盘.";
        QCOMPARE(run("solve --board " + name + "txt\" -o " + name + "json\"").code, 0);
        QCOMPARE(run("check " + name + "json\" -o " + name + "png\"").code, 0);
        QVERIFY(!QImage(m_folder.filePath("Bài tập 作业/bàn cờ 棋盘.png")).isNull());
        QVERIFY(run("check thiếu缺.txt").error.contains("thiếu缺.txt"));
    }

    void neverReplacesAnInput()
    {
        const QByteArray text = "1 4 7 10\n8 11 2 5\n3 6 9 12\n";
        for (const char* command :
             {"check in.txt -o in.txt", "diagnose in.txt -o ./in.txt", "solve --clues in.txt -o in.txt",
              "solve --board in.txt -o in.txt", "compare --board in.txt -o in.txt", "explain --clues in.svg -o in.svg",
              "check in-0002.png --frames -o in.png"}) {
            const QString name = QRegularExpression(R"(\bin[-.]\S+)").match(command).captured();
            const QString path = test::written(m_folder.filePath(name), text);
            const test::Exit exit = run(command);
            QVERIFY2(exit.code == 2 && exit.error.contains("also an input"), command);
            QCOMPARE(test::contentsOf(path), text);
        }
    }

    void refusesAnOutputWithNoName()
    {
        QCOMPARE(run("solve --format csv --output=").code, 2);
        QCOMPARE(run("solve --frames --output=").code, 2);
    }

    void neverReplacesALesson()
    {
        QCOMPARE(run("lesson -o mine.json").code, 0);
        const QByteArray lesson = test::contentsOf(m_folder.filePath("mine.json")) + '\n';
        test::written(m_folder.filePath("mine.json"), lesson);
        test::written(m_folder.filePath("other.json"), lesson);
        for (const QString command : {"lesson", "lesson other.json", "lesson mine.json", "solve", "check clues.txt"}) {
            const test::Exit exit = run(command + " -o mine.json");
            QCOMPARE(exit.code, 2);
            QVERIFY(exit.error.contains(command.endsWith("mine.json") ? "also an input" : "holds a lesson"));
            QCOMPARE(test::contentsOf(m_folder.filePath("mine.json")), lesson);
        }
        // What was made from a lesson is not one.
        test::written(m_folder.filePath("mine.html"), "old");
        QCOMPARE(run("lesson mine.json -o mine.html").code, 0);
        QCOMPARE(run("solve --format csv -o mine.html").code, 0);
    }

#ifdef Q_OS_WIN
    void saysToCloseAFileThatIsInUse()
    {
        QFile held(test::written(m_folder.filePath("held.csv"), "precious"));
        QVERIFY(held.open(QFile::ReadOnly));
        const test::Exit exit = run("solve -o held.csv");
        QVERIFY2(exit.code == 2 && exit.error.contains("close it in the other program"), exit.error.constData());
        QCOMPARE(held.readAll(), "precious");
    }
#endif

    void printsEveryFormat()
    {
        const QString solve = "solve --size 3x4 --heuristic backtracking --format ";
        QCOMPARE(run(solve + "moves").out, "a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1\n");
        QCOMPARE(run(solve + "csv").out, "1,4,7,10\n8,11,2,5\n3,6,9,12\n");
        QCOMPARE(run(solve + "none").outIfDone(), "");
        const QJsonObject json = run(solve + "json").json();
        QCOMPARE(json["outcome"], "tour");
        QCOMPARE(json["start"].toArray(), (QJsonArray{1, 1}));
        QCOMPARE(json["advances"], 12);
        QCOMPARE(json["grid"][1].toArray(), (QJsonArray{8, 11, 2, 5}));
        const QByteArray npy = run(solve + "npy").out;
        QVERIFY(npy.startsWith(
            QByteArray("\x93NUMPY\1\0\x76\0{'descr': '<u4', 'fortran_order': False, 'shape': (3, 4), }", 69)));
        QCOMPARE(npy.size(), 128 + 48);
        QCOMPARE(npy.mid(127, 9), QByteArray("\n\1\0\0\0\4\0\0\0", 9));
    }

    void tracesEveryStep()
    {
        const QByteArray trace = run("solve --size 5 --heuristic backtracking --format trace").outIfDone();
        QVERIFY(trace.startsWith("+ 1 1\n+ 2 3\n+ 1 5\n"));
        QCOMPARE(trace.count('-'), 4985);
        QByteArrayList path;
        for (const QByteArray& line : trace.trimmed().split('\n')) {
            if (line.startsWith('+'))
                path << line.mid(2);
            else
                QCOMPARE(path.takeLast(), line.mid(2));
        }
        QCOMPARE(path.size(), 25);
        QCOMPARE(path.last(), "5 5");
        QCOMPARE(run("solve --size 200 --format trace").outIfDone().count('+'), 40'000);
        QCOMPARE(run("solve --heuristic backtracking --max-steps 100 --format trace").out.count('\n'), 100);
    }

    void explainsWhereTheWorkGoes()
    {
        QCOMPARE(run("explain --start d5 --heuristic warnsdorff --format json").json(),
                 QJsonDocument::fromJson(R"({"first_mistake": 44, "backtracks": 67707, "exact": true, "branches":
                     [{"move": 44, "square": [5, 2], "backtracks": 67707, "exact": true}]})")
                     .object());
        QVERIFY(run("explain --format json").json()["first_mistake"].isNull());

        const test::Exit drawn = run("explain --size 5 --heuristic backtracking -o tree.png --image-size 900");
        QVERIFY(drawn.outIfDone().contains("Its first mistake is move 7, to c3, which costs 2,752 backtracks."));
        QCOMPARE(QImage(m_folder.filePath("tree.png")).width(), 900);

        const test::Exit none = run("explain --size 4 --format json");
        QCOMPARE(none.code, 1);
        QCOMPARE(none.json()["first_mistake"], 1);
        QCOMPARE(run("explain --heuristic auto").code, 2);
        QCOMPARE(run("explain -o tree.gif").code, 2);
    }

    void autoIsTheDefaultAndStreamsLargeGrids()
    {
        QCOMPARE(test::faultIn(test::gridIn(run("solve --size 401x333 --start 200,100").out), {401 * 333, 199, 99}),
                 "");
        const QJsonObject holed = run("solve --size 7 --closed --block A7 --format json").json();
        QCOMPARE(holed["heuristic"], "auto");
        QCOMPARE(holed["blocked"][0].toArray(), (QJsonArray{1, 1}));
        QCOMPARE(holed["grid"][0][0], 0);
        QCOMPARE(holed["closed"], true);
    }

    void reportsASeedThatRepeatsTheRun()
    {
        const QString solve =
            "solve --size 9 --start random --heuristic warnsdorff-random --prune --max-steps 9999 --format json";
        QJsonObject first = run(solve).json();
        QJsonObject again = run(solve + " --seed " + QString::number(first["seed"].toInteger())).json();
        QVERIFY(first.take("seconds").isDouble() && again.take("seconds").isDouble());
        QCOMPARE(first, again);
    }

    void keepsImpossibleAndGaveUpApart()
    {
        const test::Exit impossible = run("solve --size 5 --start 1,2 --format json");
        QCOMPARE(impossible.code, 1);
        QCOMPARE(impossible.json()["outcome"], "impossible");
        QVERIFY(impossible.json()["reason"].toString().contains("13 and 12") && !impossible.json().contains("grid"));
        const test::Exit gaveUp = run("solve --heuristic backtracking --max-steps 1");
        QCOMPARE(gaveUp.code, 3);
        QCOMPARE(gaveUp.out, "");
        QVERIFY(gaveUp.error.contains("gave up at the limit of 1 step;") && !gaveUp.error.contains("impossible"));
    }

    void refusesBadInputInOneLine_data()
    {
        QTest::addColumn<QByteArray>("mention");
        const auto add = [](const char* arguments, const char* mention) {
            QTest::newRow(arguments) << QByteArray(mention);
        };
        add("solve --size 0", "10000");
        add("solve --size 10001", "10000");
        add("solve --size abc", "abc");
        add("solve --start i9", "h8");
        add("solve --start \"a\n1\"", "h8");
        add("solve --heuristic magic", "warnsdorff-edge");
        add("solve --move-order 12345677", "each once");
        add("solve --heuristic squirrel-cull --size 5x6", "square boards");
        add("solve --format xml", "csv");
        add("solve --seed -1", "whole number");
        add("solve --time-limit nan", "seconds");
        add("solve --block a8 --start a8", "cannot start on a8, which is blocked");
        add("solve --frobnicate", "frobnicate");
        add("solve --size", "size");
        add("solve -o tour.bmp", "png");
        add("solve -o nowhere/tour.png", "folder");
        add("solve -o tour.png --image-size 50000", "12000");
        add("solve --size 100 -o tour.gif", "steps per frame");
        add("solve --size 300 -o tour.svg", "PNG");
        add("solve --board missing.txt", "missing.txt");
        add("solve --start a8 --end a8", "cannot end on a8, where it starts");
        add("solve --end b1 --block b1", "b1, which is blocked");
        add("solve --clues twice.txt", "Move 4 cannot be on both b3 and c1");
        add("solve --clues clues.txt --block c1", "Move 9 cannot be on c1");
        add("solve --clues clues.txt --start c1", "c1 cannot be both move 1 and move 9");
        add("solve --clues clues.txt --end b3", "b3 cannot be both move 4 and move 12");
        add("solve --clues clues.txt --size 5", "3×4");
        add("solve --symmetry mirror", "half-turn");
        add("solve --symmetry half-turn --heuristic pohl", "only auto");
        add("solve --symmetry half-turn --block a1", "moves a1, which is blocked, to h8");
        add("solve --symmetry quarter-turn --size 6x8", "square board");
        add("solve --symmetry half-turn --size 102", "10,000 squares");
        add("solve --rule onwards", "position 1");
        add("solve --rule edge=1", "cannot assign");
        add("solve --rule sqrt(2-row)", "gives b6 a score that is not a number");
        add("compare --rule 0/0", "not a number");
        add("solve --rule onward --heuristic pohl", "not both");
        add("solve --origin 0 --start 8,8", "0,0 to 7,7");
        add("compare --sizes 9-5", "5-30");
        add("compare --strategy pohl;fast", "prune");
        add("count --size 10", "--estimate");
        add("count --size 100 --estimate", "576");
        add("solve --tours 0", "all");
        add("solve --tours 2 --heuristic auto", "needs a search");
        add("solve --tours 2 -o two.png", "grid, csv");
        add("count --prune", "solve");
        add("check", "file");
        add("check -", "empty");
        add("slove", "solve");
#ifndef Q_OS_WIN
        // Windows always has a display.
        add("--size 6", "display");
#endif
    }

    void refusesBadInputInOneLine()
    {
        QFETCH(QByteArray, mention);
        const test::Exit result = run(QTest::currentDataTag());
        QCOMPARE(result.code, 2);
        QCOMPARE(result.out, "");
        QCOMPARE(result.error.count('\n'), 1);
        QVERIFY2(result.error.contains(mention), result.error.constData());
    }

    void writesFilesThatCheckReadsBack()
    {
        test::written(m_folder.filePath("board.txt"),
                      "#......\n.......\n.......\n.......\n.......\n.......\n.......\n");
        for (const QString name : {"tour.txt", "tour.csv", "tour.json"}) {
            QCOMPARE(run("solve --board board.txt --closed -o " + name).outIfDone(), "");
            const test::Exit result = run("check --format json " + name);
            QCOMPARE(result.code, 0);
            QCOMPARE(result.json()["verdict"], "closed");
            QCOMPARE(result.json()["visited"], 48);
        }
        QCOMPARE(run("check - --board board.txt", run("solve --board board.txt --format moves").out).code, 0);
        QCOMPARE(run("check tour.txt -o tour.png --image-size 500").code, 0);
        QCOMPARE(QImage(m_folder.filePath("tour.png")).size(), QSize(500, 500));
    }

    void readsWhatPeopleReallyWrite()
    {
        const QString folder = PROJECT_FOLDER "/tests/data/texts/hard/";
        const QStringList lines =
            QString::fromUtf8(test::contentsOf(folder + "index.tsv")).trimmed().split(u'\n').mid(1);
        QCOMPARE(lines.size(), 20);
        for (const QString& line : lines) {
            const QStringList field = line.split(u'\t');
            const QJsonObject json = run(field[1] + " \"" + folder + field[0] + "\" --format json").json();
            const int squares = json["visited"].toInt(json["rows"].toInt() * json["columns"].toInt() -
                                                      static_cast<int>(json["blocked"].toArray().size()));
            const QString answer = QStringLiteral("%1 %2x%3 %4")
                                       .arg(json["other_verdict"].toString(json["verdict"].toString("board")))
                                       .arg(json["rows"].toInt())
                                       .arg(json["columns"].toInt())
                                       .arg(squares);
            QVERIFY2(answer.startsWith(field[2]), qPrintable(field[0] + ": " + answer));
        }
    }

    void keepsTheEmptyRowsOfAnUnfinishedTour()
    {
        for (const char* text :
             {"1,0,0,0,0,\n0,0,0,0,0,\n0,2,0,0,0,\n0,0,0,3,0,\n0,0,0,0,0,\n", "1,,,,\n,,,,\n,2,,,\n,,,3,\n,,,,\n",
              "|1| | | | |\n| | | | | |\n| |2| | | |\n| | | |3| |\n| | | | | |\n"}) {
            const QJsonObject json = run("check - --format json", text).json();
            QCOMPARE(json["verdict"], "partial");
            QCOMPARE(json["visited"], 3);
            QCOMPARE((QList{json["rows"].toInt(), json["columns"].toInt()}), (QList{5, 5}));
        }
        QCOMPARE(run("check - --format json", "1,4,7,10,\n8,11,2,5,\n3,6,9,12,\n,,,,\n").json()["verdict"], "open");
    }

    void saysWhatATextLeavesOpen()
    {
        const QByteArray ring = "1 4 7\n6 . 2\n3 8 5";
        QCOMPARE(run("check -", ring).code, 1);
        QCOMPARE(run("check - --format json", ring).json()["other_verdict"], "closed");
        QCOMPARE(run("check - --reading 2", ring).code, 0);
        QVERIFY(run("diagnose -", ring).out.startsWith("A partial tour"));
        QVERIFY(!run("check - --format json", QByteArray(ring).replace('.', '#')).json().contains("other_verdict"));

        test::written(m_folder.filePath("mask.txt"),
                      "0 1 1 1 1 0\n1 1 1 1 1 1\n1 1 S 1 1 1\n1 1 1 1 1 1\n0 1 1 1 1 0\n");
        const test::Exit first = run("solve --board mask.txt --format json");
        QCOMPARE(first.json()["start"].toArray(), (QJsonArray{3, 3}));
        QVERIFY(first.error.contains("with \"1\" as a free square") && first.error.contains("--reading 2"));
        QCOMPARE(run("solve --board mask.txt --reading 2 --format json").json()["blocked"].toArray().size(), 25);
    }

    void namesAFaultInTheWritersNumbering()
    {
        const test::Exit result = run("check - --format json", "0 3 6 9\n7 11 1 4\n2 5 8 10");
        QCOMPARE(result.code, 1);
        QCOMPARE(result.json()["verdict"], "invalid");
        QVERIFY(result.json()["problem"].toString().contains("from 9 to 10"));
        QVERIFY(run("check - --origin 0", "0 3 6 9\n7 10 1 4\n2 5 8 11").out.contains("3×4 grid, numbered from 0"));
    }

    void comparesAndCounts()
    {
        const QByteArrayList lines =
            run("compare --heuristic warnsdorff --heuristic pohl --max-steps 1000 --format csv").out.split('\n');
        QCOMPARE(lines.size(), 1 + 128 + 1);
        QCOMPARE(lines[0], "heuristic,row,column,outcome,advances,backtracks");
        QCOMPARE(lines[25], "warnsdorff,4,1,tour,157,93");
        QVERIFY(lines[28].startsWith("warnsdorff,4,4,gave-up,"));
        QCOMPARE(run("compare --size 5 -o comparison.png").out.count('\n'), 7);
        QCOMPARE(QImage(m_folder.filePath("comparison.png")).width(), 1600);
        QCOMPARE(run("count --size 5").out, "1728\n");
        QCOMPARE(run("count --size 5 --start a5").out, "304\n");
        QCOMPARE(run("count --size 6 --closed").out, "9862\n");
        QCOMPARE(run("count --size 5 --time-limit 1e-9").code, 3);
    }

    void countsWithEveryDigitOrEstimates()
    {
        QCOMPARE(run("count --size 5x40 --closed").outIfDone(), "772473271844923268504474277422663237674924998\n");
        QCOMPARE(run("count --size 5 --format json").json()["count"], 1728);
        const QJsonObject figures = run("count --size 5 --estimate --time-limit 3 --format json").json();
        QVERIFY(figures["low"].toDouble() < figures["estimate"].toDouble() &&
                figures["estimate"].toDouble() < figures["high"].toDouble());
        QCOMPARE_LT(std::abs(figures["estimate"].toDouble() / 1728 - 1), 0.2);
        const test::Exit rare = run("count --size 24 --estimate --time-limit 0.01");
        QCOMPARE(rare.code, 3);
        QVERIFY(rare.out.isEmpty() && rare.error.contains("too rare"));
    }

    void listsTourAfterTour()
    {
        const QStringList grids = QString::fromLatin1(run("solve --size 5 --tours all").outIfDone()).split("\n\n");
        QCOMPARE(grids.size(), 304);
        QCOMPARE(grids.front() + u'\n', run("solve --size 5 --heuristic backtracking").out);
        QCOMPARE(test::faultIn(test::gridIn(grids.back()), {25, 0, 0}), "");
        QCOMPARE(run("solve --size 3x4 --tours 9 --format moves").outIfDone().count('\n'), 2);
        QCOMPARE(run("solve --tours 3 --heuristic warnsdorff -o three.csv").outIfDone(), "");
        QCOMPARE(test::contentsOf(m_folder.filePath("three.csv")).count('\n'), 3 * 8 + 2);
        QCOMPARE(run("solve --size 4 --tours all").code, 1);
        QCOMPARE(run("solve --size 6 --tours all --max-steps 5000").code, 3);
    }

    void takesARuleWhereverAHeuristicStands()
    {
        const QJsonObject json = run("solve --start 2,3 --rule \"-centre, onward\" --format json").json();
        QCOMPARE(json["version"], 2);
        QCOMPARE(json["grid"][3][3], 64);
        QCOMPARE(run("explain --rule access --format json").json()["first_mistake"], 49);
        const QByteArray tour = run("solve --heuristic warnsdorff-edge").out;
        QVERIFY(run("check - --rule onward --format json", tour).json()["departs_at"].isNull());
        QVERIFY(run("check - --rule onward --move-order 81726354 --format json", tour).json()["departs_at"].isDouble());
        QCOMPARE(run("check - --rule -onward --format json", tour).json()["departs_at"], 3);
        QVERIFY(!run("check - --format json", tour).json().contains("departs_at"));
    }

    void countsFromZero()
    {
        const QString solve = "solve --origin 0 --size 3x4 --start 0,0 --heuristic backtracking --format ";
        QCOMPARE(run(solve + "csv").outIfDone(), "0,3,6,9\n7,10,1,4\n2,5,8,11\n");
        QVERIFY(run(solve + "trace").out.startsWith("+ 0 0\n+ 1 2\n"));
        QCOMPARE(run(solve + "json").json()["start"].toArray(), (QJsonArray{1, 1}));
        QVERIFY(run("solve --origin 0 --size 5 --start 0,1").error.contains("(0,1)"));
    }

    void studiesSeveralSizes()
    {
        const QString compare = "compare --sizes 5,8 --heuristic warnsdorff --rule \"onward, -centre\" ";
        const QByteArrayList lines = run(compare + "--format summary").out.split('\n');
        QCOMPARE(lines.size(), 1 + 4 + 1);
        QVERIFY(lines[0].startsWith(
            "rows,columns,heuristic,starts,solved,no_backtrack,gave_up,impossible,median_backtracks,worst_backtracks"));
        QVERIFY(lines[3].startsWith("8,8,warnsdorff,64,64,61,0,0,0,67707,"));
        QVERIFY(lines[4].startsWith("8,8,\"rule: onward, -centre\",64,64,64,0,0,0,0,"));
        QVERIFY(
            run(compare + "--format csv")
                .out.startsWith("rows,columns,heuristic,row,column,outcome,advances,backtracks\n5,5,warnsdorff,1,1,"));
        QCOMPARE(run(compare + "-o chart.png").code, 0);
        QCOMPARE(QImage(m_folder.filePath("chart.png")).size(), QSize(1600, 1200));
    }

    void takesAnEndEverywhere()
    {
        const QJsonObject json = run("solve --start a1 --end h1 --format json").json();
        QCOMPARE(json["version"], 2);
        QCOMPARE(json["end"].toArray(), (QJsonArray{8, 8}));
        QCOMPARE(json["grid"][7][7], 64);
        QCOMPARE(run("solve --start a1 --end h1 --heuristic pohl --prune --format json").json()["grid"][7][7], 64);
        QCOMPARE(run("solve --start a1 --end h8").code, 1);
        // Dudeney's puzzle 336.
        QCOMPARE(run("count --size 4x5 --start 1,1 --end 4,5").outIfDone(), "12\n");
        QCOMPARE(run("count --size 5 --end a5").outIfDone(), "304\n");
        QCOMPARE(run("compare --size 5 --end a5 --heuristic warnsdorff --prune --format csv").out.count(",tour,"), 12);
    }

    void completesCluesAndCountsTheWays()
    {
        const test::Exit one = run("solve --clues clues.txt --format json");
        QCOMPARE(one.json()["solutions"], "one");
        QCOMPARE(one.json()["start"].toArray(), (QJsonArray{1, 1}));
        QVERIFY(one.error.contains("only tour") && !one.error.contains("backtracks"));
        QCOMPARE(run("solve --clues clues.txt --heuristic backtracking --format csv").outIfDone(),
                 "1,4,7,10\n8,11,2,5\n3,6,9,12\n");
        const test::Exit none = run("solve --clues clues.txt --closed --format json");
        QCOMPARE(none.code, 1);
        QCOMPARE(none.json()["solutions"], "none");
    }

    void saysWhatIsSymmetricOrMagic()
    {
        const auto checked = [this](const QString& solve) {
            return run("check - --format json", run(solve).out).json();
        };
        QCOMPARE(checked("solve --size 10 --symmetry quarter-turn")["symmetry"], "quarter-turn");
        QCOMPARE(checked("solve --symmetry half-turn")["symmetry"], "half-turn");
        QCOMPARE(checked("solve --closed")["symmetry"], "none");
        QCOMPARE(checked("solve --closed")["magic"], false);
        // Beverley's tour of 1848, in which every row and column adds up to 260.
        const test::Exit beverley =
            run("check -", "1 30 47 52 5 28 43 54\n48 51 2 29 44 53 6 27\n31 46 49 4 25 8 55 42\n"
                           "50 3 32 45 56 41 26 7\n33 62 15 20 9 24 39 58\n16 19 34 61 40 57 10 23\n"
                           "63 14 17 36 21 12 59 38\n18 35 64 13 60 37 22 11\n");
        QVERIFY2(beverley.outIfDone().contains("It is magic"), beverley.out.constData());
    }

    void exportsWhatOtherProgramsExpect()
    {
        const auto lengthOfGif = [this](const QString& rate) {
            run("solve --size 5 --image-size 64 -o rate.gif --fps " + rate);
            int milliseconds = -3000;
            for (QImageReader film(m_folder.filePath("rate.gif")); !film.read().isNull();)
                milliseconds += film.nextImageDelay();
            return milliseconds;
        };
        QCOMPARE(lengthOfGif("30"), 800);
        QCOMPARE(lengthOfGif("40"), 600);

        QCOMPARE(run("solve --size 3x4 -o small.svg").code, 0);
        const QString svg = QString::fromUtf8(test::contentsOf(m_folder.filePath("small.svg")));
        QCOMPARE(svg.count(QRegularExpression(R"(<text[^>]*font-family="sans-serif" text-anchor="middle")")),
                 12 + 3 + 4);
        QCOMPARE(svg.count("font-family"), svg.count("sans-serif"));

        QCOMPARE(run("solve --size 4x3000 --no-numbers -o thin.pdf").code, 0);
        const auto page = QRegularExpression(R"(MediaBox \[0 0 ([\d.]+) ([\d.]+))")
                              .match(QString::fromLatin1(test::contentsOf(m_folder.filePath("thin.pdf"))));
        QVERIFY2(page.captured(1).toDouble() <= 14'400 && page.captured(2).toDouble() >= 11,
                 qPrintable(page.captured()));
    }

    void refusesToDrawBoxesForWantOfAFont()
    {
#ifdef Q_OS_WIN
        QSKIP("It hides the fonts through fontconfig, which Windows does not use.");
#endif
        qputenv("FONTCONFIG_FILE",
                test::written(m_folder.filePath("fonts.conf"),
                              "<fontconfig><dir>/nowhere</dir><cachedir>/tmp</cachedir></fontconfig>")
                    .toLocal8Bit());
        const test::Exit numbered = run("solve -o boxes.png");
        const test::Exit bare = run("solve -o bare.png --no-numbers --no-coordinates");
        qunsetenv("FONTCONFIG_FILE");
        QVERIFY2(numbered.code == 2 && numbered.error.contains("No font"), numbered.error);
        QCOMPARE(bare.code, 0);
    }

    void translatesMessagesButNotJson()
    {
#ifdef Q_OS_WIN
        QSKIP("It chooses the language through a POSIX environment variable.");
#endif
        const QString solve = "solve --size 4 --format json";
        const test::Exit vietnamese = run(solve, {}, "vi");
        QVERIFY(vietnamese.error.contains("Không"));
        QCOMPARE(vietnamese.json()["reason"], run(solve).json()["reason"]);
    }

    void eachCommandHasItsOwnHelp_data()
    {
        QTest::addColumn<QString>("command");
        for (const char* command : {"", "solve", "explain", "compare", "count", "check", "diagnose", "lesson"})
            QTest::addRow("%s --help", command) << command;
    }

    void eachCommandHasItsOwnHelp()
    {
        QFETCH(const QString, command);
        const QString help = QString::fromUtf8(run(command + " --help").out);
        const QByteArray manual = test::contentsOf(PROJECT_FOLDER "/docs/command-line.md");
        const QByteArray manPage = test::contentsOf(PROJECT_FOLDER "/resources/knights-tour.1").replace("\\-", "-");
        QStringList options;
        for (const auto& match : QRegularExpression("\n  (?:-o, )?(--[a-z-]+)").globalMatch(help)) {
            const QByteArray option = match.captured(1).toUtf8();
            QVERIFY2(manual.contains(option) && manPage.contains(option), option.constData());
            options << option;
        }
        QCOMPARE(options.removeDuplicates(), 0);
        QCOMPARE(options.contains("--handout"), command == "lesson");
        QCOMPARE(help.contains("diagnose"), command.isEmpty() || command == "diagnose");

        const QStringList examples = help.section("Examples:\n", 1).section("\n\n", 0, 0).split(u'\n');
        QCOMPARE(examples.size(), 2);
        if (command.isEmpty())
            return;
        const QByteArray tour = run("solve --start a1").out;
        test::written(m_folder.filePath("tour.txt"), tour);
        test::written(m_folder.filePath("homework/tour.txt"), tour);
        test::written(m_folder.filePath("calls.log"), "KT 1 0 0\nKT 2 1 2\n");
        test::written(m_folder.filePath("mine.json"), test::contentsOf(PROJECT_FOLDER "/tests/web/typed.json"));
        for (const QString& example : examples)
            QCOMPARE(run(example.section("knights-tour ", 1)).code, example.contains("calls.log") ? 3 : 0);
    }

    void theDefaultsInTheHelpAreTheRealOnes()
    {
        const QRegularExpression withDefault("\n  (--[a-z-]+) [^\n]*[(]default: ([^)]*)[)]");
        for (const QString command : {"solve", "explain", "compare --size 5 --format csv"}) {
            QString defaults;
            for (const auto& match : withDefault.globalMatch(QString::fromUtf8(run(command + " --help").out))) {
                // --trials adds a column. The others are accepted only with a board file or an animation.
                if (!QStringList{"--trials", "--reading", "--animate", "--steps-per-frame", "--fps"}.contains(
                        match.captured(1)))
                    defaults += match.captured(1) + u' ' + match.captured(2) + u' ';
            }
            QVERIFY(defaults.contains("--size 8"));
            const test::Exit spelledOut = run(command.section(u' ', 0, 0) + u' ' + defaults + command.section(u' ', 1));
            QCOMPARE(spelledOut.code, 0);
            QCOMPARE(spelledOut.out, run(command).out);
        }
    }

    void printsItsVersion()
    {
        QVERIFY(run("--version").out.startsWith("knights-tour 2."));
    }

    void aDefaultStartWithNoTourGivesWayToOneThatHasOne()
    {
        for (const char* command : {"solve --end h1", "solve --block h1", "explain --size 6 --end f1"}) {
            const auto result = run(command);
            QVERIFY2(result.code == 0 && result.error.contains("No --start was given"), command + result.error);
        }
        QVERIFY(run("solve --end h8").error.contains("from a8 to h8"));
        QCOMPARE(run("solve --start a8 --end h1").code, 1);
    }
};

KT_TEST(TestCommandLine)
#include "tst_command_line.moc"
