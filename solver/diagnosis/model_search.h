#pragma once

#include "solver/diagnosis/program_model.h"
#include "solver/problem/request.h"
#include "solver/search/search.h"

namespace kt {

/// The depth-first search of a ProgramModel, bugs included. It only ranks its moves, and is told which one to make.
class ModelSearch {
public:
    struct Option {
        Move move;
        Square square;
        /// Lower is tried first, and moves that tie have the same rank.
        int rank = 0;
    };

    /// The model must outlive the search. `request` is requestOf() the model, or any other search to follow.
    ModelSearch(const Board& board, const ProgramModel& model, const Request& request);

    /// The moves that it has yet to try from here, best first.
    std::vector<Option> options() const;
    void advance(Square square);
    void backtrack();

    MoveNumber depth() const { return static_cast<MoveNumber>(m_stack.size()); }
    Square square() const { return m_stack.back().square; }
    /// Whether the program ends here: with a tour, stuck, or having tried everything.
    bool isOver() const;

private:
    struct StackFrame {
        Square square;
        std::vector<Option> untried{};
    };

    void push(Square square);

    BoardSize m_size;
    MoveNumber m_goal;
    const ProgramModel* m_model;
    Search m_search;
    std::vector<bool> m_isMarked;
    std::vector<StackFrame> m_stack;
};

/// Returns the search that takes the program's steps, as far as Search can. A skipped edge becomes blocked squares.
Request requestOf(const ProgramModel& program, const Board& board, Square start);

} // namespace kt
