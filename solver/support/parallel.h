#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <system_error>
#include <vector>

namespace kt {

/// The cores that this thread may run on, which its CPU affinity can make fewer than the machine has.
std::size_t usableCores();

/// Calls work(index) for each index below `count`, on all cores, and returns when all have finished. If one throws, no
/// more are begun, and the exception is passed on.
template <class Work>
void forEachInParallel(std::size_t count, Work work)
{
    const std::size_t cores = usableCores();
    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        try {
            for (std::size_t index = next++; index < count; index = next++)
                work(index);
        } catch (...) {
            next = count;
            throw;
        }
    };
    std::vector<std::future<void>> helpers;
    try {
        while (helpers.size() + 1 < std::min(cores, count))
            helpers.push_back(std::async(std::launch::async, drain));
    } catch (const std::system_error&) {
        // There is no room for another thread, so those that have started do all the work.
    }
    drain();
    for (auto& helper : helpers)
        helper.get();
}

} // namespace kt
