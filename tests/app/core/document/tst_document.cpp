#include "app/core/document/board_editor.h"
#include "app/core/document/opening.h"
#include "solver/analysis/legal_moves.h"
#include "solver/problem/conflict.h"
#include "tests/support/solutions.h"
#include "tests/support/test_program.h"

#include <QSignalSpy>
#include <QTest>

#ifdef __GLIBC__
#include <malloc.h>
#endif

using namespace kt;

/// Everything that a person could notice of a document.
struct VisibleState {
    explicit VisibleState(const TourDocument& document)
        : request(document.request()), content(document.state().content.index()), tool(document.tool()),
          isAutoForcedBySize(document.state().isAutoForcedBySize), checked(document.state().checked()),
          position(document.position()), file(document.filePath()), isUnsaved(document.hasUnsavedWork())
    {
        if (const auto made = document.state().path())
            path = made->firstSquares(made->length());
    }

    Request request;
    std::size_t content;
    Tool tool;
    bool isAutoForcedBySize;
    std::shared_ptr<const CheckedTour> checked;
    std::vector<Square> path;
    RunPosition position;
    QString file;
    bool isUnsaved;

    friend bool operator==(const VisibleState&, const VisibleState&) = default;
};

namespace {

void moveLegally(TourDocument& document, BoardEditor& editor, Random& random)
{
    editor.setTool(Tool::Hand);
    if (const MoveNumber shown = document.shownLength(); shown > 0) {
        if (const auto moves = legalMoves(document.puzzle(), *document.state().path(), shown); !moves.empty())
            editor.activate(moves[random.below(static_cast<int>(moves.size()))].square);
    }
}

void finishIfPossible(TourDocument& document, BoardEditor& editor)
{
    if (document.shownLength() == 0 || document.board().size().area() > 100 || conflictIn(document.puzzle()))
        return;
    const Request request{document.puzzle(), {}, {.steps = 2000}};
    if (const auto tour = tourOf(finish(request, document.state().path()->firstSquares(document.shownLength()))))
        editor.finishWith(*tour);
}

void doSomething(TourDocument& document, BoardEditor& editor, Random& random)
{
    const BoardSize size = document.board().size();
    const auto anySquare = [&] { return size.squareAt(random.below(size.area())); };
    switch (random.below(30)) {
    case 0: editor.resize(random.below(6) == 0 ? BoardSize{1001, 1000} : BoardSize{4 + random.below(3), 5}); break;
    case 1: editor.setEnding(static_cast<Ending>(random.below(2))); break;
    case 2: editor.chooseStrategy({allMethods()[random.below(8)], {}, random.below(2) == 0}); break;
    case 3:
    case 27: editor.setRacing(random.below(3) > 0); break;
    case 28: editor.setRival({Rule{"onward, edge"}, {}, random.below(2) == 0}); break;
    case 4: editor.setTool(static_cast<Tool>(random.below(3))); break;
    case 5: editor.freeAll(); break;
    case 6: editor.clearPath(); break;
    case 7: editor.searchAnyway(); break;
    case 8: editor.start({{Board({5, 5}, {{2, 2}})}}); break;
    case 9:
        editor.replace(ReplaceDocument::Source::Clipboard, openText("1 4 . .\n. . 2 5\n3 6 . .", {}, {}), [] {});
        break;
    case 10: editor.selectReading(1); break;
    case 11: finishIfPossible(document, editor); break;
    case 12: document.undo(); break;
    case 17: editor.setEnd(anySquare()); break;
    case 18: editor.setClue(anySquare(), 1 + random.below(12)); break;
    case 19: editor.setSymmetry(static_cast<Symmetry>(random.below(3))); break;
    case 20: editor.clearConditions(); break;
    case 21:
        editor.replace(ReplaceDocument::Source::File, openText("_ 4 _ _\n_ _ _ _\n_ _ 9 _", {}, {}), [] {});
        editor.showAnswer();
        break;
    case 13:
    case 14:
    case 15:
    case 16: moveLegally(document, editor, random); break;
    default:
        editor.activate(anySquare());
        for (int drags = random.below(4); drags > 0; --drags)
            editor.dragOver(anySquare());
    }
}

void moveByHand(BoardEditor& editor, std::initializer_list<Square> squares)
{
    editor.setTool(Tool::Hand);
    for (const Square square : squares)
        editor.activate(square);
}

} // namespace

