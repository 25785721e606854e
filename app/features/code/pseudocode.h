#pragma once

#include "app/features/code/listing.h"

#include <QCoreApplication>

namespace kt {

/// Writes the search algorithm as pseudocode in the user's language, for display beside the board.
class Pseudocode {
    Q_DECLARE_TR_FUNCTIONS(Pseudocode)

public:
    /// Returns the pseudocode of the request's search. The board must be small enough for hasListing() to be true.
    static Listing of(const Request& request, CodeForm form);

private:
    Pseudocode(const Puzzle& puzzle, SearchRules rules);

    void add(int depth, const QString& text, LineRole role = LineRole::None);
    void addTourTest(int depth);
    void addRecursion();
    void addLoop();
    void addRankedMoves();
    void addPruning();
    QString freeTest() const;
    static QString nameOf(Criterion criterion);

    const Puzzle& m_puzzle;
    SearchRules m_rules;
    Listing m_lines;
};

} // namespace kt
