#include "app/core/wording/outcomes.h"
#include "app/features/diagnosis/diagnosis_panel.h"
#include "app/window/dialogs/export_dialog.h"
#include "app/window/dialogs/export_form.h"
#include "app/window/panels/notice_bar.h"
#include "tests/support/test_program.h"
#include "tests/support/window_driver.h"

#include <QClipboard>
#include <QMenu>

using namespace kt;

/// What the bar above the board says and offers, from a first click to an exported picture.
class TestNotices : public QObject, test::WindowDriver {
    Q_OBJECT

    QRect boardOnScreen()
    {
        refreshViews();
        QCoreApplication::processEvents();
        return {board().mapTo(&window(), QPoint()), board().size()};
    }

private slots:
    void init() { openFreshWindow(); }
    void cleanup() { closeWindow(); }

    void aTourWithNoBacktrackOffersToShowOne()
    {
        click("d4");
        pressAndSettle("End");
        const Request own = document().request();
        QVERIFY(text("notice").contains("Found with no backtracks"));
        QCOMPARE(find<QMenu>("examples")->actions().front(), find<QAction>("showBacktracking"));
        clickButton("showBacktracking");
        QCOMPARE(player().speed(), Speed());
        test::waitUntil([this] { return text("why").startsWith("Dead end: "); }, "the dead end");
        QCOMPARE_LE(static_cast<double>(player().position().step), 5 * Speed().stepsPerSecond());
        test::waitUntil([this] { return text("why").startsWith("Backtrack: "); }, "the backtrack");
        pressAndSettle("End");
        QVERIFY(player().frame().hasTour);
        QCOMPARE_LE(static_cast<double>(player().position().step), 50 * Speed().stepsPerSecond());

        pressAndSettle("Ctrl+Z");
        QCOMPARE(document().request(), own);
        clickButton("showBacktracking");
        settle();
        clickButton("leaveExample");
        settle();
        QCOMPARE(document().request(), own);
        QCOMPARE(player().length(), 64);
        QCOMPARE(settings().choices().request(), Request());
    }

    void offersToSkipToTheFirstDeadEnd()
    {
        startPaused();
        choose(Searching{Heuristic::Backtracking});
        click("a8");
        settle();
        clickButton("nextDeadEnd");
        settle();
        QCOMPARE(player().frame().tally.backtracks, 0);
        QVERIFY(player().frame().nextStep.step->leavesDeadEnd());
    }

    void aNewSizeKeepsTheNameOfTheStartOrAsksForAClick()
    {
        click("d4");
        enter("rows", "7");
        QVERIFY(document().state().startsOn(square("d4")) && document().state().holds<Solving>());
        click("c3");
        enter("rows", "8");
        click("c4");
        enter("rows", "7");
        QVERIFY(document().state().holds<EmptyBoard>() && text("notice").contains("Click any square"));
        click("g7");
        enter("rows", "6");
        QVERIFY(document().state().holds<EmptyBoard>());
    }

    void noMessageMovesTheBoard()
    {
        window().resize(800, 600);
        const QRect before = boardOnScreen();
        choose(Searching{Heuristic::Backtracking});
        click("a8");
        player().seek(Goal::step(70));
        settle();
        QTRY_VERIFY(text("notice").startsWith("No tour can follow"));
        QCOMPARE(boardOnScreen(), before);
        clickButton("details");
        QVERIFY(text("detailsPopup").contains(text("notice")) && text("detailsPopup").contains(text("why")));
        QTest::keyClick(find<QLabel>("detailsPopup"), Qt::Key_Escape);
        QVERIFY(!QApplication::activePopupWidget());
        activate();
        setSize(4, 8);
        click("a2");
        settle();
        QVERIFY(text("notice").contains("impossible"));
        QCOMPARE(boardOnScreen(), before);
    }

    void aMessageThatFitsNeverOffersDetails()
    {
        auto* bar = find<NoticeBar>();
        const Notice busy{.text = "Short.", .tone = Notice::Tone::Busy};
        // With no event loop between them, each message meets a layout that the last one has changed.
        for (const Notice& notice : {busy, Notice{.text = "Short too."}, busy}) {
            bar->showNotice(notice);
            const auto* details = qobject_cast<QToolButton*>(find<QAction>("details")->associatedObjects().front());
            QVERIFY(details && details->isHidden());
        }
    }

    void exportingDuringARunOffersTheFinishedTour()
    {
        click("d4");
        QTRY_VERIFY(player().length() > 0);
        press("Ctrl+E");
        auto& dialog = modal<ExportDialog>();
        const BoardSnapshot finished = dialog.findChild<ExportForm*>()->job().snapshot;
        QVERIFY(finished.isComplete() && finished.badges.empty() && finished.tour->squareAt(1) == square("d4"));
        dialog.findChild<QComboBox*>("moment")->setCurrentIndex(0);
        QCOMPARE(dialog.findChild<ExportForm*>()->job().snapshot.length, player().length());
    }

    void aDenialNamesWhatWasAskedFor()
    {
        startPaused();
        setSize(5, 5);
        workspace().editor.setEnding(Ending::Closed);
        click("a5");
        settle();
        clickButton("searchAnyway");
        settle();
        QVERIFY(text("notice").startsWith("No closed tour starts from a5."));

        // Each of these has a tour if its last condition is dropped.
        const Puzzle closedWithEnd{Board({8, 8}), Square{7, 0}, Ending::Closed, {Square{7, 7}}};
        QVERIFY(Outcomes::impossible(closedWithEnd, {}).startsWith("From a1, a closed tour that meets the conditions"));
        const Puzzle cluesWithStart{Board({5, 5}), Square{0, 1}, Ending::Open, {.clues = {{3, {0, 0}}}}};
        QVERIFY(Outcomes::impossible(cluesWithStart, {}).startsWith("From b5, a tour that meets the conditions"));
    }

    void aDiagnosisShowsWithoutTheSetupAndNamesNoSingleReading()
    {
        settings().showsSetup.set(false);
        QApplication::clipboard()->setText("1 4 7 10\n8 11 2 5\n3 6 9 12");
        press("Ctrl+V");
        QTRY_VERIFY(find<DiagnosisPanel>()->isVisible());
        QVERIFY(text("notice").startsWith("A valid open tour") && !text("notice").contains("Read as"));
    }
};

KT_TEST(TestNotices)
#include "tst_notices.moc"
