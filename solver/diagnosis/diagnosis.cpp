#include "solver/diagnosis/diagnosis.h"

#include "solver/analysis/finisher.h"
#include "solver/solve.h"
#include "solver/starts.h"

#include <map>

namespace kt {
namespace {

/// Returns the faulty programs that could have taken these steps: those that never enter some edge rows or columns, and
/// those that never try one of the eight moves. None of them backtracks.
std::vector<ProgramModel> walksWithMissingMoves(std::span<const TraceStep> steps, BoardSize size)
{
    std::vector<ProgramModel> models;
    for (const std::vector<BoardEdge>& edges : setsOfEdges()) {
        const ProgramModel model{.bug = Bug::SkipsAnEdge, .skippedEdges = edges};
        if (std::ranges::none_of(steps.subspan(1),
                                 [&](const TraceStep& step) { return model.skips(step.square, size); }))
            models.push_back(model);
    }
    for (const Move move : allMoves) {
        const auto isThatMove = [move](const TraceStep& from, const TraceStep& to) {
            return moveBetween(from.square, to.square) == move;
        };
        if (std::ranges::adjacent_find(steps, isThatMove) == steps.end())
            models.push_back({.bug = Bug::MissesAMove, .missedMove = move});
    }
    return models;
}

/// Tries each kind of program that could have printed one output.
class ProgramFinder {
public:
    ProgramFinder(const ProgramOutput& output, const Budget& budget, Diagnosis& diagnosis)
        : m_tour(output.tour), m_judgement(output.judgement), m_budget(budget), m_diagnosis(diagnosis),
          m_matcher(m_tour.board, budget),
          m_steps(m_tour.trace.empty() ? advancesAlong(m_judgement.legalPath) : m_tour.trace)
    {
    }

    void findAll()
    {
        const bool isWhole = m_judgement.verdict == Verdict::Open || m_judgement.verdict == Verdict::Closed;
        if (!std::ranges::all_of(m_steps, &TraceStep::advances)) {
            tryEachRule({});
            if (m_diagnosis.fits.empty()) {
                tryEachRule({.isClosed = true});
                tryEachRule({.bug = Bug::NeverUnmarks});
            }
        } else if (m_judgement.fault) {
            tryFloodFills();
            tryEachRule({.bug = Bug::NeverBacktracks});
        } else if (isWhole && m_tour.trace.empty()) {
            trySearches();
        } else {
            tryEachRule({.bug = isWhole ? Bug::None : Bug::NeverBacktracks});
        }
        // Try programs that skip an edge of the board or one of the moves, but only if no correct program fits.
        const bool isExplained = std::ranges::any_of(
            m_diagnosis.fits, [](const Fit& fit) { return fit.program.bug == Bug::None && fit.program.moveOrder; });
        // This is not done for a trace (a list of steps). It may be cut short, so it cannot show that a move is unused.
        if (!isExplained && !m_judgement.fault && m_tour.trace.empty() &&
            std::ranges::all_of(m_steps, &TraceStep::advances)) {
            for (const ProgramModel& model : walksWithMissingMoves(m_steps, m_tour.board.size()))
                tryEachRule(model);
        }
    }

private:
    void tryEachRule(ProgramModel model)
    {
        for (const std::string_view rule : known_rules::all) {
            model.rule = rule;
            if (!m_steps.empty())
                record(m_matcher.matchSteps(model, m_steps));
        }
    }

    void record(ProgramMatch match)
    {
        // Only the moves before the first illegal one were compared. If a grid has an illegal move, the rest of it is
        // unexplained, so the program does not fit exactly.
        const bool isAllOfIt = !m_judgement.fault || !m_tour.trace.empty();
        if (match.fitsWithAnyTies && isAllOfIt) {
            if (match.difference)
                match.program.moveOrder.reset();
            m_diagnosis.fits.push_back(fitOf(match.program));
            return;
        }
        // Any short path avoids some edge or some move, so a program that skips one is never reported as the closest.
        if (!match.program.skippedEdges.empty() || match.program.missedMove)
            return;
        if (!match.difference)
            match.difference = {std::ssize(m_steps) + 1};
        if (!m_diagnosis.closest || match.difference->step > m_diagnosis.closest->difference->step)
            m_diagnosis.closest = std::move(match);
    }

