#include "app/cli/arguments.h"
#include "app/cli/qt_options.h"
#include "app/core/document/opening.h"
#include "app/features/rules/comparison_board.h"
#include "app/window/controllers/file_controller.h"
#include "app/window/dialogs/export_dialog.h"
#include "tests/support/test_program.h"
#include "tests/support/window_driver.h"

#include <QClipboard>
#include <QMenu>
#include <QProcess>
#include <QProgressBar>
#include <QSemaphore>
#include <QTimer>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace kt;

/// Nothing is ever lost in the real window: saving, the questions before it, and the settings.
class TestSaving : public QObject, test::WindowDriver {
    Q_OBJECT

    QSemaphore m_gate;

    /// Every write queued from now on waits, as if it were a large one, until m_gate is released.
    void holdWrites()
    {
        workspace().writes.enqueue([this](const Monitor&) { m_gate.acquire(); }, this, [] {});
    }

    void moveByHand()
    {
        press("Ctrl+2");
        click("a1");
        click("b3");
    }

    QDir recoveryFolder() const { return {pathOf("recovery")}; }
    QStringList recoveryCopies() const { return recoveryFolder().entryList({"*.json"}); }

    /// Leaves the files that a killed program would, after it has done this work.
    void dieAfter(const std::function<void()>& work)
    {
        const RecoveryCopy recovery(workspace().file, recoveryFolder().path());
        work();
        QTRY_VERIFY(!recovery.isWriting());
        QVERIFY2(!RecoveryCopy(workspace().file, recoveryFolder().path()).claimAbandoned(), "its program still runs");
        const QString copy = recoveryFolder().filePath(recoveryCopies().value(0));
        for (const char* suffix : {"", ".name"})
            QVERIFY(QFile::copy(copy + suffix, recoveryFolder().filePath("left.json") + suffix));
    }

    OpenedDocument reopened(const QString& name) { return openText(test::contentsOf(pathOf(name)), name, {}); }

private slots:
    void init() { openFreshWindow(); }
    void cleanup()
    {
        m_gate.release();
        closeWindow();
        m_gate.acquire(m_gate.available());
    }

    void saveAsksForANameOnlyOnce()
    {
        moveByHand();
        press("Ctrl+S");
        nameFile("mine");
        QTRY_COMPARE(document().filePath(), pathOf("mine.json"));
        click("c5");
        QVERIFY(window().isWindowModified());
        press("Ctrl+S");
        QTRY_VERIFY(!window().isWindowModified());
        QCOMPARE(reopened("mine.json").position.step, 3);
    }

    void whatIfsAreWorkToo()
    {
        startPaused();
        click("d4");
        settle();
        workspace().whatIfs.tryNext(player().frame().nextStep.candidates.back().square);
        press("Ctrl+Q");
        answer(QMessageBox::Cancel);
        QVERIFY(window().isVisible() && document().state().whatIfs().size() == 1);
    }

    void asksBeforeMovesByHandAreTakenAway()
    {
        moveByHand();
        click("c5");
        BoardEditor& editor = workspace().editor;
        const std::vector<std::function<void()>> edits{
            [&] { editor.toggle(square("a1")); },  [&] { editor.toggle(square("b3")); },
            [&] { editor.setEnd(square("a1")); },  [&] { editor.setClue(square("h8"), 2); },
            [&] { editor.startAt(square("h8")); }, [&] { editor.setRacing(true); }};
        for (const auto& edit : edits) {
            edit();
            answer(QMessageBox::Cancel);
            QCOMPARE(player().length(), 3);
        }
        editor.toggle(square("h8"));
        QVERIFY(!QApplication::activeModalWidget() && document().board().hasBlocked());
        editor.toggle(square("a1"));
        answer(QMessageBox::Discard);
        QVERIFY(document().state().holds<EmptyBoard>());
    }

    void aConditionNeverMovesTheStartUnasked()
    {
        click("d4");
        const auto endHere = [this] {
            emit board().menuRequested(square("d4"), {});
            auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            menu->actions().at(1)->trigger();
            menu->close();
        };
        endHere();
        QVERIFY(answer(QMessageBox::No).contains("starts on d4"));
        QCOMPARE(workspace().editor.setClue(square("d4"), 5), "d4 cannot be both move 1 and move 5.");
        QVERIFY(document().state().startsOn(square("d4")) && !document().puzzle().conditions.any());
        endHere();
        answer(QMessageBox::Yes);
        QCOMPARE(document().puzzle().conditions.end, square("d4"));
        QVERIFY(document().state().holds<EmptyBoard>());
    }