/// The document and its commands, with no window and no player.
class TestDocument : public QObject {
    Q_OBJECT

private slots:
    void aRandomWalkAlwaysUndoesBackToWhereItBegan()
    {
        QSet<QString> names;
        for (std::uint64_t seed = 0; seed < 150; ++seed) {
            Random random(Seed{seed});
            TourDocument document(Request{{Board({5, 5})}});
            BoardEditor editor(document);
            RunPosition position;
            connect(&document, &TourDocument::runChanged, [&](RunPosition asked) { position = asked; });
            document.setPositionSource([&] { return position; });

            // What was there at each depth of the history, as the next command found it.
            std::map<int, VisibleState> states{{0, VisibleState(document)}};
            connect(&document.history(), &QUndoStack::indexChanged, &editor,
                    [&](int index) { states.insert_or_assign(index, VisibleState(document)); });
            for (int action = 0; action < 60; ++action) {
                doSomething(document, editor, random);
                QVERIFY(!document.state().holds<Solving>() || !document.puzzle().start ||
                        document.board().isFree(*document.puzzle().start));
                // Moving through a run is no command, but undo must come back to where the run was left.
                if (random.below(4) == 0 && !document.history().canRedo() && document.history().canUndo()) {
                    position.step = random.below(static_cast<int>(position.step) + 1);
                    states.insert_or_assign(document.history().index(), VisibleState(document));
                }
            }
            disconnect(&document.history(), nullptr, &editor, nullptr);

            const int depth = document.history().index();
            std::map<int, VisibleState> beforeUndoing;
            bool runWasReplaced = false;
            const auto matches = [&](const VisibleState& expected) {
                VisibleState now(document);
                // A command that leaves the run alone leaves the position alone too.
                if (!runWasReplaced)
                    now.position = expected.position;
                return now == expected;
            };
            connect(&document, &TourDocument::runChanged, [&] { runWasReplaced = true; });
            for (int index = depth; index > 0; --index) {
                beforeUndoing.insert_or_assign(index, VisibleState(document));
                names << document.history().undoText();
                runWasReplaced = false;
                document.undo();
                QVERIFY2(matches(states.at(index - 1)), qPrintable(QString("seed %1, undo %2").arg(seed).arg(index)));
            }
            QCOMPARE(VisibleState(document), states.at(0));
            for (int index = 1; index <= depth; ++index) {
                runWasReplaced = false;
                document.redo();
                QVERIFY2(matches(beforeUndoing.at(index)),
                         qPrintable(QString("seed %1, redo %2").arg(seed).arg(index)));
            }
        }
        QCOMPARE_GE(names.size(), 20);
        QVERIFY(!names.contains(QString()));
    }

    void noSearchStartsOnABlockedSquare()
    {
        TourDocument document(Request{{Board({5, 5})}});
        BoardEditor editor(document);
        editor.toggle({0, 0});
        const QSignalSpy rejections(&editor, &BoardEditor::rejected);
        editor.startAt({0, 0});
        editor.searchAnyway();
        QCOMPARE(rejections.size(), 2);
        QCOMPARE(rejections.last().first(), "The tour cannot start on a5, which is blocked.");
        QVERIFY(document.state().holds<EmptyBoard>());
    }

