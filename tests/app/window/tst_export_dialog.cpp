#include "app/window/dialogs/export_dialog.h"
#include "tests/support/program.h"
#include "tests/support/test_program.h"
#include "tests/support/window_driver.h"

using namespace kt;

/// The Export dialog, and the files that its options give.
class TestExportDialog : public QObject, test::WindowDriver {
    Q_OBJECT

    void openExportOfATour()
    {
        workspace().editor.start(
            {{Board({6, 6}), Square{}, Ending::Closed, {.symmetry = Symmetry::QuarterTurn}}, {Constructing()}});
        pressAndSettle("End");
        press("Ctrl+E");
        modal<ExportDialog>();
    }

    void exportAs(const char* name)
    {
        enter("path", pathOf(name));
        QTRY_VERIFY(!find<ExportDialog>());
        activate();
    }

private slots:
    void init() { openFreshWindow(); }
    void cleanup() { closeWindow(); }

    void theNextExportKeepsTheStyle()
    {
        openExportOfATour();
        find<QComboBox>("style")->setCurrentText("Plain line");
        find<QLineEdit>("caption")->setText("A poster");
        exportAs("first.png");
        press("Ctrl+E");
        QCOMPARE(modal<QDialog>().findChild<QComboBox*>("style")->currentText(), "Plain line");
        QCOMPARE(modal<QDialog>().findChild<QLineEdit*>("caption")->text(), "A poster");
    }

    void aPlainLineHasTheToursSymmetry()
    {
        openExportOfATour();
        find<QComboBox>("style")->setCurrentText("Plain line");
        exportAs("plain.png");
        const QImage picture = QImage(pathOf("plain.png")).convertToFormat(QImage::Format_RGB32);
        QVERIFY(picture.allGray() && picture.pixel(0, 0) == qRgb(255, 255, 255));
        const QImage turned = picture.transformed(QTransform().rotate(90));
        int dark = 0;
        int different = 0;
        for (int index = 0; index < picture.width() * picture.height(); ++index) {
            const QPoint point(index % picture.width(), index / picture.width());
            dark += qGray(picture.pixel(point)) < 128 ? 1 : 0;
            different += std::abs(qGray(picture.pixel(point)) - qGray(turned.pixel(point))) > 128 ? 1 : 0;
        }
        QCOMPARE_GT(dark, 10'000);
        QCOMPARE_LT(different, dark / 100);
    }

    void aPdfIsOnPaperAndALongCaptionIsWhole()
    {
#ifdef UNDER_WINE
        QSKIP("It reads the PDF with a POSIX program, pdftotext.");
#endif
        const QString caption = QString("A long caption. ").repeated(25) + "Its end.";
        openExportOfATour();
        find<QLineEdit>("caption")->setText(caption);
        exportAs("tour.pdf");
        QVERIFY(test::runTool("pdfinfo", {pathOf("tour.pdf")}).out.contains("(A4)"));
        QVERIFY(
            QString(test::runTool("pdftotext", {"-raw", pathOf("tour.pdf"), "-"}).out).simplified().contains(caption));
    }

    void theExportDialogChangesNoTypedNumber()
    {
        openExportOfATour();
        type(find<QSpinBox>("longerSide"), "3000");
        find<QComboBox>("format")->setCurrentText("Animated GIF");
        QCOMPARE(find<QSpinBox>("longerSide")->value(), 3000);
        const auto problemAfter = [this](const char* field, const char* typed) {
            type(find<QWidget>(field), typed);
            return find<ExportDialog>()->findChild<QLabel*>("problem")->text();
        };
        QCOMPARE(problemAfter("longerSide", "400"), "");
        QCOMPARE(problemAfter("framesPerSecond", "120"), "An animation must have from 1 to 50 frames per second.");
        QCOMPARE(problemAfter("lastStep", "500"), "The last step that can be animated is 36.");
        QCOMPARE(find<QDoubleSpinBox>("lastStep")->value(), 500);
    }
};

KT_TEST(TestExportDialog)
#include "tst_export_dialog.moc"
