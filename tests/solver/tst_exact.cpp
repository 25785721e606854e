#include "solver/count/count.h"
#include "solver/exact/cycle_model.h"
#include "solver/exact/exact_path.h"
#include "solver/exact/local_repair.h"
#include "solver/problem/conflict.h"
#include "solver/starts.h"
#include "tests/support/files.h"
#include "tests/support/samples.h"
#include "tests/support/test_program.h"

#include <QTest>

using namespace kt;
using Cause = Impossible::Cause;

namespace {

/// Every tour of the board from every square, by plain recursion.
class AllTours {
public:
    explicit AllTours(const Board& board)
        : m_board(board), m_grid(board.size().rows, std::vector<int>(board.size().columns))
    {
        for (int index = 0; index < board.size().area(); ++index)
            visit(board.size().squareAt(index), 1);
    }

    std::vector<test::Grid> tours;

private:
    void visit(Square square, int number)
    {
        if (!m_board.isFree(square) || m_grid[square.row][square.column] != 0)
            return;
        m_grid[square.row][square.column] = number;
        if (number == m_board.freeCount())
            tours.push_back(m_grid);
        for (const Offset offset : knightOffsets)
            visit(square + offset, number + 1);
        m_grid[square.row][square.column] = 0;
    }

    Board m_board;
    test::Grid m_grid;
};

/// Of at most 22 squares. Its holes have the symmetry.
Board smallBoard(Symmetry symmetry, Random& random)
{
    for (;;) {
        const int rows = 1 + random.below(6);
        const BoardSize size{rows, symmetry == Symmetry::QuarterTurn ? rows : 3 + random.below(rows == 3 ? 6 : 4)};
        std::vector<Square> holes;
        for (int count = random.below(2 + size.area() / 4); count > 0; --count) {
            holes.push_back(size.squareAt(random.below(size.area())));
            for (int turn = 1; turn < orderOf(symmetry); ++turn)
                holes.push_back(turned(holes.back(), size, symmetry));
        }
        if (Board board(size, holes); board.freeCount() > 0 && board.freeCount() <= 22)
            return board;
    }
}

/// Most conditions are taken from a real tour, or nearly every puzzle would be impossible.
Puzzle randomPuzzle(const Board& board, Symmetry symmetry, const std::vector<test::Grid>& tours, Random& random)
{
    const test::Grid* model = tours.empty() ? nullptr : &tours[random.below(static_cast<int>(tours.size()))];
    const auto squareFor = [&](MoveNumber number) {
        const bool followsModel = model && random.below(6) != 0;
        for (;;) {
            const Square square = board.size().squareAt(random.below(board.size().area()));
            if (followsModel ? (*model)[square.row][square.column] == number : board.isFree(square))
                return square;
        }
    };
    Puzzle puzzle{board, squareFor(1), random.below(3) == 0 ? Ending::Closed : Ending::Open};
    if (symmetry != Symmetry::None && random.below(2) == 0)
        puzzle = {board, puzzle.start, Ending::Closed, {.symmetry = symmetry}};
    if (random.below(3) == 0)
        puzzle.conditions.end = squareFor(board.freeCount());
    for (int clues = random.below(7) - 3; clues > 0; --clues) {
        const MoveNumber number = 1 + random.below(board.freeCount());
        if (const Square square = squareFor(number); !puzzle.conditions.clueOn(square))
            puzzle.conditions.clues.push_back({number, square});
    }
    std::ranges::sort(puzzle.conditions.clues);
    return !puzzle.conditions.clues.empty() && random.below(2) == 0 ? puzzle.withoutStart() : puzzle;
}

std::int64_t countFitting(const std::vector<test::Grid>& tours, const Puzzle& puzzle)
{
    return std::ranges::count_if(
        tours, [&](const test::Grid& grid) { return test::faultIn(grid, test::expectationOf(puzzle)).empty(); });
}

/// Counts the links again, as a reader of the sentence would.
bool isTrueShortage(const Puzzle& puzzle, const Impossible& proof)
{
    const PathProblem problem = puzzle.pathProblem();
    const bool isLoop = puzzle.ending == Ending::Closed && !problem.end;
    const auto linksOf = [&](Square square) {
        return !isLoop && (square == puzzle.start || square == problem.end) ? 1 : 2;
    };
    int needed = 0;
    int offered = 0;
    for (int index = 0; index < puzzle.board.size().area(); ++index) {
        const Square square = puzzle.board.size().squareAt(index);
        const auto inReach =
            std::ranges::count_if(proof.squares, [&](Square lacking) { return isKnightMove(lacking, square); });
        offered += puzzle.board.isFree(square) ? std::min(static_cast<int>(inReach), linksOf(square)) : 0;
        needed += std::ranges::count(proof.squares, square) > 0 ? linksOf(square) : 0;
    }
    const bool endsOnThisColour =
        (colourOf(proof.squares.front()) == colourOf(problem.start)) == (puzzle.board.freeCount() % 2 == 1);
    const bool mayHoldEnd = !isLoop && !problem.end && endsOnThisColour && proof.squares != std::vector{problem.start};
    return offered == proof.linksOffered && needed - (mayHoldEnd ? 1 : 0) == proof.linksNeeded &&
           offered < proof.linksNeeded;
}

Request automatic(const Puzzle& puzzle, std::uint64_t seed = 1)
{
    return {puzzle, {.method = Constructing(), .seed = Seed{seed}}};
}

/// The verdict of the SAT model alone, which the stages before it seldom leave anything to do.
bool satAloneFindsTour(const PathProblem& problem)
{
    WorkMeter meter;
    const MoveGraph graph(problem, meter);
    Knowledge knowledge(graph);
    if (!knowledge.states.propagate(meter))
        return false;
    CycleModel model(knowledge, {}, meter);
    while (const auto factor = model.solve()) {
        if (factor->cycles(meter).count() == 1)
            return true;
        model.forbid(factor->cycles(meter));
    }
    return false;
}

} // namespace

