#include "solver/support/memory.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <new>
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

/// Returns the number after the word `key` in a file. If `key` is empty, it returns the number that begins the file.
std::optional<std::size_t> numberIn(const std::string& path, const std::string& key = {})
{
    std::ifstream file(path);
    for (std::string word; word != key && file >> word;) {
    }
    std::size_t number = 0;
    return file >> number ? std::optional(number) : std::nullopt;
}

std::size_t roomUnder(std::size_t limit, std::size_t used)
{
    return limit - std::min(limit, used);
}

/// The files in which a Linux cgroup (a group of processes with shared limits) reports its memory limit and use.
struct CgroupLayout {
    const char* mount;
    const char* limitFile;
    const char* usedKey;
};

/// Returns the bytes left under the memory limits of a cgroup (a Linux group of processes) and the groups above it.
/// Cached files do not count as used. Missing folders are skipped, as a container may mount its group as the root.
std::size_t roomInCgroup(const std::string& root, const CgroupLayout& layout, std::string group)
{
    std::size_t bytes = SIZE_MAX;
    for (group += '/'; group.find('/') != std::string::npos;) {
        group.erase(group.rfind('/'));
        const std::string folder = (root + layout.mount).append(group);
        if (const auto limit = numberIn(folder + layout.limitFile))
            bytes = std::min(bytes, roomUnder(*limit, numberIn(folder + "/memory.stat", layout.usedKey).value_or(0)));
    }
    return bytes;
}

std::size_t roomInCgroups(const std::string& root)
{
    constexpr CgroupLayout version1{"/sys/fs/cgroup/memory", "/memory.limit_in_bytes", "total_rss"};
    constexpr CgroupLayout version2{"/sys/fs/cgroup", "/memory.max", "anon"};
    std::size_t bytes = SIZE_MAX;
    std::ifstream file(root + "/proc/self/cgroup");
    // Each line is "id:controllers:path". In version 2 of cgroups, the list of controllers is empty.
    for (std::string id, controllers, group;
         std::getline(file, id, ':') && std::getline(file, controllers, ':') && std::getline(file, group);) {
        if (controllers.empty() || controllers.find("memory") != std::string::npos)
            bytes = std::min(bytes, roomInCgroup(root, controllers.empty() ? version2 : version1, group));
    }
    return bytes;
}

} // namespace

std::optional<std::size_t> freeMemory(const std::string& root)
{
    const auto kilobytes = numberIn(root + "/proc/meminfo", "MemAvailable:");
    if (!kilobytes)
        return std::nullopt;
    const std::size_t bytes = std::min(*kilobytes * 1024, roomInCgroups(root));
    rlimit limit{};
    if (getrlimit(RLIMIT_AS, &limit) != 0)
        return bytes;
    const std::size_t mapped = numberIn(root + "/proc/self/status", "VmSize:").value_or(0) * 1024;
    return std::min(bytes, roomUnder(limit.rlim_cur, mapped));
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

std::optional<std::size_t> freeMemory(const std::string& /*root*/)
{
#if defined(_WIN32)
    MEMORYSTATUSEX status{};
    status.dwLength = sizeof(status);
    if (GlobalMemoryStatusEx(&status))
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
