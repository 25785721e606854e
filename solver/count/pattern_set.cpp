#include "solver/count/pattern_set.h"

namespace kt {

PatternSet PatternSet::ofEmptyPattern(int slotCount)
{
    PatternSet patterns(slotCount);
    patterns[0] = 1;
    return patterns;
}

std::vector<std::uint32_t> PatternSet::patternsOfWords(int slotCount)
{
    // Each pattern's three lowest digits are left out, so that the other digits fit in 32 bits.
    std::vector<std::uint32_t> patterns(wordCount(slotCount));
    for (std::size_t word = 1; word < patterns.size(); ++word)
        patterns[word] = patterns[word / 3] << 2U | static_cast<std::uint32_t>(word % 3);
    return patterns;
}

void PatternSet::clear()
{
    std::ranges::fill(m_words, 0);
}

void PatternSet::addChanged(const PatternSet& others, int slot, int before, int after)
{
    if (slot < slotsInWord) {
        const Word chosen =
            bitsWhere([&](Pattern pattern) { return (pattern & inSlot(slot, 3)) == inSlot(slot, before); });
        const auto down = static_cast<unsigned>(before * powerOfThree(slot));
        const auto up = static_cast<unsigned>(after * powerOfThree(slot));
        for (std::size_t word = 0; word < size(); ++word)
            m_words[word] |= (others[word] & chosen) >> down << up;
        return;
    }
    const std::size_t run = powerOfThree(slot - slotsInWord);
    for (std::size_t block = 0; block < size(); block += 3 * run) {
        for (std::size_t word = block; word < block + run; ++word)
            m_words[word + after * run] |= others[word + before * run];
    }
}

PatternSet& PatternSet::operator&=(const PatternSet& others)
{
    for (std::size_t word = 0; word < size(); ++word)
        m_words[word] &= others[word];
    return *this;
}

} // namespace kt
