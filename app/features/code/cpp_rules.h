#pragma once

#include "solver/problem/request.h"

#include <QString>

namespace kt {

/// Generates the parts of the displayed C++ program that vary: the board, the tour's conditions, ranking and pruning.
class CppRules {
public:
    CppRules(const Puzzle& puzzle, SearchRules rules);

    /// Returns the constants and helper functions that come before the search function.
    QString definitions() const;
    /// Returns a C++ condition that tests whether the knight may go to `square` as move n + 1.
    QString testOf(const QString& square) const;
    /// Returns a C++ call that scores `square`, for a knight that stands on `here`.
    QString scoreOf(const QString& square) const;
    /// Returns the statements that main() runs before the search. They mark the blocked squares.
    QString setUp() const;

private:
    bool uses(Quantity quantity) const;
    QString board() const;
    QString conditions() const;
    QString pruning() const;
    QString ranking() const;
    QString switchingOrders() const;

    Puzzle m_puzzle;
    SearchRules m_rules;
    std::vector<Clue> m_clues;
};

} // namespace kt