class TestExact : public QObject {
    Q_OBJECT

private slots:
    void agreesWithASeparateProgram()
    {
        for (const char* file : {"boards", "ends", "clues"}) {
            const auto samples = test::samplesIn(QString(PROJECT_FOLDER "/tests/data/%1.jsonl").arg(file));
            QVERIFY(samples.size() > 5);
            for (const test::Sample& sample : samples) {
                const SolveResult result = solve(sample.request);
                QCOMPARE(sample.name + test::answerOf(sample.request, result), sample.name + sample.answer);
                QVERIFY(test::causeOf(result.solution) != Cause::TooFewLinks ||
                        isTrueShortage(sample.request.puzzle, std::get<Impossible>(result.solution)));
            }
        }
    }

    void agreesWithBruteForceOnEveryMixOfConditions()
    {
        Random random(Seed{12});
        std::map<QString, int> seen;
        for (int round = 0; round < 900; ++round) {
            const auto symmetry = static_cast<Symmetry>(round % 3);
            const Board board = smallBoard(symmetry, random);
            const std::vector<test::Grid> tours = AllTours(board).tours;
            for (int puzzles = tours.empty() ? 2 : 30; puzzles > 0; --puzzles) {
                const Puzzle puzzle = randomPuzzle(board, symmetry, tours, random);
                if (conflictIn(puzzle))
                    continue;
                const std::int64_t count = countFitting(tours, puzzle);
                const bool hasClues = !puzzle.conditions.clues.empty();
                const QString truth = hasClues ? std::array{"none", "one", "many"}[std::min<std::int64_t>(count, 2)]
                                               : std::array{"impossible", "tour"}[count > 0 ? 1 : 0];
                QCOMPARE(test::answerOf(automatic(puzzle), solve(automatic(puzzle, random.next()))), truth);
                ++seen[truth + nameOf(puzzle.conditions.symmetry).data()];
                if (!puzzle.start || puzzle.conditions.symmetry != Symmetry::None)
                    continue;

                Search search(puzzle.pathProblem(),
                              {rankingOf(test::searchingHeuristics[round % 6]), {}, puzzles % 2 == 0});
                while (!search.isExhausted())
                    search.takeSteps(INT32_MAX);
                QCOMPARE(search.toursFound(), count);
                if (hasClues)
                    continue;
                if (puzzle.conditions.end)
                    QCOMPARE(
                        std::get<TourCount>(countTours({board, puzzle.ending, puzzle.start, puzzle.conditions.end})),
                        TourCount(static_cast<int>(count)));
                // The exact stages by themselves, with no quick proof or rotations before them.
                WorkMeter meter;
                const ExactAnswer answer = findExactPath(puzzle.pathProblem(), random, meter);
                const auto* proof = std::get_if<Impossible>(&answer);
                QCOMPARE(proof == nullptr, count > 0);
                QCOMPARE(satAloneFindsTour(puzzle.pathProblem()), count > 0);
                if (proof && proof->cause == Cause::TooFewLinks && puzzle.ending == Ending::Open &&
                    board.freeCount() > 2) {
                    QVERIFY(isTrueShortage(puzzle, *proof));
                    ++seen["shortage"];
                }
            }
        }
        for (const char* kind : {"tournone", "impossiblenone", "nonenone", "onenone", "manynone", "tourhalf-turn",
                                 "impossiblehalf-turn", "onehalf-turn", "tourquarter-turn", "shortage"})
            QVERIFY2(seen[kind] >= 10, kind);
    }

