#include "solver/search/backtrack_counts.h"

#include <algorithm>

namespace kt {

void BacktrackCounts::addPage(unsigned page)
{
    m_pages[page] = std::make_unique<Page>();
    m_usedPages.insert(std::ranges::upper_bound(m_usedPages, page), page);
}

std::vector<SquareBacktracks> BacktrackCounts::list() const
{
    std::vector<SquareBacktracks> counts;
    for (const unsigned page : m_usedPages) {
        for (unsigned place = 0; place < pageSize; ++place) {
            if (const StepCount count = (*m_pages[page])[place]; count > 0)
                counts.push_back({m_size.squareAt(static_cast<int>(page * pageSize + place)), count});
        }
    }
    return counts;
}

void BacktrackCounts::assign(const std::vector<SquareBacktracks>& counts)
{
    for (const unsigned page : m_usedPages)
        m_pages[page]->fill(0);
    for (const SquareBacktracks& entry : counts)
        (*this)[entry.square] = entry.count;
}

} // namespace kt
