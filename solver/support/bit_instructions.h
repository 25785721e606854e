#pragma once

namespace kt {

#if defined(__x86_64__) && defined(__GNUC__)

/// Flattening puts all that `work` calls into this function, and so compiles it again with these instructions.
template <class Work>
[[gnu::target("popcnt,bmi,bmi2"), gnu::flatten]] void runWithBitInstructions(const Work& work)
{
    work();
}

/// Calls `work`, compiled for the instructions that count and find bits if this processor has them. The first x86-64
/// processors had none, and one build must run on all.
template <class Work>
void withBitInstructions(const Work& work)
{
    if (__builtin_cpu_supports("popcnt") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2"))
        runWithBitInstructions(work);
    else
        work();
}

#else

template <class Work>
void withBitInstructions(const Work& work)
{
    work();
}

#endif

} // namespace kt
