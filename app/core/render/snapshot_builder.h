#pragma once

#include "app/core/render/board_snapshot.h"
#include "solver/analysis/explain.h"
#include "solver/analysis/legal_moves.h"
#include "solver/worker/frame.h"

namespace kt {

/// Turns a frame into what is drawn. The window, the command line and every export go through it, and differ only in
/// what they ask it to add.
class SnapshotBuilder {
public:
    /// The board, and as much of `path` as the frame has reached. With `checked`, the path is a written one.
    /// The frame must outlive the builder.
    SnapshotBuilder(const Puzzle& puzzle, std::shared_ptr<const Tour> path, const Frame& frame,
                    std::shared_ptr<const CheckedTour> checked = {});

    /// The whole of a path, and nothing more. `path` may be null.
    static BoardSnapshot ofPath(const Puzzle& puzzle, const std::shared_ptr<const Tour>& path,
                                std::shared_ptr<const CheckedTour> checked = {});

    void addHeat();
    void addColours(Square start) { m_snapshot.colouredFrom = start; }
    /// Does nothing unless the step is a backtrack.
    void addTakenBack(const std::optional<Step>& step, double opacity = 1);
    /// Does nothing unless the knight has just arrived at one.
    void addDeadEnd();
    /// The knight is between two squares, at `place`. If it is advancing, it has not yet reached the last of the path.
    void addGlide(QPointF place, bool advances);

    void addImpossibleStarts(std::shared_ptr<const ImpossibleStarts> impossibleStarts);
    /// Marks the squares that a proof points at, if the solution is one.
    void addProof(const Solution& solution);
    void addProblemSquares(Square square);
    /// Marks the squares that made pruning backtrack.
    void addPruning();
    /// The search's candidates, with their scores.
    void addScores() { addScores(m_frame.nextStep); }
    void addScores(const NextStep& nextStep);
    /// The same squares, with nothing to tell which is chosen.
    void addCandidates();
    /// Does nothing unless the path is in a branch that the explanation knows to fail.
    void addMistake(const Explanation& explanation);
    /// Does nothing unless the path has come as far as that move.
    void addMistake(MoveNumber move);
    /// `race` is the frame of the whole race, and this board is one lane of it.
    void addDivergence(const Frame& race, Lane lane);
    /// Makes it a picture of the whole race.
    void addRival(const Request& request, BoardSnapshot rival);
    void addStartCounts(std::shared_ptr<const std::vector<SquareFigure>> counts)
    {
        m_snapshot.startCounts = std::move(counts);
    }
    void addProbes(std::vector<Probe> probes) { m_snapshot.probes = std::move(probes); }
    void addSpotlight(std::vector<Square> squares) { m_snapshot.spotlight = std::move(squares); }
    void addLegalMoves(std::span<const LegalMove> moves, std::optional<Square> hint, bool withCounts);

    const BoardSnapshot& snapshot() const { return m_snapshot; }

private:
    const Frame& m_frame;
    BoardSnapshot m_snapshot;
};

} // namespace kt
