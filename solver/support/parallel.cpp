#include "solver/support/parallel.h"

#include <thread>

#if defined(__linux__)
#include <sched.h>
#endif

namespace kt {

std::size_t usableCores()
{
#if defined(__linux__)
    if (cpu_set_t allowed{}; sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    return std::max(1U, std::thread::hardware_concurrency());
}

} // namespace kt
