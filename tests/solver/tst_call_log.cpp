#include "solver/diagnosis/log_checker.h"
#include "solver/diagnosis/log_outlook.h"
#include "solver/formats/call_log_reader.h"
#include "solver/support/random.h"
#include "solver/worker/run.h"
#include "tests/support/logging_program.h"
#include "tests/support/test_program.h"

#include <QTest>

using namespace kt;
using test::LoggingProgram;
using test::LoggingRun;

namespace {

constexpr std::array programStyles{LoggingProgram::Style::TestFirst, LoggingProgram::Style::CallFirst,
                                   LoggingProgram::Style::LastSquareInLoop, LoggingProgram::Style::Loop};

LogReport reportOn(const std::string& log, const Board& board = Board({5, 5}), Ending ending = Ending::Open)
{
    CallLogReader reader;
    LogChecker checker({board, ending});
    // Pieces of this size end at every place in a line.
    constexpr std::size_t pieceSize = 97;
    for (std::size_t at = 0; at < log.size(); at += pieceSize)
        checker.check(reader.read(std::string_view(log).substr(at, pieceSize)));
    checker.check(reader.finish(board.size()));
    LogReport report = checker.report();
    report.damagedLine = reader.damagedLine();
    return report;
}

LogReport reportOn(const LoggingProgram& program)
{
    std::vector<Square> holes;
    for (const auto& [row, column] : program.holes)
        holes.push_back({row, column});
    return reportOn(LoggingRun(program).log(), Board({program.rows, program.columns}, holes),
                    program.closed ? Ending::Closed : Ending::Open);
}

} // namespace

class TestCallLog : public QObject {
    Q_OBJECT

private slots:
    void noCorrectProgramIsAccused()
    {
        Random random(Seed{1});
        int tours = 0;
        for (int round = 0; round < 600; ++round) {
            LoggingProgram program{.rows = 3 + random.below(6),
                                   .columns = 4 + random.below(5),
                                   .style = programStyles[round % 4],
                                   .usesWarnsdorff = random.below(2) == 0,
                                   .seed = static_cast<unsigned>(random.below(2) * round),
                                   .closed = random.below(3) == 0,
                                   .origin = random.below(2),
                                   .firstNumber = random.below(3),
                                   .maxCalls = 1 + random.below(600)};
            const auto anyCell = [&] {
                return LoggingProgram::Cell{random.below(program.rows), random.below(program.columns)};
            };
            program.start = anyCell();
            for (int holes = random.below(4); holes > 1; --holes)
                program.holes.insert(anyCell());
            program.holes.erase(program.start);
            const LoggingRun run(program);
            const LogReport report = reportOn(program);
            QVERIFY2(!report.broken && (report.endsInTour() || !run.foundTour()), qPrintable(QString::number(round)));
            tours += run.foundTour() ? 1 : 0;
        }
        QCOMPARE_GT(tours, 30);
    }

    void namesEachBugInEachStyle()
    {
        using enum LogCause::Kind;
        const auto withMoves = [](int place, std::optional<LoggingProgram::Cell> move) {
            LoggingProgram program{.start = {2, 2}};
            program.moves.erase(program.moves.begin() + place);
            if (move)
                program.moves.push_back(*move);
            return program;
        };
        const std::vector<std::pair<LogCause::Kind, LoggingProgram>> cases{
            {NeverUnmarks, {.bug = "never-unmarks"}},
            {NoVisitedTest, {.bug = "no-visited-test"}},
            {StartNotMarked, {.start = {2, 2}, .bug = "start-not-marked"}},
            {WrongMove, withMoves(2, {{-2, 2}})},
            {WrongMove, withMoves(7, {{2, 1}})},
            {WrongMove, withMoves(2, {{1, 2}})},
            {MissesAMove, withMoves(2, {})},
            {SkipsAnEdge, {.start = {2, 0}, .bug = "skips-an-edge"}},
            {NegativeIndex, {.bug = "negative-index"}},
            {NegativeIndex, {.testsRow = true, .bug = "negative-index"}},
            {GoalNeverMet, {.usesWarnsdorff = true, .bug = "goal-never-met"}},
            {NeverBacktracks, {.bug = "never-backtracks"}}};
        for (auto [cause, program] : cases) {
            for (const LoggingProgram::Style style : programStyles) {
                program.style = style;
                const LogReport report = reportOn(program);
                const QString name =
                    QStringLiteral("cause %1, style %2").arg(static_cast<int>(cause)).arg(static_cast<int>(style));
                QVERIFY2(report.causes.size() == 1 && report.causes.front().kind == cause, qPrintable(name));
                QCOMPARE(report.broken.has_value(), cause != NeverBacktracks);
            }
        }
        QCOMPARE(reportOn(withMoves(2, {{-2, 2}})).causes.at(0).missingMove, Move::RightUp);
        QCOMPARE(reportOn(withMoves(2, {{1, 2}})).causes.at(0).missingMove, Move::RightUp);
    }