    void asksBeforeSavingOverAnotherProgramsChange()
    {
        moveByHand();
        saveAs("mine.json");
        test::written(pathOf("mine.json"), "someone else's");
        click("c5");
        press("Ctrl+S");
        QVERIFY(answer(QMessageBox::No).contains("changed by another program"));
        waitForWrites();
        QCOMPARE(test::contentsOf(pathOf("mine.json")), "someone else's");
        press("Ctrl+S");
        answer(QMessageBox::Yes);
        waitForWrites();
        QCOMPARE(reopened("mine.json").position.step, 3);
    }

    void recoveredWorkStaysUntilItIsSaved()
    {
        dieAfter([this] {
            moveByHand();
            saveAs("mine.json");
            click("c5");
            click("d3");
        });
        QCOMPARE(recoveryCopies(), QStringList("left.json"));
        for (const auto choice : {QMessageBox::Cancel, QMessageBox::Open}) {
            openWindow();
            RecoveryCopy recovery(workspace().file, recoveryFolder().path());
            RecoveryCopy ofLesson(workspace().lesson, pathOf("lessons"));
            window().offerRecovery(recovery, ofLesson);
            answer(choice);
            if (choice == QMessageBox::Cancel)
                continue;
            QTRY_COMPARE(player().knight(), square("d3"));
            QCOMPARE(document().filePath(), pathOf("mine.json"));
            press("Ctrl+Z");
            QCOMPARE(player().knight(), square("c5"));
            press("Ctrl+Z, Ctrl+Z, Ctrl+Z, Ctrl+Z");
            QCOMPARE(player().knight(), square("a1"));
            QTRY_VERIFY(!recovery.isWriting() && !recoveryCopies().contains("left.json"));
            QCOMPARE(recoveryCopies().size(), 1);
            press("Ctrl+Q");
            QVERIFY(answer(QMessageBox::Cancel).contains("not been saved"));
            press("Ctrl+S");
            QTRY_COMPARE(recoveryFolder().entryList(QDir::Files), QStringList());
            QCOMPARE(reopened("mine.json").state.path()->length(), 1);
        }
    }

    void recoveredWorkThatIsDiscardedIsNotAskedAboutAgain()
    {
        dieAfter([this] { moveByHand(); });
        RecoveryCopy recovery(workspace().file, recoveryFolder().path());
        RecoveryCopy ofLesson(workspace().lesson, pathOf("lessons"));
        window().offerRecovery(recovery, ofLesson);
        answer(QMessageBox::Open);
        QTRY_VERIFY(document().hasUnsavedWork());
        workspace().editor.startAt(square("d4"));
        answer(QMessageBox::Discard);
        QVERIFY(!document().hasUnsavedWork());
    }

    void offersACopyThatAnotherHostHasLocked()
    {
        dieAfter([this] { moveByHand(); });
        test::written(recoveryFolder().filePath("left.json.lock"), "123\nknights-tour\nanother-host\n");
        RecoveryCopy recovery(workspace().file, recoveryFolder().path());
        QVERIFY(recovery.claimAbandoned());
        recovery.removeAbandoned();
        QCOMPARE(recoveryFolder().entryList(QDir::Files), QStringList());
    }

