#include "app/core/document/opening.h"
#include "app/core/document/seeds.h"
#include "app/features/code/code_view.h"
#include "app/features/code/cpp_listing.h"
#include "app/features/code/pseudocode.h"
#include "app/features/lessons/presentation_view.h"
#include "app/features/tree/tree_view.h"
#include "app/window/dialogs/count_dialog.h"
#include "app/window/panels/moves_panel.h"
#include "app/window/panels/setup_panel.h"
#include "app/window/panels/stack_panel.h"
#include "app/window/panels/timeline_bar.h"
#include "solver/analysis/tree_builder.h"
#include "solver/support/random.h"
#include "tests/support/test_program.h"
#include "tests/support/window_driver.h"

#include <QCheckBox>
#include <QClipboard>
#include <QLoggingCategory>
#include <QMenu>
#include <QMenuBar>
#include <QPointer>
#include <QStatusBar>

using namespace kt;

Q_LOGGING_CATEGORY(monkeyLog, "monkey", QtInfoMsg)

/// Works the window at random, and checks after each action that every visible view agrees with the document. The
/// sanitizers check the rest. KT_MONKEY_SEEDS asks for more than the usual few seeds.
///
/// A turn is a few actions with no event loop between them, so they meet the work of the earlier ones half done. Then
/// everything is brought to rest before the next turn. Whatever depends on the clock is then set from the seed, so a
/// seed always repeats.
class TestMonkey : public QObject, test::WindowDriver {
    Q_OBJECT

    Random m_random{Seed{}};
    /// Says whether the position depends on the speed of the machine, as it does after playing or using the timeline.
    bool m_isPositionTimed = false;

    template <class List>
    auto anyOf(const List& list)
    {
        return list[m_random.below(static_cast<int>(list.size()))];
    }

    QPoint anywhereIn(const QWidget& widget)
    {
        return {m_random.below(widget.width() + 1), m_random.below(widget.height() + 1)};
    }

    static QString describe(const QWidget* widget)
    {
        return widget ? widget->metaObject()->className() + (u' ' + widget->objectName()) : QString();
    }

    QWidget& frontWindow() { return QApplication::activeModalWidget() ? *QApplication::activeModalWidget() : window(); }

    void triggerSomething()
    {
        QAction* action = anyOf(window().findChildren<QAction*>());
        qCDebug(monkeyLog) << "Triggers" << action->objectName() << action->text();
        if (action->objectName() != u"quit" && !action->menu())
            action->trigger();
    }

    void clickSomewhere()
    {
        QWidget* widget = frontWindow().childAt(anywhereIn(frontWindow()));
        qCDebug(monkeyLog) << "Clicks" << describe(widget);
        m_isPositionTimed = m_isPositionTimed || qobject_cast<TimelineBar*>(widget);
        if (widget && !qobject_cast<QMenuBar*>(widget))
            QTest::mouseClick(widget, m_random.below(8) == 0 ? Qt::RightButton : Qt::LeftButton, {},
                              anywhereIn(*widget));
    }

    void workSomeControl()
    {
        QList<QWidget*> controls = frontWindow().findChildren<QWidget*>();
        controls.removeIf([](const QWidget* widget) {
            return !widget->isVisible() || !widget->isEnabled() || widget->focusPolicy() == Qt::NoFocus;
        });
        if (controls.isEmpty())
            return;
        const QPointer control(anyOf(controls));
        qCDebug(monkeyLog) << "Works" << describe(control) << "of" << controls.size();
        m_isPositionTimed = m_isPositionTimed || qobject_cast<TimelineBar*>(control);
        if (auto* button = qobject_cast<QAbstractButton*>(control)) {
            button->click();
        } else if (auto* box = qobject_cast<QComboBox*>(control)) {
            box->setCurrentIndex(m_random.below(box->count()));
        } else if (qobject_cast<QLineEdit*>(control) || qobject_cast<QAbstractSpinBox*>(control)) {
            if (control->objectName() == u"path")
                return;
            type(control, anyOf(QStringList{"1", "3", "4", "5", "6", "12", "5-7", "e4", "12345678", "<b>"}));
            QTest::keyClick(control, Qt::Key_Return);
        } else {
            QTest::keyClick(control,
                            anyOf(std::array{Qt::Key_PageDown, Qt::Key_L, Qt::Key_Left, Qt::Key_Right, Qt::Key_Up,
                                             Qt::Key_Down, Qt::Key_Return, Qt::Key_Plus, Qt::Key_1}));
        }
    }

