#pragma once

#include <cstdint>

namespace kt {

enum class Seed : std::uint64_t {};

constexpr Seed operator+(Seed seed, int count)
{
    return Seed{static_cast<std::uint64_t>(seed) + count};
}

/// Hashes a value with the last step of the SplitMix64 generator, in which every input bit affects every output bit.
constexpr std::uint64_t scramble(std::uint64_t value)
{
    value = (value ^ (value >> 30U)) * 0xBF58476D1CE4E5B9U;
    value = (value ^ (value >> 27U)) * 0x94D049BB133111EBU;
    return value ^ (value >> 31U);
}

/// A SplitMix64 random number generator. It replaces <random>, whose distributions differ between standard libraries,
/// because a seed must give the same tour on every platform.
class Random {
public:
    explicit constexpr Random(Seed seed) : m_state(scramble(static_cast<std::uint64_t>(seed))) {}

    constexpr std::uint64_t next() { return scramble(m_state += 0x9E3779B97F4A7C15U); }
    /// Returns a random number from 0 to bound - 1.
    constexpr int below(int bound)
    {
        return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(bound)) >> 32U);
    }

private:
    std::uint64_t m_state;
};

} // namespace kt
