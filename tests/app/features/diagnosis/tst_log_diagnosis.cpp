#include "app/features/diagnosis/debug_dialog.h"
#include "app/features/diagnosis/print_lines.h"
#include "tests/support/logging_program.h"
#include "tests/support/program.h"
#include "tests/support/student_program.h"
#include "tests/support/test_program.h"
#include "tests/support/window_driver.h"

#include <QClipboard>
#include <QJsonArray>
#include <QPushButton>
#include <QScrollArea>
#include <QStringEncoder>

using namespace kt;

namespace {

QByteArray logOf(const test::LoggingProgram& program)
{
    return QByteArray::fromStdString(test::LoggingRun(program).log());
}

} // namespace

/// Debug My Program, in the window and on the command line.
class TestLogDiagnosis : public QObject, test::WindowDriver {
    Q_OBJECT

    test::Exit run(const QString& arguments, const QByteArray& input = {})
    {
        return test::runProgram(pathOf({}), arguments, input);
    }

    void paste(const QString& text)
    {
        QApplication::clipboard()->setText(text);
        find<QAction>("paste")->trigger();
    }

    void waitForLog()
    {
        test::waitUntil([this] { return document().state().log(); }, "the log");
        activate();
        settle();
    }

private slots:
    void init() { openFreshWindow(); }
    void cleanup() { closeWindow(); }

    void diagnosePrintsItsContract()
    {
        const QByteArray faulty = logOf({.origin = 1, .bug = "never-unmarks"});
        const test::Exit exit = run("diagnose - --size 5 --format json", faulty);
        QCOMPARE(exit.code, 1);
        const QJsonObject json = exit.json();
        QCOMPARE(json["log"]["calls"], faulty.count('\n'));
        QCOMPARE(json["log"]["origin"], 1);
        QCOMPARE(json["log"]["broken"]["rule"], "skips-a-free-square");
        QCOMPARE(json["log"]["causes"], QJsonArray{"never-unmarks"});
        QVERIFY(run("diagnose -", faulty).error.contains("--size"));
        QVERIFY(run("diagnose - --size 8", logOf({})).out.startsWith("Check that your board is 8×8"));
        QVERIFY(run("diagnose - --size 5", logOf({.firstNumber = 45, .bug = "never-unmarks"}))
                    .out.startsWith("The log begins at number 45."));
        QCOMPARE(run("diagnose - --size 5", logOf({.usesWarnsdorff = true})).code, 0);

        const test::Exit slow = run("diagnose - --size 8", logOf({.rows = 8, .columns = 8, .start = {3, 3}}));
        QCOMPARE(slow.code, 3);
        QVERIFY2(slow.out.contains("No rule is broken in 1,500 calls") && slow.out.contains("only slow"), slow.out);
        const QByteArray utf16 =
            QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(QString(faulty));
        QCOMPARE(run("diagnose - --size 5 --format json", utf16).json(), exit.json());
    }

