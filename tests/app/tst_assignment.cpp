#include "app/features/lessons/lesson_file.h"
#include "app/features/rules/comparison_board.h"
#include "app/features/rules/formula_edit.h"
#include "app/features/rules/move_order_diagram.h"
#include "app/features/rules/move_order_edit.h"
#include "app/features/rules/rule_dialog.h"
#include "app/window/dialogs/export_dialog.h"
#include "tests/support/solutions.h"
#include "tests/support/window_driver.h"

#include <QCheckBox>
#include <QClipboard>
#include <QImageReader>
#include <QMimeData>
#include <QTableView>
#include <QXmlStreamReader>

#include <set>

using namespace kt;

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

} // namespace

/// The classic assignment in the window: a student's own notation, program and rule, a race, and the report.
class TestAssignment : public QObject, test::WindowDriver {
    Q_OBJECT

    RuleDialog& openRuleDialog()
    {
        find<QComboBox>("heuristic")->setCurrentText("Custom Rule…");
        return modal<RuleDialog>();
    }

    void writeRule(const QString& formula, const QString& name)
    {
        RuleDialog& dialog = openRuleDialog();
        type(dialog.findChild<QLineEdit*>("name"), name);
        type(dialog.findChild<FormulaEdit*>(), formula);
        QTest::keyClick(dialog.findChild<FormulaEdit*>(), Qt::Key_Return);
        test::waitUntil([] { return !QApplication::activeModalWidget(); }, "the rule to be taken");
        activate();
    }

    void pasteTour(const QString& tour)
    {
        const auto before = document().state().checked();
        QApplication::clipboard()->setText(tour);
        board().setFocus();
        press("Ctrl+V");
        test::waitUntil([&] { return document().state().checked() != before; }, "the tour to be pasted");
    }

    void startRace()
    {
        startPaused();
        choose(Searching{Heuristic::Warnsdorff});
        click("d5");
        press("Ctrl+Shift+R");
        test::waitUntil([this] { return find<BoardView>("rival") && player().isRace() && player().isSettled(); },
                        "a race");
    }

    /// Leaves the digits in the field of the popup, not yet entered.
    void typeRivalsMoveOrder(const QString& digits)
    {
        find<QWidget>("rivalStrategy")->findChild<QToolButton*>()->click();
        type(QApplication::focusWidget(), digits);
    }

    void waitForStudy()
    {
        test::waitUntil([this] { return find<QTableView>() && workspace().study.isComplete(); }, "the study");
        QCoreApplication::processEvents();
    }

