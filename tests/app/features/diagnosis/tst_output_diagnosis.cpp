#include "app/core/document/opening.h"
#include "app/features/lessons/lesson_file.h"
#include "app/features/rules/comparison_board.h"
#include "app/features/rules/rule_dialog.h"
#include "tests/support/program.h"
#include "tests/support/solutions.h"
#include "tests/support/student_program.h"
#include "tests/support/test_program.h"
#include "tests/support/window_driver.h"

#include <QCheckBox>
#include <QClipboard>
#include <QJsonArray>

#include <set>

using namespace kt;
using test::StudentRun;

namespace {

/// A student's Warnsdorff on the chessboard, which counts onward moves in only the first `directions`.
QString studentsGrid(int directions)
{
    const std::array dx{2, 1, -1, -2, -2, -1, 1, 2};
    const std::array dy{1, 2, 2, 1, -1, -2, -2, -1};
    test::Grid board(8, std::vector(8, -1));
    const auto isFree = [&](int x, int y) { return x >= 0 && x < 8 && y >= 0 && y < 8 && board[x][y] < 0; };
    const std::function<bool(int, int, int)> visit = [&](int x, int y, int number) {
        board[x][y] = number;
        std::set<std::pair<int, int>> ranked;
        for (int move = 0; move < 8; ++move) {
            int onward = 0;
            for (int next = 0; next < directions; ++next)
                onward += isFree(x + dx[move] + dx[next], y + dy[move] + dy[next]) ? 1 : 0;
            if (isFree(x + dx[move], y + dy[move]))
                ranked.emplace(onward, move);
        }
        const auto leadsOn = [&](std::pair<int, int> entry) {
            return visit(x + dx[entry.second], y + dy[entry.second], number + 1);
        };
        if (number == 63 || std::ranges::any_of(ranked, leadsOn))
            return true;
        board[x][y] = -1;
        return false;
    };
    visit(0, 0, 0);
    QString text;
    for (int index = 0; index < 64; ++index)
        text += QString::number(board[index / 8][index % 8]) + (index % 8 == 7 ? u'\n' : u' ');
    return text;
}

/// It is stuck after 21 squares.
StudentRun greedyWalk()
{
    return {{.moveOrder = "34567812", .bug = "never-backtracks"}, 5, 5, 0, 0};
}

} // namespace

/// Judging what a student's program printed, in the window and on the command line.
class TestOutputDiagnosis : public QObject, test::WindowDriver {
    Q_OBJECT

    void pasteTour(const QString& tour)
    {
        const auto before = document().state().checked();
        QApplication::clipboard()->setText(tour);
        board().setFocus();
        press("Ctrl+V");
        test::waitUntil([&] { return document().state().checked() != before; }, "the tour to be pasted");
    }

    test::Exit run(const QString& arguments, const QString& input = {})
    {
        return test::runProgram(pathOf({}), arguments, input.toUtf8());
    }

    void diagnoseInWindow(const QString& output)
    {
        QApplication::clipboard()->setText(output);
        board().setFocus();
        press("Ctrl+V");
        test::waitUntil([this] { return workspace().diagnoser.diagnosis(); }, "the diagnosis");
        settle();
    }

private slots:
    void init() { openFreshWindow(); }
    void cleanup() { closeWindow(); }

    void comparesATourWithTheChosenStrategy()
    {
        choose(Searching{Heuristic::Warnsdorff});
        settings().showsMoreOptions.set(true);
        QApplication::clipboard()->setText(
            "int dx[8] = {2, 1, -1, -2, -2, -1, 1, 2}; // rows\nint dy[8] = {1, 2, 2, 1, -1, -2, -2, -1};");
        find<QLineEdit>("moveOrder")->selectAll();
        find<QLineEdit>("moveOrder")->paste();
        QCOMPARE(document().request().strategy.moveOrder.toString(), "43218765");
        pasteTour(studentsGrid(8));
        press("Ctrl+D");
        QTRY_COMPARE(text("why"), "Warnsdorff would have made every move, with this move order.");
        enter("moveOrder", "81726354");
        QTRY_VERIFY(text("why").contains("Only the move order decides"));

        pasteTour(studentsGrid(7));
        QTRY_VERIFY(!text("why").contains("move order"));
        press("Ctrl+D");
        QTRY_VERIFY(
            text("why").startsWith("Move 19 goes to d6 (score 4), but Warnsdorff would have taken a5 (score 3)"));
        settle();
        const BoardSnapshot shown = find<BoardPresenter>()->live();
        QCOMPARE(shown.length, 19);
        QCOMPARE(shown.problemSquares, std::vector{square("d6")});
        QCOMPARE(shown.badges.front().square, square("a5"));
    }

