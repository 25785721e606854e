#pragma once

#include "app/core/render/board_snapshot.h"
#include "solver/analysis/explain.h"
#include "solver/analysis/legal_moves.h"
#include "solver/worker/frame.h"

namespace kt {

/// Turns a frame (the state of a search at one step) into a BoardSnapshot (everything that its picture shows). The
/// window, the command line and every export use this class, and differ only in the marks that they add.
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
    /// If the step is a backtrack, adds a dashed line for the move that it took back.
    void addAbandonedMove(const std::optional<Step>& step, double opacity = 1);
    /// Marks the knight's square if it is a dead end, which the next step will take back.
    void addDeadEnd();
    /// Puts the knight at `place`, between two squares. If it advances, the path's last square is hidden for now.
    void addGlide(QPointF place, bool advances);

    void addImpossibleStarts(std::shared_ptr<const ImpossibleStarts> impossibleStarts);
    /// If the solution is a proof that no tour exists, marks the squares that the proof names.
    void addProof(const Solution& solution);
    void addProblemSquare(Square square);
    /// If the search is about to backtrack because pruning found a problem, marks the squares that cause it.
    void addPruning();
    /// Marks the search's candidate moves, with their scores.
    void addScores() { addScores(m_frame.nextStep); }
    void addScores(const NextStep& nextStep);
    /// Marks the candidate moves without their scores, and without showing which one is chosen.
    void addCandidates();
    /// Marks the first move of the current path that leads to no tour, if `explanation` knows of such a move.
    void addMistake(const Explanation& explanation);
    /// Marks the square of `move` as the first from which no tour can be finished, if the path has reached it.
    void addMistake(MoveNumber move);
    /// Marks the first step at which two racing searches differ. `lane` says which of them this board shows.
    void addDivergence(const Frame& race, Lane lane);
    /// Adds the second search's board and the captions, so that the picture shows both searches of a race.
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
