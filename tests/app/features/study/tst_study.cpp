#include "app/features/rules/comparison_board.h"
#include "app/features/rules/move_order_diagram.h"
#include "app/window/dialogs/export_dialog.h"
#include "tests/support/program.h"
#include "tests/support/student_program.h"
#include "tests/support/test_program.h"
#include "tests/support/window_driver.h"

#include <QCheckBox>
#include <QClipboard>
#include <QImage>
#include <QMimeData>
#include <QTableView>

using namespace kt;

/// Comparing strategies over starts and sizes: the table, its totals and its exports.
class TestStudy : public QObject, test::WindowDriver {
    Q_OBJECT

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

    test::Exit run(const QString& arguments, const QString& input = {})
    {
        return test::runProgram(pathOf({}), arguments, input.toUtf8());
    }

private slots:
    void init() { openFreshWindow(); }
    void cleanup() { closeWindow(); }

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

    void trialsUseConsecutiveSeeds()
    {
        const QString trials = "compare --size 5 --rule random --no-backtrack --seed 7 --trials 3 ";
        const QByteArrayList lines = run(trials + "--format csv").outIfDone().trimmed().split('\n');
        QCOMPARE(lines.size(), 1 + 25 * 3);
        QVERIFY(lines[0].endsWith(",seed") && lines[1].endsWith(",7") && lines[3].endsWith(",9") &&
                lines[4].endsWith(",7"));
        QVERIFY(run(trials + "-o lengths.png").outIfDone().contains("Mean length"));
        QVERIFY(!QImage(pathOf("lengths.png")).isNull());
    }

    void aStudyHasTotalsAndIsRemembered()
    {
        press("Ctrl+K");
        QTRY_VERIFY(find<QTableView>());
        enter("stepLimit", "500");
        enter("sizes", "5-6");
        QTRY_VERIFY(workspace().study.isComplete());
        clickButton("copyTable");
        const QString table = QApplication::clipboard()->text();
        QVERIFY2(table.contains("\nWarnsdorff + edge\t49\t49\t") && !table.contains("Time"), qPrintable(table));
        openWindow();
        press("Ctrl+K");
        QTRY_VERIFY(find<QTableView>());
        QCOMPARE(find<QLineEdit>("sizes")->text(), "5-6");
        QCOMPARE(find<QSpinBox>("stepLimit")->value(), 500);
    }
};

KT_TEST(TestStudy)
#include "tst_study.moc"
