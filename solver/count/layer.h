#pragma once

#include "solver/count/pairings.h"
#include "solver/count/sweep_step.h"

#include <bit>

namespace kt {

/// The word and bit that stand for a pattern (each square's number of tour moves so far) in a bit set of patterns.
struct PatternPlace {
    std::size_t word = 0;
    int bit = 0;
};

/// Converts a word and a bit of a PatternSet back to their pattern: the number of tour moves at each square.
class PatternReader {
public:
    explicit PatternReader(int slotCount) : m_ofWords(PatternSet::patternsOfWords(slotCount)) {}

    Pattern ofWord(std::size_t word) const { return Pattern{m_ofWords[word]} << (2U * PatternSet::slotsInWord); }
    static Pattern ofBit(int bit) { return ofBits[bit]; }

    /// Returns the number of ways to pair up the path ends, summed over the patterns that `bits` selects in a word.
    /// Only three squares vary within a word. The total of ends is even, so those three hold 0 or 2, or else 1 or 3.
    std::size_t pairingCountOf(std::size_t word, PatternSet::Word bits) const
    {
        const int outer = std::popcount(ofWord(word) & looseEndBits);
        const int inner = outer % 2;
        return std::popcount(bits & withEnds[inner]) * pairingCount(outer + inner) +
               std::popcount(bits & withEnds[inner + 2]) * pairingCount(outer + inner + 2);
    }

private:
    static constexpr auto ofBits = [] {
        std::array<std::uint8_t, PatternSet::bitsInWord> patterns{};
        for (int bit = 0; bit < PatternSet::bitsInWord; ++bit)
            patterns[bit] = static_cast<std::uint8_t>(PatternSet::patternOfBit(bit));
        return patterns;
    }();
    static constexpr auto withEnds = [] {
        std::array<PatternSet::Word, PatternSet::slotsInWord + 1> bits{};
        for (int ends = 0; ends <= PatternSet::slotsInWord; ++ends)
            bits[ends] =
                PatternSet::bitsWhere([&](Pattern pattern) { return std::popcount(pattern & looseEndBits) == ends; });
        return bits;
    }();

    std::vector<std::uint32_t> m_ofWords;
};

/// Maps a pattern's position in a bit set to the position of the same pattern on the reflected board.
class PatternMirror {
public:
    PatternMirror(const FrontierMirror& mirror, std::size_t words);

    PatternPlace imageOf(PatternPlace place) const
    {
        const std::size_t number = numberOfImage(place.word) + m_ofBit[place.bit];
        return {number / PatternSet::bitsInWord, static_cast<int>(number % PatternSet::bitsInWord)};
    }

    /// Returns one pattern from each pair of mirror images: the one that comes first in the set.
    PatternSet canonicalPatterns(PatternSet patterns) const;

private:
    static constexpr int middleSlots = 7;
    static constexpr std::size_t middleCount = powerOfThree(middleSlots);

    std::size_t numberOfImage(std::size_t word) const
    {
        return m_ofMiddle[word % middleCount] + m_ofTop[word / middleCount];
    }

    // A pattern is a base-3 number with a digit for each square, and a reflection reorders the digits. The reflected
    // number is the sum of one entry from each of these tables, which cover the low, the middle and the high digits.
    std::vector<std::uint32_t> m_ofBit;
    std::vector<std::uint32_t> m_ofMiddle;
    std::vector<std::uint32_t> m_ofTop;
};

/// Gives an array index to each state (arrangement of path ends) that can occur between two steps of the count.
class Layer {
public:
    Layer(PatternSet patterns, const PatternReader& reader);

    const PatternSet& patterns() const { return m_patterns; }
    std::size_t stateCount() const { return m_firstStates.back(); }
    std::size_t firstStateOf(std::size_t word) const { return m_firstStates[word]; }
    std::size_t firstStateOf(PatternPlace place) const
    {
        const PatternSet::Word earlier = (PatternSet::Word{1} << static_cast<unsigned>(place.bit)) - 1;
        return m_firstStates[place.word] + m_reader->pairingCountOf(place.word, m_patterns[place.word] & earlier);
    }

private:
    PatternSet m_patterns;
    const PatternReader* m_reader;
    /// For each word of m_patterns, the index of its first state. The memory limit keeps these indices below 2^32.
    std::vector<std::uint32_t> m_firstStates;
};

} // namespace kt
