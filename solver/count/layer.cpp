#include "solver/count/layer.h"

#include "solver/support/bit_instructions.h"

namespace kt {

PatternMirror::PatternMirror(const FrontierMirror& mirror, std::size_t words)
{
    const auto tableOf = [&](int firstSlot, std::size_t count) {
        std::vector<std::uint32_t> table{0};
        for (int slot = firstSlot; table.size() < count; ++slot) {
            const std::size_t known = table.size();
            const std::size_t weight =
                powerOfThree(slot < std::ssize(mirror.slotImages) ? mirror.slotImages[slot] : slot);
            for (std::size_t number = known; number < 3 * known; ++number)
                table.push_back(table[number - known] + static_cast<std::uint32_t>(weight));
        }
        return table;
    };
    m_ofBit = tableOf(0, PatternSet::bitsInWord);
    m_ofMiddle = tableOf(PatternSet::slotsInWord, std::min(words, middleCount));
    m_ofTop = tableOf(PatternSet::slotsInWord + middleSlots, words / middleCount);
}

PatternSet PatternMirror::canonicalPatterns(PatternSet patterns) const
{
    for (std::size_t word = 0; word < patterns.size(); ++word) {
        if (patterns[word] == 0)
            continue;
        const auto lead = static_cast<std::int32_t>(word * PatternSet::bitsInWord - numberOfImage(word));
        PatternSet::Word firsts = 0;
        for (PatternSet::Word rest = patterns[word]; rest != 0; rest &= rest - 1) {
            const int bit = std::countr_zero(rest);
            firsts |= static_cast<PatternSet::Word>(lead + bit <= static_cast<std::int32_t>(m_ofBit[bit]))
                      << static_cast<unsigned>(bit);
        }
        patterns[word] = firsts;
    }
    return patterns;
}

Layer::Layer(PatternSet patterns, const PatternReader& reader)
    : m_patterns(std::move(patterns)), m_reader(&reader), m_firstStates(m_patterns.size() + 1)
{
    withBitInstructions([&] {
        for (std::size_t word = 0; word < m_patterns.size(); ++word)
            m_firstStates[word + 1] =
                m_firstStates[word] + static_cast<std::uint32_t>(reader.pairingCountOf(word, m_patterns[word]));
    });
}

} // namespace kt
