#pragma once

#include "solver/count/sweep_plan.h"

#include <gmpxx.h>

namespace kt {

/// An exact number of tours, of any size. This file is the entry point for counting; sweep.h explains the method.
using TourCount = mpz_class;

inline constexpr std::size_t maxBytesToCount = std::size_t{4} << 30U;
inline constexpr int maxSquaresToCount = 100'000;

/// Returns the memory that a count may use: maxBytesToCount, or the machine's free memory if that is less.
std::size_t memoryForCounting();

using CountOutcome = std::variant<TourCount, TooLargeToCount, CountStopped>;

/// Counts the tours exactly, on all cores. It refuses before counting if it could need more than `maxBytes` of memory.
CountOutcome countTours(const CountRequest& request, const Monitor& monitor = {},
                        std::size_t maxBytes = memoryForCounting());

struct StartCount {
    Square square;
    TourCount count;
};

/// Counts the open tours from each free square, row by row. Only `request.board` and `request.end` are used.
std::variant<std::vector<StartCount>, TooLargeToCount, CountStopped> countByStart(const CountRequest& request,
                                                                                  const Monitor& monitor = {});

} // namespace kt
