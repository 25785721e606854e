#include "app/features/code/cpp_formula.h"
#include "app/features/code/cpp_listing.h"
#include "app/features/code/line_steps.h"
#include "app/features/code/pseudocode.h"
#include "solver/worker/run.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/solutions.h"
#include "tests/support/test_program.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace kt;

Q_DECLARE_METATYPE(Request)

namespace {

constexpr StepCount maxStepsCompared = 3000;

QByteArray eventLine(char sign, Square square)
{
    return sign + QStringLiteral(" %1 %2\n").arg(square.row + 1).arg(square.column + 1).toLatin1();
}

/// Compiles a program as strictly as a teacher might, and returns the beginning of what it prints.
QByteArray outputOfProgram(const QString& source, qsizetype enough)
{
    const QTemporaryDir folder;
    const QString program = folder.filePath("tour.exe");
    const test::Exit compiled =
        test::runTool(CXX_COMPILER, {"-std=c++11", "-Wall", "-Wextra", "-Werror", "-o", program,
                                     test::written(folder.filePath("tour.cpp"), source.toUtf8())});
    if (compiled.code != 0)
        return "It does not compile: " + compiled.out;

    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(program, QStringList(), QProcess::ReadOnly | QProcess::Text);
    QByteArray output;
    while (output.size() < enough && process.waitForReadyRead(120'000))
        output += process.readAll();
    process.kill();
    process.waitForFinished();
    return output;
}

/// The listing, made to print its steps, and "? ROW COLUMN" whenever its marked line tests a move.
QString instrumented(Listing listing)
{
    for (CodeLine& line : listing) {
        if (line.role == LineRole::TestMove)
            line.text.replace("isFree(", "TESTED(isFree, ").replace("fits(", "TESTED(fits, ");
    }
    return R"(#define FIRST(s, ...) s
#define TESTED(test, ...) (std::printf("? %d %d\n", FIRST(__VA_ARGS__, 0).r + 1, FIRST(__VA_ARGS__, 0).c + 1), test(__VA_ARGS__))
)" + textOf(listing).replace("showSteps = false", "showSteps = true");
}

QString printingItsRole(const CodeLine& line)
{
    const QString print = QStringLiteral(R"(std::printf("%1,"))").arg(static_cast<int>(line.role));
    const QString statement = line.text.trimmed();
    if (statement.startsWith("if (") || statement.startsWith("while ("))
        return QString(statement).insert(statement.indexOf(u'(') + 1, print + ", ");
    const bool declares = line.role == LineRole::Jump || line.role == LineRole::ClearMoves;
    return QString(declares ? "%1; %2" : "{ %1; %2 }").arg(print, statement);
}

/// Operators are strung together without regard to precedence, so that it is muparser that groups them.
QString randomTerm(Random& random, int depth)
{
    const auto oneOf = [&](const char* words) {
        const QStringList list = QString(words).split(u' ');
        return list[random.below(static_cast<int>(list.size()))];
    };
    QString term;
    for (int operands = 1 + random.below(4); operands > 0; --operands) {
        term += random.below(5) == 0 ? oneOf("- - +") : "";
        if (depth == 0 || random.below(3) != 0) {
            term += oneOf("row column row column rows 0 1 2 3 010 .5 2. 1e-1");
        } else {
            const QString name = oneOf("   abs sqrt floor ceil round exp log sin cos atan2 mod min max");
            term += name + oneOf("( ( (_").replace("(_", " (");
            term += randomTerm(random, depth - 1);
            term += QStringList{"atan2", "mod", "min", "max"}.contains(name) ? "," + randomTerm(random, 0) + ")" : ")";
        }
        if (operands > 1)
            term += oneOf("+ - * / / ^ < > <= >= == != && || ?");
        if (term.endsWith(u'?'))
            term += randomTerm(random, 0) + u':';
    }
    return term;
}

} // namespace

class TestListing : public QObject {
    Q_OBJECT

private slots:
    void takesTheSolversStepsAndTestsTheMovesShown_data()
    {
        QTest::addColumn<Request>("request");
        const auto add = [](const char* name, const Puzzle& puzzle, Heuristic heuristic, bool prune,
                            const char* order = "81726354") {
            QTest::newRow(name) << Request{puzzle,
                                           {Searching{heuristic}, MoveOrder::parse(order).value(), prune, Seed{77}}};
        };
        using enum Heuristic;
        const std::vector<Clue> clues{{1, {0, 0}}, {9, {2, 2}}, {20, {1, 2}}};
        add("plain", {Board({5, 5})}, Backtracking, false);
        add("plain, with no tour", {Board({4, 4}), Square{1, 1}}, Backtracking, false, "43218765");
        add("plain, pruned and closed", {Board({5, 6}), Square{}, Ending::Closed}, Backtracking, true);
        add("plain, with clues", {Board({5, 5}), Square{}, Ending::Open, {.clues = clues}}, Backtracking, false);
        add("edge, pruned, with clues", {Board({5, 5}), Square{}, Ending::Open, {.clues = clues}}, EdgeFirst, true);
        add("warnsdorff", {Board({8, 8}), Square{3, 3}}, Warnsdorff, false);
        add("warnsdorff, pruned", {Board({8, 8}), Square{3, 3}}, Warnsdorff, true);
        add("edge ties, holes, an end", {Board({6, 6}, {{2, 2}, {2, 3}}), Square{}, Ending::Open, {Square{5, 0}}},
            WarnsdorffEdge, true);
        add("pohl, closed, an end", {Board({6, 6}), Square{2, 2}, Ending::Closed, {Square{0, 1}}}, Pohl, true,
            "12345678");
        add("lots, closed", {Board({6, 7}), Square{1, 2}, Ending::Closed}, WarnsdorffRandom, false);
        add("switching orders", {Board({26, 26})}, SquirrelCull, false);
        const auto addRule = [](const Puzzle& puzzle, const char* formula) {
            QTest::newRow(formula) << Request{puzzle, {Rule{formula}, {}, false, Seed{77}}};
        };
        addRule({Board({7, 6}, {{2, 2}, {2, 3}}), Square{1, 1}},
                "onward + (move < 20)*edge/2, -centre^2, lookahead, random");
        addRule({Board({6, 8})}, "mod(row + column, 3) == 1 ? access : min(corner, start, rows/columns)");
        addRule({Board({8, 8})}, "onward, floor ((column-1)/3), (row>0)/(edge>0)");
        QTest::newRow("a walk") << Request{{Board({8, 8})}, {.method = Searching{Backtracking}, .isWalk = true}};
        QTest::newRow("a random walk, pruned") << Request{
            {Board({8, 8})}, {.method = Rule{"onward, random"}, .prune = true, .seed = Seed{77}, .isWalk = true}};
    }

