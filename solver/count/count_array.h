#pragma once

#include "solver/support/memory.h"
#include "solver/support/monitor.h"

#include <gmpxx.h>

namespace kt {

/// An array of unsigned counts that all have the same width: either 32 bits, or a number of GMP limbs (machine words).
class CountArray {
public:
    using Narrow = std::uint32_t;

    /// Returns the width in bytes of a count that has room for this many bits.
    static std::size_t widthFor(double bits);
    static std::size_t widerThan(std::size_t width) { return (width / sizeof(mp_limb_t) + 1) * sizeof(mp_limb_t); }

    std::size_t width() const { return m_width; }
    template <class Cell>
    Cell* cells() const
    {
        return static_cast<Cell*>(m_block.data());
    }
    mpz_class at(std::size_t index) const;

    /// Resizes the array to hold `count` numbers of `width` bytes each. Their values are then undefined.
    void reset(std::size_t count, std::size_t width);
    void zero(std::size_t first, std::size_t last) const;
    /// Copies the counts from an equally long array with fewer bytes per count. Returns false if it was cancelled.
    bool copyFrom(const CountArray& narrower, const Monitor& monitor) const;

private:
    LargeBlock m_block;
    std::size_t m_count = 0;
    std::size_t m_width = sizeof(Narrow);
};

/// Adds a count in `source` to a count in `target`, where each count is a single integer, and records any overflow.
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
