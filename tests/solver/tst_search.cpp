#include "solver/search/bitboard_backtracker.h"
#include "solver/search/search.h"
#include "tests/support/files.h"
#include "tests/support/solutions.h"
#include "tests/support/test_program.h"

#include <QTest>

using namespace kt;

namespace {

MoveOrder randomOrder(Random& random)
{
    std::string digits = "12345678";
    for (int last = 7; last > 0; --last)
        std::swap(digits[last], digits[random.below(last + 1)]);
    return MoveOrder::parse(digits).value();
}

Request randomRequest(Heuristic heuristic, Random& random)
{
    const int rows = 3 + random.below(4);
    const BoardSize size{rows, heuristic == Heuristic::SquirrelCull ? rows : 4 + random.below(3)};
    return {{test::boardWithRandomHoles(size, random.below(3), random), Square{},
             random.below(2) == 0 ? Ending::Open : Ending::Closed},
            {Searching{heuristic}, randomOrder(random), false, Seed{random.next()}}};
}

std::vector<Square> squaresOf(const PathProblem& problem, const PathEdit& path)
{
    Trail trail(problem.board.size(), problem.start);
    trail.apply(path);
    return trail.firstSquares(trail.length());
}

/// Lower is better. Nothing for the criteria that the board alone does not settle.
std::optional<std::int64_t> penaltyOf(const Board& rest, Square square, Criterion criterion)
{
    if (criterion == Criterion::FarthestFromCentre)
        return -squaredLength(rest.size().fromCentre(square));
    if (criterion != Criterion::FewestOnward && criterion != Criterion::FewestOnwardOfNeighbours)
        return std::nullopt;
    std::int64_t sum = 0;
    for (const Offset offset : knightOffsets) {
        if (rest.isFree(square + offset))
            sum +=
                criterion == Criterion::FewestOnward ? 1 : *penaltyOf(rest, square + offset, Criterion::FewestOnward);
    }
    return sum;
}

} // namespace

class TestSearch : public QObject {
    Q_OBJECT

private slots:
    /// The figures come from a separate recursive program.
    void reproducesTraces()
    {
        const QStringList lines = QString::fromUtf8(test::contentsOf(PROJECT_FOLDER "/tests/data/traces.tsv"))
                                      .split(u'\n', Qt::SkipEmptyParts)
                                      .mid(1);
        QCOMPARE(lines.size(), 22);
        for (const QString& line : lines) {
            const QStringList field = line.split(u'\t');
            const auto part = [&](int index, char16_t separator, int which) {
                return field[index].section(separator, which, which).toInt();
            };
            const SolveResult solution = solve(
                {{Board({part(1, u'x', 0), part(1, u'x', 1)}), Square{part(2, u',', 0) - 1, part(2, u',', 1) - 1},
                  field[3] == u"yes" ? Ending::Closed : Ending::Open},
                 {methodNamed(field[0].toStdString()).value(), MoveOrder::parse(field[4].toStdString()).value()}});
            QVERIFY2(solution.tally == (StepTally{field[5].toLongLong(), field[6].toLongLong()}), qPrintable(line));
            QCOMPARE(test::gridOf(*solution.tour()), test::gridIn(QString(field[7]).replace(u'/', u'\n')));
        }
    }

    void pruningClosesEveryStartQuickly()
    {
        for (const BoardSize size : {BoardSize{6, 6}, BoardSize{8, 8}}) {
            for (int index = 0; index < size.area(); ++index) {
                const Request request{{Board(size), size.squareAt(index), Ending::Closed}, {.prune = true}, {1000}};
                QCOMPARE(test::faultIn(request, solve(request)), "");
            }
        }
    }

