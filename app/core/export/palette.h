#pragma once

#include <QImage>

#include <span>
#include <unordered_map>
#include <vector>

namespace kt {

/// A limited set of colours for a GIF, chosen from sample images. There is no dithering, which would shimmer and
/// compress badly.
class Palette {
public:
    /// Chooses up to `size` colours greedily, by their pixel count times their distance from those already chosen.
    Palette(std::span<const QImage> samples, int size);

    const std::vector<QRgb>& colours() const { return m_colours; }
    std::uint8_t indexOf(QRgb colour);

private:
    std::vector<QRgb> m_colours;
    std::unordered_map<QRgb, std::uint8_t> m_nearest;
};

} // namespace kt
