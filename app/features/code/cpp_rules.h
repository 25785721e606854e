#pragma once

#include "solver/problem/request.h"

#include <QString>

namespace kt {

/// The parts of a C++ listing that spell out one request: its board, its conditions, its ranking and its pruning.
class CppRules {
public:
    CppRules(const Puzzle& puzzle, SearchRules rules);

    /// Everything above the search itself.
    QString definitions() const;
    /// The condition on which the knight may go to a square, as move n + 1.
    QString testOf(const QString& square) const;
    /// The call that scores a square, for a knight that is on `here`.
    QString scoreOf(const QString& square) const;
    /// What main() does before it searches.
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