    void namesTheFirstCallThatBreaksEachRule()
    {
        const auto breaks = [](const char* log, LogRule rule, int call) {
            const auto broken = reportOn(log, Board({3, 3})).broken;
            return broken && broken->rule == rule && broken->call == call;
        };
        QVERIFY(breaks("KT 1 0 0\nKT 2 1 1\n", LogRule::NotAKnightsMove, 2));
        QVERIFY(breaks("KT 1 0 0\nKT 2 -1 2\nKT 3 0 0\n", LogRule::OffTheBoard, 3));
        QVERIFY(breaks("KT 1 0 0\nKT 2 1 2\nKT 3 0 0\nKT 4 2 1\n", LogRule::SquareInUse, 4));
        QVERIFY(breaks("KT 1 0 0\nKT 2 1 2\nKT 2 2 1\n", LogRule::SkipsAFreeSquare, 3));
        QVERIFY(breaks("KT 1 0 0\nKT 2 -1 2\nKT 2 -2 1\nKT 2 -1 2\n", LogRule::TriesASquareTwice, 4));
        QVERIFY(breaks("KT 1 0 0\nKT 3 1 2\n", LogRule::NumberJumps, 2));
    }

    void aProgramThatPrunesIsToldSo()
    {
        const LogReport report = reportOn(LoggingProgram{.prunes = true});
        QCOMPARE(report.broken.value().rule, LogRule::SkipsAFreeSquare);
        QVERIFY(outlookOf(report, Budget({}, {})).mayBePruning);
        QVERIFY(!outlookOf(reportOn("KT 1 0 0\nKT 2 1 2\nKT 2 2 1\n"), Budget({}, {})).mayBePruning);
    }

    void aDamagedLineIsNoAccusation()
    {
        const std::string log = LoggingRun({.rows = 12, .columns = 12, .maxCalls = 150}).log();
        for (std::size_t length = 0; length < log.size(); ++length)
            QVERIFY(!reportOn(log.substr(0, length), Board({12, 12})).broken);
        const LogReport cut = reportOn("My KT 2 program\nKT 1 0 0\nKT 2 1\nKT 3 2 4\n");
        QVERIFY(!cut.broken && cut.calls == 1 && cut.damagedLine == 3);
        QCOMPARE(reportOn("Start? KT 1 0 0 (ok)\r\nnoise\r\n[debug] KT\t2  1 2KT 3 2 4").calls, 3);
        QVERIFY(reportOn("KT 9 0 0\nKT 10 1 2\nKT 8 2 1\n").lacksBeginning);
    }

    void saysAtWhichCallACorrectProgramFinishes()
    {
        for (const LoggingProgram::Style style : programStyles) {
            const LoggingRun whole({.start = {2, 0}, .style = style, .maxCalls = 1'000'000});
            QVERIFY(whole.foundTour());
            const LogReport report =
                reportOn(LoggingProgram{.start = {2, 0}, .style = style, .maxCalls = whole.calls() / 2});
            QCOMPARE_LE(std::abs(outlookOf(report, Budget({}, {})).lastCall.value() - whole.calls()), 1);
        }
    }

    void aLogPlaysForwardsAndBackwards()
    {
        const auto report = std::make_shared<LogReport>(reportOn(LoggingProgram{.maxCalls = 200}));
        const auto run = logRun(report);
        Trail trail({5, 5}, {0, 0});
        Random random(Seed{2});
        for (int round = 0; round < 200; ++round) {
            const int target = random.below(static_cast<int>(report->steps.size()) + 1);
            run->moveTowards({Goal::step(target)});
            const Frame frame = run->takeFrame({.stack = true});
            trail.apply(frame.edit);
            std::vector<Square> expected;
            for (const TraceStep& step : std::span(report->steps).first(target))
                step.advances ? expected.push_back(step.square) : expected.pop_back();
            QCOMPARE(trail.firstSquares(trail.length()), expected);
            QCOMPARE(frame.stack.size(), expected.size());
        }
    }
};

KT_TEST(TestCallLog)
#include "tst_call_log.moc"
