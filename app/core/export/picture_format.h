#pragma once

#include <QtGlobal>

#include <algorithm>
#include <array>
#include <cstdint>

namespace kt {

/// The file formats to which a board can be exported.
enum class PictureFormat : std::uint8_t { Png, Svg, Pdf, Gif, PngFrames };

struct PictureFormatEntry {
    enum class Kind : std::uint8_t { Pixels, Vectors, Animation };

    PictureFormat value;
    Kind kind;
    /// The string that stands for this format in the settings.
    const char* key;
    const char* extension;
    /// The name that is shown to the user, before translation.
    const char* label;
};

/// The table of all formats. If two formats share an extension, a file name with that extension means the first.
inline constexpr auto pictureFormats = [] {
    using enum PictureFormat;
    using enum PictureFormatEntry::Kind;
    return std::to_array<PictureFormatEntry>({
        {Png, Pixels, "png", "png", QT_TRANSLATE_NOOP("PictureFormat", "PNG picture")},
        {Svg, Vectors, "svg", "svg", QT_TRANSLATE_NOOP("PictureFormat", "SVG drawing")},
        {Pdf, Vectors, "pdf", "pdf", QT_TRANSLATE_NOOP("PictureFormat", "PDF document")},
        {Gif, Animation, "gif", "gif", QT_TRANSLATE_NOOP("PictureFormat", "Animated GIF")},
        {PngFrames, Animation, "frames", "png", QT_TRANSLATE_NOOP("PictureFormat", "Numbered PNG frames")},
    });
}();

constexpr const PictureFormatEntry& entryOf(PictureFormat format)
{
    return pictureFormats.at(static_cast<std::size_t>(format));
}

static_assert(std::ranges::all_of(pictureFormats, [](const auto& entry) { return &entryOf(entry.value) == &entry; }),
              "the table must be in the order of the enum");

constexpr bool isAnimated(PictureFormat format)
{
    return entryOf(format).kind == PictureFormatEntry::Kind::Animation;
}

} // namespace kt