    void takesTheSolversStepsAndTestsTheMovesShown()
    {
        QFETCH(Request, request);
        for (const CodeForm form : {CodeForm::Recursive, CodeForm::Loop}) {
            const Listing program = cppListing(request, form);
            const Listing pseudocode = Pseudocode::of(request, form);
            const auto run = searchRun(request.puzzle, request.searchRules().value());
            Trail path(request.puzzle.board.size(), request.puzzle.start.value());
            QByteArray expected;
            for (Frame frame; !frame.isAtEnd && run->steps() < maxStepsCompared;) {
                run->moveTowards({Goal::step(run->steps() + 1)});
                frame = run->takeFrame({});
                path.apply(frame.edit);
                expected += eventLine(frame.lastStep->advances() ? '+' : '-', frame.lastStep->square);
                for (const LineStep& line : LineSteps::after(frame, path, request, form)) {
                    QCOMPARE_GE(std::ranges::count(program, line.role, &CodeLine::role), 1);
                    QCOMPARE(std::ranges::count(pseudocode, line.role, &CodeLine::role), 1);
                    expected += line.probe ? eventLine('?', line.probe->to) : QByteArray();
                }
            }
            QCOMPARE_GT(expected.count('+'), 20);
            const QByteArray output = outputOfProgram(instrumented(program), expected.size());
            QVERIFY2(output.startsWith(expected), output.left(600));
        }
    }

    void marksEveryLineThatTheProgramRuns_data()
    {
        QTest::addColumn<Request>("request");
        for (const Heuristic heuristic : {Heuristic::Backtracking, Heuristic::EdgeFirst}) {
            for (const bool prunes : {false, true}) {
                QTest::addRow("heuristic %d, pruning %d", static_cast<int>(heuristic), prunes)
                    << Request{{Board({3, 4}), Square{1, 0}}, {.method = Searching{heuristic}, .prune = prunes}};
            }
        }
        QTest::newRow("no tour") << Request{{Board({3, 3})}, {Searching{Heuristic::Backtracking}}};
        QTest::newRow("a stuck walk") << Request{{Board({5, 5})},
                                                 {.method = Searching{Heuristic::Backtracking}, .isWalk = true}};
    }

