#include "app/core/render/heat_scale.h"
#include "app/features/code/code_view.h"
#include "app/features/tree/tree_diagram.h"
#include "app/features/tree/tree_view.h"
#include "app/views/board/legend_bar.h"
#include "app/window/dialogs/export_dialog.h"
#include "app/window/panels/stack_panel.h"
#include "app/window/panels/timeline_bar.h"
#include "tests/support/window_driver.h"

#include <QCheckBox>
#include <QClipboard>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMenu>
#include <QMenuBar>
#include <QTest>
#include <QXmlStreamReader>

using namespace kt;

/// Teaching with the window: the tree, the code, what-ifs and the quiz.
class TestTeaching : public QObject, test::WindowDriver {
    Q_OBJECT

    /// Warnsdorff's rule from d5, which goes wrong at move 44.
    void goToTheTie()
    {
        startPaused();
        choose(Searching{Heuristic::Warnsdorff});
        click("d5");
        player().seek(Goal::step(43));
        settle();
        test::waitUntil([this] { return workspace().forecast.firstMistake(); }, "the forecast");
    }

    void useLessonLayout()
    {
        window().resize(1366, 740);
        press("Ctrl+L");
        QCoreApplication::processEvents();
        settle();
    }

    const SearchTree& nodes() { return find<TreeView>()->tree().layout()->tree(); }

    QPoint pointOfNode(StepCount arrival, bool handle = false)
    {
        auto* view = find<TreeView>();
        const TreeLayout& layout = *view->tree().layout();
        const int node = view->tree().nodeArrivingAt(arrival).value();
        return view->camera().map(handle ? layout.handleOf(node) : layout.shapeOf(node)).center().toPoint();
    }

private slots:
    void theCodeFollowsTheHeuristicOnAnEmptyBoard()
    {
        press("Ctrl+L");
        QVERIFY(find<CodeView>()->toPlainText().contains("onward"));
        choose(Searching{Heuristic::Backtracking});
        QVERIFY(!find<CodeView>()->toPlainText().contains("onward"));
    }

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

    void theDiamondsStayBesideAMistakesReason()
    {
        goToTheTie();
        pressAndSettle("Right");
        QTRY_VERIFY(find<BoardPresenter>()->live().shortage);
        QCOMPARE(find<BoardPresenter>()->live().badges.size(), 3);
    }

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

    void theFullScreenHasLargeTextAndObeysAClicker()
    {
        goToTheTie();
        const auto textHeight = [this] { return find<QLabel>("notice")->fontMetrics().height(); };
        const int standard = textHeight();
        press("F11");
        QVERIFY(window().isFullScreen() && !window().menuBar()->isVisible());
        QTRY_VERIFY(textHeight() > 1.15 * standard);
        activate();
        pressAndSettle("PgDown, PgDown, PgUp");
        QCOMPARE(player().position().step, 44);
        press("F11");
        QVERIFY(!window().isFullScreen() && window().menuBar()->isVisible());
    }

    void theTimelineZoomsToSingleSteps()
    {
        goToTheTie();
        pressAndSettle("End");
        auto* timeline = find<TimelineBar>();
        for (int notch = 0; notch < 11; ++notch) {
            QWheelEvent wheel({7, 10}, {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(timeline, &wheel);
        }
        settle();
        QCOMPARE(player().frame().closeUp.value().profile.stepsPerBucket(), 1);
        QTest::mouseClick(timeline, Qt::LeftButton, {}, timeline->rect().center());
        settle();
        QCOMPARE_LE(std::abs(player().position().step - 33), 2);
    }

    void theHeatMapUsesAllItsColoursAndHasALegend()
    {
        goToTheTie();
        QCOMPARE(find<LegendBar>()->accessibleDescription(), "onward moves · chosen");
        pressAndSettle("M, End");
        QVERIFY(find<LegendBar>()->accessibleDescription().startsWith("backtracks from the square, 1 to "));
        const auto& heat = player().frame().backtrackCounts;
        std::array<int, 4> quarters{};
        for (const SquareBacktracks& entry : heat)
            ++quarters[std::min(3, static_cast<int>(4 * HeatScale(heat).placeOf(entry.count)))];
        QCOMPARE_GE(std::ranges::min(quarters), 4);
    }

    void exportsShowWhatTheWindowShows()
    {
        goToTheTie();
        useLessonLayout();
        pressAndSettle("Right, Right");
        const auto textsIn = [this](const QString& name) {
            QStringList texts;
            QXmlStreamReader xml(test::contentsOf(pathOf(name)));
            while (!xml.atEnd()) {
                if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text")
                    texts << xml.readElementText();
            }
            return xml.hasError() ? QStringList() : texts;
        };
        press("Ctrl+E");
        modal<ExportDialog>();
        find<QLineEdit>("caption")->setText("<b>Lost\a & found</b>");
        find<QCheckBox>("counter")->click();
        enter("path", pathOf("board.svg"));
        QTRY_VERIFY(!find<ExportDialog>());
        for (const char* words : {"<b>Lost & found</b>", "Step 45 · 0 backtracks", "onward moves",
                                  "mistake: the search cannot succeed from here", "!"})
            QVERIFY2(textsIn("board.svg").contains(words), words);

        activate();
        pressAndSettle("End");
        clickButton("exportTree");
        nameFile("tree.svg");
        waitForWrites();
        QVERIFY(textsIn("tree.svg").contains("67,707"));
    }
};

QTEST_MAIN(TestTeaching)
#include "tst_teaching.moc"
