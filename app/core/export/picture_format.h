#pragma once

#include <cstdint>

namespace kt {

enum class PictureFormat : std::uint8_t { Png, Svg, Pdf, Gif, PngFrames };

constexpr bool isAnimated(PictureFormat format)
{
    return format == PictureFormat::Gif || format == PictureFormat::PngFrames;
}

} // namespace kt
