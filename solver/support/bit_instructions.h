#pragma once

namespace kt {

#if defined(__x86_64__) && defined(__GNUC__)

/// Runs a copy of `work` that is compiled with the POPCNT and BMI instructions. `flatten` inlines all its calls too.
template <class Work>
[[gnu::target("popcnt,bmi,bmi2"), gnu::flatten]] void runWithBitInstructions(const Work& work)
{
    work();
}

/// Calls `work`, using the processor's bit-counting instructions (POPCNT and BMI) if it has them. They are detected at
/// run time, because early x86-64 processors lack them and one build must run on all.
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