    /// The compiled program prints the role of each statement that it runs. The marked lines must be the same, but for
    /// the heads of loops and the lines that are marked again when a call returns, which print nothing.
    void marksEveryLineThatTheProgramRuns()
    {
        using enum LineRole;
        QFETCH(Request, request);
        const std::set printing{Place,      TestTour,  Succeed,        TestHopeless, Prune,
                                Jump,       Keep,      PassOnSuccess,  TakeBack,     GoBack,
                                ClearMoves, TestStack, TestFirstVisit, TestAnyLeft,  Fail};
        for (const CodeForm form : {CodeForm::Recursive, CodeForm::Loop}) {
            const auto run = searchRun(request.puzzle, request.searchRules().value());
            Trail path(request.puzzle.board.size(), request.puzzle.start.value());
            QByteArray expected;
            std::set<LineRole> marked;
            for (Frame frame; !frame.isAtEnd;) {
                run->moveTowards({Goal::step(run->steps() + 1)});
                frame = run->takeFrame({});
                path.apply(frame.edit);
                for (const LineStep& line : LineSteps::after(frame, path, request, form)) {
                    marked.insert(line.role);
                    expected += printing.contains(line.role) ? QByteArray::number(static_cast<int>(line.role)) + ','
                                                             : QByteArray();
                }
            }
            Listing program = cppListing(request, form);
            for (CodeLine& line : program) {
                // A search that never goes back never gets to the else.
                const bool mayBeUnused = line.role == Otherwise && !marked.contains(GoBack);
                QVERIFY2(line.role == None || printing.contains(line.role) || marked.contains(line.role) || mayBeUnused,
                         qPrintable(line.text));
                if (printing.contains(line.role))
                    line.text = printingItsRole(line);
            }
            const QByteArray output = outputOfProgram(textOf(program), INT32_MAX);
            QCOMPARE(output.left(output.lastIndexOf(',') + 1), expected);
        }
    }

    void formulasScoreAsTheirListingsDo()
    {
        QStringList formulas{"(row>0)/(column>1)", "(row>1)/((row>0)+(column>0))", "row<2 == column<3",
                             "-row^-2^-column"};
        for (Random random(Seed{2}); formulas.size() < 300;) {
            if (const QString term = randomTerm(random, 2); term.size() <= Rule::maxFormulaLength)
                formulas << term;
        }
        constexpr BoardSize size{4, 8};
        QString source = "#include <algorithm>\n#include <cmath>\n#include <cstdio>\n#include <vector>\n"
                         "struct Square { int r, c; } s;\nconst int rows = 4;\n";
        QStringList names;
        for (const QString& formula : formulas) {
            QVERIFY2(!errorIn(formula.toStdString()), qPrintable(formula));
            names << QStringLiteral("score%1").arg(names.size());
            source += cppOfFormula(formula.toStdString(), names.back() + "()");
        }
        source += QStringLiteral(R"(int main() {
    for (auto score : {%1})
        for (s.r = 0; s.r < 4; ++s.r)
            for (s.c = 0; s.c < 8; ++s.c)
                std::printf("%.17g\n", score()[0]);
})")
                      .arg(names.join(u','));
        const QByteArray output = outputOfProgram(source, INT32_MAX);
        QByteArrayList lines = output.split('\n');
        QVERIFY2(lines.size() == formulas.size() * size.area() + 1, output.left(2000));
        for (const QString& text : formulas) {
            Formula formula(text.toStdString());
            formula.set(Quantity::Rows, size.rows);
            for (int index = 0; index < size.area(); ++index) {
                formula.set(Quantity::Row, size.squareAt(index).row + 1);
                formula.set(Quantity::Column, size.squareAt(index).column + 1);
                const double score = formula.evaluate()[0];
                const QByteArray line = lines.takeFirst();
                QVERIFY2(std::isnan(score) ? line.contains("nan") : line.toDouble() == score,
                         qPrintable(QStringLiteral("%1 is %2, not %3").arg(text).arg(score, 0, 'g', 17).arg(line)));
            }
        }
    }

    void printsATourAsItStands()
    {
        const Request request{{Board({8, 8}), Square{4, 4}}};
        const QByteArray output = outputOfProgram(textOf(cppListing(request, CodeForm::Loop)), 1000);
        QCOMPARE(test::gridIn(QString::fromLatin1(output)), test::gridOf(*solve(request).tour()));
        QCOMPARE(test::faultIn(test::gridIn(QString::fromLatin1(output)), {64, 4, 4}), "");
    }
};

KT_TEST(TestListing)
#include "tst_listing.moc"