    void finishesAndBarsStartsAsBruteForceDoes()
    {
        Random random(Seed{13});
        std::array<int, 2> verdicts{};
        for (int round = 0; round < 600; ++round) {
            const auto symmetry = static_cast<Symmetry>(round % 3);
            const Board board = smallBoard(symmetry, random);
            const std::vector<test::Grid> tours = AllTours(board).tours;
            const Puzzle puzzle = randomPuzzle(board, symmetry, tours, random).startingWhereAllowed();
            if (conflictIn(puzzle.startingAt(puzzle.startOrDefault())) || tours.empty())
                continue;
            ImpossibleStarts impossibleStarts(puzzle);
            if (impossibleStarts.canRefine())
                impossibleStarts.refine({{}, {}});
            for (int index = 0; index < board.size().area(); ++index) {
                const Square start = board.size().squareAt(index);
                QVERIFY(!board.isFree(start) ||
                        impossibleStarts.contains(start) == (countFitting(tours, puzzle.startingAt(start)) == 0));
            }
            const auto drawn = randomStart(puzzle, Seed{random.next()}, {{}, {}});
            QVERIFY(!drawn || impossibleStarts.proofForAllStarts() || !impossibleStarts.contains(*drawn));

            std::vector<Square> opening{puzzle.startOrDefault()};
            Puzzle begun = puzzle.startingAt(puzzle.startOrDefault());
            for (int tries = 0; tries < 12; ++tries) {
                const Square next = opening.back() + knightOffsets[random.below(moveCount)];
                if (!board.isFree(next) || std::ranges::count(opening, next) > 0)
                    continue;
                opening.push_back(next);
                begun.conditions.clues.push_back({static_cast<MoveNumber>(opening.size()), next});
                const SolveResult result{finish({puzzle}, opening)};
                QCOMPARE(test::answerOf({begun}, result), countFitting(tours, begun) > 0 ? "tour" : "impossible");
                ++verdicts[result.tour() ? 1 : 0];
            }
        }
        QVERIFY(verdicts[0] > 30 && verdicts[1] > 30);
    }

