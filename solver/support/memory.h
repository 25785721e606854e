#pragma once

#include <cstddef>
#include <optional>
#include <string>

namespace kt {

/// Returns how many more bytes this process can use without swapping or reaching a limit, if the system reports that.
/// On Linux it reads /proc and /sys under the folder `root`.
std::optional<std::size_t> freeMemory(const std::string& root = {});

/// Memory for an array that may take gigabytes and is often resized. On Linux it keeps its memory pages across a
/// resize, and asks for 2 MB pages, because getting small pages from the system would take longer than filling them.
class LargeBlock {
public:
    LargeBlock() = default;
    LargeBlock(LargeBlock&& other) noexcept;
    LargeBlock& operator=(LargeBlock&& other) noexcept;
    LargeBlock(const LargeBlock&) = delete;
    LargeBlock& operator=(const LargeBlock&) = delete;
    ~LargeBlock();

    void* data() const { return m_data; }
    /// Changes the size of the block, which leaves its contents undefined. Throws std::bad_alloc.
    void resize(std::size_t bytes);

private:
    void* m_data = nullptr;
    std::size_t m_bytes = 0;
};

} // namespace kt