    void itDoesNotWaitForTheEndOfAPipe()
    {
        for (const auto& [log, code] : {std::pair{logOf({.bug = "never-unmarks"}), 1}, {logOf({.maxCalls = 9}), 3}}) {
            QProcess process;
            test::launch(process, pathOf({}), KNIGHTS_TOUR_PROGRAM,
                         {"diagnose", "-", "--size", "5", "--time-limit", code == 1 ? "1000" : "2"});
            process.write(log);
            QVERIFY(process.waitForFinished(120'000));
            QCOMPARE(process.exitCode(), code);
        }
    }

    void everyDeadEndLeadsToACallLog()
    {
        const QByteArray zeros = QByteArray("0 0 0 0 0\n").repeated(4);
        for (const QByteArray& output :
             {QByteArray("No solution\n"), QByteArray(), "False\n0 0 0 0 0\n" + zeros, "1 0 0 0 0\n" + zeros}) {
            const test::Exit exit = run("diagnose -", output);
            QVERIFY2((exit.out + exit.error).contains("\n    ./my-program | knights-tour diagnose - --size"), output);
        }
        paste("No solution");
        const QList<QAbstractButton*> buttons = modal<QMessageBox>().buttons();
        (*std::ranges::find(buttons, find<QAction>("debug")->text(), &QAbstractButton::text))->click();
        QTRY_VERIFY(find<DebugDialog>());
        QVERIFY(!find<QPushButton>("checkLog"));
        QApplication::clipboard()->setText("1 0 0 0 0\n" + zeros);
        find<QSpinBox>("logRows")->setFocus();
        QTRY_VERIFY(find<QSpinBox>("logRows")->hasFocus());
        press("Ctrl+V");
        QTRY_VERIFY(!find<DebugDialog>() && workspace().diagnoser.diagnosis());
        clickButton("debug");
        QVERIFY(find<DebugDialog>());
    }

    void thePrintLinesForCAndCppWork()
    {
        for (const PrintLine& line : std::span(printLines).first(2)) {
            const bool isC = line.language == QLatin1String("C");
            // _Exit flushes nothing, like a crash.
            const QByteArray source =
                QByteArray("#include <stdlib.h>\n#include ") + (isC ? "<stdio.h>" : "<iostream>") +
                "\nint main(void) { int move = 1, row = 2, col = 3; " + line.code + " _Exit(0); }\n";
            const test::Exit built =
                test::runTool(CXX_COMPILER, {"-x", isC ? "c" : "c++", test::written(pathOf("line.txt"), source),
                                             "-static", "-o", pathOf("line.exe")});
            QVERIFY2(built.code == 0, built.out);
            QProcess process;
            process.start(pathOf("line.exe"));
            QCOMPARE(test::exitOf(process).out.trimmed(), "KT 1 2 3");
        }
    }

    void aPastedLogAsksForItsBoardAndOpensAtItsFault()
    {
        paste(logOf({.bug = "never-unmarks"}));
        QTRY_VERIFY(find<DebugDialog>());
        find<QSpinBox>("logRows")->setValue(5);
        find<QPushButton>("checkLog")->click();
        waitForLog();
        const BrokenRule broken = document().state().log()->broken.value();
        QCOMPARE(player().knight(), broken.from);
        QCOMPARE(find<BoardPresenter>()->live().problemSquares, std::vector{broken.square});
        QVERIFY2(text("notice").contains(
                     QStringLiteral("without trying (%1,%2)").arg(broken.square.row).arg(broken.square.column)),
                 qPrintable(text("notice")));
        QVERIFY(text("logAdvice").contains("stays marked"));
        const StepCount last = player().position().step;
        pressAndSettle("Left");
        QCOMPARE(player().position().step, last - 1);

        saveAs("board.json");
        QVERIFY(test::contentsOf(pathOf("board.json")).contains(R"("showing": "board")"));
        pressAndSettle("Ctrl+Z");
        QCOMPARE(document().board(), Board({8, 8}));
    }

    void aProgramThatStopsOneSquareEarlyIsToldSo()
    {
        const QByteArray log = logOf({.maxCalls = 9000});
        const QByteArray untilMove24 = log.first(log.indexOf('\n', log.indexOf("KT 24 ")) + 1);
        QVERIFY(run("diagnose - --size 5", untilMove24).out.contains("one square still empty"));
        QVERIFY(!run("diagnose - --size 5", log.first(log.indexOf("KT 24 "))).out.contains("off by one"));
    }

    void aTracePlaysLikeALogAndCanBeContinued()
    {
        paste(test::StudentRun({}, 5, 5, 0, 0).trace().split(u'\n').first(100).join(u'\n'));
        waitForLog();
        QVERIFY(text("notice").startsWith("No rule is broken in 100 steps."));
        const auto own = player().path();
        window().resize(800, 600);
        QTRY_VERIFY(find<QAction>("watchCorrect")->isEnabled());
        clickButton("watchCorrect");
        settle();
        QVERIFY(player().isSearch());
        QCOMPARE(player().path()->firstSquares(player().length()), own->firstSquares(own->length()));
        // The controls that come back need more width than the log's panel did.
        const auto* side = find<QScrollArea>("side");
        QTRY_COMPARE_LE(side->widget()->width(), side->viewport()->width());
    }
};

KT_TEST(TestLogDiagnosis)
#include "tst_log_diagnosis.moc"
