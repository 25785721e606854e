#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace kt {

/// The number of links (moves of the tour) that each square being worked on has so far: 0, 1 or 2. Each square has a
/// field of two bits, called its slot. The low bit is set exactly when the square has one link, and so ends a path.
using Pattern = std::uint64_t;

constexpr Pattern inSlot(int slot, int links)
{
    return static_cast<Pattern>(links) << (2U * slot);
}

inline constexpr Pattern looseEndBits = 0x5555'5555'5555'5555U;

constexpr std::size_t powerOfThree(int exponent)
{
    return exponent == 0 ? 1 : 3 * powerOfThree(exponent - 1);
}

/// A bit set of patterns. A pattern is a base-3 number, with a digit (slot) for each square's number of tour moves. The
/// three low digits choose one of 27 bits, and the rest choose the word. So one shift changes a digit in many patterns.
class PatternSet {
public:
    using Word = std::uint32_t;
    static constexpr int slotsInWord = 3;
    static constexpr int bitsInWord = 27;

    PatternSet() = default;
    explicit PatternSet(int slotCount) : m_words(wordCount(slotCount)) {}
    /// Returns the set with only the pattern in which no square has a move. A count begins and ends with this set.
    static PatternSet ofEmptyPattern(int slotCount);

    static std::size_t wordCount(int slotCount) { return powerOfThree(std::max(0, slotCount - slotsInWord)); }
    /// Converts a bit's index to its three base-3 digits, which are the numbers of tour moves at the first squares.
    static constexpr Pattern patternOfBit(int bit)
    {
        return inSlot(0, bit % 3) | inSlot(1, bit / 3 % 3) | inSlot(2, bit / 9);
    }
    /// Returns each word's index as base-3 digits of two bits each. All the patterns in a word share these digits.
    static std::vector<std::uint32_t> patternsOfWords(int slotCount);
    /// Returns a mask of the bits of a word for which patternOfBit() passes the test.
    template <class Test>
    static constexpr Word bitsWhere(Test test)
    {
        Word bits = 0;
        for (int bit = 0; bit < bitsInWord; ++bit)
            bits |= test(patternOfBit(bit)) ? Word{1} << static_cast<unsigned>(bit) : 0;
        return bits;
    }

    std::size_t size() const { return m_words.size(); }
    Word operator[](std::size_t word) const { return m_words[word]; }
    Word& operator[](std::size_t word) { return m_words[word]; }

    void clear();
    /// Adds each pattern of `others` whose digit at position `slot` is `before`, with that digit changed to `after`.
    void addChanged(const PatternSet& others, int slot, int before, int after);
    PatternSet& operator&=(const PatternSet& others);

private:
    std::vector<Word> m_words;
};

} // namespace kt
