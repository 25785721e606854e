#include "app/features/code/code_view.h"
#include "app/features/tree/tree_diagram.h"
#include "app/window/panels/stack_panel.h"
#include "tests/support/test_program.h"
#include "tests/support/window_driver.h"

#include <QClipboard>
#include <QTest>

using namespace kt;

/// The code in its panel, and stepping through it by line.
class TestCodeView : public QObject, test::WindowDriver {
    Q_OBJECT

private slots:
    void init() { openFreshWindow(); }
    void cleanup() { closeWindow(); }

    void theCodeFollowsTheHeuristicOnAnEmptyBoard()
    {
        press("Ctrl+L");
        QVERIFY(find<CodeView>()->toPlainText().contains("onward"));
        choose(Searching{Heuristic::Backtracking});
        QVERIFY(!find<CodeView>()->toPlainText().contains("onward"));
    }

    void stepsByLine()
    {
        startPaused();
        choose(Searching{Heuristic::Backtracking});
        click("a8");
        useLessonLayout();
        find<QComboBox>("codeLanguage")->setCurrentText("C++");
        QCOMPARE(find<CodeView>()->markedLine(), "place(here, n);");
        press("L, L");
        QCOMPARE(find<CodeView>()->markedLine(), "for (int i = 1; i <= 8; ++i) {");
        press("L");
        QCOMPARE(find<CodeView>()->markedLine(), "Square next = jump(here, i);");
        press("L");
        QCOMPARE(find<CodeView>()->markedLine(), "if (isFree(next))");
        QCOMPARE(text("lineNote"), "Move 1 leaves the board.");
        for (int move = 1; move <= 5; ++move)
            press("L, L, L");
        QCOMPARE(text("variables"), "here = a8   n = 1   i = 6   next = c7");
        QCOMPARE(std::ranges::count(find<BoardPresenter>()->live().probes, false, &Probe::isAllowed), 5);
        QCOMPARE(player().length(), 1);
        pressAndSettle("L, L");
        QCOMPARE(player().knight(), square("c7"));
        QVERIFY(find<BoardPresenter>()->live().probes.empty());

        find<QComboBox>("codeForm")->setCurrentText("Loop");
        QCOMPARE(find<CodeView>()->markedLine(), "place(next, n + 1);");
        find<QAction>("copyCode")->trigger();
        QVERIFY(QApplication::clipboard()->text().contains("stack.pop_back();"));
    }

    void aReturnComesBackToItsCallAndSuccessUnwinds()
    {
        startPaused();
        useLessonLayout();
        workspace().editor.start({{Board({3, 4}), Square{1, 0}}, {Searching{Heuristic::Backtracking}}});
        const auto state = [this] {
            return QStringLiteral("%1 | %2").arg(find<CodeView>()->markedLine()).arg(find<StackPanel>()->rowCount());
        };
        const auto statesAfter = [&](const char* key, int count) {
            QStringList states;
            while (states.size() < count) {
                pressAndSettle(key);
                states << state();
            }
            return states;
        };
        player().seek(Goal::step(9));
        settle();
        QCOMPARE(state(), "return failure | 7");
        QCOMPARE(statesAfter("Shift+L", 2), QStringList({"board[here] ← 0 | 8", "for each move i from 1 to 8: | 8"}));
        QCOMPARE(player().position().step, 8);
        QCOMPARE(statesAfter("L", 3),
                 QStringList({"board[here] ← 0 | 8", "return failure | 7", "if extend(next, n + 1) succeeds: | 7"}));
        QCOMPARE(text("variables").section("   ", 0, 1), "here = b3   n = 7");

        pressAndSettle("End");
        const QStringList unwinding = statesAfter("L", 24);
        QCOMPARE(unwinding.mid(1, 3),
                 QStringList({"return success | 11", "if extend(next, n + 1) succeeds: | 11", "return success | 10"}));
        QCOMPARE(unwinding.back(), "return success | 0");
        QVERIFY(!find<QAction>("stepByLine")->isEnabled());
    }

    void variablesWrap()
    {
        goToTheTie();
        useLessonLayout();
        window().resize(800, 600);
        for (int line = 0; line < 24; ++line) {
            pressAndSettle("L");
            QCoreApplication::processEvents();
            const auto* label = find<QLabel>("variables");
            QCOMPARE_GE(label->height(), label->heightForWidth(label->width()));
        }
    }
};

KT_TEST(TestCodeView)
#include "tst_code_view.moc"
