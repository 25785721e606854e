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
    /// The step that the output takes, and the step that the program would take. A value is empty if that side stops.
    std::optional<TraceStep> written{};
    std::optional<TraceStep> expected{};
};

/// How well one program explains an output.
struct ProgramMatch {
    /// The program. Its move order is chosen so that it agrees with the output for as many steps as possible.
    ProgramModel program;
    /// The first difference. It is empty if the program takes all the output's steps and then stops.
    std::optional<OutputMismatch> difference{};
    /// True if the program could print the output if it were free to choose among equally ranked moves each time.
    bool fitsWithAnyTies = true;
};

/// How a program may break ties between equally ranked moves: freely, by a given move order, or by any fixed order.
enum class Ties : std::uint8_t { EitherWay, ByMoveOrder, BySomeOrder };

std::vector<TraceStep> advancesAlong(std::span<const Square> path);

/// A function that says whether a move to `square` at `step` can lead to a tour, so that a search would not undo it.
using WouldKeep = std::function<bool(StepCount step, Square square)>;

/// Compares models of programs with outputs on one board. Throws WorkMeter::Stopped when the budget runs out.
class Matcher {
public:
    Matcher(Board board, const Budget& budget) : m_board(std::move(board)), m_meter(budget) {}

    /// Compares a program with `steps`, which must begin with an advance to a free square. If the steps are only a
    /// search's final path, the program may have tried other moves first and undone them. Then pass `wouldKeep`, which
    /// says whether a move can lead to a tour. A move that the program prefers is a mismatch only if it can.
    ProgramMatch matchSteps(const ProgramModel& model, std::span<const TraceStep> steps,
                            const WouldKeep& wouldKeep = {});
    /// Returns the first of `steps` that the request's search would not take. `wouldKeep`, if set, says whether a move
    /// can lead to a tour. A preferred move that cannot is ignored, because the search would try it and then undo it.
    std::optional<OutputMismatch> firstMismatch(const Request& request, std::span<const TraceStep> steps, Ties ties,
                                                const WouldKeep& wouldKeep);
    /// Returns a move order with which the program prints exactly this grid, if there is one. The program must be one
    /// that never erases a number when it backtracks, so that it acts like a flood fill.
    std::optional<MoveOrder> matchFloodFill(const ProgramModel& model, const WrittenTour& tour);

private:
    /// Compares `steps` with the choices of `search`, and infers the program's move order from the way ties are broken.
    /// `order` is the part of the move order that is already known.
    ProgramMatch match(const ProgramModel& model, ModelSearch search, std::span<const TraceStep> steps, Ties ties,
                       PartialOrder order, const WouldKeep& wouldKeep);

    Board m_board;
    WorkMeter m_meter;
};

} // namespace kt
