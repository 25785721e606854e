#pragma once

#include "solver/search/next_step.h"

#include <QCoreApplication>
#include <QPalette>

namespace kt {

/// The search's candidates as a table, with their scores. The Why panel and the slides both paint it.
class CandidateRows {
    Q_DECLARE_TR_FUNCTIONS(CandidateRows)

public:
    CandidateRows() = default;
    CandidateRows(NextStep nextStep, BoardSize size) : m_nextStep(std::move(nextStep)), m_size(size) {}

    int count() const { return static_cast<int>(m_nextStep.candidates.size()); }
    bool hasHeadings() const;
    /// The square, its scores and its state. `row` may be VirtualList::headings.
    QStringList cellsOf(int row) const;
    QString describe(int row) const { return cellsOf(row).join(u' '); }
    /// In the painter's font and pen. `row` may be VirtualList::headings.
    void paint(QPainter& painter, const QRect& rect, int row, const QPalette& palette) const;

private:
    const Candidate* candidateAt(int row) const;

    NextStep m_nextStep;
    BoardSize m_size;
};

} // namespace kt
