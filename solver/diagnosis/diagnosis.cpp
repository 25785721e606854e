#include "solver/diagnosis/diagnosis.h"

#include "solver/analysis/finisher.h"
#include "solver/solve.h"

#include <map>

namespace kt {
namespace {

std::vector<TraceStep> advancesAlong(std::span<const Square> path)
{
    std::vector<TraceStep> steps;
    for (const Square square : path)
        steps.push_back({square});
    return steps;
}

/// The walks that miss some squares or moves, and that could still have made all these steps.
std::vector<ProgramModel> walksWithMissingMoves(std::span<const TraceStep> steps, BoardSize size)
{
    std::vector<ProgramModel> models;
    for (unsigned subset = 1; subset < 1U << boardEdges.size(); ++subset) {
        ProgramModel model{.bug = Bug::SkipsAnEdge};
        std::ranges::copy_if(boardEdges, std::back_inserter(model.skippedEdges),
                             [subset](BoardEdge edge) { return (subset >> static_cast<unsigned>(edge) & 1U) != 0; });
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
    ProgramFinder(const WrittenTour& tour, const Judgement& judgement, const Budget& budget, Diagnosis& diagnosis)
        : m_tour(tour), m_judgement(judgement), m_budget(budget), m_diagnosis(diagnosis), m_matcher(tour.board, budget),
          m_steps(tour.trace.empty() ? advancesAlong(judgement.legalPath) : tour.trace)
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
        // A whole tour shows no bug unless no correct program prints it.
        const bool isExplained = std::ranges::any_of(
            m_diagnosis.fits, [](const Fit& fit) { return fit.program.bug == Bug::None && fit.program.moveOrder; });
        if (!isExplained && !m_judgement.fault && std::ranges::all_of(m_steps, &TraceStep::advances)) {
            for (const ProgramModel& model : walksWithMissingMoves(m_steps, m_tour.board.size()))
                tryEachRule(model);
        }
        if (m_diagnosis.fits.empty() && !m_tour.trace.empty() && m_diagnosis.closest &&
            !m_diagnosis.closest->difference->written) {
            ProgramModel program = m_diagnosis.closest->program;
            // A trace that ends before its first dead end does not show whether its program would backtrack.
            program.bug = program.bug == Bug::NeverBacktracks ? Bug::None : program.bug;
            m_diagnosis.beginningOf = fitOf(program);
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
        // The legal part of an invalid grid is not all that was printed.
        const bool isAllOfIt = !m_judgement.fault || !m_tour.trace.empty();
        if (match.fitsWithAnyTies && isAllOfIt) {
            if (match.difference)
                match.program.moveOrder.reset();
            m_diagnosis.fits.push_back(fitOf(match.program));
            return;
        }
        // Any short path can be explained by some missing square or move, so those programs count only if they fit.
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
        // A flood fill is a walk up to its first dead end, though its numbers may be spoilt before there.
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

    /// A correct search takes back every move that it prefers to its tour's, so each of those must be proved hopeless.
    void trySearches()
    {
        std::vector<std::string_view> unexplained(known_rules::all.begin(), known_rules::all.end());
        // A search that needed no backtrack is confirmed without the exact solver.
        std::erase_if(unexplained, [this](std::string_view rule) {
            const ProgramMatch match = m_matcher.matchSteps({.rule = rule}, m_steps);
            if (!match.difference)
                record(match);
            return !match.difference;
        });
        trySearches(unexplained, Ending::Open);
        if (m_judgement.verdict == Verdict::Closed)
            trySearches(unexplained, Ending::Closed);
    }

    /// The rules that fit with a fixed order are taken out of the list.
    void trySearches(std::vector<std::string_view>& rules, Ending ending)
    {
        Finisher finisher({m_tour.board, m_diagnosis.start, ending}, m_budget);
        // The answers do not depend on the rule, so all rules share them.
        std::map<std::pair<StepCount, Square>, bool> answers;
        const WouldKeep canBeFinished = [&](StepCount step, Square square) {
            const auto [answer, isNew] = answers.try_emplace({step, square});
            if (isNew) {
                std::vector<Square> opening(m_judgement.legalPath.begin(), m_judgement.legalPath.begin() + step);
                opening.back() = square;
                answer->second = finisher.canFinish(opening);
            }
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

} // namespace

Diagnosis diagnose(const WrittenTour& tour, const Judgement& judgement, Ending ending, const Budget& budget)
{
    Diagnosis diagnosis{.start = startOf(tour), .ending = ending};
    if (tour.board.size().area() > Finisher::maxSquares) {
        diagnosis.extent = Diagnosis::Extent::TooLarge;
        return diagnosis;
    }
    diagnosis.symptoms = symptomsOf(tour, judgement);
    try {
        if (diagnosis.start)
            ProgramFinder(tour, judgement, budget, diagnosis).findAll();
        const bool isAsAsked =
            judgement.verdict == Verdict::Closed || (judgement.verdict == Verdict::Open && ending == Ending::Open);
        if (!isAsAsked && !judgement.legalPath.empty())
            diagnosis.firstMistake =
                Finisher({tour.board, diagnosis.start, ending}, budget).firstMistake(judgement.legalPath);
    } catch (const WorkMeter::Stopped&) {
        diagnosis.extent = Diagnosis::Extent::GaveUp;
    }
    std::ranges::stable_sort(diagnosis.fits, {}, [](const Fit& fit) {
        const ProgramModel& program = fit.program;
        return std::tuple(!program.moveOrder, program.bug, program.isClosed, program.skippedEdges.size(),
                          known_rules::indexOf(program.rule));
    });
    if (!diagnosis.fits.empty() || diagnosis.extent != Diagnosis::Extent::Complete)
        diagnosis.closest.reset();
    return diagnosis;
}

Request requestOf(const ProgramModel& program, const Board& board, Square start)
{
    std::vector<Square> skipped;
    for (int index = 0; index < board.size().area(); ++index) {
        if (const Square square = board.size().squareAt(index); square != start && program.skips(square, board.size()))
            skipped.push_back(square);
    }
    return {{board.withBlocked(skipped), start, program.isClosed ? Ending::Closed : Ending::Open},
            {.method = methodForFormula(program.rule),
             .moveOrder = program.moveOrder.value_or(MoveOrder()),
             .isWalk = program.bug != Bug::None}};
}

ProgramModel corrected(const ProgramModel& program)
{
    const bool isMistaken = program.rule == known_rules::countsVisited || program.rule == known_rules::reversed;
    return {isMistaken ? known_rules::warnsdorff : program.rule, Bug::None, program.moveOrder, program.isClosed};
}

} // namespace kt
