#pragma once

#include "solver/search/next_step.h"

#include <QCoreApplication>
#include <QPalette>

namespace kt {

/// Paints the search's possible next moves as a table with their scores, for slides and the panel that explains a move.
class CandidateRows {
    Q_DECLARE_TR_FUNCTIONS(CandidateRows)

public:
    CandidateRows() = default;
    CandidateRows(NextStep nextStep, BoardSize size) : m_nextStep(std::move(nextStep)), m_size(size) {}

    int count() const { return static_cast<int>(m_nextStep.candidates.size()); }
    bool hasHeadings() const;
    /// Returns a row's texts: the square, its scores, and "next" or "tried". VirtualList::headings gives the titles.
    QStringList cellsOf(int row) const;
    QString describe(int row) const { return cellsOf(row).join(u' '); }
    /// Paints one row with the painter's font and pen. If `row` is VirtualList::headings, paints the column titles.
    void paint(QPainter& painter, const QRect& rect, int row, const QPalette& palette) const;

private:
    const Candidate* candidateAt(int row) const;

    NextStep m_nextStep;
    BoardSize m_size;
};

} // namespace kt
