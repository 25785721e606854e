#include "app/features/lessons/lesson_file.h"
#include "app/features/rules/comparison_board.h"
#include "app/window/dialogs/export_dialog.h"
#include "tests/support/solutions.h"
#include "tests/support/test_program.h"
#include "tests/support/window_driver.h"

#include <QCheckBox>
#include <QImageReader>
#include <QXmlStreamReader>

using namespace kt;

/// Two searches that run side by side on one clock.
class TestRace : public QObject, test::WindowDriver {
    Q_OBJECT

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

private slots:
    void init() { openFreshWindow(); }
    void cleanup() { closeWindow(); }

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
};

KT_TEST(TestRace)
#include "tst_race.moc"