    void namesSquaresAsTheStudentDoes()
    {
        startPaused();
        click("a8");
        settle();
        QTRY_COMPARE(text("why"), "Next step: c7 and b6 tie on both scores; c7 comes first in the move order.");
        settings().squareLabels.set(SquareLabels::FromZero);
        QTRY_VERIFY(text("why").startsWith("Next step: (1,2) and (2,1) tie"));
        QVERIFY(LessonFile::builtIn().parts.back().stops.front().text.startsWith("Is there a tour from (0,1)?"));
        settings().squareLabels.set(SquareLabels::ShortChess);
        QTRY_COMPARE(Words::square({0, 0}, {8, 8}), "a8");
        QCOMPARE(Words::square({500, 501}, {1000, 1000}), "(501,502)");
    }

    void diagnosePrintsItsContract()
    {
        const test::Exit exit = run("diagnose - --format json", greedyWalk().text());
        QCOMPARE(exit.code, 1);
        const QJsonObject json = exit.json();
        QCOMPARE(json["verdict"], "partial");
        QCOMPARE(json["start"], (QJsonArray{1, 1}));
        QCOMPARE(json["visited"], 21);
        QCOMPARE(json["stuck"], true);
        QCOMPARE(json["first_mistake"], 8);
        QCOMPARE(json["fits"][0],
                 (QJsonObject{{"rule", "0"}, {"move_order", "34567812"}, {"bug", "never-backtracks"}}));

        const QString skipping =
            StudentRun({.rule = "onward", .bug = "skips-an-edge", .edges = {"top", "left"}}, 8, 8, 2, 5).text();
        const test::Exit told = run("diagnose - --start 6,3", skipping);
        QVERIFY2(told.out.contains("skips the top row and the left column") && told.out.contains(">= 0") &&
                     told.out.contains("rows and columns are swapped"),
                 told.out);
    }

    void theBeginningOfACorrectTraceIsNotBlamed()
    {
        const QString beginning = StudentRun({}, 5, 5, 0, 0).trace().split(u'\n').first(100).join(u'\n');
        const test::Exit told = run("diagnose -", beginning);
        QVERIFY2(told.out.contains("No rule is broken in 100 steps") && !told.out.contains("difference"), told.out);
        QVERIFY(run("diagnose - --format json", beginning).json()["fits"].toArray().isEmpty());
    }

    void aBoardWithOnlyItsStartIsASearchThatFoundNoTour()
    {
        QVERIFY(run("diagnose -", "1 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0").out.contains("that is the right answer"));
        QVERIFY(run("diagnose -", "1 0 0 0\n0 0 0 0\n0 0 0 0").out.contains("But a tour does start here"));
    }

    void ourOwnTraceIsRead()
    {
        const QByteArray trace = run("solve --size 5 --heuristic backtracking --format trace").outIfDone();
        const test::Exit exit = run("diagnose - --format json", trace);
        QCOMPARE(exit.code, 0);
        QCOMPARE(exit.json()["backtracks"], 4985);
        QCOMPARE(exit.json()["departs_at_step"], QJsonValue());
        QCOMPARE(exit.json()["fits"][0]["bug"], QJsonValue());
        QVERIFY(run("check -", "+ 1 1\n+ 2 3\n+ 3 1\n- 2 3\n").error.contains("Line 4"));
    }

