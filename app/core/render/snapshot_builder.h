#pragma once

#include "app/core/render/board_snapshot.h"
#include "solver/analysis/explain.h"
#include "solver/analysis/legal_moves.h"
#include "solver/worker/frame.h"

namespace kt {

/// Builds the BoardSnapshot of a frame. The window, the command line and every export use this class, and differ only
/// in the marks that they add.
class SnapshotBuilder {
public:
    /// Starts with the board and the part of `path` that the frame has reached. `checked` is set if the path was read
    /// from text. The frame must outlive the builder.
    SnapshotBuilder(const Puzzle& puzzle, std::shared_ptr<const Tour> path, const Frame& frame,
                    std::shared_ptr<const CheckedTour> checked = {});

    /// Returns a snapshot of a whole path, with no marks added. `path` may be null.
    static BoardSnapshot ofPath(const Puzzle& puzzle, const std::shared_ptr<const Tour>& path,
                                std::shared_ptr<const CheckedTour> checked = {});

    void addHeat();
    void addColours(Square start) { m_snapshot.colourCountStart = start; }
    /// Adds the step as an abandoned move, if it is a backtrack.
    void addAbandonedMove(const std::optional<Step>& step, double opacity = 1);
    /// Marks the knight's square if it is a dead end, which the next step will take back.
    void addDeadEnd();
    /// Puts the knight at `place`, between two squares. If it advances, the path's last square is hidden for now.
    void addGlide(QPointF place, bool advances);

    void addImpossibleStarts(std::shared_ptr<const ImpossibleStarts> impossibleStarts);
    /// If the solution is a proof that no tour exists, marks the squares that the proof names.
    void addProof(const Solution& solution);
    void addProblemSquare(Square square);
    /// Marks the squares that made pruning backtrack.
    void addPruning();
    /// Marks the search's candidate moves, with their scores.
    void addScores() { addScores(m_frame.nextStep); }
    void addScores(const NextStep& nextStep);
    /// Marks the candidate moves without their scores, and without showing which one is chosen.
    void addCandidates();
    /// Marks the first square of the failing branch that the path is in, if the explanation knows such a branch.
    void addMistake(const Explanation& explanation);
    /// Marks the square of `move` as the mistake, if the path has reached that move.
    void addMistake(MoveNumber move);
    /// Marks where this board's `lane` first differs from the other lane. `race` is the frame of the whole race.
    void addDivergence(const Frame& race, Lane lane);
    /// Adds the rival's board and the captions, so that the snapshot shows the whole race.
    void addRival(const Request& request, BoardSnapshot rival);
    void addStartCounts(std::shared_ptr<const std::vector<CountLabel>> counts)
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
