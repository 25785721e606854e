#include "app/features/lessons/lesson_file.h"
#include "app/features/lessons/lesson_window.h"
#include "app/features/lessons/presentation_view.h"
#include "app/features/lessons/stop_dialog.h"
#include "tests/support/test_program.h"
#include "tests/support/window_driver.h"

#include <QPlainTextEdit>
#include <QProgressDialog>
#include <QSemaphore>

using namespace kt;

/// Writing a lesson in the window, and presenting it.
class TestLessonWindow : public QObject, test::WindowDriver {
    Q_OBJECT

    using Phase = Presentation::Phase;

    const Lesson& lesson() { return workspace().lesson.lesson(); }
    Presentation& presentation() { return find<PresentationView>()->presentation(); }
    StepCount presentedStep() { return presentation().player().position().step; }

    void addStop(StepCount step, const QString& sentence, const QString& answer = {})
    {
        player().seek(Goal::step(step));
        settle();
        press("Ctrl+Shift+A");
        auto& dialog = modal<StopDialog>();
        dialog.findChild<QPlainTextEdit*>("stopText")->setPlainText(sentence);
        dialog.findChild<QPlainTextEdit*>("stopAnswer")->setPlainText(answer);
        dialog.accept();
        activate();
    }

    void writeALesson()
    {
        startPaused();
        workspace().editor.start({{Board({5, 5})}, {Searching{Heuristic::Backtracking}}});
        addStop(12, "What now?", "Backtrack.");
        addStop(3, "Three moves.");
        workspace().editor.start({{Board({6, 6})}, {Searching{Heuristic::Warnsdorff}}});
        addStop(36, "A tour.");
    }

    void activateLessonWindow()
    {
        find<LessonWindow>()->bringUp();
        test::waitUntil([this] { return QApplication::activeWindow() == find<LessonWindow>(); }, "the lesson's window");
    }

    void present(const char* action)
    {
        find<QAction>(action)->trigger();
        test::waitUntil([] { return qobject_cast<PresentationView*>(QApplication::focusWidget()); },
                        "the presentation");
    }

    /// Waits until the presentation is still.
    void turn(const char* keys)
    {
        press(keys);
        test::waitUntil(
            [this] { return presentation().phase() != Phase::Travelling && presentation().player().isSettled(); },
            "the next stop");
    }

    void clickOnSlide(const char* name)
    {
        auto* view = find<PresentationView>();
        const SlidePainter slide = view->slidePainter();
        const Square wanted = parseSquare(name, presentation().player().board().size()).value();
        for (QPoint point; point.y() < view->height();
             point = point.x() < view->width() ? point + QPoint(10, 0) : QPoint(0, point.y() + 10)) {
            if (slide.squareAt(point) == wanted) {
                QTest::mouseClick(view, Qt::LeftButton, {}, point);
                return;
            }
        }
        QFAIL("The square is not on the slide.");
    }

    QStringList sentences()
    {
        QStringList all;
        for (const LessonPlace place : lesson().stops())
            all << QString::number(place.part + 1) + lesson().stopAt(place).text;
        return all;
    }

private slots:
    void init() { openFreshWindow(); }
    void cleanup() { closeWindow(); }

    void aStopRemembersWhatWasShowing()
    {
        using enum StopDisplay::Item;
        QVERIFY(!find<QAction>("addStop")->isEnabled());
        writeALesson();
        QCOMPARE(sentences(), QStringList({"1Three moves.", "1What now?", "2A tour."}));
        QCOMPARE(lesson().stopAt({0, 1}).step, 12);
        QVERIFY(!lesson().stopAt({0, 0}).display.shows(Tree));

        press("Ctrl+L");
        settings().codeIsLoop.set(true);
        press("M");
        addStop(20, "With the panels.");
        const StopDisplay display = lesson().stopAt({1, 0}).display;
        QCOMPARE(display.items, (std::set{Code, Stack, Tree, Why, Scores, Heat}));
        QCOMPARE(display.form, CodeForm::Loop);
    }

    void theListEditsReordersDeletesAndUndoes()
    {
        writeALesson();
        const Lesson written = lesson();
        activateLessonWindow();
        press("Up, Ctrl+Up");
        QCOMPARE(sentences(), QStringList({"1A tour.", "2Three moves.", "2What now?"}));
        press("End, Ctrl+Up, F2");
        auto& dialog = modal<StopDialog>();
        auto* field = dialog.findChild<QPlainTextEdit*>("stopText");
        field->setPlainText(QString(Lesson::maxTextLength + 1, u'x'));
        QVERIFY(dialog.findChild<QLabel*>("problem")->text().contains("limit is 1,000"));
        field->setPlainText("<b>What?");
        dialog.accept();
        activateLessonWindow();
        QCOMPARE(sentences(), QStringList({"1A tour.", "2<b>What?", "2Three moves."}));
        press("Del, Del");
        QCOMPARE(sentences(), QStringList("1A tour."));
        QCOMPARE(lesson().parts.size(), 1);
        press("Ctrl+Z, Ctrl+Z, Ctrl+Z, Ctrl+Z");
        press("Ctrl+Z");
        QVERIFY(lesson() == written);
        QVERIFY(player().hasRun());
    }

