#pragma once

#include "solver/board/square.h"

#include <array>
#include <memory>
#include <vector>

namespace kt {

struct SquareBacktracks {
    Square square;
    StepCount count = 0;

    friend bool operator==(const SquareBacktracks&, const SquareBacktracks&) = default;
};

/// Counts how often the search has backtracked from each square. A stuck search stays in one small region of the board,
/// so the counts are stored in pages that are allocated on demand.
class BacktrackCounts {
public:
    explicit BacktrackCounts(BoardSize size) : m_size(size), m_pages(size.area() / pageSize + 1) {}

    StepCount& operator[](Square square)
    {
        const auto index = static_cast<unsigned>(m_size.indexOf(square));
        if (!m_pages[index / pageSize])
            addPage(index / pageSize);
        return (*m_pages[index / pageSize])[index % pageSize];
    }

    BoardSize size() const { return m_size; }
    /// Returns the squares whose count is above zero, in reading order.
    std::vector<SquareBacktracks> list() const;
    void assign(const std::vector<SquareBacktracks>& counts);

private:
    static constexpr unsigned pageSize = 256;
    using Page = std::array<StepCount, pageSize>;

    void addPage(unsigned page);

    BoardSize m_size;
    std::vector<std::unique_ptr<Page>> m_pages;
    std::vector<unsigned> m_usedPages;
};

} // namespace kt