    void aStuckWalkProvesNothing()
    {
        const QString walk = "solve --size 5 --heuristic backtracking --move-order 34567812 --no-backtrack";
        const test::Exit grid = run(walk + " -o walk.json");
        QCOMPARE(grid.code, 3);
        QVERIFY(test::contentsOf(pathOf("walk.json")).contains("\"version\": 3"));
        QCOMPARE(run(walk).out.count('_'), 25 - 21);
        const QJsonObject json = run(walk + " --format json").json();
        QCOMPARE(json["outcome"], "gave-up");
        QCOMPARE(json["stuck"], true);
        QCOMPARE(json["advances"], 21);
        QCOMPARE(json["moves"].toString().size(), 20);

        QCOMPARE(run("solve --size 4 --no-backtrack").code, 3);
        QCOMPARE(run("solve --size 4 --format json").json()["backtracks"], 0);
        QCOMPARE_GT(run("solve --size 4 --search-anyway --format json").json()["backtracks"].toInt(), 1000);
    }

    void aPastedOutputIsDiagnosedAndWatched()
    {
        diagnoseInWindow(greedyWalk().text());
        QVERIFY2(text("notice").contains("stuck") && text("notice").contains("first mistake is move 8"),
                 qPrintable(text("notice")));
        QCOMPARE(text("why"), "This may come from a program that never backtracks.");
        QVERIFY(text("whatToChange").startsWith("Add backtracking"));
        window().resize(800, 600);
        const auto* advice = find<QLabel>("whatToChange");
        QTRY_VERIFY(window().height() == 600 && advice->height() >= advice->heightForWidth(advice->width()));

        clickButton("watchProgram");
        pressAndSettle("End");
        QCOMPARE(test::gridOf(*player().path()), greedyWalk().grid());
        clickButton("watchFixed");
        QVERIFY(!document().request().strategy.isWalk);
        QCOMPARE(document().request().strategy.moveOrder.toString(), "34567812");
        test::waitUntil([this] { return player().frame().tally.backtracks > 0; }, "the backtrack");
        press("Ctrl+Z, Ctrl+Z");
        QVERIFY(document().state().checked());
    }

    void aRepeatedNumberIsNotCleared()
    {
        diagnoseInWindow(StudentRun({.bug = "never-unmarks"}, 6, 6, 0, 0).text());
        QVERIFY(text("notice").contains("repeated"));
        QVERIFY(text("why").contains("does not erase its numbers"));
        press("Ctrl+D");
        QTRY_VERIFY(text("why").contains("could be compared") || text("why").contains("would have taken"));
    }

    void theClosestProgramIsShownOnlyIfItAgreesForMostOfThePath()
    {
        diagnoseInWindow(run("solve --heuristic auto").outIfDone());
        QCOMPARE(text("why"), "None of the programs that were tried prints exactly this.");
        QVERIFY(!text("likelyProgram").contains("closest"));

        // This follows Warnsdorff's rule up to move 26.
        diagnoseInWindow(
            "1 0 9 20 3 0\n10 21 2 27 16 19\n0 8 0 18 0 4\n22 11 0 15 26 17\n7 0 13 24 5 0\n12 23 6 0 14 25");
        QTRY_VERIFY2(text("likelyProgram").contains("first difference is at move 27."),
                     qPrintable(text("likelyProgram")));
        press("Home");
        clickButton("goToDifference");
        settle();
        QCOMPARE(player().length(), 26);
    }

    void watchItFixedContinuesTheUsersOwnPath()
    {
        const StudentRun skipping({.rule = "onward", .bug = "skips-an-edge", .edges = {"top"}}, 6, 6, 2, 2);
        diagnoseInWindow(skipping.text());
        const auto own = document().state().path();
        clickButton("watchFixed");
        test::waitUntil([&] { return player().isSearch() && player().length() >= own->length() - 1; }, "the path");
        QCOMPARE(player().path()->firstSquares(own->length() - 1), own->firstSquares(own->length() - 1));
    }

    void anEmptyBoardIsASearchThatFoundNoTour()
    {
        const QString zeros = "False\n" + QString("0 0 0 0 0\n").repeated(5);
        QVERIFY(run("diagnose -", zeros).out.contains("starts from 13 of its squares"));
        diagnoseInWindow(zeros);
        QVERIFY(text("notice").contains("found no tour of 5×5"));
        saveAs("empty.json");
        QCOMPARE(openText(test::contentsOf(pathOf("empty.json")), {}, {}).state.board(), Board({5, 5}));
    }

