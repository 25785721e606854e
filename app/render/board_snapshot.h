#pragma once

#include "app/document/checked_tour.h"
#include "solver/proof/existence.h"
#include "solver/search/step.h"
#include "solver/search/take_backs.h"

#include <QPointF>
#include <QString>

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

/// Everything that a picture of the board shows. It owns or shares all that it needs, so it can go to another thread.
struct BoardSnapshot {
    Board board;
    /// The first `length` squares of it are drawn.
    std::shared_ptr<const Tour> tour{};
    MoveNumber length = 0;
    /// While the knight glides: where it is, in squares. The path reaches out to it.
    std::optional<QPointF> knightInFlight{};

    /// If set, the squares from which it rules out this kind of tour are marked.
    std::shared_ptr<const Existence> existence{};
    Ending ending = Ending::Open;
    /// If set, numbers are the writer's own, and its fault and what follows it are shown.
    std::shared_ptr<const CheckedTour> checked{};

    std::vector<TakeBack> heat{};
    std::vector<AbandonedMove> abandoned{};
    std::vector<Badge> badges{};
    /// Squares that a proof or pruning points at.
    std::vector<Square> trouble{};

    bool isComplete() const { return length > 0 && length == board.freeCount(); }
    /// From 0 at the start to 1 at the end of a whole tour.
    double progressAt(MoveNumber number) const { return (number - 1.0) / std::max(1, board.freeCount() - 1); }
    MoveNumber labelOf(MoveNumber number) const { return checked ? checked->labelOf(number) : number; }
};

} // namespace kt