    void unsavedWorkIsAskedAboutAndSavedWorkOpensAgain()
    {
        writeALesson();
        const Lesson written = lesson();
        find<QAction>("copyBuiltIn")->trigger();
        QVERIFY(answer(QMessageBox::Cancel).startsWith("The lesson has changes"));
        QVERIFY(lesson() == written);
        window().close();
        answer(QMessageBox::Save);
        nameFile("mine.json");
        QTRY_VERIFY(!window().isVisible());

        openWindow();
        window().open(pathOf("mine.json"));
        QTRY_VERIFY(lesson() == written);
        QVERIFY(find<LessonWindow>()->isVisible() && !find<LessonWindow>()->isWindowModified());
        window().open(test::written(pathOf("bad.json"), test::contentsOf(pathOf("mine.json")).replace("36", "37")));
        QVERIFY(answer(QMessageBox::Ok).startsWith("bad.json: Part 2, stop 1: Step 37 is past the end"));
        QVERIFY(lesson() == written);
    }

    void aStopShownOnTheBoardIsAnOrdinarySearch()
    {
        writeALesson();
        activateLessonWindow();
        press("Home, Down, Down, Ctrl+B");
        settle();
        QCOMPARE(player().position().step, 12);
        QTRY_VERIFY(text("notice").startsWith("No tour can follow move 7"));
    }

    void aLessonIsRecovered()
    {
        const QDir folder(pathOf("recovery"));
        {
            const RecoveryCopy recovery(workspace().lesson, folder.path());
            writeALesson();
            QTRY_VERIFY(!recovery.isWriting());
            QVERIFY(QFile::copy(folder.filePath(folder.entryList({"*.json"}).value(0)), folder.filePath("left.json")));
        }
        const Lesson written = lesson();
        openWindow();
        RecoveryCopy ofBoard(workspace().file, pathOf("none"));
        RecoveryCopy ofLesson(workspace().lesson, folder.path());
        window().offerRecovery(ofBoard, ofLesson);
        answer(QMessageBox::Open);
        QTRY_VERIFY(lesson() == written && !folder.exists("left.json"));
        QVERIFY(workspace().lesson.hasUnsavedWork() && !workspace().lesson.history().canUndo());
    }

    void saveInTheMainWindowSavesTheLesson()
    {
        writeALesson();
        press("Ctrl+S");
        QCOMPARE(modal<QFileDialog>().windowTitle(), "Save the Lesson");
        nameFile("lesson.json");
        waitForWrites();
        find<QAction>("showOnBoard")->trigger();
        activate();
        addStop(5, "One more.");
        press("Ctrl+S");
        waitForWrites();
        const QByteArray saved = test::contentsOf(pathOf("lesson.json"));
        QVERIFY(LessonFile::read(saved) == lesson() && lesson().stops().size() == 4);

        press("Ctrl+Shift+S");
        auto& dialog = modal<QFileDialog>();
        QCOMPARE(dialog.windowTitle(), "Save the Board");
        dialog.setOption(QFileDialog::DontConfirmOverwrite);
        nameFile("lesson.json");
        QVERIFY(answer(QMessageBox::Ok).contains("lesson"));
        QCOMPARE(test::contentsOf(pathOf("lesson.json")), saved);
    }

    void escapeAsksBeforeTypedTextIsLost()
    {
        startPaused();
        click("d4");
        settle();
        press("Ctrl+Shift+A");
        auto* field = modal<StopDialog>().findChild<QPlainTextEdit*>("stopText");
        QTest::keyClicks(field, "Precious");
        QTest::keyClick(field, Qt::Key_Escape);
        answer(QMessageBox::Cancel);
        QVERIFY(field->isVisible() && field->toPlainText() == "Precious");
        QTest::keyClick(field, Qt::Key_Escape);
        answer(QMessageBox::Discard);
        QTRY_VERIFY(!find<StopDialog>());
    }

    void anExportShowsProgressAndCanBeCancelled()
    {
        find<QAction>("copyBuiltIn")->trigger();
        QSemaphore gate;
        workspace().writes.enqueue([&gate](const Monitor&) { gate.acquire(); }, this, [] {});
        find<QAction>("exportSlides")->trigger();
        nameFile("cancelled.pdf");
        QVERIFY(find<QProgressDialog>()->isVisible());
        find<QProgressDialog>()->findChild<QAbstractButton*>()->click();
        gate.release();
        waitForWrites();
        QVERIFY(!QFile::exists(pathOf("cancelled.pdf")));
        find<QAction>("exportSlides")->trigger();
        nameFile("slides.pdf");
        waitForWrites();
        QVERIFY(test::contentsOf(pathOf("slides.pdf")).startsWith("%PDF"));
        QTRY_VERIFY(!find<QProgressDialog>());
    }

