#pragma once

#include "solver/board/board.h"
#include "solver/diagnosis/program_model.h"
#include "solver/problem/rule.h"

namespace kt {

/// The depth-first search of a ProgramModel, bugs included. It has no move order, so it only ranks its moves, and is
/// told which to make.
class ModelSearch {
public:
    struct Option {
        Move move;
        Square square;
        /// Lower is tried first. No known rule has more than two terms.
        std::array<double, 2> scores{};
    };

    /// `formula` is the model's rule, compiled. It and the model must outlive the search.
    ModelSearch(const Board& board, const ProgramModel& model, Formula& formula, Square start);

    /// The moves that it has yet to try from here, best first.
    std::vector<Option> options() const;
    void advance(Square square);
    void backtrack();

    MoveNumber depth() const { return static_cast<MoveNumber>(m_stack.size()); }
    Square square() const { return m_stack.back().square; }
    /// Whether the program ends here: with a tour, stuck, or having tried everything.
    bool isOver() const;

private:
    enum class Mark : std::uint8_t { Free, Visited, Unreachable };

    struct StackFrame {
        Square square;
        std::vector<Option> untried{};
    };

    Mark markOn(Square square) const;
    template <class Visit>
    void forEachMove(Square from, Visit visit) const;
    int onwardCount(Square square) const;
    double valueOf(Quantity quantity, Square square) const;

    BoardSize m_size;
    MoveNumber m_goal;
    const ProgramModel* m_model;
    Formula* m_formula;
    std::vector<Mark> m_marks;
    std::vector<StackFrame> m_stack;
};

} // namespace kt