    void signalsSayWhatChanged()
    {
        TourDocument document;
        BoardEditor editor(document);
        QByteArrayList heard;
        connect(&document, &TourDocument::runChanged, [&] { heard << "run"; });
        connect(&document, &TourDocument::boardChanged, [&] { heard << "board"; });
        connect(&document, &TourDocument::puzzleChanged, [&] { heard << "puzzle"; });
        connect(&document, &TourDocument::strategyChanged, [&] { heard << "strategy"; });
        connect(&document, &TourDocument::toolChanged, [&] { heard << "tool"; });
        editor.chooseStrategy({.prune = true});
        editor.setTool(Tool::Block);
        QCOMPARE(std::exchange(heard, {}).join(' '), "strategy tool");
        editor.activate({3, 3});
        QCOMPARE(std::exchange(heard, {}).join(' '), "run board puzzle");
        editor.startAt({1, 1});
        QCOMPARE(heard.join(' '), "run puzzle tool");
    }

    void aNameBelongsToTheDocumentThatWasSaved()
    {
        TourDocument document;
        BoardEditor editor(document);
        moveByHand(editor, {{0, 0}, {1, 2}});
        const DocumentState saved = document.state();
        editor.resize({5, 5});
        document.markSaved(saved, "tour.json");
        QCOMPARE(document.filePath(), "");
        document.undo();
        QCOMPARE(document.filePath(), "tour.json");
        QVERIFY(!document.hasUnsavedWork());

        document.redo();
        document.markSaved(document.state(), "tour.json");
        document.undo();
        QVERIFY(document.hasUnsavedWork());
    }

    void onlySavingMakesWorkSaved()
    {
        TourDocument document;
        BoardEditor editor(document);
        editor.startAt({2, 2});
        QVERIFY(!document.hasUnsavedWork());
        editor.setTool(Tool::Block);
        editor.activate({7, 7});
        const Request compared{document.puzzle(), {Searching{Heuristic::Pohl}}};
        editor.start(compared);
        QVERIFY(document.hasUnsavedWork());

        moveByHand(editor, {{0, 0}, {1, 2}});
        editor.freeAll();
        QCOMPARE(document.shownLength(), 2);
        QVERIFY(document.hasUnsavedWork());
        const DocumentState saved = document.state();
        editor.activate({2, 4});
        document.markSaved(saved, "tour.json");
        QVERIFY(document.hasUnsavedWork());
        document.undo();
        QVERIFY(!document.hasUnsavedWork());
        document.undo();
        QVERIFY(document.hasUnsavedWork());
    }

    void asksOnlyBeforeUnsavedWorkLeavesTheBoard()
    {
        TourDocument document;
        BoardEditor editor(document);
        std::function<void()> pending;
        editor.setDiscardGuard([&](std::function<void()> proceed) { pending = std::move(proceed); });
        editor.setTool(Tool::Block);
        editor.activate({7, 7});
        editor.startAt({0, 0});
        QVERIFY(!pending);
        editor.resize({6, 6});
        QVERIFY(pending && document.board().hasBlocked());
        pending();
        QCOMPARE(document.board(), Board({6, 6}));
    }

    void aMoveByHandCostsTheHistoryAlmostNothing()
    {
#if defined(__GLIBC__) && !defined(__SANITIZE_ADDRESS__)
        const auto allocated = [] { return static_cast<std::int64_t>(mallinfo2().uordblks + mallinfo2().hblkhd); };
        const Request request{{Board({1000, 1000})}, { Constructing() }};
        const auto tour = solve(request).tour();
        TourDocument document;
        const DocumentState state{request, HandMadePath {
                                      std::make_shared<Trail>(tour->size(), tour->firstSquares(900'000))
                                  }};
        document.execute<ReplaceDocument>(ReplaceDocument::Source::File, state, RunPosition{900'000});
        document.execute<MoveKnight>(tour->squareAt(900'001), HandGame());
        const std::int64_t before = allocated();
        for (MoveNumber number = 900'002; number < 900'042; ++number)
            document.execute<MoveKnight>(tour->squareAt(number), HandGame());
        QCOMPARE(document.shownLength(), 900'041);
        QCOMPARE_LT(allocated() - before, 40 * 2000);
#else
        QSKIP("It reads the figures of glibc's own allocator");
#endif
    }
};

KT_TEST(TestDocument)
#include "tst_document.moc"
