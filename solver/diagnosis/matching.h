#pragma once

#include "solver/analysis/judge.h"
#include "solver/diagnosis/model_search.h"
#include "solver/diagnosis/partial_order.h"
#include "solver/problem/work_meter.h"

#include <functional>

namespace kt {

/// The first step of an output that a program would not have taken.
struct FirstDifference {
    /// From 1. It is one more than the output has, if the program would have gone on.
    StepCount step = 0;
    /// What the output does there, and what the program would do. Nothing means that it ends.
    std::optional<TraceStep> written{};
    std::optional<TraceStep> expected{};
};

/// How well one program explains an output.
struct ProgramMatch {
    /// With a move order that takes the output's steps as far as any does.
    ProgramModel program;
    /// Nothing if it takes all of them, and ends where they end.
    std::optional<FirstDifference> difference{};
    /// Whether it would, if it could break each tie as it liked.
    bool fitsWithAnyTies = true;
};

/// How a program may choose among moves that its ranking leaves equal.
enum class Ties : std::uint8_t { EitherWay, ByMoveOrder, BySomeOrder };

std::vector<TraceStep> advancesAlong(std::span<const Square> path);

/// Whether the program would have kept this square as the given step, had it tried it first.
using WouldKeep = std::function<bool(StepCount step, Square square)>;

/// Matches programs against outputs on one board. The functions throw WorkMeter::Stopped.
class Matcher {
public:
    Matcher(Board board, const Budget& budget) : m_board(std::move(board)), m_meter(budget) {}

    /// The steps begin with an advance to a free square. If they are only the path that a search was left with, then
    /// `wouldKeep` tells which other moves it would not have taken back.
    ProgramMatch matchSteps(const ProgramModel& model, std::span<const TraceStep> steps,
                            const WouldKeep& wouldKeep = {});
    /// Does the same for any search, with its own move order or with none.
    std::optional<FirstDifference> firstDifference(const Request& request, std::span<const TraceStep> steps, Ties ties,
                                                   const WouldKeep& wouldKeep);
    /// Whether a program that never unmarks prints exactly these numbers, and if so with which move order.
    std::optional<MoveOrder> matchFloodFill(const ProgramModel& model, const WrittenTour& tour);

private:
    /// `order` is what is known of the move order at first.
    ProgramMatch match(const ProgramModel& model, ModelSearch search, std::span<const TraceStep> steps, Ties ties,
                       PartialOrder order, const WouldKeep& wouldKeep);

    Board m_board;
    WorkMeter m_meter;
};

} // namespace kt