    void joinsAnyTwoEndsOfARectangle()
    {
        Random random(Seed{14});
        for (int round = 0; round < 3000; ++round) {
            const int longest = round % 50 == 0 ? 200 : 30;
            const BoardSize size{6 + random.below(longest), 6 + random.below(longest)};
            const Square start = size.squareAt(random.below(size.area()));
            const Square end = size.squareAt(random.below(size.area()));
            const bool coloursFit = size.area() % 2 == 0
                                        ? colourOf(start) != colourOf(end)
                                        : colourOf(start) == Colour::Even && colourOf(end) == Colour::Even;
            const Request request = automatic({Board(size), start, Ending::Open, {end}}, random.next());
            if (start != end)
                QCOMPARE(test::answerOf(request, solve(request)), coloursFit ? "tour" : "impossible");
        }
        const auto huge =
            solve(automatic({Board({9999, 10'000}), Square{9000, 17}, Ending::Open, {Square{6, 9986}}})).tour();
        QCOMPARE(huge->squareAt(1), (Square{9000, 17}));
        QCOMPARE(huge->numberAt({6, 9986}), 99'990'000);
    }

    void findsSymmetricToursWhereJellissSaysTheyAre()
    {
        for (int side = 6; side <= 18; side += 2) {
            for (const Symmetry symmetry : {Symmetry::HalfTurn, Symmetry::QuarterTurn}) {
                const Request request =
                    automatic({Board({side, side}), Square{1, 2}, Ending::Closed, {.symmetry = symmetry}});
                const SolveResult result = solve(request);
                if (symmetry == Symmetry::QuarterTurn && side % 4 == 0) {
                    QCOMPARE(test::causeOf(result.solution), Cause::TurnConflictsWithColours);
                    continue;
                }
                QCOMPARE(test::faultIn(request, result), "");
                QCOMPARE_GE(symmetryOf(*result.tour()), symmetry);
                QCOMPARE(test::gridOf(*solve(request).tour()), test::gridOf(*result.tour()));
            }
        }
        // Here the turn must reverse the tour, through both moves across the centre.
        const Request reversed = automatic({Board({8, 9}), Square{}, Ending::Closed, {.symmetry = Symmetry::HalfTurn}});
        QCOMPARE(test::faultIn(reversed, solve(reversed)), "");
    }

    /// Holes and ends gather at the corners, where they matter most, and the whole graph gives the verdict to compare.
    void regionsGiveTheVerdictOfTheWholeBoard()
    {
        Random random(Seed{16});
        std::map<QString, int> seen;
        for (int round = 0; round < 400; ++round) {
            const BoardSize size{100 + random.below(4), 100 + random.below(4)};
            const auto nearACorner = [&] {
                const Square square{random.below(4), random.below(4)};
                return random.below(4) == 0 ? turned(square, size, Symmetry::HalfTurn) : square;
            };
            std::vector<Square> holes(1 + random.below(5));
            std::ranges::generate(holes, nearACorner);
            Puzzle puzzle{Board(size, holes), nearACorner(), round % 3 == 0 ? Ending::Closed : Ending::Open};
            if (round % 3 == 1)
                puzzle.conditions.end = nearACorner();
            if (conflictIn(puzzle) || Existence(puzzle.board).against(puzzle))
                continue;
            WorkMeter meter;
            const ExactAnswer answer = decideLocally(puzzle.pathProblem(), random, meter).value();
            if (const auto* proof = std::get_if<Impossible>(&answer)) {
                QVERIFY(std::holds_alternative<Impossible>(findExactPath(puzzle.pathProblem(), random, meter)));
                QVERIFY(proof->cause != Cause::TooFewLinks || isTrueShortage(puzzle, *proof));
                ++seen["impossible"];
            } else {
                const Trail tour(size, std::get<std::vector<Square>>(answer));
                QCOMPARE(test::faultIn(test::gridOf(tour), test::expectationOf(puzzle)), "");
                ++seen["tour"];
            }
        }
        QVERIFY(seen["tour"] >= 20 && seen["impossible"] >= 5);
    }

    void aFewHolesCostAboutOneStepASquare()
    {
        const BoardSize odd{301, 333};
        for (const Puzzle& puzzle :
             {Puzzle{Board({2000, 2000}, {{9, 9}, {9, 10}}), Square{}, Ending::Closed},
              Puzzle{Board(odd, {{150, 150}}), Square{7, 300}, Ending::Closed},
              Puzzle{Board(odd, {{0, 2}, {1, 5}, {2, 2}, {300, 331}, {299, 0}}), Square{100, 100}},
              Puzzle{Board({50, 10'000}, {{0, 0}, {49, 9998}}), Square{20, 5000}, Ending::Open, {Square{3, 10}}}}) {
            Request request = automatic(puzzle);
            request.limits = {.steps = puzzle.board.freeCount() + 50'000};
            QCOMPARE(test::faultIn(request, solve(request)), "");
        }
    }

    /// Left to the flow, the end lands where the cycles cannot be merged, and the SAT solver takes seconds.
    void aNarrowBoardGetsAnEndThatSuitsItsHoles()
    {
        Request request = automatic({Board({10'000, 3}, {{1681, 0}, {8522, 2}}), Square{6076, 2}}, 0);
        request.limits = {.steps = 40'000};
        QCOMPARE(test::faultIn(request, solve(request)), "");
    }

    void everyStageHeedsItsLimits()
    {
        const Board holed({2000, 2000}, {{50, 50}, {50, 51}});
        for (const Puzzle& puzzle :
             {Puzzle{holed}, Puzzle{Board({2100, 2002}, {{5, 5}, {5, 6}})}, Puzzle{Board({8, 8}, {{4, 4}, {4, 5}})},
              Puzzle{Board({30, 30}), Square{}, Ending::Closed, {.symmetry = Symmetry::HalfTurn}},
              Puzzle{Board({16, 16}), std::nullopt, Ending::Open, {.clues = {{100, {8, 7}}}}}}) {
            Request request = automatic(puzzle);
            request.limits.steps = 10;
            QCOMPARE(std::get<GaveUp>(solve(request).solution).cause, StopCause::StepLimit);
            request.limits = {.time = Seconds(1e-9)};
            QCOMPARE(std::get<GaveUp>(solve(request).solution).cause, StopCause::TimeLimit);
            QCOMPARE(std::get<GaveUp>(solve(automatic(puzzle), {[] { return true; }}).solution).cause,
                     StopCause::Cancelled);
        }
    }
};

KT_TEST(TestExact)
#include "tst_exact.moc"
