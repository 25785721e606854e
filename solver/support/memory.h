#pragma once

#include <cstddef>
#include <optional>
#include <string>

namespace kt {

/// How many more bytes this process could use without swapping or meeting a limit, where the system tells. On
/// Linux it reads /proc and /sys under `root`.
std::optional<std::size_t> freeMemory(const std::string& root = {});

/// Memory for an array that may take gigabytes and often changes its size. Where it can, it keeps its pages meanwhile,
/// and asks for large ones, since the system takes longer to hand out small pages than a sweep takes to fill them.
class LargeBlock {
public:
    LargeBlock() = default;
    LargeBlock(LargeBlock&& other) noexcept;
    LargeBlock& operator=(LargeBlock&& other) noexcept;
    LargeBlock(const LargeBlock&) = delete;
    LargeBlock& operator=(const LargeBlock&) = delete;
    ~LargeBlock();

    void* data() const { return m_data; }
    /// The contents are then undefined. Throws std::bad_alloc.
    void resize(std::size_t bytes);

private:
    void* m_data = nullptr;
    std::size_t m_bytes = 0;
};

} // namespace kt
