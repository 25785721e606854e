#pragma once

#include "solver/count/sweep_plan.h"

#include <gmpxx.h>

namespace kt {

using TourCount = mpz_class;

inline constexpr std::size_t maxBytesToCount = std::size_t{4} << 30U;
inline constexpr int maxSquaresToCount = 100'000;

/// maxBytesToCount, or what the machine has free if that is less.
std::size_t memoryForCounting();

using CountOutcome = std::variant<TourCount, TooLargeToCount, CountStopped>;

/// On all cores. It works out what memory it could need before it begins, and refuses if that is more than `maxBytes`.
CountOutcome countTours(const CountRequest& request, const Monitor& monitor = {},
                        std::size_t maxBytes = memoryForCounting());

struct StartCount {
    Square square;
    TourCount count;
};

/// The open tours from each free square, in reading order. Of the request, only the board and the end matter.
std::variant<std::vector<StartCount>, TooLargeToCount, CountStopped> countByStart(const CountRequest& request,
                                                                                  const Monitor& monitor = {});

} // namespace kt
