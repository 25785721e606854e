#include "app/features/code/code_panel.h"
#include "app/features/tree/tree_view.h"
#include "app/window/dialogs/export_dialog.h"
#include "app/window/panels/side_panel.h"
#include "app/window/panels/stack_panel.h"
#include "tests/support/program.h"
#include "tests/support/window_driver.h"

#include <QMenuBar>
#include <QTabWidget>

using namespace kt;

/// What the window leaves out: short menus, controls that do not apply, hidden panels, and plain exports.
class TestQuietWindow : public QObject, test::WindowDriver {
    Q_OBJECT

    bool shows(const char* name) { return find<QWidget>(name)->isVisible(); }

    bool showsButtonFor(const char* action)
    {
        QCoreApplication::processEvents();
        return std::ranges::any_of(window().findChildren<QToolButton*>(), [&](const QToolButton* button) {
            return button->isVisible() && button->defaultAction() == find<QAction>(action);
        });
    }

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

    void theMenusAreShort()
    {
        qsizetype items = 0;
        for (const QAction* menu : window().menuBar()->actions())
            items += std::ranges::count(menu->menu()->actions(), false, &QAction::isSeparator);
        QCOMPARE_LE(items, 55);
    }

    void whatDoesNotApplyIsHidden()
    {
        QVERIFY(showsButtonFor("presentBuiltIn") && !showsButtonFor("zoomIn"));
        for (const char* key : {"Ctrl+2", "Ctrl+3", "Ctrl+1"}) {
            press(key);
            const bool searches = document().tool() == Tool::Search;
            for (const char* name : {"heuristic", "moreOptions", "solverTime", "backtracks", "speed"})
                QVERIFY2(shows(name) == searches, name);
            QCOMPARE(find<QTabWidget>("tabs")->isTabVisible(1), searches);
        }
        setSize(50, 50);
        QVERIFY(showsButtonFor("zoomIn"));
    }

    void theRarerHeuristicsAreOneLevelDown()
    {
        QCOMPARE(find<QComboBox>("heuristic")->findText("Pohl"), -1);
        choose(Searching{Heuristic::Pohl});
        QCOMPARE(document().request().strategy.method, Method(Searching{Heuristic::Pohl}));
    }

    void aSymmetryIsShownAndCanBeDropped()
    {
        QVERIFY(!shows("symmetry"));
        find<QAction>("halfTurn")->trigger();
        QVERIFY(shows("symmetry") && text("symmetry").startsWith("Half"));
        clickButton("dropSymmetry");
        QVERIFY(!shows("symmetry") && document().puzzle().conditions.symmetry == Symmetry::None);
    }

    void eachSquaresCountCanBeDismissed()
    {
        find<BoardPresenter>()->setStartCounts({{{0, 0}, 5}});
        clickButton("hideCounts");
        QVERIFY(!find<BoardPresenter>()->live().startCounts && !showsButtonFor("hideCounts"));
    }

    void panelsCanBeHiddenAndTheLayoutReset()
    {
        press("Ctrl+L");
        click("a8");
        for (const char* item : {"codePanelItem", "stackPanelItem"})
            find<QAction>(item)->trigger();
        QVERIFY(!find<CodePanel>() && !find<StackPanel>() && find<TreeView>());
        for (Setting<bool>* panel : settings().panels())
            panel->set(false);
        openWindow();
        QVERIFY(!find<TreeView>() && !find<SidePanel>()->isVisible() && board().isVisible());
        find<QAction>("resetLayout")->trigger();
        QVERIFY(find<SidePanel>() && find<StackPanel>() && !settings().usesLessonLayout.get());
    }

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

QTEST_MAIN(TestQuietWindow)
#include "tst_quiet_window.moc"
