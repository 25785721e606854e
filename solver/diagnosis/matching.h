#pragma once

#include "solver/analysis/judge.h"
#include "solver/diagnosis/model_search.h"
#include "solver/diagnosis/partial_order.h"
#include "solver/problem/work_meter.h"

#include <functional>

namespace kt {

/// The first step of an output that a program would not have taken.
struct OutputMismatch {
    /// The step's number, counted from 1. It is one past the output's last step if the program would have gone on.
    StepCount step = 0;
    /// The step that the output takes, and the step that the program would take. An empty value means that it stops.
    std::optional<TraceStep> written{};
    std::optional<TraceStep> expected{};
};

/// How well one program explains an output.
struct ProgramMatch {
    /// The program, with a move order that follows the output for as long as any order does.
    ProgramModel program;
    /// The first difference. It is empty if the program takes all the output's steps and then stops.
    std::optional<OutputMismatch> difference{};
    /// True if the program would fit the output when it may break each tie freely.
    bool fitsWithAnyTies = true;
};

/// How a program may break ties between equally ranked moves: freely, by a given move order, or by any fixed order.
enum class Ties : std::uint8_t { EitherWay, ByMoveOrder, BySomeOrder };

std::vector<TraceStep> advancesAlong(std::span<const Square> path);

/// A function that says whether the program, had it tried `square` at `step`, would never have backtracked from it.
using WouldKeep = std::function<bool(StepCount step, Square square)>;

/// Compares models of programs with outputs on one board. Throws WorkMeter::Stopped when the budget runs out.
class Matcher {
public:
    Matcher(Board board, const Budget& budget) : m_board(std::move(board)), m_meter(budget) {}

    /// Compares a program with `steps`, which must begin with an advance to a free square. If the steps are only the
    /// final path of a search, pass `wouldKeep`, so that better moves which lead to no tour are ignored.
    ProgramMatch matchSteps(const ProgramModel& model, std::span<const TraceStep> steps,
                            const WouldKeep& wouldKeep = {});
    /// Returns the first of `steps` that the request's search would not take. `wouldKeep` is as for matchSteps().
    std::optional<OutputMismatch> firstMismatch(const Request& request, std::span<const TraceStep> steps, Ties ties,
                                                const WouldKeep& wouldKeep);
    /// Returns a move order with which a program that never unmarks (a flood fill) prints exactly this grid, if any.
    std::optional<MoveOrder> matchFloodFill(const ProgramModel& model, const WrittenTour& tour);

private:
    /// Follows `steps` with `search`, and learns the move order on the way. `order` is what is known at the start.
    ProgramMatch match(const ProgramModel& model, ModelSearch search, std::span<const TraceStep> steps, Ties ties,
                       PartialOrder order, const WouldKeep& wouldKeep);

    Board m_board;
    WorkMeter m_meter;
};

} // namespace kt