    void pruningFindsTheSameToursInNoMoreSteps()
    {
        Random random(Seed{2});
        int tours = 0;
        for (int round = 0; round < 400; ++round) {
            Request request = randomRequest(test::searchingHeuristics[round % 7], random);
            Search plain(request.puzzle.pathProblem(), request.searchRules().value());
            request.strategy.prune = true;
            Search pruned(request.puzzle.pathProblem(), request.searchRules().value());
            for (plain.takeSteps(30'000); plain.hasTour() && plain.toursFound() < 4; plain.takeSteps(30'000), ++tours) {
                pruned.takeSteps(plain.steps() - pruned.steps());
                QVERIFY(pruned.hasTour());
                QCOMPARE(pruned.pathAfter(0).added, plain.pathAfter(0).added);
            }
        }
        QVERIFY(tours > 100);
    }

    void runningEqualsStepping()
    {
        Random random(Seed{3});
        for (int round = 0; round < 140; ++round) {
            const Request request = randomRequest(test::searchingHeuristics[round % 7], random);
            Search running(request.puzzle.pathProblem(), request.searchRules().value());
            Search stepping = running;
            for (int leg = 0; leg < 4 && !running.isExhausted(); ++leg) {
                const StepCount end = running.steps() + 1 + random.below(4000);
                running.takeSteps(end - running.steps());
                do
                    stepping.step();
                while (stepping.steps() < end && !stepping.hasTour() && !stepping.isExhausted());
                QCOMPARE(running.tally(), stepping.tally());
                QCOMPARE(running.toursFound(), stepping.toursFound());
                QCOMPARE(running.nextStep(), stepping.nextStep());
                QCOMPARE(running.lastStep(), stepping.lastStep());
            }
        }
    }

    void theBitboardLoopTakesTheSameSteps()
    {
        Random random(Seed{11});
        std::array<int, 2> endings{};
        for (int round = 0; round < 300; ++round) {
            const Request request = randomRequest(Heuristic::Backtracking, random);
            const PathProblem problem = request.puzzle.pathProblem();
            const SearchRules rules = request.searchRules().value();
            QVERIFY(BitboardBacktracker::canSolve(problem, rules));
            Search search(problem, rules);
            BitboardBacktracker bitboard(problem, rules);
            for (int leg = 0; leg < 12 && !search.hasTour(); ++leg) {
                const StepCount steps = 1 + random.below(leg % 2 == 0 ? 5 : 8000);
                search.takeSteps(steps);
                bitboard.takeSteps(steps);
                QCOMPARE(bitboard.tally(), search.tally());
                QCOMPARE(bitboard.hasTour(), search.hasTour());
                QCOMPARE(bitboard.isExhausted(), search.isExhausted());
                QCOMPARE(squaresOf(problem, bitboard.path()), squaresOf(problem, search.path()));
            }
            endings[0] += search.hasTour() ? 1 : 0;
            endings[1] += search.isExhausted() ? 1 : 0;
        }
        QVERIFY(endings[0] > 10 && endings[1] > 10);
    }

    /// Each criterion is worked out here from the board alone, in every order of any number of them.
    void ranksByEveryCriterionInTurn()
    {
        using enum Criterion;
        std::array criteria{FewestOnward, FarthestFromCentre, FewestOnwardOfNeighbours, Random, SwitchingOrder};
        const PathProblem problem{Board({7, 7}, {{3, 2}})};
        int round = 0;
        do {
            SearchRules rules;
            for (const Criterion criterion : std::span(criteria).first(1 + round++ % criterionCount))
                rules.ranking.append(criterion);
            Search search(problem, rules);
            for (search.step(); search.steps() < 90 && !search.hasTour(); search.step()) {
                const Board rest = problem.board.withBlocked(squaresOf(problem, search.path()));
                const NextStep nextStep = search.nextStep();
                std::vector<std::vector<std::int64_t>> keys;
                for (const Candidate& candidate : nextStep.candidates) {
                    keys.emplace_back();
                    for (int place = 0; place < rules.ranking.size(); ++place)
                        keys.back().push_back(
                            penaltyOf(rest, candidate.square, rules.ranking[place]).value_or(candidate.scores[place]));
                    keys.back().push_back(MoveOrder().placeOf(moveBetween(search.square(), candidate.square).value()));
                }
                QVERIFY(std::ranges::is_sorted(keys));
                QVERIFY(nextStep.untried().empty() || nextStep.advancesTo(nextStep.untried().front().square));
            }
            Search running(problem, rules);
            running.takeSteps(search.steps());
            QCOMPARE(running.nextStep(), search.nextStep());
        } while (std::ranges::next_permutation(criteria).found);
    }