    void anOutputMustMeetWhatWasAskedFor()
    {
        const QString open = "1 4 7 10\n8 11 2 5\n3 6 9 12";
        for (const QString command : {"check", "diagnose"}) {
            QCOMPARE(run(command + " - --size 3x4 --start a3 --format json", open).json()["passed"], true);
            for (const auto& [option, cause] : {std::pair{"--closed", "The tour is not closed"},
                                                {"--start b3", "It starts on a3"},
                                                {"--size 5", "The board is 3×4"}}) {
                const test::Exit exit = run(command + " - " + option, open);
                QVERIFY2(exit.code == 1 && exit.out.startsWith(cause), exit.out + exit.error);
            }
        }
        const QString withZero = "0 3 6 9\n7 10 1 4\n2 5 8 11";
        QCOMPARE(run("check -", withZero).code, 1);
        QCOMPARE(run("check - --start a3", withZero).code, 0);
        QCOMPARE(run("check - --origin 0", withZero).code, 0);
        QCOMPARE(run("check - --start c2 --format json", withZero).json()["verdict"], "partial");
    }

    void aFolderIsMarkedFileByFile()
    {
        QVERIFY(QDir(pathOf({})).mkdir("class"));
        test::written(pathOf("class/=sum.txt"), "1 4 7 10\n8 11 2 5\n3 6 9 12");
        test::written(pathOf("class/essay.txt"), "I could not do it.");
        test::written(pathOf("class/stuck.txt"), greedyWalk().text().toUtf8());
        const test::Exit exit = test::runProgram(pathOf("class"), "check . --format csv");
        QCOMPARE(exit.code, 1);
        const QByteArrayList rows = exit.out.trimmed().split('\n');
        QCOMPARE(rows.size(), 4);
        QCOMPARE(rows[0], "file,verdict,rows,columns,visited,passed,problem");
        QCOMPARE(rows[1], "'=sum.txt,open,3,4,12,true,");
        QVERIFY2(rows[2].startsWith("essay.txt,unreadable,,,,false,"), rows[2]);
        QVERIFY2(rows[3].startsWith("stuck.txt,partial,5,5,21,false,"), rows[3]);
        QCOMPARE(run("check class/=sum.txt class/=sum.txt -o marks.csv").code, 0);
        QVERIFY(test::contentsOf(pathOf("marks.csv")).contains("open,3,4,12,true"));
    }

    void theWindowAsksForASizeThatIsUncertain()
    {
        QApplication::clipboard()->setText("1,,11,,,26,\n10,,2,27,,,\n,,,4,,,\n,,,31,,,\n35,30,,,,,\n,,34,,,,\n");
        press("Ctrl+V");
        const QList<QAbstractButton*> buttons = modal<QMessageBox>().buttons();
        const auto square = std::ranges::find(buttons, QString("6×6"), &QAbstractButton::text);
        QVERIFY(square != buttons.end());
        (*square)->click();
        QTRY_COMPARE(document().board(), Board({6, 6}));
        QCOMPARE(document().puzzle().conditions.clues.size(), 11U);
    }

    void aWalkIsSavedAndCanBacktrackFromItsDeadEnd()
    {
        workspace().editor.start({{Board({8, 8}), Square{3, 3}}, {Searching{Heuristic::Warnsdorff}}});
        find<QCheckBox>("noBacktracking")->click();
        pressAndSettle("End");
        const MoveNumber length = player().length();
        QCOMPARE_LT(length, 64);
        saveAs("walk.json");
        openWindow();
        window().open(pathOf("walk.json"));
        QTRY_VERIFY(text("notice").contains("is stuck") && text("notice").contains("first mistake"));
        QCOMPARE(player().length(), length);
        clickButton("allowBacktracking");
        pressAndSettle("End");
        QCOMPARE(text("backtracks"), "67,707");
    }
};

KT_TEST(TestOutputDiagnosis)
#include "tst_output_diagnosis.moc"
