#include "app/features/tree/tree_view.h"
#include "app/window/dialogs/help_dialog.h"
#include "app/window/panels/stack_panel.h"
#include "tests/support/test_program.h"
#include "tests/support/window_driver.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QMenu>
#include <QPointer>
#include <QSemaphore>
#include <QTabBar>
#include <QTableView>
#include <QTextBrowser>
#include <QTreeWidget>

using namespace kt;

namespace {

QStringList textsOfModel(const QAbstractItemModel& model)
{
    QStringList texts;
    for (int column = 0; column < model.columnCount(); ++column) {
        texts << model.headerData(column, Qt::Horizontal).toString();
        for (int row = 0; row < model.rowCount(); ++row)
            texts << model.index(row, column).data().toString();
    }
    return texts;
}

/// Every text that a person or a screen reader can be shown, but for times, which differ from run to run.
QStringList textsIn(const QWidget& window)
{
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    QStringList texts{window.windowTitle()};
    for (const QAction* action : window.findChildren<QAction*>())
        texts << action->text() << action->iconText() << action->toolTip();
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (widget->objectName() == u"solverTime")
            continue;
        texts << widget->accessibleName() << widget->accessibleDescription() << widget->toolTip()
              << widget->property("text").toString() << widget->property("plainText").toString();
        if (const auto* box = qobject_cast<const QComboBox*>(widget))
            texts << textsOfModel(*box->model());
        if (const auto* table = qobject_cast<const QTableView*>(widget))
            texts << textsOfModel(*table->model()).mid(0, table->model()->rowCount() + 2);
        if (const auto* list = qobject_cast<const QTreeWidget*>(widget))
            texts << textsOfModel(*list->model());
        if (const auto* tabs = qobject_cast<const QTabBar*>(widget)) {
            for (int index = 0; index < tabs->count(); ++index)
                texts << tabs->tabText(index);
        }
    }
    texts.removeDuplicates();
    texts.sort();
    return texts;
}

} // namespace

/// The language and the names of squares change in place, and the manual shows what it should.
class TestRetranslation : public QObject, test::WindowDriver {
    Q_OBJECT

    QUrl m_openedUrl;

    void openLesson()
    {
        settings().usesLessonLayout.set(true);
        workspace().editor.start({{Board({5, 5})}, {Searching{Heuristic::Backtracking}}});
        player().seek(Goal::step(56));
        settle();
    }

    void showScene(const QByteArray& scene)
    {
        if (scene == "lesson" || scene == "quiz") {
            openLesson();
            if (scene == "quiz") {
                press("Q");
                click("a1");
            }
        } else if (scene == "race") {
            startPaused();
            click("d5");
            pressAndSettle("Ctrl+Shift+R, End");
        } else if (scene == "study") {
            setSize(5, 5);
            press("Ctrl+K");
            test::waitUntil([this] { return workspace().study.isComplete(); }, "the study");
        } else if (scene == "pasted") {
            QApplication::clipboard()->setText("a1 b3 c5 b3");
            press("Ctrl+V");
            test::waitUntil([this] { return document().state().checked(); }, "the paste");
        } else if (scene == "help") {
            press("F1");
        }
        settle();
        if (player().isSingleSearch())
            test::waitUntil([this] { return workspace().forecast.explanation(); }, "the forecast");
        test::waitUntil([this] { return !find<BoardPresenter>()->live().knightInFlight; }, "the knight to land");
        QCoreApplication::processEvents();
    }

    void waitForJobs()
    {
        test::waitUntil([] { return !Job::isAnyRunning(); }, "the jobs");
        settle();
    }

    void changeWording()
    {
        settings().language.set(Language::Vietnamese);
        settings().squareLabels.set(SquareLabels::FromZero);
        QCoreApplication::processEvents();
    }

public slots:
    void openUrl(const QUrl& url) { m_openedUrl = url; }

private slots:
    void init() { openFreshWindow(); }
    void cleanup() { closeWindow(); }

    void givesTheTextsOfAWindowOpenedInThatLanguage_data()
    {
        QTest::addColumn<QByteArray>("scene");
        for (const char* scene : {"empty", "lesson", "quiz", "race", "study", "pasted", "help"})
            QTest::newRow(scene) << QByteArray(scene);
    }