    void explainsAndUndoesEveryStep()
    {
        Random random(Seed{4});
        for (int round = 0; round < 70; ++round) {
            Request request = randomRequest(test::searchingHeuristics[round % 7], random);
            request.strategy.prune = round % 2 == 1;
            Search search(request.puzzle.pathProblem(), request.searchRules().value());
            std::vector<Step> steps;
            while (steps.size() < 500 && !search.isExhausted()) {
                const NextStep nextStep = search.nextStep();
                const MoveNumber depth = search.depth();
                const bool couldTryNothing = depth > 0 && nextStep.candidates.empty() && !search.hasTour();
                QCOMPARE(std::ssize(search.stack(5)), std::min(5, search.depth()));
                steps.push_back(search.step());
                const Step& step = steps.back();
                QCOMPARE(nextStep.step, step);
                QCOMPARE(search.depth() - depth, step.advances() ? 1 : -1);
                QVERIFY(search.depth() == 0 || search.square() == (step.advances() ? step.square : step.previous));
                QCOMPARE(step.prunes(), !nextStep.problemSquares.empty());
                QCOMPARE(step.cause == Step::Cause::BestScore, nextStep.decidingPlace().has_value());
                QCOMPARE(step.leavesDeadEnd(), couldTryNothing);
            }
            for (; !steps.empty(); steps.pop_back()) {
                QCOMPARE(search.lastStep(), steps.back());
                search.stepBack();
            }
            QCOMPARE(search.toursFound(), 0);
        }
    }

    void showsTheStack()
    {
        Search search({Board({5, 5})}, {rankingOf(Heuristic::Backtracking)});
        while (search.tally().backtracks == 0 || !search.justArrived())
            search.step();
        const auto levels = search.stack(100);
        QCOMPARE(std::ssize(levels), search.depth());
        QVERIFY(!levels[0].hasCurrent);
        QCOMPARE(levels[1].triedCount, 1);
        for (std::size_t index = 1; index < levels.size(); ++index)
            QCOMPARE(levels[index].square + offsetOf(levels[index].moves[levels[index].triedCount]),
                     levels[index - 1].square);
    }

    void keepsTheThreeOutcomesApart()
    {
        const SolveResult limited = solve({{Board({8, 8})}, {Searching{Heuristic::Backtracking}}, {12'345}});
        QCOMPARE(limited.outcome(), Outcome::GaveUp);
        QCOMPARE(limited.tally.steps(), 12'345);
        QCOMPARE(solve({{Board({8, 8}), Square{}}, {}, {64}}).outcome(), Outcome::Tour);
        QCOMPARE(std::get<GaveUp>(
                     solve({{Board({20, 20})}, {Searching{Heuristic::Backtracking}}, {0, Seconds(0.01)}}).solution)
                     .cause,
                 StopCause::TimeLimit);

        const SolveResult proved = solve({{Board({5, 5}), Square{0, 1}}});
        QCOMPARE(test::causeOf(proved.solution), Impossible::Cause::StartOnRarerColour);
        QCOMPARE(proved.tally.steps(), 0);
        // Nothing short of a search shows that this one has no tour.
        const SolveResult exhausted = solve({{test::boardOf("....#/....#/....#/....#")}});
        QCOMPARE(test::causeOf(exhausted.solution), Impossible::Cause::TriedEverything);
        QVERIFY(exhausted.tally.advances > 0);
        QCOMPARE(exhausted.tally.advances, exhausted.tally.backtracks);
    }
};

KT_TEST(TestSearch)
#include "tst_search.moc"