    QByteArray exportStudy(const char* action, const QString& name)
    {
        find<QAction>(action)->trigger();
        nameFile(name);
        waitForWrites();
        return test::contentsOf(pathOf(name));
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

    void reordersTheMovesOnTheDiagram()
    {
        settings().showsMoreOptions.set(true);
        QCoreApplication::processEvents();
        auto* diagram = find<MoveOrderEdit>()->findChild<MoveOrderDiagram*>();
        QTest::mousePress(diagram, Qt::LeftButton, {}, diagram->centreOf(Move::UpLeft));
        QTest::mouseRelease(diagram, Qt::LeftButton, {}, diagram->centreOf(Move::DownRight));
        QCOMPARE(document().request().strategy.moveOrder.toString(), "41726358");
        diagram->setFocus();
        press("Right, 1");
        QCOMPARE(document().request().strategy.moveOrder.toString(), "14726358");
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

    void aBadRuleLeavesTheRunAsItWas()
    {
        startPaused();
        click("e4");
        pressAndSettle("Right, Right");
        const Request before = document().request();
        RuleDialog& dialog = openRuleDialog();
        auto* formula = dialog.findChild<FormulaEdit*>();
        QCOMPARE(formula->toPlainText(), "onward, -centre");
        QTRY_VERIFY(dialog.findChild<QLabel*>("figures")->text().startsWith("64 of 64 starts solved, 64 with no"));
        type(formula, "onward + edgy");
        QCOMPARE(formula->extraSelections().at(0).cursor.selectedText(), "edgy");
        QTest::keyClick(formula, Qt::Key_Return);
        type(formula, "0/(row - 3)");
        QTest::keyClick(formula, Qt::Key_Return);
        QTRY_VERIFY(dialog.findChild<QLabel*>("problem")->text().contains("not a number"));
        QVERIFY(dialog.isVisible());
        dialog.reject();
        QCOMPARE(document().request(), before);
        QCOMPARE(player().length(), 3);
        QCOMPARE(find<QComboBox>("heuristic")->currentText(), "Warnsdorff + edge");
    }

    void aScoreThatFailsLaterIsReportedAndCanBeUndone()
    {
        workspace().editor.start({{Board({8, 8})}, {Rule{"onward, sqrt(9 - move)"}}});
        player().seek(Goal::end());
        QTRY_VERIFY(text("notice").contains("not a number"));
        clickButton("undo");
        QCOMPARE(document().request().strategy.method, Method());
    }

    void aRuleIsNamedRememberedAndSaved()
    {
        const Rule rule{"access, onward", "<b>Mine</b> & co"};
        writeRule("access,  onward", "<b>Mine</b> & co");
        click("f6");
        pressAndSettle("End");
        QCOMPARE(player().knight(), square("e8"));
        saveAs("rule.json");
        QVERIFY(test::contentsOf(pathOf("rule.json")).contains("\"version\": 2"));
        openWindow();
        QCOMPARE(document().request().strategy.method, Method(rule));
        QCOMPARE(find<QComboBox>("heuristic")->currentText(), "<b>Mine</b> & co");
        QTest::mouseClick(openRuleDialog().findChild<QAbstractButton*>("forget"), Qt::LeftButton);
        QVERIFY(settings().rules.get().empty());
        choose(Constructing());
        window().open(pathOf("rule.json"));
        QTRY_COMPARE(player().length(), 64);
        QCOMPARE(document().request().strategy.method, Method(rule));
    }

    void racesOnOneClock()
    {
        startRace();
        clickButton("goToDivergence");
        settle();
        QCOMPARE(text("why"), "The first difference is at move 10: c3 on the left, d2 on the right.");
        QCOMPARE(player().knight(Lane::Rival), square("d2"));
        pressAndSettle("Left");
        QCOMPARE(player().knight(Lane::Rival), player().knight());
        player().seek(Goal::step(100));
        settle();
        QCOMPARE(text("why"), "Warnsdorff + edge has won, in 64 steps; the other is still searching.");
        pressAndSettle("End");
        QCOMPARE(text("why"), "Warnsdorff + edge wins by 135,414 steps: 0 backtracks compared with 67,707.");
        for (const Lane lane : {Lane::First, Lane::Rival})
            QCOMPARE(test::faultIn(test::gridOf(*player().path(lane)), {64, 3, 3}), "");

        auto* prune = find<QWidget>("rivalStrategy")->findChild<QCheckBox*>();
        prune->click();
        QVERIFY(document().request().rival->prune && !document().request().strategy.prune);
        clickButton("race");
        QTRY_VERIFY(!find<BoardView>("rival"));
        press("Ctrl+Z, Ctrl+Z");
        QTRY_COMPARE(player().frame().clock(), 135'478);
        QTRY_VERIFY(find<BoardView>("rival"));
    }

    void aRaceMayEndWhileAMoveOrderIsBeingTyped()
    {
        startRace();
        typeRivalsMoveOrder("87654321");
        document().undo();
        QTRY_VERIFY(!find<BoardView>("rival"));
        QCOMPARE(QApplication::activePopupWidget(), nullptr);
        QVERIFY(!document().state().isRace() && document().history().canRedo());
    }

    void aMoveOrderThatIsBeingTypedOutlivesItsWindow()
    {
        startRace();
        typeRivalsMoveOrder("87654321");
        settings().squareLabels.set(SquareLabels::FromZero);
        QTest::keyClick(QApplication::activePopupWidget()->focusWidget(), Qt::Key_Return);
        QApplication::activePopupWidget()->close();
        QTRY_COMPARE(document().request().rival->moveOrder.toString(), "87654321");

        activate();
        typeRivalsMoveOrder("12345678");
        closeWindow();
        QCOMPARE(QApplication::activePopupWidget(), nullptr);
    }

    void aRaceIsSavedAndExported()
    {
        startRace();
        workspace().editor.setRival(document().request().strategy);
        workspace().editor.chooseStrategy({Rule{"onward, -centre", "<i>&"}});
        player().seek(Goal::step(90));
        settle();
        const Request request = document().request();
        saveAs("race.json");
        openWindow();
        window().open(pathOf("race.json"));
        QTRY_COMPARE(player().frame().clock(), 90);
        QCOMPARE(document().request(), request);
        QCOMPARE(player().length(), 64);

        for (const QString name : {"race.png", "race.svg", "race.gif"}) {
            press("Ctrl+E");
            auto* path = modal<ExportDialog>().findChild<QLineEdit*>("path");
            path->setText(pathOf(name));
            QTest::keyClick(path, Qt::Key_Return);
            QTRY_VERIFY_WITH_TIMEOUT(!QApplication::activeModalWidget(), 120'000);
            activate();
        }
        const QImage still(pathOf("race.png"));
        QCOMPARE(still.width(), 1600);
        QCOMPARE_LT(still.height(), 1100);
        QImageReader film(pathOf("race.gif"));
        QCOMPARE(film.imageCount(), 90);
        QStringList texts;
        for (QXmlStreamReader svg(test::contentsOf(pathOf("race.svg"))); !svg.atEnd();) {
            if (svg.readNext() == QXmlStreamReader::Characters)
                texts << svg.text().toString();
        }
        QVERIFY(texts.contains("<i>&") && texts.contains("Warnsdorff") && texts.contains("Done, with 0 backtracks"));
    }

    void theTableIsHonestAndStaysWhileARunPlays()
    {
        startPaused();
        press("Ctrl+K");
        waitForStudy();
        const QAbstractItemModel& table = *find<QTableView>()->model();
        QCOMPARE(table.index(0, 0).data(), "Warnsdorff + edge");
        QVERIFY(table.index(1, 5).data().toString().startsWith("≥ 499,"));
        QCOMPARE(table.index(3, 6).data(), "67,707");
        find<QTableView>()->sortByColumn(2, Qt::DescendingOrder);
        QCOMPARE(table.index(0, 0).data(), "Warnsdorff + edge");
        ComparisonBoard* warnsdorff = window().findChildren<ComparisonBoard*>().at(2);
        QTest::mouseClick(warnsdorff, Qt::LeftButton, {}, warnsdorff->camera().centreOf({6, 1}).toPoint());
        pressAndSettle("End");
        QCOMPARE(text("backtracks"), "238");
        QVERIFY(warnsdorff->isVisible());
    }

    void aStudyFillsInAndGoesIntoAReport()
    {
        writeRule("-centre, onward", "=Mine");
        press("Ctrl+K");
        QTRY_VERIFY(find<QTableView>());
        enter("stepLimit", "2000");
        enter("sizes", "5-7, 5x8");
        clickButton("stopOrGo");
        QVERIFY(!workspace().study.isRunning() && !workspace().study.isComplete());
        for (const char* action : {"copyTable", "exportChart", "exportMaps", "exportSummary", "exportRuns"})
            QVERIFY2(find<QAction>(action)->isEnabled() != workspace().study.results().empty(), action);
        QAbstractItemModel& table = *find<QTableView>()->model();
        table.setData(table.index(1, 0), Qt::Unchecked, Qt::CheckStateRole);
        clickButton("addStrategy");
        auto& dialog = modal<QDialog>();
        dialog.findChild<QCheckBox*>()->click();
        dialog.accept();
        activate();
        waitForStudy();
        QCOMPARE(table.index(7, 0).data(), "=Mine, pruned");

        const QByteArrayList summary = exportStudy("exportSummary", "summary.csv").trimmed().split('\n');
        QCOMPARE(summary.size(), 1 + 4 * 4);
        QVERIFY2(summary.front().startsWith("\xEF\xBB\xBFrows,"), "Excel needs the byte order mark");
        QVERIFY2(summary.last().startsWith("5,8,\"rule: -centre, onward; prune\",40,"), summary.last());
        QVERIFY2(summary.last().contains(",'=Mine,81726354,yes,1,no,2000,"), summary.last());
        QCOMPARE(exportStudy("exportRuns", "runs.csv").count('\n'), 1 + 4 * (25 + 36 + 49 + 40));
        QVERIFY(exportStudy("exportChart", "chart.svg").contains("=Mine, pruned"));
        QVERIFY(exportStudy("exportMaps", "maps.pdf").startsWith("%PDF"));
        clickButton("copyTable");
        const QStringList copied = QApplication::clipboard()->text().section("\n\n", 0, 0).split(u'\n');
        QCOMPARE(copied.size(), 1 + 4);
        QVERIFY(copied.last().startsWith("rule: =Mine, pruned\t" + table.index(7, 1).data().toString()));
        QVERIFY(QApplication::clipboard()->mimeData()->html().contains("gives up after 2,000 steps"));
    }

    void aStudyBeginsWithFewStrategiesAndLeavesTheWindowAsItWas()
    {
        window().resize(700, 560);
        setSize(5, 5);
        for (const char* formula : {"onward, row", "onward, column"}) {
            workspace().editor.chooseStrategy({Rule{formula}});
            press("Ctrl+K");
            QTRY_VERIFY(window().isMaximized());
            QCOMPARE(workspace().study.plan().included().size(), 4U);
            QCOMPARE(workspace().study.plan().included().front().method, Method(Rule{formula}));
            workspace().study.close();
            QTRY_VERIFY(!window().isMaximized());
            activate();
        }
    }
};

QTEST_MAIN(TestAssignment)
#include "tst_assignment.moc"