    Fit fitOf(const ProgramModel& program) const
    {
        Fit fit{program};
        if (program.moveOrder && (program.missedMove || program.bug == Bug::NeverUnmarks))
            fit.stepsBeforeBug = stepsSharedWith(requestOf(program, m_tour.board, m_diagnosis.start.value()));
        return fit;
    }

    StepCount stepsSharedWith(const Request& walk) const
    {
        const auto path = solve(walk).path();
        // An invalid grid comes from a program that never erases its numbers. That bug has no effect before the first
        // dead end, so the program shares every step with `walk`, a search that stops at that dead end.
        if (m_judgement.fault)
            return path->length();
        const std::vector<Square> squares = path->firstSquares(path->length());
        return std::ranges::mismatch(squares, m_steps, {}, {}, &TraceStep::square).in1 - squares.begin();
    }

    void tryFloodFills()
    {
        if (!m_tour.trace.empty())
            return;
        for (const std::string_view rule : known_rules::all) {
            for (const bool hasCounter : {false, true}) {
                ProgramModel model{.rule = rule, .bug = Bug::NeverUnmarks, .hasCounter = hasCounter};
                model.moveOrder = m_matcher.matchFloodFill(model, m_tour);
                if (model.moveOrder)
                    m_diagnosis.fits.push_back(fitOf(model));
            }
        }
    }

    /// Finds the correct backtracking searches that give this tour. A search gives it if every move that the search
    /// would try before one of the tour's moves leads to no tour.
    void trySearches()
    {
        std::vector<std::string_view> unexplained(known_rules::all.begin(), known_rules::all.end());
        // First find the rules that give the tour with no backtrack. They need no slow test of whether a tour exists.
        std::erase_if(unexplained, [this](std::string_view rule) {
            const ProgramMatch match = m_matcher.matchSteps({.rule = rule}, m_steps);
            if (!match.difference)
                record(match);
            m_diagnosis.needsNoBacktrack = m_diagnosis.needsNoBacktrack || match.fitsWithAnyTies;
            if (!match.difference && !m_diagnosis.nextTestStart)
                m_diagnosis.nextTestStart = startThatNeedsBacktracking(match.program);
            return !match.difference;
        });
        const bool hasDirectFit = !m_diagnosis.fits.empty();
        trySearches(unexplained, Ending::Open);
        if (m_judgement.verdict == Verdict::Closed)
            trySearches(unexplained, Ending::Closed);
        // With lucky tie-breaks, almost any tour needs no backtrack. So if no fixed move order finds this tour
        // directly, but one finds it by backtracking, assume that the program did backtrack.
        if (!hasDirectFit &&
            std::ranges::any_of(m_diagnosis.fits, [](const Fit& fit) { return fit.program.moveOrder.has_value(); }))
            m_diagnosis.needsNoBacktrack = false;
    }

    /// Says whether some ranking and move order would give this tour with no backtrack.
    bool isFoundDirectly(const Tour& tour)
    {
        const std::vector<TraceStep> steps = advancesAlong(tour.firstSquares(tour.length()));
        return std::ranges::any_of(known_rules::all, [&](std::string_view rule) {
            return !m_matcher.matchSteps({.rule = rule}, steps).difference;
        });
    }

    /// Finds a start from which the program must backtrack. Prefers one from which it still finds a tour quickly.
    std::optional<Square> startThatNeedsBacktracking(const ProgramModel& program)
    {
        constexpr int maxStarts = 400;
        constexpr StepCount fewSteps = 100'000;
        const Board& board = m_tour.board;
        std::optional<Square> slowStart;
        for (int index = 0; index < std::min(board.size().area(), maxStarts); ++index) {
            const Square start = board.size().squareAt(index);
            if (!board.isFree(start))
                continue;
            Request request = requestOf(program, board, start);
            request.limits = {.steps = board.freeCount() + fewSteps};
            const SolveResult result = solve(request, m_budget.asMonitor());
            if (result.tour() && result.tally.backtracks > 0 && !isFoundDirectly(*result.tour()))
                return start;
            if (result.outcome() == Outcome::GaveUp && result.tally.backtracks > 0 && !slowStart)
                slowStart = start;
        }
        return slowStart;
    }

