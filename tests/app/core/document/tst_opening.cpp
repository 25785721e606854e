#include "app/core/document/opening.h"
#include "app/core/io/failure.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/test_program.h"

#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace kt;

/// From the bytes of a file to what it holds, and what the command line says that it read.
class TestOpening : public QObject {
    Q_OBJECT

private slots:
    void readsEveryEncoding_data()
    {
        QTest::addColumn<int>("encoding");
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE,
                                    QStringConverter::Utf32LE, QStringConverter::Utf32BE})
            QTest::newRow(QStringConverter::nameForEncoding(encoding)) << static_cast<int>(encoding);
    }

    void readsEveryEncoding()
    {
        QFETCH(int, encoding);
        const auto opened = [&](const QString& text) {
            QStringEncoder encode(static_cast<QStringConverter::Encoding>(encoding), QStringConverter::Flag::WriteBom);
            return openText(encode(text), {}, {});
        };
        QVERIFY(opened("Résultat\r\n1\u00A04\u00A07\u00A010\r\n8 11 2 5\r\n3 6 9 12\r\n").readings.at(0)->isValid());
        QCOMPARE(opened("· 4 · ·\r\n· · · ·\r\n# · 9 ·\r\n").state.board(), Board({3, 4}, {{2, 0}}));
        QCOMPARE(opened(QString("  o o o\no o o o\no o o o\n").replace(u' ', u'\u00A0')).state.board(),
                 Board({3, 4}, {{0, 0}}));
        QCOMPARE(opened("#···\r\n····\r\n····\r\n").state.board(), Board({3, 4}, {{0, 0}}));

        const QString saved =
            QStringLiteral("A summary of 5×6.\n") +
            R"({"format": "knights-tour", "version": 2, "rows": 5, "columns": 6, "rule": "onward", "rule_name": "%1"} (auto))";
        const QString name = "Roth’s “rule”, của tôi";
        QCOMPARE(opened(saved.arg(name)).state.request.strategy.method, Method(Rule{"onward", name.toStdString()}));
    }

    void anInvalidByteIsPunctuationInATour()
    {
        const QString text = "Résultat\r\n1\u00A04\u00A07\u00A010\r\n8·11·2·5\r\n3 ¦ 6 ¦ 9 ¦ 12\r\n";
        QVERIFY(openText(text.toLatin1(), {}, {}).readings.at(0)->isValid());
    }

    void refusesWideTextWithoutAByteOrderMark()
    {
        for (const auto encoding : {QStringConverter::Utf16LE, QStringConverter::Utf16BE, QStringConverter::Utf32LE}) {
            for (const char* text : {"1 4 7 10\n8 11 2 5\n3 6 9 12\n", "■□□□\n□□□□\n□□□■",
                                     R"({"format": "knights-tour", "version": 1, "rows": 5, "columns": 6})"}) {
                QString message;
                try {
                    openText(QStringEncoder(encoding)(QString::fromUtf8(text)), {}, {});
                } catch (const Failure& failure) {
                    message = failure.message();
                }
                QVERIFY2(message.contains("UTF-16 without a byte order mark"), text);
            }
        }
    }

    void solvesCluesFromSpreadsheets_data()
    {
        QTest::addColumn<int>("side");
        QTest::newRow("clues-trailing-commas.csv") << 6;
        QTest::newRow("clues-empty-last-row.csv") << 6;
        QTest::newRow("clues-title-row.csv") << 6;
        QTest::newRow("clues-labels-trailing-tab.txt") << 5;
    }

    void solvesCluesFromSpreadsheets()
    {
        QFETCH(int, side);
        const QString folder = PROJECT_FOLDER "/tests/data/texts/";
        const QString name = QTest::currentDataTag();
        const QJsonObject json = test::runProgram(folder, "solve --format json --clues " + name).json();
        QCOMPARE(json["outcome"], "tour");
        QCOMPARE((BoardSize{json["rows"].toInt(), json["columns"].toInt()}), (BoardSize{side, side}));
        QCOMPARE(openText(test::contentsOf(folder + name), name, {}).state.board(), Board({side, side}));
    }

    void anEmptyEdgeAmongEmptyCellsNeedsASize()
    {
        const QTemporaryDir folder;
        test::written(folder.filePath("clues.csv"),
                      "1,,11,,,26,\n10,,2,27,,,\n,,,4,,,\n,,,31,,,\n35,30,,,,,\n,,34,,,,\n");
        const test::Exit doubted = test::runProgram(folder.path(), "solve --clues clues.csv");
        QVERIFY2(doubted.code == 2 && doubted.error.contains("--size: 6x6, 6x7"), doubted.error);
        const test::Exit cropped = test::runProgram(folder.path(), "solve --format json --size 6 --clues clues.csv");
        QCOMPARE(cropped.json()["outcome"], "tour");
        QCOMPARE(test::runProgram(folder.path(), "solve --format json --size 6x7 --clues clues.csv").json()["columns"],
                 7);
        QVERIFY(test::runProgram(folder.path(), "solve --size 5 --clues clues.csv").error.contains("6x6, 6x7"));
    }

    void aVerdictOnAFileSaysWhatSizeWasRead()
    {
        const QTemporaryDir folder;
        test::written(folder.filePath("clues.txt"), "_ 4 _ _ _\n_ _ _ _ _\n_ _ 9 _ _\n");
        test::written(folder.filePath("board.txt"), "#....\n.....\n.....\n");
        for (const char* command : {"solve --clues clues.txt", "explain --clues clues.txt", "solve --board board.txt",
                                    "explain --board board.txt", "count --board board.txt"}) {
            const test::Exit exit = test::runProgram(folder.path(), command);
            QVERIFY2(exit.error.startsWith("Read as: 3×5 ") && !exit.out.contains("Read as"), command);
        }
    }
};

KT_TEST(TestOpening)
#include "tst_opening.moc"
