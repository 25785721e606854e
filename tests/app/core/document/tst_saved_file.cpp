#include "app/core/document/opening.h"
#include "app/core/document/saved_file.h"
#include "app/core/io/failure.h"
#include "app/core/wording/verdicts.h"
#include "tests/support/files.h"
#include "tests/support/solutions.h"
#include "tests/support/test_program.h"

#include <QTest>

using namespace kt;

namespace {

QByteArray fixture(const char* name)
{
    return test::contentsOf(QStringLiteral(PROJECT_FOLDER "/tests/data/texts/") + name);
}

QString refusalOf(const QByteArray& bytes)
{
    try {
        openText(bytes, "name", {});
        return {};
    } catch (const Failure& failure) {
        return failure.message();
    }
}

} // namespace

class TestSavedFile : public QObject {
    Q_OBJECT

private slots:
    void aSearchIsCheckedLikeATypedRequest()
    {
        const auto search = [](const QByteArray& fields) {
            return refusalOf(R"({"format": "knights-tour", "version": 2, "rows": 5, "columns": 5, "showing": "search",
                                 "step": 9, )" +
                             fields + '}');
        };
        QCOMPARE(search(R"("blocked": [[1, 1]])"), "name: The tour cannot start on a5, which is blocked.");
        QCOMPARE(search(R"("end": [1, 1])"), "name: The tour cannot end on a5, where it starts.");
        QCOMPARE(search(R"("clues": [[3, 2, 2], [3, 3, 3]])"), "name: Move 3 cannot be on both b4 and c3.");
        QVERIFY(search(R"("heuristic": "squirrel-cull", "start": [3, 3])").contains("corner"));
    }

    void aGridThatBreaksItsOwnCluesIsInvalid()
    {
        const auto verdictWith = [](const QByteArray& condition) {
            const auto checked = openText(R"({"format": "knights-tour", "version": 2, "rows": 3, "columns": 4,
                "grid": [[1, 4, 7, 10], [8, 11, 2, 5], [3, 6, 9, 12]], )" +
                                              condition + '}',
                                          {}, {})
                                     .readings.at(0);
            return Verdicts::of(checked->judgement, checked->reading.tour.board);
        };
        QVERIFY(verdictWith(R"("clues": [[4, 1, 2]], "end": [3, 4])").startsWith("A valid open tour"));
        QVERIFY(verdictWith(R"("clues": [[4, 1, 4]])").contains("Move 4 is on b3, but move 4 must be on d3."));
        QVERIFY(verdictWith(R"("end": [1, 4])").contains("Move 10 is on d3, but move 12 must be on d3."));
    }

    void aStoredRuleThatEndsInASignKeepsItsMeaning()
    {
        const QByteArray file =
            R"({"format": "knights-tour", "version": 2, "rows": 5, "columns": 5, "rule": "onward, 2 + centre, -"})";
        QCOMPARE(openText(file, {}, {}).state.request.strategy.method, Method(Rule{"onward, -(2 + centre)"}));
        QCOMPARE(methodNamed("rule: onward,-"), Method(Rule{"-(onward)"}));
    }

    void ignoresUnknownFields()
    {
        const QByteArray file = R"({"format": "knights-tour", "version": 2, "rows": 5, "columns": 5, "note": 1,
            "end": [5, 5], "rival": {"heuristic": "pohl", "note": 1},
            "showing": "search", "what_ifs": [{"step": 1, "path": "", "first": "4", "note": 1}]})";
        const DocumentState state = openText(file, {}, {}).state;
        QVERIFY(state.request.puzzle.conditions.end && state.request.rival && state.whatIfs().size() == 1);
        const DocumentState first = openText(QByteArray(file).replace(": 2,", ": 1,"), {}, {}).state;
        QVERIFY(!first.request.puzzle.conditions.end && !first.request.rival && first.whatIfs().empty());
    }

    void opensVersion1Search()
    {
        const OpenedDocument opened = openText(fixture("version-1-search.json"), "name", {});
        QCOMPARE(opened.state.request,
                 (Request{{Board({6, 7}, {{0, 0}, {0, 1}}), Square{2, 3}, Ending::Closed},
                          {Searching{Heuristic::Pohl}, MoveOrder::parse("12345678").value(), true, Seed{77}}}));
        QVERIFY(opened.state.holds<Solving>());
        QCOMPARE(opened.position, (RunPosition{3, 2}));
    }

    void opensVersion1Tour()
    {
        const DocumentState state = openText(fixture("version-1-tour.json"), "name", {}).state;
        QVERIFY(state.holds<WrittenPath>());
        QCOMPARE(test::gridOf(*state.path()), (test::Grid{{1, 4, 7, 10}, {8, 11, 2, 5}, {3, 6, 9, 12}}));
    }

    void keepsPathsFaultsAndNumbering_data()
    {
        QTest::addColumn<QByteArray>("reason");
        const auto add = [](const char* text, const char* reason) { QTest::newRow(text) << QByteArray(reason); };
        add("1 4 7 10\n8 11 2 5\n3 6 9 12", "");
        add("0 3 6 9\n7 10 1 4\n2 5 8 11", "");
        add("1 4 _ _\n_ # 2 5\n3 6 _ _", "visits 6 of the 11 squares");
        add("0 3 _ _\n_ # 1 4\n2 5 _ _", "visits 6 of the 11 squares");
        add("0 3 6 9\n7 11 1 4\n2 5 8 10", "invalid. The jump from 9 to 10");
        add("a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1 c3", "invalid. Move 13 repeats c3");
    }

    void keepsPathsFaultsAndNumbering()
    {
        QFETCH(QByteArray, reason);
        const DocumentState before = openText(QTest::currentDataTag(), "name", {}).state;
        const bool isFull = before.path()->length() == before.board().freeCount();
        const RunRecord record{{2}, {isFull ? Solution(Found{before.path()}) : GaveUp()}, before.path()};
        std::string text;
        QVERIFY(DocumentJson(before, {2}, record).write(appendingTo(text)));
        const QByteArray saved = QByteArray::fromStdString(text);
        QVERIFY2(saved.contains(reason) && saved.contains("reason") != reason.isEmpty(), saved.constData());

        const OpenedDocument opened = openText(saved, "name", {});
        const DocumentState& after = opened.state;
        QCOMPARE(after.request, before.request);
        QCOMPARE(opened.position.step, 2);
        QCOMPARE(after.firstNumber(), before.firstNumber());
        QCOMPARE(test::gridOf(*after.path()), test::gridOf(*before.path()));
        QCOMPARE(after.checked()->judgement.verdict, before.checked()->judgement.verdict);
        QCOMPARE(after.checked()->invalidEntries.size(), before.checked()->invalidEntries.size());
    }

    void aGridTooLargeToReadIsSolvedAgain()
    {
        const Request request{{Board({2001, 2001}), Square{4, 6}}, {.method = Constructing(), .seed = Seed{3}}};
        std::string text;
        QVERIFY(DocumentJson(request, solve(request)).write(appendingTo(text)));
        const OpenedDocument opened = openText(QByteArray::fromStdString(text), "name", {});
        QVERIFY(opened.state.holds<Solving>());
        QCOMPARE(opened.state.request, request);
        QCOMPARE(opened.position.step, 2001 * 2001);
    }

    void namesWhatIsWrong()
    {
        const auto changed = [](const char* from, const char* to) {
            return refusalOf(fixture("version-1-search.json").replace(from, to));
        };
        QVERIFY(changed("\"version\": 1", "\"version\": 4").contains("newer version"));
        QVERIFY(changed("\"rows\": 6", "\"rows\": 1e9").contains("rows"));
        QVERIFY(changed("[3, 4]", "[7, 4]").contains("start"));
        QVERIFY(refusalOf(fixture("version-1-search.json").replace("[3, 4]", "[1, 1]").replace("moves", "unknown"))
                    .contains("start"));
        QVERIFY(changed(R"("moves": "74")", R"("written": [1, -2147483647, 1])").contains("written"));
        QVERIFY(changed("pohl", "magic").contains("heuristic"));
        QVERIFY(changed("\"prune\": true,", "\"prune\": true").contains("line"));
        QVERIFY(refusalOf(fixture("version-1-tour.json").replace("9, 12", "9")).contains("grid"));
    }
};

KT_TEST(TestSavedFile)
#include "tst_saved_file.moc"
