#include "solver/diagnosis/diagnosis.h"
#include "solver/formats/tour_reader.h"
#include "solver/formats/trace_reader.h"
#include "tests/support/files.h"
#include "tests/support/solutions.h"
#include "tests/support/student_program.h"
#include "tests/support/test_program.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace kt;
using test::StudentProgram;
using test::StudentRun;

namespace {

constexpr std::array bugNames{"", "never-backtracks", "never-unmarks", "skips-an-edge", "misses-a-move"};
constexpr std::array edgeNames{"top", "left", "bottom", "right"};

std::vector<Reading> readingsOfOutput(const QString& text)
{
    const auto plain = std::get<PlainText>(toPlainText(text.toStdU32String()));
    auto readings = std::get<std::vector<Reading>>(readTrace(plain));
    if (!readings.empty())
        return readings;
    auto tours = readTours(plain);
    return std::holds_alternative<ReadError>(tours) ? readings : std::get<std::vector<Reading>>(std::move(tours));
}

Diagnosis diagnosisOf(const QString& text)
{
    const WrittenTour tour = readingsOfOutput(text).at(0).tour;
    return diagnose({.tour = tour, .judgement = judge(tour), .mayBeCutShort = !tour.trace.empty()}, Budget({}, {}));
}

/// One way in which programs print their board.
struct GridLayout {
    QString unvisited = "0";
    int firstNumber = 1;
    QString separator = " ";
    QString row = "%1\n";
    QString whole = "%1";

    QString print(const test::Grid& grid) const
    {
        QString rows;
        for (const std::vector<int>& numbers : grid) {
            QStringList cells;
            for (const int number : numbers)
                cells << (number == 0 ? unvisited : QString::number(number - 1 + firstNumber)).rightJustified(3);
            rows += row.arg(cells.join(separator));
        }
        return whole.arg(rows);
    }
};

/// Returns what is wrong with the verdict on a program's grid, or nothing.
QString misjudgement(const StudentProgram& program, const test::Grid& grid, const QString& text)
{
    const std::vector<Reading> readings = readingsOfOutput(text);
    if (readings.empty())
        return "refused";
    const WrittenTour& tour = readings.front().tour;
    if (tour.board != Board({static_cast<int>(grid.size()), static_cast<int>(grid.front().size())}))
        return "wrong board";
    const bool isJudgedValid = judge(tour).verdict == Verdict::Open || judge(tour).verdict == Verdict::Closed;
    if (!test::faultIn(grid, {tour.board.size().area()}).empty())
        return isJudgedValid && !(readings.size() > 1 && readings[1].isAlsoLikely) ? "called valid" : "";
    const bool isCorrect = program.bug.empty() && program.rule != "access" && program.rule != "-onward";
    return !isJudgedValid || (isCorrect && diagnosisOf(text).sharedFaults().any()) ? "accused" : "";
}

StudentProgram asStudentProgram(const ProgramModel& model)
{
    StudentProgram program{std::string(model.rule), model.moveOrder.value().toString(),
                           bugNames[static_cast<int>(model.bug)], model.isClosed, model.hasCounter};
    for (const BoardEdge edge : model.skippedEdges)
        program.edges.emplace_back(edgeNames[static_cast<int>(edge)]);
    program.move = model.missedMove ? static_cast<int>(*model.missedMove) + 1 : 0;
    return program;
}

/// Empty if every fit with a move order prints the grid again when it is really run.
std::string falseFitIn(const Diagnosis& diagnosis, const test::Grid& grid)
{
    for (const Fit& fit : diagnosis.fits) {
        if (!fit.program.moveOrder)
            continue;
        const StudentProgram program = asStudentProgram(fit.program);
        const StudentRun run(program, static_cast<int>(grid.size()), static_cast<int>(grid[0].size()),
                             diagnosis.start.value().row, diagnosis.start.value().column, 20'000);
        if (!run.gaveUp() && run.grid() != grid)
            return program.rule + ' ' + program.moveOrder + ' ' + program.bug;
    }
    return {};
}

bool names(const Diagnosis& diagnosis, const std::string& rule, const std::string& bug)
{
    return std::ranges::any_of(diagnosis.fits, [&](const Fit& fit) {
        return fit.program.moveOrder && fit.program.rule == rule && bugNames[static_cast<int>(fit.program.bug)] == bug;
    });
}

StudentProgram randomProgram(const std::string& bug, Random& random)
{
    StudentProgram program{.rule = std::string(known_rules::all[random.below(known_rules::all.size())]), .bug = bug};
    for (int place = 1; place < moveCount; ++place)
        std::swap(program.moveOrder[place], program.moveOrder[random.below(place + 1)]);
    program.closed = bug.empty() && random.below(4) == 0;
    program.counter = bug == "never-unmarks" && random.below(2) == 0;
    program.move = bug == "misses-a-move" ? 1 + random.below(moveCount) : 0;
    if (bug == "skips-an-edge")
        program.edges = {edgeNames[random.below(4)], edgeNames[random.below(4)]};
    program.edges.erase(std::unique(program.edges.begin(), program.edges.end()), program.edges.end());
    return program;
}

} // namespace

class TestDiagnosis : public QObject {
    Q_OBJECT

private slots:
    void namesEachBugAndClaimsNoFalseFit_data()
    {
        QTest::addColumn<QString>("bug");
        for (const char* bug : bugNames)
            QTest::addRow("bug: %s", bug) << bug;
    }

