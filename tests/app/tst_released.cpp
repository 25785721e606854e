#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/solutions.h"
#include "tests/support/window_driver.h"

#include <QClipboard>
#include <QCryptographicHash>

using namespace kt;

namespace {

QString released(const QString& name = {})
{
    return QFINDTESTDATA("../data/released/1.0") + u'/' + name;
}

} // namespace

/// What release 1.0 saved and printed. These files never change: a failure here is a broken promise.
class TestReleased : public QObject, test::WindowDriver {
    Q_OBJECT

private slots:
    void init() { openFreshWindow(); }
    void cleanup() { closeWindow(); }

    void commandsPrintTheSame_data()
    {
        QTest::addColumn<QJsonObject>("expected");
        for (const QByteArray& line : test::contentsOf(released("commands.jsonl")).trimmed().split('\n')) {
            const QJsonObject expected = QJsonDocument::fromJson(line).object();
            QTest::newRow(qPrintable(expected["command"].toString())) << expected;
        }
    }

    void commandsPrintTheSame()
    {
        QFETCH(QJsonObject, expected);
        const test::Exit exit = test::runProgram(released(), expected["command"].toString());
        QCOMPARE(exit.code, expected["exit"].toInt(-2));
        if (expected.contains("sha256")) {
            QCOMPARE(QCryptographicHash::hash(exit.out, QCryptographicHash::Sha256).toHex(),
                     expected["sha256"].toString().toLatin1());
            return;
        }
        const QJsonObject fields = expected["fields"].toObject();
        QVERIFY(!fields.isEmpty());
        for (const QString& key : fields.keys())
            QCOMPARE(exit.json()[key], fields[key]);
    }

    void filesOpenAtTheSamePosition_data()
    {
        QTest::addColumn<int>("step");
        QTest::addColumn<QString>("notice");
        QTest::newRow("auto-holes") << 48 << "A valid closed tour of 48 squares";
        QTest::newRow("invalid") << 4 << "The jump from 4 to 5";
        QTest::newRow("partial") << 5 << "it visits 5 of the 64 squares";
        QTest::newRow("search-done") << 40 << "Found after 2 backtracks";
        QTest::newRow("search-paused") << 19 << "No tour can follow move 7";
    }

    void filesOpenAtTheSamePosition()
    {
        QFETCH(int, step);
        QFETCH(QString, notice);
        const QString name = released(QTest::currentDataTag());
        window().open(name + ".json");
        QTRY_COMPARE(player().frame().tally.steps(), step);
        QTRY_VERIFY2(text("notice").contains(notice), qPrintable(text("notice")));
        QApplication::clipboard()->clear();
        press("Ctrl+C");
        QTRY_COMPARE(QApplication::clipboard()->text().toUtf8(), test::contentsOf(name + ".txt"));
    }

    void aBoardOpensWithItsHolesAndSettings()
    {
        window().open(released("board-holes.json"));
        QTRY_COMPARE(document().request(), (Request{{Board({7, 7}, {{3, 3}}), {}, Ending::Closed}, {.prune = true}}));
        QVERIFY(!player().hasRun());
    }

    /// The file holds only the request, so the tour that it stands for is part of the format.
    void aVastTourIsMadeAgainExactly()
    {
        window().open(released("auto-huge.json"));
        QTRY_COMPARE_WITH_TIMEOUT(player().length(), 2100 * 2002, 60'000);
        const QByteArray npy =
            test::runProgram(released(), "solve --size 2100x2002 --start 17,900 --seed 7 --format npy").outIfDone();
        QByteArray shown;
        for (const std::vector<int>& row : test::gridOf(*player().path()))
            shown.append(reinterpret_cast<const char*>(row.data()), std::ssize(row) * 4);
        QVERIFY(npy.endsWith(shown));
    }

    void settingsAreRead()
    {
        const QByteArray stored = test::contentsOf(released("settings.conf"));
        openWindowWithSettings(stored);
        QCOMPARE(document().request(), (Request{{Board({8, 8})}, {Constructing(), {}, false, Seed{7}}}));

        // Most of the sample's values are the defaults, so each key is also tried with another.
        openWindowWithSettings(QByteArray(stored)
                                   .replace("=true", "=no")
                                   .replace("=false", "=true")
                                   .replace("=no", "=false")
                                   .replace("language=", "language=vi")
                                   .replace("1600", "900")
                                   .replace("81726354", "12345678")
                                   .replace("8x8", "5x9")
                                   .replace("speed=4", "speed=9")
                                   .replace("system", "dark"));
        QCOMPARE(document().request(),
                 (Request{{Board({5, 9}), {}, Ending::Closed},
                          {Constructing(), MoveOrder::parse("12345678").value(), true, Seed{7}}}));
        QCOMPARE(settings().look(), (Look{Shade::Dark, false, false, false}));
        QCOMPARE(settings().language.get(), Language::Vietnamese);
        QCOMPARE(settings().exportSide(), 900);
        QCOMPARE(player().speed(), Speed(9));
        QVERIFY(settings().startsPaused.get() && settings().followsKnight.get() && settings().heat.get() &&
                settings().onwardCounts.get() && settings().reducedMotion.get() && !settings().scores.get());
    }
};

QTEST_MAIN(TestReleased)
#include "tst_released.moc"
