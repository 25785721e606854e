#include "app/document/opening.h"
#include "app/document/saved_file.h"
#include "app/support/failure.h"
#include "tests/support/files.h"
#include "tests/support/solutions.h"

#include <QTest>

using namespace kt;

namespace {

QByteArray fixture(const char* name)
{
    return test::contentsOf(QFINDTESTDATA(QStringLiteral("../data/texts/") + name));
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
    void opensVersion1Search()
    {
        const Document document = openText(fixture("version-1-search.json"), "name", {});
        QCOMPARE(document.request, (Request{Board({6, 7}, {{0, 0}, {0, 1}}),
                                            {2, 3},
                                            Ending::Closed,
                                            {Heuristic::Pohl, MoveOrder::parse("12345678").value(), true, Seed{77}}}));
        QCOMPARE(document.showing, Document::Showing::Search);
        QCOMPARE(document.position.step, 3);
        QCOMPARE(document.position.toursAllowed, 2);
    }

    void opensVersion1Tour()
    {
        const Document document = openText(fixture("version-1-tour.json"), "name", {});
        QCOMPARE(document.showing, Document::Showing::Tour);
        QCOMPARE(test::gridOf(*document.path), (test::Grid{{1, 4, 7, 10}, {8, 11, 2, 5}, {3, 6, 9, 12}}));
    }

    void keepsPathsAndFaults()
    {
        for (const char* text :
             {"1 4 _ _\n_ # 2 5\n3 6 _ _", "0 3 6 9\n7 11 1 4\n2 5 8 10", "1 4 7 10\n8 11 2 5\n3 6 9 12"}) {
            Document before = openText(text, "name", {});
            before.position.step = 2;
            const bool isWhole = before.checked()->judgement.verdict == Verdict::Open;
            std::string saved;
            QVERIFY(writeDocumentJson(before, {isWhole ? Outcome::Tour : Outcome::GaveUp, before.path},
                                      appendingTo(saved)));
            const Document after = openText(QByteArray::fromStdString(saved), "name", {});
            QCOMPARE(after.request, before.request);
            QCOMPARE(after.position.step, 2);
            QCOMPARE(after.labelOf(1), before.labelOf(1));
            QCOMPARE(test::gridOf(*after.path), test::gridOf(*before.path));
            QCOMPARE(after.checked()->judgement.verdict, before.checked()->judgement.verdict);
            QCOMPARE(after.checked()->strays.size(), before.checked()->strays.size());
        }
    }

    void namesWhatIsWrong()
    {
        const auto changed = [](const char* from, const char* to) {
            return refusalOf(fixture("version-1-search.json").replace(from, to));
        };
        QVERIFY(changed("\"version\": 1", "\"version\": 2").contains("newer version"));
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

QTEST_GUILESS_MAIN(TestSavedFile)
#include "tst_saved_file.moc"