    void givesTheTextsOfAWindowOpenedInThatLanguage()
    {
        QFETCH(QByteArray, scene);
        showScene(scene);
        waitForJobs();
        const QStringList english = textsIn(window());
        changeWording();
        QStringList changed = textsIn(window());
        QVERIFY(changed != english);

        openFreshWindow();
        changeWording();
        openWindow();
        showScene(scene);
        waitForJobs();
        const QStringList expected = textsIn(window());
        for (const QString& text : expected)
            QVERIFY2(changed.removeOne(text), qPrintable("missing: " + text + "; left: " +
                                                         QStringList(changed).filter(text.left(3)).join(u'|')));
        QCOMPARE(changed, QStringList());
    }

    void keepsEveryViewsState()
    {
        openLesson();
        const QPointer tree(find<TreeView>());
        const auto& nodes = tree->tree().layout()->tree();
        const auto branch = std::ranges::find_if(nodes, &TreeNode::hasChildren);
        tree->tree().setOpen(static_cast<int>(branch - nodes.begin()), true);
        settle();
        board().centreAndZoom({1, 1}, 200);
        const std::size_t nodeCount = tree->tree().layout()->tree().size();
        const int rows = find<StackPanel>()->rowCount();
        QVERIFY(rows > 0);

        changeWording();
        settle();
        QVERIFY(tree && tree->tree().layout());
        QCOMPARE(tree->tree().layout()->tree().size(), nodeCount);
        QCOMPARE(find<StackPanel>()->rowCount(), rows);
        QCOMPARE(board().camera().side(), 200);
        QCOMPARE(player().frame().clock(), 56);
    }

    void isSafeWhileATreeIsBeingExported()
    {
        openLesson();
        QSemaphore gate;
        // It words text all the while, as an export does.
        workspace().writes.enqueue(
            [&gate](const Monitor&) {
                while (!gate.tryAcquire())
                    Words::backtracks(1'234'567);
            },
            this, [] {});
        find<QAction>("exportTree")->trigger();
        nameFile("tree.svg");
        for (int round = 0; round < 5; ++round) {
            settings().language.set(Language::Chinese);
            changeWording();
        }
        gate.release();
        waitForWrites();
        QVERIFY(test::contentsOf(pathOf("tree.svg")).contains("</svg>"));
    }

    void theManualHasItsPicturesAndSendsWebLinksOutside()
    {
        press("F1");
        auto* browser = find<QTextBrowser>();
        browser->setSource(QUrl("qrc:/docs/assignment.md"));
        const auto picture =
            browser->document()->resource(QTextDocument::ImageResource, QUrl("images/study.png")).value<QImage>();
        QVERIFY(picture.width() > 100 && picture.width() <= browser->viewport()->width());

        QDesktopServices::setUrlHandler("https", this, "openUrl");
        const auto unset = qScopeGuard([] { QDesktopServices::unsetUrlHandler("https"); });
        const QString page = browser->toPlainText();
        for (int link = 0; link < 20 && !browser->textCursor().charFormat().anchorHref().startsWith("https"); ++link)
            QTest::keyClick(browser, Qt::Key_Tab);
        QTest::keyClick(browser, Qt::Key_Return);
        QCOMPARE(m_openedUrl.scheme(), "https");
        QCOMPARE(browser->toPlainText(), page);
    }

    void shortcutsAreListedUnderTheirMenuNames()
    {
        press("Ctrl+/");
        const auto nameFor = [list = find<HelpDialog>()->findChild<QTreeWidget*>()](const char* keys) {
            const auto items = list->findItems(keys, Qt::MatchExactly, 1);
            return items.isEmpty() ? QString() : items.front()->text(0);
        };
        QCOMPARE(nameFor("Q"), "Quiz Me");
        QCOMPARE(nameFor("Ctrl+K"), "Compare Strategies");
        QCOMPARE(nameFor("Ctrl+Shift+R"), "Race Two Strategies");
    }
};

KT_TEST(TestRetranslation)
#include "tst_retranslation.moc"
