#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace kt {

/// Calls work(index) for each index below `count`, on all cores, and returns when all have finished.
template <class Work>
void forEachInParallel(std::size_t count, Work work)
{
    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        for (std::size_t index = next++; index < count; index = next++)
            work(index);
    };
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min<std::size_t>(std::thread::hardware_concurrency(), count))
        helpers.push_back(std::async(std::launch::async, drain));
    drain();
    for (auto& helper : helpers)
        helper.get();
}

} // namespace kt