    void pasteSomething()
    {
        QApplication::clipboard()->setText(
            anyOf(QStringList{"1 4 7 10\n8 11 2 5\n3 6 9 12", "1 4 7\n6 . 2\n3 8 5", "_ 4 _ _\n_ _ _ _\n_ _ 9 _",
                              "3 3 3\n0 7 2\n5 5 1", "-ooo-\nooooo\nooSoo\n-ooo-", "a1 b3 c5 b3", "a1 b3 c5",
                              "+ 1 1\n+ 2 3\n+ 3 1\n- 3 1\n+ 1 5", "1 4 7 0\n8 0 2 5\n3 6 9 0", "No tour"}));
        find<QAction>("paste")->trigger();
    }

    /// The visible view of this kind and name, or null.
    template <class Widget>
    Widget* shown(const QString& name = {})
    {
        auto* widget = find<Widget>(name);
        return widget && widget->isVisible() ? widget : nullptr;
    }

    void checkSetUp()
    {
        const Request& request = document().request();
        const BoardSize size = request.puzzle.board.size();
        // A field that has the focus may hold what is being typed.
        for (const auto& [name, side] : {std::pair("rows", size.rows), std::pair("columns", size.columns)}) {
            if (const auto* box = shown<QSpinBox>(name); box && !box->hasFocus())
                QCOMPARE(box->value(), side);
        }
        if (const auto* setup = shown<SetupPanel>()) {
            QCOMPARE(setup->findChild<QComboBox*>("heuristic")->currentText(), Words::label(request.strategy.method));
            QCOMPARE(setup->findChild<QCheckBox*>("closed")->isChecked(), request.puzzle.ending == Ending::Closed);
            QCOMPARE(setup->findChild<QCheckBox*>("prune")->isChecked(), request.strategy.prune);
            QCOMPARE(setup->findChild<QCheckBox*>("noBacktracking")->isChecked(), request.strategy.isWalk);
        }
        if (const auto* rival = shown<QWidget>("rivalStrategy"); rival && request.rival)
            QCOMPARE(rival->findChild<QComboBox*>("heuristic")->currentText(), Words::label(request.rival->method));
        QCOMPARE(find<QAction>("handTool")->isChecked(), document().tool() == Tool::Hand);
        QCOMPARE(find<QAction>("blockTool")->isChecked(), document().tool() == Tool::Block);
        QCOMPARE(window().isWindowModified(), document().hasUnsavedWork());
    }

    void checkCode()
    {
        const auto* code = shown<CodeView>();
        if (!code)
            return;
        Request request = document().state().runRequest();
        if (player().isSearch())
            request.puzzle.start = player().frame().start;
        Listing expected;
        if (const CodeForm form = workspace().stepper.form(); hasListing(request))
            expected = settings().codeIsCpp.get() ? cppListing(request, form) : Pseudocode::of(request, form);
        QCOMPARE(code->toPlainText().trimmed(), textOf(expected).trimmed());
    }

    void checkRun()
    {
        const MoveNumber length = player().length();
        const BoardSnapshot snapshot = find<BoardPresenter>()->still(false);
        QCOMPARE(snapshot.board, document().board());
        QCOMPARE(snapshot.length, length);
        if (const auto path = document().state().path())
            QCOMPARE(player().path(), path);
        if (const auto* visited = shown<QLabel>("visited"))
            QCOMPARE(visited->text().section(u' ', 0, 0), Words::number(length));
        if (const auto* moves = shown<MovesPanel>())
            QCOMPARE(moves->rowCount(), length);
        // The stack and the tree come with the worker's next answer.
        if (!player().isSingleSearch() || !player().isSettled() ||
            document().board().size().area() > TreeBuilder::maxSquares)
            return;
        if (const auto* stack = shown<StackPanel>())
            QCOMPARE(stack->rowCount(),
                     workspace().stepper.index() ? workspace().stepper.current().stack.size() : length);
        if (auto* tree = shown<TreeView>()) {
            QVERIFY(tree->tree().layout());
            const SearchTree& nodes = tree->tree().layout()->tree();
            QCOMPARE(nodes[tree->tree().layout()->tip()].move, length);
        }
    }

    /// Throws if what was written does not open.
    DocumentState savedAndOpened()
    {
        workspace().file.prepareSave(pathOf("saved.json")).write({});
        return openText(test::contentsOf(pathOf("saved.json")), {}, {}).state;
    }