    void namesEachBugAndClaimsNoFalseFit()
    {
        QFETCH(QString, bug);
        Random random(static_cast<Seed>(bug.size()));
        for (int tried = 0; tried < 20;) {
            const StudentProgram program = randomProgram(bug.toStdString(), random);
            const BoardSize size{5 + random.below(4), 5 + random.below(4)};
            const StudentRun run(program, size.rows, size.columns, 1 + random.below(size.rows - 2),
                                 1 + random.below(size.columns - 2), 3000);
            // A bug that still leaves a whole tour does not show.
            if (!run.hasOutput() || bug.isEmpty() != test::faultIn(run.grid(), {size.area()}).empty())
                continue;
            ++tried;
            const Diagnosis diagnosis = diagnosisOf(run.text());
            QVERIFY2(names(diagnosis, program.rule, program.bug), qPrintable(run.text()));
            QCOMPARE(falseFitIn(diagnosis, run.grid()), "");
        }
    }

    void fitsTheCasesOfASeparateProgram()
    {
        const QByteArrayList lines =
            test::contentsOf(PROJECT_FOLDER "/tests/data/programs.jsonl").trimmed().split('\n');
        QCOMPARE(lines.size(), 45);
        for (const QByteArray& line : lines) {
            const QJsonObject fields = QJsonDocument::fromJson(line).object();
            QString text;
            for (const auto row : fields["grid"].toArray())
                text += row.toVariant().toStringList().join(u' ') + u'\n';
            const Diagnosis diagnosis = diagnosisOf(text);
            QVERIFY2(names(diagnosis, fields["rule"].toString().toStdString(), fields["bug"].toString().toStdString()),
                     line);
            QCOMPARE(falseFitIn(diagnosis, test::gridIn(text)), "");
        }
    }

    void noOutputGetsAVerdictThatItDoesNotSupport()
    {
        const std::vector<GridLayout> layouts{
            {},
            {.unvisited = "-1", .firstNumber = 0},
            {.unvisited = ".", .whole = "Enter the size: Result after 12 ms:\n%1Done.\n"},
            {.separator = ",", .row = "%1,\r\n"},
            {.unvisited = "_", .separator = " |", .row = "|%1 |\n+-----+\n"},
            {.separator = ",", .row = " [%1],\n", .whole = "board = [\n%1]\n"},
            {.separator = "\t", .row = "%1\n\n", .whole = "Knight's tour, try 2\n\n%1"}};
        Random random(Seed{26});
        for (int outputs = 0; outputs < 2100;) {
            const StudentProgram program = randomProgram(bugNames[random.below(bugNames.size())], random);
            const BoardSize size{5 + random.below(4), 5 + random.below(4)};
            const StudentRun run(program, size.rows, size.columns, random.below(size.rows), random.below(size.columns),
                                 300);
            if (!run.hasOutput())
                continue;
            const QString text = layouts[outputs++ % layouts.size()].print(run.grid());
            const QString wrong = misjudgement(program, run.grid(), text);
            QVERIFY2(wrong.isEmpty(), qPrintable(wrong + '\n' + text));
        }
    }

    void noBeginningOfACorrectTraceIsAccused()
    {
        Random random(Seed{27});
        for (int round = 0; round < 40; ++round) {
            StudentProgram program = randomProgram("", random);
            program.rule = round % 2 == 0 ? "0" : "onward";
            const StudentRun run(program, 5, 5 + round % 3, random.below(5), random.below(5), 3 + random.below(120));
            const QString text = "Start square? " + run.trace();
            QCOMPARE(std::ssize(readingsOfOutput(text).at(0).tour.trace), run.trace().count(u'\n'));
            QVERIFY2(!diagnosisOf(text).sharedFaults().any(), qPrintable(text));
        }
    }

