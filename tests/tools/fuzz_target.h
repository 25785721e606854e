#pragma once

#include <cstddef>

/// Gives the bytes to every reader of users' text. libFuzzer calls this function, and chooses its name.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size);
