#pragma once

#include "solver/support/memory.h"
#include "solver/support/monitor.h"

#include <gmpxx.h>

namespace kt {

/// Counts of one width, side by side: 32 bits, or some number of GMP's limbs.
class CountArray {
public:
    using Narrow = std::uint32_t;

    /// The width in bytes that has room for this many bits.
    static std::size_t widthFor(double bits);
    static std::size_t widerThan(std::size_t width) { return (width / sizeof(mp_limb_t) + 1) * sizeof(mp_limb_t); }

    std::size_t width() const { return m_width; }
    template <class Cell>
    Cell* cells() const
    {
        return static_cast<Cell*>(m_block.data());
    }
    mpz_class at(std::size_t index) const;

    /// The counts are then undefined.
    void reset(std::size_t count, std::size_t width);
    void zero(std::size_t first, std::size_t last) const;
    /// Takes the counts of a narrower array, of the same length. False if the monitor stopped it.
    bool copyFrom(const CountArray& narrower, const Monitor& monitor) const;

private:
    LargeBlock m_block;
    std::size_t m_count = 0;
    std::size_t m_width = sizeof(Narrow);
};

/// Adds counts of one word from one array to another, and notes if a sum does not fit.
template <class Cell>
struct WordAdder {
    const Cell* source;
    Cell* target;
    bool hasOverflowed = false;

    void operator()(std::size_t from, std::size_t to)
    {
        const Cell sum = target[to] + source[from];
        hasOverflowed |= sum < source[from];
        target[to] = sum;
    }
};

struct LimbAdder {
    const mp_limb_t* source;
    mp_limb_t* target;
    mp_size_t limbs;
    bool hasOverflowed = false;

    void operator()(std::size_t from, std::size_t to)
    {
        hasOverflowed |= mpn_add_n(target + to * limbs, target + to * limbs, source + from * limbs, limbs) != 0;
    }
};

} // namespace kt
