#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace kt {

/// The number of links (moves of the tour) that each square of the frontier has so far: 0, 1 or 2. Each square has a
/// slot of two bits. The low bit is set exactly when the square has one link, and so is the loose end of a path.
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

/// A bit set of patterns. A pattern is read as a number in base 3: its three lowest slots choose one of the 27 bits of
/// a word, and the other slots choose the word. So shifting bits or words adds a link to all the patterns at once.
class PatternSet {
public:
    using Word = std::uint32_t;
    static constexpr int slotsInWord = 3;
    static constexpr int bitsInWord = 27;

    PatternSet() = default;
    explicit PatternSet(int slotCount) : m_words(wordCount(slotCount)) {}
    /// Returns the set that holds only the pattern with no links. A sweep begins and ends with this set.
    static PatternSet ofEmptyPattern(int slotCount);

    static std::size_t wordCount(int slotCount) { return powerOfThree(std::max(0, slotCount - slotsInWord)); }
    /// Returns the three lowest slots of the pattern that this bit of a word stands for.
    static constexpr Pattern patternOfBit(int bit)
    {
        return inSlot(0, bit % 3) | inSlot(1, bit / 3 % 3) | inSlot(2, bit / 9);
    }
    /// Returns, for each word, the higher slots that all the patterns of that word share.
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
    /// Adds each pattern of `others` that has `before` links in the slot, changed to have `after` links there.
    void addChanged(const PatternSet& others, int slot, int before, int after);
    PatternSet& operator&=(const PatternSet& others);

private:
    std::vector<Word> m_words;
};

} // namespace kt
