#pragma once

#include "solver/board/board.h"
#include "solver/search/next_step.h"

#include <QCoreApplication>
#include <QPalette>

namespace kt {

/// The search's stack as a table, deepest level first: tried moves struck out, the current one boxed, then the untried,
/// and what the tried ones cost. The panel and the slides both paint it.
class StackRows {
    Q_DECLARE_TR_FUNCTIONS(StackRows)

public:
    StackRows() = default;
    /// The untried moves would give a question away.
    StackRows(std::vector<StackLevel> levels, Board board, bool hidesUntried);

    int count() const { return static_cast<int>(m_levels.size()); }
    const StackLevel& levelAt(int row) const { return m_levels[row]; }
    int movesShown(const StackLevel& level) const;
    /// The titles of the columns: the level, its moves, and their cost if that is known.
    QStringList headings() const;
    QString describe(int row) const;
    /// In the painter's font and pen. `row` may be VirtualList::headings.
    void paint(QPainter& painter, const QRect& rect, int row, const QPalette& palette) const;

private:
    void paintMoves(QPainter& painter, const QRect& rect, const StackLevel& level, const QPalette& palette) const;

    std::vector<StackLevel> m_levels;
    Board m_board;
    bool m_hidesUntried = false;
};

} // namespace kt
