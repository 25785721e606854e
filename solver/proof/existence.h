#pragma once

#include "solver/board/board.h"
#include "solver/support/monitor.h"

#include <array>

namespace kt {

/// A proof that there is no tour, as data for the app to put into words.
struct Impossibility {
    enum class Cause : std::uint8_t {
        /// No knight's moves join squares[0] to squares[1].
        Unreachable,
        /// A closed tour of one square.
        SingleSquare,
        /// The colours differ by more than one square.
        UnevenColours,
        /// The colours differ by one square, and the tour must be closed.
        UnevenColoursForClosed,
        /// The colours differ by one square, and the start is of the rarer.
        StartOnRarerColour,
        FourWideInnerStart,
        FourWideClosed,
        /// Each of `squares` has one neighbour, so each would have to be the last.
        TooManyDeadEnds,
        /// squares[0] has one neighbour, and the tour must be closed.
        DeadEndInClosed,
        /// squares[0] must be the last square, and is of the wrong colour for that.
        DeadEndColour,
        /// No free square is left beside squares[0], where a half-made closed tour began.
        NoWayHome,
        /// One of the few small cases that only exhaustive search settles.
        KnownBySearch,
        /// This very run tried everything.
        TriedEverything,
    };

    Cause cause = Cause::TriedEverything;
    std::vector<Square> squares{};
    /// For the causes about colour: how many squares each has.
    int commonerColour = 0;
    int rarerColour = 0;
};

enum class Ending : std::uint8_t { Open, Closed };

/// What can be proved about a board without searching it. Without blocked squares that is the whole truth, in constant
/// time: a tour exists wherever no proof is given. With them, one pass over the board finds the simple obstacles.
class Existence {
public:
    /// If the monitor stops it early, it proves less.
    explicit Existence(Board board, const Monitor& monitor = {});

    const Board& board() const { return m_board; }
    /// A proof that holds for every start.
    std::optional<Impossibility> against(Ending ending) const;
    std::optional<Impossibility> against(Ending ending, Square start) const;
    /// The same answer without the proof, quick enough to ask of every square in view.
    bool rulesOut(Ending ending, Square start) const;

private:
    void survey(const Monitor& monitor);
    std::optional<Impossibility::Cause> causeForBoard(Ending ending) const;
    std::optional<Impossibility::Cause> causeForStart(Square start) const;
    Impossibility proof(Impossibility::Cause cause, std::optional<Square> start) const;
    int countOf(Colour colour) const { return m_colourCounts[static_cast<int>(colour)]; }

    Board m_board;
    std::array<int, 2> m_colourCounts{};
    /// Empty, or two squares that no moves join.
    std::vector<Square> m_apart;
    /// At most three: more prove nothing more.
    std::vector<Square> m_deadEnds;
};

} // namespace kt
