#pragma once

#include "tests/support/tour_checker.h"

#include <QStringList>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

namespace kt::test {

/// A knight's tour program as a student writes it, with a planted bug if one is asked for. It shares no code with the
/// solver, so that it can check the diagnosis. The fields are named and spelled as in the JSON of `diagnose`.
struct StudentProgram {
    std::string rule = "0";
    std::string moveOrder = "43218765";
    std::string bug{};
    bool closed = false;
    bool counter = false;
    std::vector<std::string> edges{};
    /// The move that it never tries, from 1 to 8.
    int move = 0;
};

/// Runs a StudentProgram on an empty board.
class StudentRun {
public:
    StudentRun(StudentProgram program, int rows, int columns, int row, int column, int maxSteps = 200'000)
        : m_program(std::move(program)), m_rows(rows), m_columns(columns), m_start{row, column}, m_stepsLeft(maxSteps),
          m_grid(rows, std::vector(columns, 0))
    {
        visit(m_start, 1);
    }

    bool gaveUp() const { return m_stepsLeft <= 0; }
    /// A search that finds no tour leaves an empty board.
    bool hasOutput() const { return !gaveUp() && m_grid[m_start.row][m_start.column] > 0; }
    /// It has 0 on the squares that were not visited.
    const Grid& grid() const { return m_grid; }
    const QString& trace() const { return m_trace; }
    QString text() const
    {
        QString text;
        for (const std::vector<int>& row : m_grid) {
            for (const int number : row)
                text += QString::number(number).rightJustified(4);
            text += u'\n';
        }
        return text;
    }

private:
    struct Cell {
        int row;
        int column;
    };

    bool isInBounds(Cell cell) const
    {
        const auto skips = [this](const char* edge) {
            return static_cast<int>(std::ranges::count(m_program.edges, edge));
        };
        return cell.row >= skips("top") && cell.row < m_rows - skips("bottom") && cell.column >= skips("left") &&
               cell.column < m_columns - skips("right");
    }

    std::vector<Cell> neighbours(Cell cell, bool onlyFree = true) const
    {
        constexpr std::array down{-2, -1, 1, 2, 2, 1, -1, -2};
        constexpr std::array right{1, 2, 2, 1, -1, -2, -2, -1};
        std::vector<Cell> cells;
        for (const char digit : m_program.moveOrder) {
            const Cell next{cell.row + down[digit - '1'], cell.column + right[digit - '1']};
            if (digit - '0' != m_program.move && isInBounds(next) && (!onlyFree || m_grid[next.row][next.column] == 0))
                cells.push_back(next);
        }
        return cells;
    }

    std::vector<double> scores(Cell cell) const
    {
        std::vector<double> result;
        for (const QString& term : QString::fromStdString(m_program.rule).split(", ")) {
            double score = 0;
            if (term.endsWith("onward") || term == "access")
                score = static_cast<double>(neighbours(cell, term != "access").size());
            if (term.endsWith("centre"))
                score = std::pow(2 * cell.row + 1 - m_rows, 2) + std::pow(2 * cell.column + 1 - m_columns, 2);
            for (const Cell next : term == "lookahead" ? neighbours(cell) : std::vector<Cell>())
                score += static_cast<double>(neighbours(next).size());
            result.push_back(term.startsWith(u'-') ? -score : score);
        }
        return result;
    }

    /// True if the program ends.
    bool visit(Cell cell, int depth)
    {
        m_grid[cell.row][cell.column] = m_program.counter ? ++m_count : depth;
        m_trace += QStringLiteral("+ %1 %2\n").arg(cell.row).arg(cell.column);
        const bool closes = std::abs((cell.row - m_start.row) * (cell.column - m_start.column)) == 2;
        if (--m_stepsLeft <= 0 || (depth == m_rows * m_columns && (closes || !m_program.closed)))
            return true;
        std::vector<Cell> options = neighbours(cell);
        if (m_program.rule != "0")
            std::ranges::stable_sort(options, {}, [this](Cell option) { return scores(option); });
        for (const Cell next : options) {
            if (m_grid[next.row][next.column] == 0 && visit(next, depth + 1))
                return true;
        }
        if (m_program.bug.empty())
            m_grid[cell.row][cell.column] = 0;
        else if (m_program.bug != "never-unmarks")
            return true;
        m_trace += QStringLiteral("- %1 %2\n").arg(cell.row).arg(cell.column);
        return false;
    }

    StudentProgram m_program;
    int m_rows;
    int m_columns;
    Cell m_start;
    int m_stepsLeft;
    int m_count = 0;
    Grid m_grid;
    QString m_trace;
};

} // namespace kt::test
