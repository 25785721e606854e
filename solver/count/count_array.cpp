#include "solver/count/count_array.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace kt {

std::size_t CountArray::widthFor(double bits)
{
    return bits < 8 * sizeof(Narrow) ? sizeof(Narrow) : widerThan(static_cast<std::size_t>(bits / 8));
}

mpz_class CountArray::at(std::size_t index) const
{
    if (m_width == sizeof(Narrow))
        return cells<Narrow>()[index];
    mpz_class count;
    const std::size_t limbs = m_width / sizeof(mp_limb_t);
    mpz_import(count.get_mpz_t(), limbs, -1, sizeof(mp_limb_t), 0, 0, cells<mp_limb_t>() + index * limbs);
    return count;
}

void CountArray::reset(std::size_t count, std::size_t width)
{
    m_block.resize(count * width);
    m_count = count;
    m_width = width;
}

void CountArray::zero(std::size_t first, std::size_t last) const
{
    std::fill(cells<char>() + first * m_width, cells<char>() + last * m_width, 0);
}

bool CountArray::copyFrom(const CountArray& narrower, const Monitor& monitor) const
{
    constexpr std::size_t countsBetweenStopChecks = 1 << 14;
    const std::size_t limbs = m_width / sizeof(mp_limb_t);
    for (std::size_t index = 0; index < m_count; ++index) {
        if (index % countsBetweenStopChecks == 0) {
            if (monitor.shouldStop())
                return false;
            zero(index, std::min(m_count, index + countsBetweenStopChecks));
        }
        mp_limb_t* count = cells<mp_limb_t>() + index * limbs;
        if (narrower.m_width == sizeof(Narrow))
            *count = narrower.cells<Narrow>()[index];
        else
            std::memcpy(count, narrower.cells<char>() + index * narrower.m_width, narrower.m_width);
    }
    return true;
}

} // namespace kt