    void offersACopyWhereNothingCanBeWritten()
    {
#ifdef Q_OS_UNIX
        dieAfter([this] { moveByHand(); });
        // To a process that may not write a single byte, every disk is full.
        rlimit before{};
        QVERIFY(getrlimit(RLIMIT_FSIZE, &before) == 0 && std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
        const rlimit nothing{0, before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &nothing);
        const auto copy = RecoveryCopy(workspace().file, recoveryFolder().path()).claimAbandoned();
        setrlimit(RLIMIT_FSIZE, &before);
        QVERIFY(copy);
#else
        QSKIP("It needs a limit on the size of files.");
#endif
    }

    void warnsForAsLongAsThereIsNoRecoveryCopy()
    {
        test::written(pathOf("recovery"), "a file in the place of the folder");
        RecoveryCopy recovery(workspace().file, pathOf("recovery"));
        RecoveryCopy ofLesson(workspace().lesson, pathOf("lessons"));
        window().offerRecovery(recovery, ofLesson);
        moveByHand();
        QTRY_VERIFY(!recovery.isWriting());
        clickButton("recoveryProblem");
        QVERIFY(answer(QMessageBox::Ok).contains("Cannot write"));
        QFile::remove(pathOf("recovery"));
        click("c5");
        QTRY_COMPARE(recovery.problem(), "");
    }

    void remembersOnlyWhatWasChosenInTheControls()
    {
        const Request buggy{
            {Board({5, 6}), Square{}, Ending::Closed},
            {Searching{Heuristic::Backtracking}, MoveOrder::parse("87654321").value(), false, Seed{7}, true}};
        using enum ReplaceDocument::Source;
        for (const auto source : {Diagnosis, File, Example})
            workspace().editor.replace(source, {{buggy, Solving()}}, [] {});
        workspace().study.open(buggy);
        workspace().study.close();
        workspace().editor.start(buggy);
        find<QAbstractButton>("prune")->click();
        enter("rows", "9");
        press("Ctrl+Z");
        openWindow();
        QCOMPARE(document().request(), (Request{{Board({8, 8})}, {.prune = true}}));
        QVERIFY(settings().studyPlan.get().isEmpty());

        find<QAbstractButton>("noBacktracking")->click();
        find<QAbstractButton>("moreOptions")->click();
        clickButton("resetOptions");
        QCOMPARE(document().request().strategy, Strategy());
        openWindow();
        QCOMPARE(document().request().strategy, Strategy());
    }

    void nothingThatFollowsStopsASave_data()
    {
        QTest::addColumn<bool>("closes");
        for (const char* keys : {"Ctrl+C", "Ctrl+V", "Esc", "Ctrl+Q"})
            QTest::newRow(keys) << (QByteArray(keys) == "Ctrl+Q");
    }

    void nothingThatFollowsStopsASave()
    {
        QFETCH(bool, closes);
        saveAs("tour.json");
        click("e4");
        pressAndSettle("End");
        QApplication::clipboard()->setText("a1 b3 c5");
        holdWrites();
        press("Ctrl+S");
        press(QTest::currentDataTag());
        QVERIFY(window().isVisible());
        m_gate.release();
        waitForWrites();
        QCOMPARE(reopened("tour.json").position.step, 64);
        QCOMPARE(window().isVisible(), !closes);
    }

    void aNewSizeDuringASaveDoesNotTakeItsName()
    {
        click("e4");
        pressAndSettle("End");
        holdWrites();
        press("Ctrl+S");
        nameFile("tour.json");
        enter("rows", "5");
        m_gate.release();
        waitForWrites();
        QCOMPARE(document().filePath(), "");
        QCOMPARE(reopened("tour.json").state.board().size(), (BoardSize{8, 8}));
        press("Ctrl+Z");
        QVERIFY(window().windowTitle().startsWith("tour.json"));
    }

    void aFailedSaveKeepsTheWindowOpen()
    {
        QVERIFY(QDir().mkdir(pathOf("folder")));
        saveAs("folder/tour.json");
        QVERIFY(QDir(pathOf("folder")).removeRecursively());
        moveByHand();
        press("Ctrl+Q");
        answer(QMessageBox::Save);
        QVERIFY(answer(QMessageBox::Ok).contains("folder does not exist"));
        QVERIFY(window().isVisible() && window().isWindowModified());
    }

    void cancelKeepsTheWork()
    {
        moveByHand();
        press("Ctrl+Q");
        QVERIFY(answer(QMessageBox::Cancel).contains("not been saved"));
        enter("rows", "9");
        answer(QMessageBox::Cancel);
        QCOMPARE(find<QSpinBox>("rows")->value(), 8);
        // Backing out of the file dialog is a Cancel too.
        press("Ctrl+Q");
        answer(QMessageBox::Save);
        modal<QFileDialog>().close();
        QVERIFY(window().isVisible() && window().isWindowModified());
        QCOMPARE(player().length(), 2);
    }

    void discardGoesOnAndCanStillBeUndone()
    {
        moveByHand();
        enter("rows", "9");
        answer(QMessageBox::Discard);
        QCOMPARE(find<QSpinBox>("rows")->value(), 9);
        QCOMPARE(player().length(), 0);
        press("Ctrl+Z");
        QCOMPARE(player().length(), 2);
        press("Ctrl+Q");
        answer(QMessageBox::Discard);
        QVERIFY(!window().isVisible());
    }

    void saveWritesAndThenGoesOn()
    {
        moveByHand();
        press("Ctrl+Q");
        answer(QMessageBox::Save);
        nameFile("mine.json");
        QTRY_VERIFY(!window().isVisible());
        QCOMPARE(reopened("mine.json").state.path()->length(), 2);
    }

    void playingAComparedRunLeavesHolesUnsaved()
    {
        setSize(4, 5);
        press("Ctrl+3");
        click("e1");
        press("Ctrl+K");
        QTRY_VERIFY(find<ComparisonBoard>());
        QTest::keyClick(find<ComparisonBoard>(), Qt::Key_Return);
        QVERIFY(document().state().holds<Solving>());
        QVERIFY(!window().close());
        QVERIFY(answer(QMessageBox::Cancel).contains("not been saved"));
    }

    void asksBeforeAnAddedSuffixReplacesAFile()
    {
        test::written(pathOf("notes.json"), "precious");
        press("Ctrl+S");
        nameFile("notes");
        QVERIFY(answer(QMessageBox::No).contains("notes.json exists"));
        waitForWrites();
        QCOMPARE(test::contentsOf(pathOf("notes.json")), "precious");
        press("Ctrl+S");
        nameFile("notes");
        answer(QMessageBox::Yes);
        QTRY_VERIFY(isSavedFile(test::contentsOf(pathOf("notes.json"))));
    }

    void asksBeforeReplacingAnyFrame()
    {
        test::written(pathOf("film-0002.png"), "precious");
        test::written(pathOf("film-0009.png"), "stale");
        moveByHand();
        press("Ctrl+E");
        modal<ExportDialog>().findChild<QComboBox*>("format")->setCurrentText("Numbered PNG frames");
        enter("path", pathOf("film.png"));
        const QString question = answer(QMessageBox::No);
        QVERIFY2(question.contains("film-0002.png") && question.contains("film-0009.png"), qPrintable(question));
        QCOMPARE(test::contentsOf(pathOf("film-0002.png")), "precious");
        enter("path", pathOf("film.png"));
        answer(QMessageBox::Yes);
        QTRY_VERIFY(!QImage(pathOf("film-0002.png")).isNull());
    }

    void showsThatItIsRestoring()
    {
        window().open(test::written(pathOf("far.json"), R"({"format": "knights-tour", "version": 1, "rows": 20,
            "columns": 20, "heuristic": "backtracking", "showing": "search", "step": 3000000000000})"));
        QTRY_VERIFY(text("notice").contains("Restoring") && text("notice").contains("3,000,000,000,000"));
        QVERIFY(std::ranges::any_of(window().findChildren<QProgressBar*>(),
                                    [](const QProgressBar* bar) { return bar->isVisible() && bar->maximum() > 0; }));
        press("Ctrl+S");
        waitForWrites();
        QVERIFY(test::contentsOf(pathOf("far.json")).contains("outcome"));
        QCOMPARE(reopened("far.json").position.step, 3'000'000'000'000);
    }

    void aSecondWindowLeavesTheFirstOnesSettingsAlone()
    {
        Workspace second(ColourScheme::Light);
        MainWindow secondWindow(second);
        setSize(6, 7);
        press("N");
        saveAs("first.json");
        second.settings.addRecentFile(pathOf("second.json"));
        QVERIFY(secondWindow.close());

        const Settings next(ColourScheme::Light);
        QCOMPARE(next.choices().size, (BoardSize{6, 7}));
        QVERIFY(!next.numbers.get());
        QCOMPARE(next.recentFiles.get(), (QStringList{pathOf("second.json"), pathOf("first.json")}));
    }

    void optionsNeverMixWithWhatIsRemembered()
    {
        const auto launch = [this](const QString& line) { openWindow(Arguments(line.split(u' ')).windowRequest()); };
        const Request remembered{{Board({6, 6}), Square{}, Ending::Closed}, {.prune = true}};
        setSize(6, 6);
        workspace().editor.setEnding(Ending::Closed);
        workspace().editor.chooseStrategy(remembered.strategy);
        launch("knights-tour --size 7");
        QCOMPARE(document().request(), (Request{{Board({7, 7})}}));
        launch("knights-tour --block a1");
        QCOMPARE(document().request(), (Request{{Board({8, 8}, {{7, 0}})}}));
        launch("knights-tour");
        QCOMPARE(document().request(), remembered);
    }

    void aLogoutWaitsForTheQuestionAboutWork()
    {
        press("Ctrl+3");
        click("c3");
        const auto mayLogOut = [this](const std::function<void()>& respond) {
            QTimer::singleShot(0, this, respond);
            return window().confirmLogout();
        };
        const auto choosing = [](QMessageBox::StandardButton button) {
            return [button] { modal<QMessageBox>().button(button)->click(); };
        };
        QVERIFY(!mayLogOut(choosing(QMessageBox::Cancel)));
        QVERIFY(mayLogOut(choosing(QMessageBox::Discard)));
        QVERIFY(mayLogOut([&] {
            choosing(QMessageBox::Save)();
            nameFile("logout.json");
        }));
        QCOMPARE(reopened("logout.json").state.board().freeCount(), 63);
    }

    void leavesQtsOwnOptionsToQt()
    {
        QStringList words = QProcess::splitCommand(
            u"program -platform xcb --size 5 --style=fusion --rule -title -session 1_2 -reverse a.json");
        QCOMPARE(takeQtOptions(words).join(u' '), "program -platform xcb --style fusion -session 1_2 -reverse");
        QCOMPARE(words.join(u' '), "program --size 5 --rule -title a.json");
    }

    void qtsButtonsSpeakVietnamese()
    {
        settings().language.set(Language::Vietnamese);
        QTRY_COMPARE(QMessageBox(QMessageBox::NoIcon, {}, {}, QMessageBox::Cancel).button(QMessageBox::Cancel)->text(),
                     "Hủy");
    }
};

KT_TEST(TestSaving)
#include "tst_saving.moc"