    void doSomething()
    {
        if (QWidget* popup = QApplication::activePopupWidget()) {
            QTest::keyClick(popup, anyOf(std::array{Qt::Key_Down, Qt::Key_Return, Qt::Key_Escape}));
            return;
        }
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        // It must not write outside its own folder.
        if (dialog && (qobject_cast<QFileDialog*>(dialog) || m_random.below(4) == 0)) {
            dialog->reject();
            return;
        }
        const int choice = m_random.below(10);
        if (choice < 3)
            workSomeControl();
        else if (choice < 6 || dialog)
            clickSomewhere();
        else if (m_random.below(20) == 0)
            pasteSomething();
        else
            triggerSomething();
    }

    /// Replaces whatever has no end, or a distant one, and waits for the rest.
    void comeToRest()
    {
        const auto step = anyOf(std::array<StepCount, 6>{0, 1, 2, 9, 40, 700});
        const auto hold = [&](RunPlayer& moving) {
            if (moving.isMoving() || m_isPositionTimed)
                moving.seek(Goal::step(step));
        };
        const auto isAtRest = [&] {
            bool isSettled = true;
            QList<RunPlayer*> players{&player()};
            for (auto* view : window().findChildren<PresentationView*>())
                players << &view->presentation().player();
            for (RunPlayer* each : std::as_const(players)) {
                hold(*each);
                isSettled = isSettled && each->isSettled();
            }
            m_isPositionTimed = false;
            const auto isSmall = [](BoardSize size) { return size.area() <= 20; };
            if (const StudyPlan& plan = workspace().study.plan();
                plan.trialsPerStart > 1 || !std::ranges::all_of(plan.sizes, isSmall))
                workspace().study.cancel();
            if (auto* counting = qobject_cast<CountDialog*>(QApplication::activeModalWidget());
                counting && !isSmall(document().board().size()))
                counting->reject();
            return isSettled && !Job::isAnyRunning();
        };
        // One part may start another, so the rest has to last for a few turns of the event loop.
        for (int calmTurns = 0; calmTurns < 4; calmTurns = isAtRest() ? calmTurns + 1 : 0) {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            if (!isAtRest())
                QThread::usleep(200);
            QCoreApplication::processEvents();
        }
        // A message hides the legend for a few seconds.
        window().statusBar()->clearMessage();
        // Zooming and following the knight are animations, which may have got to any point.
        auto* board = find<BoardView>();
        board->fit();
        if (m_random.below(4) == 0)
            board->closeUp(document().board().size().squareAt(m_random.below(document().board().size().area())));
    }

private slots:
    /// The bar keeps its old buttons for the time of a double click, and nothing here may depend on the clock.
    void initTestCase() { QApplication::setDoubleClickInterval(0); }

    void cleanup() { closeWindow(); }

    void leavesAHistoryThatUndoesToTheStart_data()
    {
        const int seeds =
            qEnvironmentVariableIsSet("KT_MONKEY_SEEDS") ? qEnvironmentVariableIntValue("KT_MONKEY_SEEDS") : 3;
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < seeds; ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void leavesAHistoryThatUndoesToTheStart()
    {
        QFETCH(int, seed);
        m_random = Random(static_cast<Seed>(seed));
        seedGenerator().seed(seed);
        openFreshWindow();
        settings().folder.set(pathOf({}));
        const Request first = document().request();
        QApplication::clipboard()->setText(
            anyOf(QStringList{"1 4 7 10\n8 11 2 5\n3 6 9 12", "1 4 7\n6 . 2\n3 8 5", "_ 4 _ _\n_ _ _ _\n_ _ 9 _",
                              "-ooo-\nooooo\nooSoo\n-ooo-", "a1 b3 c5 b3"}));
        for (int turn = 0; turn < 150; ++turn) {
            for (int action = m_random.below(3); action >= 0; --action) {
                doSomething();
                m_isPositionTimed = m_isPositionTimed || player().isMoving();
            }
            comeToRest();
            qCDebug(monkeyLog) << turn << document().history().count() << player().position().step << text("notice");
            checkSetUp();
            checkCode();
            checkRun();
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QStringLiteral("at turn %1").arg(turn)));
            if (turn % 30 == 0) {
                const Board saved = document().board();
                QCOMPARE(savedAndOpened().board(), saved);
            }
        }
        QVERIFY(document().history().canUndo() || document().history().canRedo());
        while (document().history().canUndo())
            document().undo();
        QCOMPARE(document().request(), first);
    }
};

KT_TEST(TestMonkey)
#include "tst_monkey.moc"
