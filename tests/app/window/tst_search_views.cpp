#include "app/core/render/heat_scale.h"
#include "app/features/tree/tree_diagram.h"
#include "app/features/tree/tree_view.h"
#include "app/views/board/legend_bar.h"
#include "app/window/dialogs/export_dialog.h"
#include "app/window/panels/timeline_bar.h"
#include "tests/support/test_program.h"
#include "tests/support/window_driver.h"

#include <QCheckBox>
#include <QMenuBar>
#include <QTest>
#include <QXmlStreamReader>

using namespace kt;

/// The timeline, the heat map and the full screen, and exports of what the window shows.
class TestSearchViews : public QObject, test::WindowDriver {
    Q_OBJECT

private slots:
    void init() { openFreshWindow(); }
    void cleanup() { closeWindow(); }

    void theDiamondsStayBesideAMistakesReason()
    {
        goToTheTie();
        pressAndSettle("Right");
        QTRY_VERIFY(find<BoardPresenter>()->live().shortage);
        QCOMPARE(find<BoardPresenter>()->live().badges.size(), 3);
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

KT_TEST(TestSearchViews)
#include "tst_search_views.moc"
