#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <system_error>
#include <vector>

namespace kt {

/// Returns the number of cores that this thread may run on. CPU affinity can make that fewer than the machine has.
std::size_t usableCores();

/// Calls work(index) for each index below `count`, on all cores, and returns when all calls have finished. If a call
/// throws, no more calls begin, and the exception is rethrown.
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
        // The system cannot start another thread, so the threads that have started do all the work.
    }
    drain();
    for (auto& helper : helpers)
        helper.get();
}

} // namespace kt
