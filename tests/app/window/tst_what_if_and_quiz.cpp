#include "app/features/tree/tree_diagram.h"
#include "app/features/tree/tree_view.h"
#include "app/window/panels/stack_panel.h"
#include "tests/support/test_program.h"
#include "tests/support/window_driver.h"

#include <QJsonDocument>
#include <QTest>

using namespace kt;

/// The two ways in which a user chooses a move of the search: as a what-if, and as a guess in the quiz.
class TestWhatIfAndQuiz : public QObject, test::WindowDriver {
    Q_OBJECT

    const SearchTree& nodes() { return find<TreeView>()->tree().layout()->tree(); }

private slots:
    void init() { openFreshWindow(); }
    void cleanup() { closeWindow(); }

    void aWhatIfIsComparedUndoneAndSaved()
    {
        goToTheTie();
        click("c1");
        settle();
        QCOMPARE(player().knight(), square("c1"));
        const QString comparison =
            "What if move 44 goes to c1? Then the search takes 0 backtracks; without the what-if, it takes 67,707 backtracks.";
        QTRY_COMPARE(text("notice"), comparison);
        pressAndSettle("Ctrl+Z");
        QCOMPARE(player().position().step, 43);
        QVERIFY(player().request().whatIfs.empty());
        pressAndSettle("Ctrl+Y, Home");
        pressAndSettle("End");
        QCOMPARE(text("backtracks"), "0");

        saveAs("what-if.json");
        QCOMPARE(QJsonDocument::fromJson(test::contentsOf(pathOf("what-if.json")))["version"], 2);
        openWindow();
        window().open(pathOf("what-if.json"));
        QTRY_VERIFY(text("notice").endsWith(comparison));
        QCOMPARE(text("visited"), "64 / 64");
        clickButton("clearWhatIfs");
        pressAndSettle("End");
        QCOMPARE(text("backtracks"), "67,707");
    }

    void aBranchTooLargeToRunIsSkippedByAWhatIf()
    {
        startPaused();
        choose(Searching{Heuristic::Backtracking});
        click("a8");
        player().seek(Goal::step(5000));
        settle();
        QTRY_VERIFY_WITH_TIMEOUT(find<QAction>("skipBranch")->isEnabled(), 120'000);
        QVERIFY(text("notice").contains("estimated"));
        press("Ctrl+B");
        QTRY_COMPARE(player().request().whatIfs.size(), 1);
        pressAndSettle("End");
        QCOMPARE(text("visited"), "64 / 64");
        // What the other twelve branches cost.
        QCOMPARE(text("backtracks"), "1,437,339");
    }

    void theQuizHidesTheChoiceAndExplainsIt()
    {
        goToTheTie();
        useLessonLayout();
        press("Q");
        QCOMPARE(text("why"), "");
        for (const Badge& badge : find<BoardPresenter>()->live().badges)
            QVERIFY(badge.kind == Badge::Kind::Open && badge.score.isEmpty());
        QCOMPARE(std::ranges::count(nodes(), TreeNode::Kind::Untried, &TreeNode::kind), 0);
        QVERIFY(find<StackPanel>()->describeRow(0).endsWith("Untried: none."));

        click("c1");
        settle();
        QCOMPARE(player().knight(), square("b4"));
        QCOMPARE(text("why"),
                 "Not c1. Last step: b4, c1, and e1 each have 3 onward moves; b4 comes first in the move order.");
        click("a6");
        settle();
        QVERIFY(text("why").startsWith("Right."));
        QVERIFY(text("notice").startsWith("You have 1 of 2 right."));
        press("Q");
        QVERIFY(text("why").startsWith("Next step: "));
    }
};

KT_TEST(TestWhatIfAndQuiz)
#include "tst_what_if_and_quiz.moc"
