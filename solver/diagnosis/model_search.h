#pragma once

#include "solver/diagnosis/program_model.h"
#include "solver/problem/request.h"
#include "solver/search/search.h"

namespace kt {

/// Simulates the depth-first search of a ProgramModel, bugs included. It ranks the moves, and the caller picks one.
class ModelSearch {
public:
    struct Option {
        Move move;
        Square square;
        /// A move with a lower rank is tried first. Moves that tie have the same rank.
        int rank = 0;
    };

    /// Starts a simulation of `model`, which must outlive it. `request` gives the start and the ranking of the moves.
    ModelSearch(const Board& board, const ProgramModel& model, const Request& request);

    /// Returns the moves from the current square that have not been tried yet, best first.
    std::vector<Option> options() const;
    void advance(Square square);
    void backtrack();

    MoveNumber depth() const { return static_cast<MoveNumber>(m_stack.size()); }
    Square square() const { return m_stack.back().square; }
    /// Says whether the program ends here, because it has a tour, is stuck, or has tried everything.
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

/// Returns a request that makes this app's search act as much like the program as it can. If the program never enters
/// an edge row or column, those squares are blocked.
Request requestOf(const ProgramModel& program, const Board& board, Square start);

} // namespace kt