    void aTourWithNoBacktrackNamesAStartThatNeedsOne()
    {
        StudentProgram program{.rule = "onward", .moveOrder = "34567812", .bug = "never-backtracks"};
        const Diagnosis diagnosis = diagnosisOf(StudentRun(program, 6, 6, 0, 0).text());
        QVERIFY(diagnosis.needsNoBacktrack && !diagnosis.sharedFaults().any());
        program.moveOrder = diagnosis.fits.at(0).program.moveOrder.value().toString();
        const Square next = diagnosis.nextTestStart.value();
        QVERIFY(!test::faultIn(StudentRun(program, 6, 6, next.row, next.column).grid(), {36}).empty());
    }

    void theNextTestShowsThatAProgramBacktracks()
    {
        const StudentProgram program{.rule = "onward"};
        const Square next = diagnosisOf(StudentRun(program, 8, 8, 7, 0).text()).nextTestStart.value();
        QVERIFY(!diagnosisOf(StudentRun(program, 8, 8, next.row, next.column).text()).needsNoBacktrack);
    }

    void aConstructedTourFitsNoProgram()
    {
        for (int seed = 1; seed <= 6; ++seed) {
            const auto tour =
                solve({{Board({8, 8})}, {.method = Constructing(), .seed = static_cast<Seed>(seed)}}).tour();
            WrittenTour written{Board({8, 8})};
            for (MoveNumber number = 1; number <= tour->length(); ++number)
                written.entries.push_back({number, tour->squareAt(number)});
            const Diagnosis diagnosis = diagnose({written, judge(written)}, Budget({}, {}));
            QVERIFY(
                std::ranges::none_of(diagnosis.fits, [](const Fit& fit) { return fit.program.moveOrder.has_value(); }));
            QVERIFY(diagnosis.fits.empty() == diagnosis.closest.has_value());
        }
    }

    void aTraceIsComparedStepByStep()
    {
        const StudentRun run({}, 5, 5, 2, 2);
        QVERIFY(run.trace().count(u'-') > 3 && names(diagnosisOf(run.trace()), "0", ""));
        QVERIFY(names(diagnosisOf(StudentRun({.bug = "never-unmarks"}, 5, 5, 0, 0).trace()), "0", "never-unmarks"));

        // This takes its ninth square back, though it could have gone on.
        QStringList lines = run.trace().split(u'\n').first(9);
        lines << u'-' + lines.back().mid(1);
        const Diagnosis early = diagnosisOf(lines.join(u'\n'));
        QVERIFY(early.fits.empty());
        QCOMPARE(early.closest.value().difference.value().step, 10);
    }

    void symptomsAreFound()
    {
        QCOMPARE(diagnosisOf("1 4 7 10\n8 11 2 5\n3 6 9 0").symptoms.lastSquareLeft, (Square{2, 3}));
        QCOMPARE(diagnosisOf("1 0 0 0 5\n0 0 2 0 0\n0 0 0 0 0\n0 0 0 0 3\n0 0 4 0 0").symptoms.sharedIllegalJump,
                 std::nullopt);
        QCOMPARE(diagnosisOf("1 0 0 0 0\n0 0 2 0 0\n0 0 0 0 0\n0 0 0 0 3\n0 0 4 0 0").symptoms.sharedIllegalJump,
                 (Offset{2, 2}));
    }

    void saysWhenItDidNotTry()
    {
        const WrittenTour large{Board({101, 100}), 1, {{1, {0, 0}}}};
        QCOMPARE(diagnose({large, judge(large)}, Budget({}, {})).completeness, Diagnosis::Completeness::TooLarge);
        const WrittenTour small{Board({8, 8}), 1, {{1, {0, 0}}, {2, {1, 2}}}};
        const Diagnosis stopped = diagnose({small, judge(small)}, Budget({}, {[] { return true; }}));
        QCOMPARE(stopped.completeness, Diagnosis::Completeness::GaveUp);
        QVERIFY(!stopped.closest);
    }

    void aWalkStopsWhereAProgramWithoutBacktrackingDoes()
    {
        Random random(Seed{5});
        for (int round = 0; round < 60; ++round) {
            const StudentProgram program = randomProgram("never-backtracks", random);
            const BoardSize size{3 + random.below(8), 3 + random.below(8)};
            const Square start = size.squareAt(random.below(size.area()));
            const Strategy strategy{.method = methodForFormula(program.rule),
                                    .moveOrder = MoveOrder::parse(program.moveOrder).value(),
                                    .isWalk = true};
            const SolveResult result = solve({{Board(size), start}, strategy});
            QCOMPARE(test::gridOf(*result.path()),
                     StudentRun(program, size.rows, size.columns, start.row, start.column).grid());
            QCOMPARE(result.tally, (StepTally{result.path()->length(), 0}));
            QCOMPARE(result.outcome(), result.path()->length() == size.area() ? Outcome::Tour : Outcome::GaveUp);
        }
    }
};

KT_TEST(TestDiagnosis)
#include "tst_diagnosis.moc"
