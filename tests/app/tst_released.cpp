#include "app/core/document/opening.h"
#include "app/features/lessons/lesson_file.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/solutions.h"
#include "tests/support/test_program.h"
#include "tests/support/window_driver.h"

#include <QClipboard>
#include <QCryptographicHash>

using namespace kt;

namespace {

/// Each release has a folder that is named after its commit.
QString released(const QString& path = {})
{
    return PROJECT_FOLDER "/tests/data/released/" + path;
}

} // namespace

/// What the releases saved and printed. These files never change: a failure here is a broken promise.
class TestReleased : public QObject, test::WindowDriver {
    Q_OBJECT

private slots:
    void init() { openFreshWindow(); }
    void cleanup() { closeWindow(); }

    void commandsPrintTheSame_data()
    {
        QTest::addColumn<QString>("release");
        QTest::addColumn<QJsonObject>("expected");
        for (const QString& release : QDir(released()).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            const QByteArray commands = test::contentsOf(released(release + "/commands.jsonl"));
            for (const QByteArray& line : commands.trimmed().split('\n')) {
                const QJsonObject expected = QJsonDocument::fromJson(line).object();
                QTest::newRow(qPrintable(release + ": " + expected["command"].toString())) << release << expected;
            }
        }
    }

    void commandsPrintTheSame()
    {
        QFETCH(QString, release);
        QFETCH(QJsonObject, expected);
        const test::Exit exit = test::runProgram(released(release), expected["command"].toString());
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
        QTest::newRow("5ad0e60/auto-holes") << 48 << "A valid closed tour of 48 squares";
        QTest::newRow("5ad0e60/invalid") << 4 << "The jump from 4 to 5";
        QTest::newRow("5ad0e60/partial") << 5 << "it visits 5 of the 64 squares";
        QTest::newRow("5ad0e60/search-done") << 40 << "Found after 2 backtracks";
        QTest::newRow("5ad0e60/search-paused") << 19 << "No tour can follow move 7";
        QTest::newRow("5c06f11/by-hand") << 1 << "Click one of the marked squares";
        QTest::newRow("5c06f11/clues-paused") << 300 << "The whole search takes 9,059 backtracks";
        QTest::newRow("5c06f11/end") << 64 << "A valid open tour of 64 squares";
        QTest::newRow("5c06f11/race") << 90 << "The first difference is at move 2";
        QTest::newRow("5c06f11/rule") << 40 << "Paused";
        QTest::newRow("5c06f11/rule-name-not-ascii") << 40 << "Paused";
        QTest::newRow("5c06f11/symmetry") << 100 << "closed tour";
        QTest::newRow("5c06f11/what-if") << 120 << "What if move 2 goes to";
        QTest::newRow("8aaf56f/puzzle") << 0 << "7 clues";
        QTest::newRow("8aaf56f/walk-paused") << 16 << "The first mistake is move 11";
        QTest::newRow("8aaf56f/walk-stuck") << 56 << "stuck on h3";
    }

    void filesOpenAtTheSamePosition()
    {
        QFETCH(int, step);
        QFETCH(QString, notice);
        const QString name = released(QTest::currentDataTag());
        window().open(name + ".json");
        QTRY_COMPARE(player().frame().clock(), step);
        QTRY_VERIFY2(text("notice").contains(notice), qPrintable(text("notice")));
        QApplication::clipboard()->clear();
        press("Ctrl+C");
        QTRY_COMPARE(QApplication::clipboard()->text().toUtf8(), test::contentsOf(name + ".txt"));
    }

    void aBoardOpensWithItsHolesAndSettings()
    {
        window().open(released("5ad0e60/board-holes.json"));
        QTRY_COMPARE(document().request(),
                     (Request{{Board({7, 7}, {{3, 3}}), Square{}, Ending::Closed}, {.prune = true}}));
        QVERIFY(!player().hasRun());
    }

    /// The file holds only the request, so the tour that it stands for is part of the format.
    void aHugeTourIsMadeAgainExactly()
    {
        window().open(released("5ad0e60/auto-huge.json"));
        QTRY_COMPARE_WITH_TIMEOUT(player().length(), 2100 * 2002, 60'000);
        const QByteArray npy =
            test::runProgram(released(), "solve --size 2100x2002 --start 17,900 --seed 7 --format npy").outIfDone();
        QByteArray shown;
        for (const std::vector<int>& row : test::gridOf(*player().path()))
            shown.append(reinterpret_cast<const char*>(row.data()), std::ssize(row) * 4);
        QVERIFY(npy.endsWith(shown));
    }

    void rulesRivalsAndWhatIfsOpenWhole()
    {
        const auto opened = [](const char* name) {
            return openText(test::contentsOf(released("5c06f11/") + name), {}, {}).state;
        };
        QCOMPARE(opened("race.json").request.rival,
                 (Strategy{Rule{"onward, -centre"}, MoveOrder::parse("12345678").value(), true}));
        QCOMPARE(std::get<Rule>(opened("rule-name-not-ascii.json").request.strategy.method).name,
                 "Quy tắc của tôi “我的规则”");
        QCOMPARE(opened("what-if.json").whatIfs(), (WhatIfs{{1, {}, {static_cast<Move>(3)}}}));
    }

    void lessonsOpenWhole()
    {
        for (const char* name : {"own.json", "built-in.json"}) {
            const QByteArray stored = test::contentsOf(released("8aaf56f/lessons/") + name);
            const QByteArray savedAgain = LessonFile::bytesOf(LessonFile::open(stored, name));
            QCOMPARE(QJsonDocument::fromJson(savedAgain), QJsonDocument::fromJson(stored));
        }
    }

    void theSecondReleasesSettingsAreRead()
    {
        openWindowWithSettings(test::contentsOf(released("5c06f11/settings.conf")));
        QCOMPARE(document().request().strategy,
                 (Strategy{Searching{Heuristic::Backtracking}, MoveOrder::parse("43218765").value(), false, Seed{9}}));
        QCOMPARE(settings().rules.get(), (std::vector<Rule>{{"onward, corner", "Corner hugger"}}));
        QVERIFY(settings().codeIsCpp.get() && settings().codeIsLoop.get() && settings().showsMoreOptions.get());
    }

    void theFirstReleasesSettingsAreRead()
    {
        const QByteArray stored = test::contentsOf(released("5ad0e60/settings.conf"));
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
                 (Request{{Board({5, 9}), Square{}, Ending::Closed},
                          {Constructing(), MoveOrder::parse("12345678").value(), true, Seed{7}}}));
        QCOMPARE(settings().look(), (Look{ColourScheme::Dark, false, false, false}));
        QCOMPARE(settings().language.get(), Language::Vietnamese);
        QCOMPARE(settings().exportSide(), 900);
        QCOMPARE(player().speed(), Speed(9));
        QVERIFY(settings().startsPaused.get() && settings().followsKnight.get() && settings().heat.get() &&
                settings().onwardCounts.get() && settings().reducedMotion.get() && !settings().scores.get());
    }
};

KT_TEST(TestReleased)
#include "tst_released.moc"
