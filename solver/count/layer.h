#pragma once

#include "solver/count/pairings.h"
#include "solver/count/sweep_step.h"

#include <bit>

namespace kt {

/// A pattern's place in a PatternSet.
struct PatternPlace {
    std::size_t word = 0;
    int bit = 0;
};

/// Reads patterns off their places.
class PatternReader {
public:
    explicit PatternReader(int slotCount) : m_ofWords(PatternSet::patternsOfWords(slotCount)) {}

    Pattern ofWord(std::size_t word) const { return Pattern{m_ofWords[word]} << (2U * PatternSet::slotsInWord); }
    static Pattern ofBit(int bit) { return ofBits[bit]; }

    /// How many pairings these patterns of a word have in total. The loose ends are even in number, so the word's own
    /// three slots hold either 0 or 2 of them, or else 1 or 3.
    std::size_t pairingsOf(std::size_t word, PatternSet::Word bits) const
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

/// Finds the mirror images of patterns.
class PatternMirror {
public:
    PatternMirror(const FrontierMirror& mirror, std::size_t words);

    PatternPlace imageOf(PatternPlace place) const
    {
        const std::size_t number = numberOfImage(place.word) + m_ofBit[place.bit];
        return {number / PatternSet::bitsInWord, static_cast<int>(number % PatternSet::bitsInWord)};
    }

    /// Of a pattern and its image, only the one that comes first in the set.
    PatternSet firstsOf(PatternSet patterns) const;

private:
    static constexpr int middleSlots = 7;
    static constexpr std::size_t middleCount = powerOfThree(middleSlots);

    std::size_t numberOfImage(std::size_t word) const
    {
        return m_ofMiddle[word % middleCount] + m_ofTop[word / middleCount];
    }

    // The image's number in base 3 is the sum of what the lowest, the middle and the highest slots give.
    std::vector<std::uint32_t> m_ofBit;
    std::vector<std::uint32_t> m_ofMiddle;
    std::vector<std::uint32_t> m_ofTop;
};

/// The states of the frontier between two steps, numbered pattern by pattern, and within a pattern by rank.
class Layer {
public:
    Layer(PatternSet patterns, const PatternReader& reader);

    const PatternSet& patterns() const { return m_patterns; }
    std::size_t stateCount() const { return m_firstStates.back(); }
    std::size_t firstStateOf(std::size_t word) const { return m_firstStates[word]; }
    std::size_t firstStateOf(PatternPlace place) const
    {
        const PatternSet::Word earlier = (PatternSet::Word{1} << static_cast<unsigned>(place.bit)) - 1;
        return m_firstStates[place.word] + m_reader->pairingsOf(place.word, m_patterns[place.word] & earlier);
    }

private:
    PatternSet m_patterns;
    const PatternReader* m_reader;
    /// The limit on memory keeps the states fewer than 2^32.
    std::vector<std::uint32_t> m_firstStates;
};

} // namespace kt
