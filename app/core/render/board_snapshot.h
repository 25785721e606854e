#pragma once

#include "app/core/document/checked_tour.h"
#include "solver/search/backtrack_counts.h"
#include "solver/search/step.h"
#include "solver/starts.h"

#include <QPointF>
#include <QString>

#include <cmath>

namespace kt {

/// A move that the search took back. It is drawn as a dashed line.
struct AbandonedMove {
    Step step;
    double opacity = 1;
};

/// A mark on a square that the knight could move to next, with the square's score if it has one.
struct Badge {
    enum class Kind : std::uint8_t { Open, Chosen, Tried };

    Square square;
    Kind kind = Kind::Open;
    QString score{};
    QString tieBreak{};
};

/// A number that is shown on a tile that fills a square.
struct CountLabel {
    Square square;
    QString text;
    /// The number as a fraction of the largest one on the board, from 0 to 1.
    double share = 0;
};

/// A move whose legality the search code, which is shown to the user, has just tested. It may lead off the board.
struct Probe {
    Square from;
    Square to;
    bool isAllowed = false;
};

/// The colouring of a symmetric tour. The colour goes up the gradient and down again in a triangle wave, so that a
/// square and its rotated image get the same colour, and rotating the picture leaves it unchanged.
struct ColourWave {
    /// Move number `trough` gets the first colour of the gradient, and the colours repeat every `period` moves.
    double trough = 1;
    double period = 1;
};

struct RaceSnapshot;

/// Everything that a picture of the board shows. It owns or shares all its data, so it can be passed to another thread.
struct BoardSnapshot {
    Board board;
    /// The path. Only its first `length` squares are drawn.
    std::shared_ptr<const Tour> tour{};
    MoveNumber length = 0;
    StepTally tally{};
    MoveNumber firstMove = 1;
    /// The knight's position, in squares, while it glides between two squares. The path is extended to that point.
    std::optional<QPointF> knightInFlight{};

    Conditions conditions{};
    std::optional<ColourWave> wave{};
    /// If this start square is set, it is marked, and the light and dark squares are counted and strongly coloured.
    std::optional<Square> colourCountStart{};
    /// The squares on which no tour can start. If they are set, they are marked.
    std::shared_ptr<const ImpossibleStarts> impossibleStarts{};
    /// Set for a tour read from text. The picture then shows the text's own numbers, its first error and what follows.
    std::shared_ptr<const CheckedTour> checked{};

    std::vector<SquareBacktracks> heat{};
    /// The number of tours that start on each square.
    std::shared_ptr<const std::vector<CountLabel>> startCounts{};
    std::vector<AbandonedMove> abandoned{};
    /// The knight's square, if the search can try nothing from it.
    std::optional<Square> deadEnd{};
    /// Whether the path has ended early. If so, the unvisited squares are marked.
    bool isStuck = false;
    std::vector<Badge> badges{};
    /// The legend's text that explains the scores shown on the squares to which the knight can move.
    QString badgeMeaning{};
    /// The moves from the knight's square whose legality the search has tested. The last one is being tested now.
    std::vector<Probe> probes{};
    /// The square of the path after which no tour can be completed.
    std::optional<Square> mistake{};
    /// The squares to highlight for the search tree node under the mouse. Each is a knight's move from the one before.
    std::vector<Square> spotlight{};
    /// The squares that a proof or a pruning rule names as the cause of a failure.
    std::vector<Square> problemSquares{};
    /// A proof that there is no tour, because some squares have too few neighbours for the knight to enter and leave.
    std::optional<Impossible> shortage{};
    /// When two searches race, the square of the first step that this search took and the other did not.
    std::optional<Square> divergence{};
    /// The second search's board and the captions. They are set only for a picture of two searches side by side.
    std::shared_ptr<const RaceSnapshot> race{};

    bool isComplete() const { return length > 0 && length == board.freeCount(); }
    /// Returns a move's place in the path's colour gradient, from 0 to 1. In a symmetric tour it rises and falls again.
    double progressAt(MoveNumber number) const
    {
        if (wave)
            return 2 * std::abs(std::remainder((number - wave->trough) / wave->period, 1.0));
        return (number - 1.0) / std::max(1, board.freeCount() - 1);
    }
    MoveNumber labelOf(MoveNumber number) const { return checked ? checked->labelOf(number) : number - 1 + firstMove; }
};

struct RaceSnapshot {
    BoardSnapshot rival;
    // In both arrays, index 0 is the first search and index 1 is its rival.
    std::array<QString, 2> names;
    std::array<QString, 2> progress;
    /// The text that says where the two searches first differ, and which one has won.
    QString verdict;
};

} // namespace kt
