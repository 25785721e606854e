#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace kt {

/// How many links each square of the frontier has so far: 0, 1 or 2, in two bits for each slot. The low bit of a slot
/// is set just when its square is a loose end.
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

/// A set of patterns, with a bit for each. A pattern is read as a number in base 3: its three lowest slots choose one
/// of the 27 bits of a word, and the others choose the word. So a link is added to all the patterns at once, by
/// shifting bits or words.
class PatternSet {
public:
    using Word = std::uint32_t;
    static constexpr int slotsInWord = 3;
    static constexpr int bitsInWord = 27;

    PatternSet() = default;
    explicit PatternSet(int slotCount) : m_words(wordCount(slotCount)) {}
    /// Only the pattern with no link, with which a sweep begins and ends.
    static PatternSet ofEmptyPattern(int slotCount);

    static std::size_t wordCount(int slotCount) { return powerOfThree(std::max(0, slotCount - slotsInWord)); }
    /// What a place in a word says about a pattern, and what the place of each word says.
    static constexpr Pattern patternOfBit(int bit)
    {
        return inSlot(0, bit % 3) | inSlot(1, bit / 3 % 3) | inSlot(2, bit / 9);
    }
    static std::vector<std::uint32_t> patternsOfWords(int slotCount);
    /// The bits of a word whose patterns pass the test.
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
    /// Adds those of `others` that have `before` links in the slot, with `after` links there.
    void addChanged(const PatternSet& others, int slot, int before, int after);
    PatternSet& operator&=(const PatternSet& others);

private:
    std::vector<Word> m_words;
};

} // namespace kt
