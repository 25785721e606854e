#pragma once

#include "solver/board/board.h"
#include "solver/search/next_step.h"

#include <QCoreApplication>
#include <QPalette>

namespace kt {

/// Paints the search's stack as a table, deepest level first, for the Stack panel and for slides. A row shows the tried
/// moves struck out, the current move boxed, the untried moves, and the number of backtracks that the tried moves cost.
class StackRows {
    Q_DECLARE_TR_FUNCTIONS(StackRows)

public:
    StackRows() = default;
    /// `hidesUntried` leaves out the untried moves, which would give away the answer to a quiz question.
    StackRows(std::vector<StackLevel> levels, Board board, bool hidesUntried);

    int count() const { return static_cast<int>(m_levels.size()); }
    const StackLevel& levelAt(int row) const { return m_levels[row]; }
    int movesShown(const StackLevel& level) const;
    /// Returns the column titles: the level, its moves, and their cost in backtracks if that is known.
    QStringList headings() const;
    QString describe(int row) const;
    /// Paints one row with the painter's font and pen. If `row` is VirtualList::headings, paints the column titles.
    void paint(QPainter& painter, const QRect& rect, int row, const QPalette& palette) const;

private:
    void paintMoves(QPainter& painter, const QRect& rect, const StackLevel& level, const QPalette& palette) const;

    std::vector<StackLevel> m_levels;
    Board m_board;
    bool m_hidesUntried = false;
};

} // namespace kt