    void aClickerGoesThroughTheWholeLessonAndChangesNothing()
    {
        settings().reducedMotion.set(true);
        settings().flush();
        const QByteArray stored = test::contentsOf(QSettings().fileName());
        const Request before = document().request();
        present("presentBuiltIn");
        const Lesson builtIn = LessonFile::builtIn();
        const std::vector<Slide> slides = slidesOf(builtIn);
        const auto expect = [&](const Slide& slide) {
            const LessonStop& stop = builtIn.stopAt(slide.place);
            QCOMPARE(find<PresentationView>()->accessibleName(), slide.showsAnswer ? stop.answer : stop.text);
            QCOMPARE(presentedStep(), stop.step);
            QCOMPARE(presentation().scene().hidesAnswer, stop.isQuestion() && !slide.showsAnswer);
            QVERIFY(presentation().scene().display == stop.display);
        };
        for (const Slide& slide : slides) {
            turn("PgDown");
            expect(slide);
        }
        turn("PgDown, PgDown");
        QCOMPARE(presentation().phase(), Phase::End);
        for (auto slide = slides.rbegin(); slide->place.part >= 4; ++slide) {
            turn("PgUp");
            expect(*slide);
        }
        press("Esc");
        QTRY_VERIFY(!find<PresentationView>());
        settings().flush();
        QCOMPARE(test::contentsOf(QSettings().fileName()), stored);
        QCOMPARE(document().request(), before);
    }

    void theSearchPlaysToTheNextStopBeforeItsSentenceShows()
    {
        writeALesson();
        present("presentLesson");
        turn("PgDown");
        press("PgDown");
        QCOMPARE(presentation().phase(), Phase::Travelling);
        QCOMPARE(find<PresentationView>()->accessibleName(), "Three moves.");
        QTRY_COMPARE_WITH_TIMEOUT(find<PresentationView>()->accessibleName(), "What now?", 60'000);
        QCOMPARE(presentedStep(), 12);
        turn("PgUp");
        turn("PgDown, PgDown");
        QCOMPARE(presentedStep(), 12);
    }

    void theNextKeyReturnsFromADetour()
    {
        present("presentBuiltIn");
        turn("5");
        turn("PgDown, PgDown");
        const auto returns = [this](const char* key) {
            QCOMPARE(presentation().phase(), Phase::Detour);
            turn(key);
            QCOMPARE(presentation().phase(), Phase::AtStop);
            QCOMPARE(presentedStep(), 43);
            QCOMPARE(presentation().player().knight(), square("d3"));
        };
        turn("Shift+Right, Shift+Right");
        QCOMPARE(presentedStep(), 45);
        press("Space");
        QVERIFY(presentation().player().isMoving());
        turn("Space");
        returns("PgDown");
        clickOnSlide("c1");
        QTRY_VERIFY(presentation().detourNote().contains("What if move 44 goes to c1? Then the search takes 0"));
        returns("PgUp");
        clickOnSlide("h1");
        QTRY_VERIFY(presentation().detourNote().startsWith("From h1"));
        returns("PgDown");
        turn("Home");
        QCOMPARE(presentation().phase(), Phase::Contents);
        press("Esc");
        QTRY_VERIFY(!find<PresentationView>());
        present("presentBuiltIn");
        turn("PgDown");
        QCOMPARE(presentedStep(), 43);
    }

    void noOtherButtonOfAClickerShowsAnAnswer()
    {
        settings().reducedMotion.set(true);
        present("presentBuiltIn");
        turn("F5");
        turn("Right");
        QCOMPARE(presentedStep(), 12);
        for (const char* key : {".", "B"}) {
            press(key);
            QCOMPARE(find<PresentationView>()->grab().toImage().pixelColor(50, 50), Qt::black);
            turn("Right, F5, Shift+F5");
            QVERIFY(presentation().scene().hidesAnswer);
        }
        press("Esc");
        QTRY_VERIFY(!find<PresentationView>());
        present("continueLesson");
        QCOMPARE(presentation().slide().place, (LessonPlace{0, 1}));
        turn("Left");
        QCOMPARE(presentedStep(), 1);
    }

    void aStopMovesOnlyToAStepThatItsSearchHas()
    {
        writeALesson();
        activateLessonWindow();
        press("End, F2");
        auto& dialog = modal<StopDialog>();
        dialog.findChild<QSpinBox*>("stopStep")->setValue(99'999'999);
        dialog.accept();
        QTRY_VERIFY_WITH_TIMEOUT(dialog.findChild<QLabel*>("problem")->text().contains("past the end"), 60'000);
        dialog.findChild<QSpinBox*>("stopStep")->setValue(7);
        dialog.accept();
        QTRY_COMPARE(lesson().parts.back().stops.back().step, 7);
    }

    void aStopWithANewStepKeepsTheStopsInOrder()
    {
        LessonDocument edited;
        edited.open(LessonFile::builtIn(), {});
        LessonStop stop = edited.lesson().stopAt({0, 3});
        stop.step = 2;
        edited.edit({0, 3}, {.partTitle = "First", .stop = stop});
        QCOMPARE(edited.lesson().stopAt({0, 1}).text, stop.text);
        QVERIFY(std::ranges::is_sorted(edited.lesson().parts.front().stops, {}, &LessonStop::step));
    }
};

KT_TEST(TestLessonWindow)
#include "tst_lesson_window.moc"
