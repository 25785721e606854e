#include "solver/support/memory.h"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <new>
#include <string>
#include <utility>

#if defined(__linux__)
#include <sys/mman.h>
#include <sys/resource.h>
#elif defined(_WIN32)
#include <windows.h>
#elif defined(__APPLE__)
#include <mach/mach.h>
#endif

namespace kt {

#if defined(__linux__)

namespace {

/// The number after `key` in one of the kernel's files, or with no key its first word if that is a number.
std::optional<std::size_t> numberIn(const char* path, const std::string& key = {})
{
    std::ifstream file(path);
    for (std::string word; word != key && file >> word;) {
    }
    std::size_t number = 0;
    return file >> number ? std::optional(number) : std::nullopt;
}

} // namespace

std::optional<std::size_t> freeMemory()
{
    const auto kilobytes = numberIn("/proc/meminfo", "MemAvailable:");
    if (!kilobytes)
        return std::nullopt;
    std::size_t bytes = *kilobytes * 1024;
    const auto heed = [&bytes](std::size_t limit, std::size_t used) {
        bytes = std::min(bytes, limit - std::min(limit, used));
    };
    if (const auto limit = numberIn("/sys/fs/cgroup/memory.max"))
        heed(*limit, numberIn("/sys/fs/cgroup/memory.stat", "anon").value_or(0));
    if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0)
        heed(limit.rlim_cur, numberIn("/proc/self/status", "VmSize:").value_or(0) * 1024);
    return bytes;
}

LargeBlock::~LargeBlock()
{
    if (m_data)
        munmap(m_data, m_bytes);
}

void LargeBlock::resize(std::size_t bytes)
{
    constexpr std::size_t largePage = std::size_t{2} << 20U;
    bytes = (bytes / largePage + 1) * largePage;
    if (bytes <= m_bytes && m_bytes - bytes <= 2 * largePage)
        return;
    void* data = m_data ? mremap(m_data, m_bytes, bytes, MREMAP_MAYMOVE)
                        : mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (data == MAP_FAILED)
        throw std::bad_alloc();
    m_data = data;
    m_bytes = bytes;
    madvise(m_data, m_bytes, MADV_HUGEPAGE);
}

#else

std::optional<std::size_t> freeMemory()
{
#if defined(_WIN32)
    if (MEMORYSTATUSEX status{sizeof(MEMORYSTATUSEX)}; GlobalMemoryStatusEx(&status))
        return static_cast<std::size_t>(status.ullAvailPhys);
#elif defined(__APPLE__)
    vm_statistics64_data_t pages{};
    mach_msg_type_number_t count = HOST_VM_INFO64_COUNT;
    if (host_statistics64(mach_host_self(), HOST_VM_INFO64, reinterpret_cast<host_info64_t>(&pages), &count) ==
        KERN_SUCCESS)
        return (std::size_t{pages.free_count} + pages.inactive_count) * vm_page_size;
#endif
    return std::nullopt;
}

LargeBlock::~LargeBlock()
{
    ::operator delete(m_data);
}

void LargeBlock::resize(std::size_t bytes)
{
    ::operator delete(std::exchange(m_data, nullptr));
    m_data = ::operator new(bytes);
    m_bytes = bytes;
}

#endif

LargeBlock::LargeBlock(LargeBlock&& other) noexcept
    : m_data(std::exchange(other.m_data, nullptr)), m_bytes(std::exchange(other.m_bytes, 0))
{
}

LargeBlock& LargeBlock::operator=(LargeBlock&& other) noexcept
{
    std::swap(m_data, other.m_data);
    std::swap(m_bytes, other.m_bytes);
    return *this;
}

} // namespace kt