    /// Tries a backtracking search with each ranking formula in `rules`. Removes the formulas that give the output's
    /// tour with a fixed move order.
    void trySearches(std::vector<std::string_view>& rules, Ending ending)
    {
        Finisher finisher({m_tour.board, m_diagnosis.start, ending}, m_budget);
        // Whether a path can be finished does not depend on the rule, so the answers are cached for all rules.
        std::map<std::pair<StepCount, Square>, bool> answers;
        const WouldKeep canBeFinished = [&](StepCount step, Square square) {
            const auto [answer, isNew] = answers.try_emplace({step, square});
            if (isNew)
                answer->second = finisher.canFinishAfter(std::span(m_judgement.legalPath).first(step - 1), square);
            return answer->second;
        };
        std::erase_if(rules, [&](std::string_view rule) {
            const ProgramMatch match =
                m_matcher.matchSteps({.rule = rule, .isClosed = ending == Ending::Closed}, m_steps, canBeFinished);
            const bool isKnown = match.difference && std::ranges::any_of(m_diagnosis.fits, [&](const Fit& fit) {
                                     return fit.program.rule == rule;
                                 });
            if (!isKnown)
                record(match);
            return !match.difference;
        });
    }

    const WrittenTour& m_tour;
    const Judgement& m_judgement;
    const Budget& m_budget;
    Diagnosis& m_diagnosis;
    Matcher m_matcher;
    std::vector<TraceStep> m_steps;
};

std::optional<Square> startOf(const WrittenTour& tour)
{
    if (tour.trace.empty() && (tour.entries.empty() || tour.entries.front().number != tour.firstNumber))
        return std::nullopt;
    const Square start = tour.trace.empty() ? tour.entries.front().square : tour.trace.front().square;
    return tour.board.isFree(start) ? std::optional(start) : std::nullopt;
}

PossibleStarts possibleStartsOf(const Puzzle& puzzle, const Budget& budget)
{
    ImpossibleStarts impossible(puzzle, budget.asMonitor());
    if (impossible.canRefine())
        impossible.refine(budget);
    WorkMeter(budget).checkBudget();
    PossibleStarts starts;
    for (int index = 0; index < puzzle.board.size().area(); ++index) {
        if (const Square square = puzzle.board.size().squareAt(index);
            puzzle.board.isFree(square) && !impossible.contains(square))
            starts = {starts.count + 1, starts.first.value_or(square)};
    }
    return starts;
}

} // namespace

ProgramFaults Diagnosis::sharedFaults() const
{
    if (fits.empty() || completeness != Completeness::Complete)
        return {};
    const auto all = [this](auto hasFault) {
        return std::ranges::all_of(fits, [&](const Fit& fit) { return hasFault(fit.program); });
    };
    const auto allSkip = [&](BoardEdge one, BoardEdge other) {
        return all([=](const ProgramModel& program) {
            return std::ranges::any_of(program.skippedEdges,
                                       [=](BoardEdge edge) { return edge == one || edge == other; });
        });
    };
    if (mayBeCorrect)
        return {};
    return {.countsVisited =
                all([](const ProgramModel& program) { return program.rule == known_rules::countsVisited; }),
            .comparesWrongly = all([](const ProgramModel& program) { return program.rule == known_rules::reversed; }),
            .skipsTopOrLeft = allSkip(BoardEdge::Top, BoardEdge::Left),
            .skipsBottomOrRight = allSkip(BoardEdge::Bottom, BoardEdge::Right),
            .missesAMove = all([](const ProgramModel& program) { return program.missedMove.has_value(); }),
            .neverUnmarks = all([](const ProgramModel& program) { return program.bug == Bug::NeverUnmarks; }),
            .keepsCounting = all([](const ProgramModel& program) { return program.hasCounter; }),
            .neverBacktracks = all([](const ProgramModel& program) { return !program.backtracks(); })};
}

Diagnosis diagnose(const ProgramOutput& output, const Budget& budget)
{
    const auto& [tour, judgement, ending, mayBeCutShort] = output;
    Diagnosis diagnosis{.start = startOf(tour), .ending = ending};
    if (tour.board.size().area() > Finisher::maxSquares) {
        diagnosis.completeness = Diagnosis::Completeness::TooLarge;
        return diagnosis;
    }
    diagnosis.symptoms = symptomsOf(tour, judgement);
    // A legal but unfinished path does not prove a bug in the search. The output may be cut short, or the program may
    // have stopped one square early because its test for a full board is off by one.
    diagnosis.mayBeCorrect = !judgement.fault && (mayBeCutShort || diagnosis.symptoms.lastSquareLeft);
    try {
        if (tour.entries.empty() && tour.trace.empty())
            diagnosis.possibleStarts = possibleStartsOf({tour.board, std::nullopt, ending}, budget);
        if (diagnosis.start)
            ProgramFinder(output, budget, diagnosis).findAll();
        const bool isAsAsked =
            judgement.verdict == Verdict::Closed || (judgement.verdict == Verdict::Open && ending == Ending::Open);
        if (!isAsAsked && !judgement.legalPath.empty())
            diagnosis.firstMistake =
                Finisher({tour.board, diagnosis.start, ending}, budget).firstMistake(judgement.legalPath);
    } catch (const WorkMeter::Stopped&) {
        diagnosis.completeness = Diagnosis::Completeness::GaveUp;
    }
    std::ranges::stable_sort(diagnosis.fits, {}, [](const Fit& fit) {
        const ProgramModel& program = fit.program;
        return std::tuple(!program.moveOrder, program.bug, program.isClosed, program.skippedEdges.size(),
                          known_rules::indexOf(program.rule));
    });
    // If the output is a valid tour and no backtracking program prints it, do not conclude that the program cannot
    // backtrack. It may be correct, and rank its moves in a way that was not tried.
    if (!judgement.fault && judgement.verdict != Verdict::Partial)
        diagnosis.mayBeCorrect =
            std::ranges::none_of(diagnosis.fits, [](const Fit& fit) { return fit.program.backtracks(); });
    if (!diagnosis.fits.empty() || diagnosis.completeness != Diagnosis::Completeness::Complete)
        diagnosis.closest.reset();
    return diagnosis;
}

Continuation continuationOf(const Fit& fit, const Board& board, std::span<const Square> path)
{
    const ProgramModel& program = fit.program;
    // With Bug::None, the only possible fault is a mistake in Warnsdorff's rule, so the fix is to use the correct rule.
    const ProgramModel corrected{program.bug == Bug::None ? known_rules::warnsdorff : program.rule, Bug::None,
                                 program.moveOrder, program.isClosed};
    Continuation continuation{requestOf(corrected, board, path.front())};
    if (program.bug == Bug::None || program.bug == Bug::NeverUnmarks) {
        continuation.sharedSteps = fit.stepsBeforeBug.value_or(1);
        return continuation;
    }
    WhatIfs& whatIfs = continuation.request.whatIfs;
    Search search(continuation.request.puzzle.pathProblem(), continuation.request.searchRules().value());
    search.takeSteps(1);
    std::vector<Move> moves;
    for (const Square next : path.subspan(1)) {
        const Move move = moveBetween(search.square(), next).value();
        if (search.candidates().front().square != next) {
            if (std::ssize(whatIfs) == WhatIf::maxInOneSearch)
                break;
            whatIfs.push_back({search.steps(), moves, {move}});
        }
        moves.push_back(move);
        search.follow(next);
    }
    continuation.sharedSteps = search.steps();
    return continuation;
}

} // namespace kt
