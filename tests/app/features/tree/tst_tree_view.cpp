#include "app/features/tree/tree_diagram.h"
#include "app/features/tree/tree_view.h"
#include "app/window/dialogs/export_dialog.h"
#include "app/window/panels/stack_panel.h"
#include "tests/support/test_program.h"
#include "tests/support/window_driver.h"

#include <QTest>

using namespace kt;

/// The search tree in its panel, and its link with the board.
class TestTreeView : public QObject, test::WindowDriver {
    Q_OBJECT

    const SearchTree& nodes() { return find<TreeView>()->tree().layout()->tree(); }

    QPoint pointOfNode(StepCount arrival, bool handle = false)
    {
        auto* view = find<TreeView>();
        const TreeLayout& layout = *view->tree().layout();
        const int node = view->tree().nodeArrivingAt(arrival).value();
        return view->camera().map(handle ? layout.handleOf(node) : layout.shapeOf(node)).center().toPoint();
    }

private slots:
    void init() { openFreshWindow(); }
    void cleanup() { closeWindow(); }

    void theTreeOpensAndIsLinkedWithTheBoard()
    {
        goToTheTie();
        QVERIFY(!player().frame().tree);
        useLessonLayout();
        pressAndSettle("Right");
        pressAndSettle("Ctrl+B");
        QVERIFY(find<StackPanel>()->describeRow(0).endsWith("took 67,707 backtracks."));

        auto* view = find<TreeView>();
        QVERIFY(view->rect().contains(pointOfNode(44, true)));
        QTest::mouseClick(view, Qt::LeftButton, {}, pointOfNode(44, true));
        settle();
        std::vector<double> costs;
        for (const int branch : view->tree().branchesOf(view->tree().nodeArrivingAt(44).value()))
            costs.push_back(nodes()[branch].cost.backtracks);
        QCOMPARE(costs, (std::vector<double>{22'123, 23'678, 21'905}));

        QTest::mouseMove(view, pointOfNode(45));
        QTRY_COMPARE(find<BoardPresenter>()->live().spotlight, (std::vector{square("d3"), square("b4"), square("a6")}));
        const QImage plain = view->grab().toImage();
        QTest::mouseMove(board().viewport(), pointOf("d3"));
        QTRY_VERIFY(view->grab().toImage() != plain);

        QTest::mouseClick(view, Qt::LeftButton, {}, pointOfNode(45));
        settle();
        QCOMPARE(player().position().step, 45);

        press("Ctrl+L");
        pressAndSettle("Right");
        QVERIFY(!player().frame().tree);
    }

    void theTreeWorksByKeyboard()
    {
        goToTheTie();
        useLessonLayout();
        pressAndSettle("End");
        find<TreeView>()->setFocus();
        for (int move = 64; move > 43; --move)
            press("Left");
        pressAndSettle("Down, Down");
        pressAndSettle("Down, Right");
        QCOMPARE(find<TreeView>()->accessibleDescription(),
                 "Move 45, to a2, at step 44,291. Its branch took 23,678 backtracks.");
        const double scale = find<TreeView>()->camera().scale;
        press("0");
        QCOMPARE_LT(find<TreeView>()->camera().scale, scale);
        pressAndSettle("Return");
        QCOMPARE(player().position().step, 44'291);
    }

    void aSmallTreeOpensWholeAndFillsItsPanel()
    {
        startPaused();
        useLessonLayout();
        workspace().editor.start({{Board({3, 4}), Square{1, 0}}, {Searching{Heuristic::Backtracking}}});
        player().seek(Goal::step(3));
        settle();
        auto* view = find<TreeView>();
        const auto shown = [view] { return view->camera().map(view->tree().layout()->bounds()); };
        QCOMPARE_GT(shown().height(), 0.35 * view->height());
        pressAndSettle("End");
        clickButton("openAllBranches");
        settle();
        QCOMPARE(std::ranges::count_if(nodes(), &TreeNode::isBranch), 19);
        QVERIFY(!find<QAction>("openAllBranches")->isEnabled());
        QVERIFY(QRectF(view->rect()).contains(shown()));

        const TreeLayout picture =
            TreePainter::layOut(std::make_shared<SearchTree>(nodes()), {3, 4}, TreeLayout::Medium::Picture);
        for (int node = 0; node < std::ssize(nodes()); ++node)
            QVERIFY(picture.handleOf(node).isEmpty());
        const AbridgedTree exported = abridged(nodes(), TreeDiagram::maxBranches, TreeDiagram::maxWholePath);
        QCOMPARE(std::ranges::count(exported.nodes, TreeNode::Kind::OnPath, &TreeNode::kind), 1 + 12);
    }
};

KT_TEST(TestTreeView)
#include "tst_tree_view.moc"
