#include "tests/support/files.h"
#include "tests/support/test_program.h"
#include "tests/support/window_driver.h"

#include <QClipboard>
#include <QMenu>
#include <QMimeData>

using namespace kt;

/// Tours, puzzles and boards that are pasted or dropped into the window.
class TestPasting : public QObject, test::WindowDriver {
    Q_OBJECT

private slots:
    void init() { openFreshWindow(); }
    void cleanup() { closeWindow(); }

    void checksPastedTextAndOffersTheOtherReading()
    {
        QApplication::clipboard()->setText("1 4 7\n6 . 2\n3 8 5");
        press("Ctrl+V");
        QTRY_COMPARE(
            text("notice"),
            "This is a partial tour of 8 of the 9 squares if the gaps are unvisited squares, or a valid closed tour if they are holes. Choose one under Other Readings.");
        pressAndSettle("Left");
        QCOMPARE(text("visited"), "7 / 9");
        find<QMenu>("readings")->actions().at(1)->trigger();
        QVERIFY(text("notice").startsWith("A valid closed tour"));
    }

    void copiesADroppedFileAndMarksItsFault()
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(test::written(pathOf("mine.txt"), "0 3 6 9\n7 11 1 4\n2 5 8 10"))});
        const Qt::DropActions offered = Qt::CopyAction | Qt::MoveAction;
        // The constructor that later versions of Qt prefer is not in 6.4.
        QT_IGNORE_DEPRECATIONS(
            QDragEnterEvent enter(QPoint(50, 200), offered, &data, Qt::LeftButton, Qt::ShiftModifier);)
        QDropEvent drop({50, 200}, offered, &data, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(drop.proposedAction(), Qt::MoveAction);
        QCoreApplication::sendEvent(&window(), &enter);
        QCoreApplication::sendEvent(&window(), &drop);
        QCOMPARE(enter.dropAction(), Qt::CopyAction);
        QCOMPARE(drop.dropAction(), Qt::CopyAction);
        QVERIFY(std::ranges::none_of(window().centralWidget()->findChildren<QWidget*>(), &QWidget::acceptDrops));
        QTRY_VERIFY(text("notice").contains("from 9 to 10"));
        QVERIFY(document().filePath().isEmpty());
        const QImage image = board().viewport()->grab().toImage();
        const QRectF fault = board().camera().rectOf(square("d1"));
        QCOMPARE(image.pixel((fault.center() + QPointF(0, 0.44 * fault.height())).toPoint()),
                 Theme::of(ColourScheme::Light).warning);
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
        QCOMPARE(player().length(), 64);
    }

    void aFailedPasteHidesTheLastVerdict()
    {
        QApplication::clipboard()->setText("1 4 7 10\n8 11 2 5\n3 6 9 12");
        press("Ctrl+V");
        QTRY_VERIFY(text("notice").startsWith("A valid open tour"));
        QApplication::clipboard()->setText("Meet me at gate b12 in 5 minutes.");
        press("Ctrl+V");
        QVERIFY(answer(QMessageBox::Ok).contains("could not be read as a tour"));
        QVERIFY(text("notice").startsWith("The last text could not be read"));
        QCOMPARE(player().length(), 12);
    }

    void aFailedPasteHidesTheLastDeparture()
    {
        QApplication::clipboard()->setText("1 4 7 10\n8 11 2 5\n3 6 9 12");
        press("Ctrl+V");
        QTRY_VERIFY(text("notice").startsWith("A valid open tour"));
        press("Ctrl+D");
        QTRY_VERIFY(text("why").contains("Warnsdorff"));
        QApplication::clipboard()->setText("Meet me at gate b12 in 5 minutes.");
        press("Ctrl+V");
        answer(QMessageBox::Ok);
        QVERIFY(text("notice").startsWith("The last text could not be read"));
        QVERIFY(!text("why").contains("Warnsdorff"));
        QCOMPARE(find<BoardPresenter>()->live().problemSquares, std::vector<Square>());
        press("Ctrl+D");
        QTRY_VERIFY(text("why").contains("Warnsdorff"));
    }

    void aPuzzleWithNoFirstMoveStartsWhereTheUserClicks()
    {
        QApplication::clipboard()->setText("_ 4 _ _\n_ _ _ _\n_ _ 9 _");
        press("Ctrl+V");
        QTRY_COMPARE(document().request().puzzle.conditions.clues.size(), 2U);
        QCOMPARE(player().length(), 0);
        click("a3");
        QCOMPARE(player().length(), 1);
        QCOMPARE(document().request().puzzle.conditions.clues.size(), 2U);
    }

    void offersBothReadingsOfAMask()
    {
        window().open(PROJECT_FOLDER "/tests/data/texts/hard/mask-zero-dash.txt");
        QTRY_VERIFY(text("notice").startsWith("Read as: 5×6 board, with \"0\" as a free square, and its start on b5."));
        QCOMPARE(document().board().freeCount(), 26);
        find<QMenu>("readings")->actions().at(1)->trigger();
        QCOMPARE(document().board().freeCount(), 5);
        press("Ctrl+Z, Space");
        QTRY_COMPARE(document().puzzle().start, square("b5"));
        QVERIFY(document().state().holds<Solving>());
    }
};

KT_TEST(TestPasting)
#include "tst_pasting.moc"
