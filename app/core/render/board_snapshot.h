#pragma once

#include "app/core/document/checked_tour.h"
#include "solver/search/backtrack_counts.h"
#include "solver/search/step.h"
#include "solver/starts.h"

#include <QPointF>
#include <QString>

#include <cmath>

namespace kt {

/// A move that was taken back, drawn dashed.
struct AbandonedMove {
    Step step;
    double opacity = 1;
};

/// A square that the knight could go to next.
struct Badge {
    enum class Kind : std::uint8_t { Open, Chosen, Tried };

    Square square;
    Kind kind = Kind::Open;
    QString score{};
    QString tieBreak{};
};

/// A figure that fills a square.
struct SquareFigure {
    Square square;
    QString text;
    /// Its share of the largest, from 0 to 1.
    double share = 0;
};

/// A move that a line of the code has tested. It may lead off the board.
struct Probe {
    Square from;
    Square to;
    bool isAllowed = false;
};

/// A symmetric tour goes up the colours and down again between any square and its image, so that the turn leaves the
/// whole picture unchanged.
struct ColourWave {
    /// In moves.
    double trough = 1;
    double period = 1;
};

struct RaceSnapshot;

/// Everything that a picture of the board shows. It owns or shares all that it needs, so it can go to another thread.
struct BoardSnapshot {
    Board board;
    /// The first `length` squares of it are drawn.
    std::shared_ptr<const Tour> tour{};
    MoveNumber length = 0;
    StepTally tally{};
    MoveNumber firstMove = 1;
    /// While the knight glides: where it is, in squares. The path reaches out to it.
    std::optional<QPointF> knightInFlight{};

    Conditions conditions{};
    std::optional<ColourWave> wave{};
    /// If set, the two colours of the squares stand out and are counted, and this start is marked.
    std::optional<Square> colouredFrom{};
    /// If set, these squares are marked.
    std::shared_ptr<const ImpossibleStarts> impossibleStarts{};
    /// If set, numbers are the writer's own, and its fault and what follows it are shown.
    std::shared_ptr<const CheckedTour> checked{};

    std::vector<SquareBacktracks> heat{};
    /// How many tours start on each square.
    std::shared_ptr<const std::vector<SquareFigure>> startCounts{};
    std::vector<AbandonedMove> abandoned{};
    /// The knight's square, if the search can try nothing from it.
    std::optional<Square> deadEnd{};
    /// Whether the path has ended early, so that the squares that it has not visited are marked.
    bool isStuck = false;
    std::vector<Badge> badges{};
    /// What the badges' numbers are, for the legend.
    QString badgeMeaning{};
    /// The last of them is the one being tested.
    std::vector<Probe> probes{};
    /// The square of the path that no tour can follow.
    std::optional<Square> mistake{};
    /// The squares of what the pointer is on in another view, each a knight's move from the last.
    std::vector<Square> spotlight{};
    /// Squares that a proof or pruning points at.
    std::vector<Square> problemSquares{};
    /// A proof by counting the ways in and out of some squares, which has its own marks.
    std::optional<Impossible> shortage{};
    /// In a race, the square of the first step that the other search did not take.
    std::optional<Square> divergence{};
    /// For a picture of both boards of a race.
    std::shared_ptr<const RaceSnapshot> race{};

    bool isComplete() const { return length > 0 && length == board.freeCount(); }
    /// Where a move lies in the path's colours: as a rule from 0 at the start to 1 at the end of a whole tour.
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
    // The first search's, and then its rival's.
    std::array<QString, 2> names;
    std::array<QString, 2> progress;
    /// The first difference between the two searches, and which has won.
    QString verdict;
};

} // namespace kt
