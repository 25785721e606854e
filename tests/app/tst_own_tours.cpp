#include "app/window/file_commands.h"
#include "tests/support/files.h"
#include "tests/support/solutions.h"
#include "tests/support/window_driver.h"

#include <QClipboard>
#include <QMimeData>

using namespace kt;

/// The user's own tours and boards in the real window: by hand, with holes, opened and saved.
class TestOwnTours : public QObject, test::WindowDriver {
    Q_OBJECT

    void saveAndReopen()
    {
        find<FileCommands>()->saveTo(pathOf("saved.json"));
        QTRY_COMPARE(session().filePath(), pathOf("saved.json"));
        QVERIFY(!window().isWindowModified());
        openWindow();
        window().open(bench().preferences->recentFiles.value(0));
        QTRY_COMPARE(session().filePath(), pathOf("saved.json"));
        settle();
    }

private slots:
    void init() { openFreshWindow(); }
    void cleanup() { closeWindow(); }

    void movesByHandWithWarningsHintsAndHelp()
    {
        press("Ctrl+2");
        for (const char* name : {"c2", "d4", "h8", "b3"})
            click(name);
        QCOMPARE(playback().length(), 3);
        press("1");
        QTRY_VERIFY(text("notice").contains("cannot be finished") && text("notice").contains("a1"));
        press("Ctrl+Z, Ctrl+Z, Ctrl+Shift+Z");
        QCOMPARE(playback().length(), 3);
        press("Ctrl+Z");
        clickButton("hint");
        QTRY_VERIFY(text("notice").contains("can still be finished"));
        clickButton("finish");
        QTRY_COMPARE(playback().path()->length(), 64);
        pressAndSettle("End");
        QCOMPARE(test::faultIn(test::gridOf(*playback().path()), {64, 6, 2}), "");
        QCOMPARE(playback().path()->squareAt(2), square("d4"));
    }

    void blocksByDraggingAndSearchesAroundTheHoles()
    {
        press("Ctrl+3");
        QTest::mousePress(board().viewport(), Qt::LeftButton, {}, pointOf("c4"));
        QTest::mouseMove(board().viewport(), pointOf("f4"));
        QTest::mouseRelease(board().viewport(), Qt::LeftButton, {}, pointOf("f4"));
        QCOMPARE(session().board().freeCount(), 60);
        click("a1");
        click("c1");
        QVERIFY(text("notice").contains("no tour"));
        press("Ctrl+Z, Ctrl+Z, Ctrl+Z");
        QCOMPARE(session().board().freeCount(), 64);
        press("Ctrl+Y, Ctrl+1");
        choose(Heuristic::Auto);
        click("a8");
        pressAndSettle("End");
        QCOMPARE(test::faultIn(test::gridOf(*playback().path()), {60, 0, 0}), "");
        QCOMPARE(playback().path()->numberAt(square("d4")), 0);
    }

    void asksBeforeThrowingWorkAway()
    {
        press("Ctrl+2");
        click("a1");
        click("b3");
        willAnswer(QMessageBox::Cancel);
        QVERIFY(!window().close());
        willAnswer(QMessageBox::Cancel);
        enter("rows", "9");
        QCOMPARE(find<QSpinBox>("rows")->value(), 8);
        QCOMPARE(playback().length(), 2);
        willAnswer(QMessageBox::Discard);
        enter("rows", "9");
        QCOMPARE(playback().length(), 0);
    }

    void comesBackToAHandMadePosition()
    {
        press("Ctrl+3");
        click("h8");
        press("Ctrl+2");
        for (const char* name : {"b1", "c3", "d5"})
            click(name);
        QVERIFY(window().isWindowModified());
        saveAndReopen();
        QCOMPARE(session().tool(), Tool::Hand);
        QCOMPARE(session().board(), Board({8, 8}, {{0, 7}}));
        QCOMPARE(playback().path()->firstSquares(3), (std::vector{square("b1"), square("c3"), square("d5")}));
    }

    void comesBackToTheMiddleOfASearch()
    {
        choose(Heuristic::Backtracking);
        click("c3");
        playback().seek(Goal::step(54'321));
        settle();
        const test::Grid grid = test::gridOf(*playback().path());
        saveAndReopen();
        QCOMPARE(playback().position().step, 54'321);
        QCOMPARE(test::gridOf(*playback().path()), grid);
    }

    void checksPastedTextAndOffersTheOtherReading()
    {
        QApplication::clipboard()->setText("1 4 7\n6 . 2\n3 8 5");
        press("Ctrl+V");
        QTRY_COMPARE(text("notice"),
                     "A valid closed tour of 8 squares. Read as: 3×3 grid, numbered from 1, gaps as holes.");
        pressAndSettle("Left");
        QCOMPARE(text("visited"), "7 / 8");
        QTest::keyClick(find<QComboBox>("readings"), Qt::Key_Down);
        QVERIFY(text("notice").startsWith("A partial tour"));
    }

    void marksTheFaultOfADroppedFile()
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(test::written(pathOf("mine.txt"), "0 3 6 9\n7 11 1 4\n2 5 8 10"))});
        // The constructor that later versions of Qt prefer is not in 6.4.
        QT_IGNORE_DEPRECATIONS(QDragEnterEvent enter(QPoint(50, 200), Qt::CopyAction, &data, Qt::LeftButton, {});)
        QDropEvent drop({50, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&window(), &enter);
        QCoreApplication::sendEvent(&window(), &drop);
        QTRY_VERIFY(text("notice").contains("from 9 to 10"));
        QVERIFY(session().filePath().isEmpty());
        const QImage image = board().viewport()->grab().toImage();
        const QRectF fault = board().camera().rectOf(square("d1"));
        QCOMPARE(image.pixel((fault.center() + QPointF(0, 0.44 * fault.height())).toPoint()),
                 Theme::of(Shade::Light).warning);
    }

    void junkLeavesTheBoardAsItWas()
    {
        click("a1");
        pressAndSettle("End");
        window().open(test::written(pathOf("junk.bin"), QByteArray("\x7F"
                                                                   "ELF\2\1\1\0\0\0\0\1",
                                                                   12)));
        QTRY_VERIFY(find<QMessageBox>());
        QVERIFY(find<QMessageBox>()->text().contains("binary"));
        QCOMPARE(find<QMessageBox>()->textFormat(), Qt::PlainText);
        QCOMPARE(playback().length(), 64);
    }
};

QTEST_MAIN(TestOwnTours)
#include "tst_own_tours.moc"
