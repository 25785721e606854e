#pragma once

#include <QImage>

#include <span>
#include <unordered_map>
#include <vector>

namespace kt {

/// The few colours of a GIF or a small PNG, chosen from samples. There is no dithering, which would shimmer and
/// compress badly.
class Palette {
public:
    /// The most common colours are kept exactly; then come those that are farthest from the palette so far.
    Palette(std::span<const QImage> samples, int size);

    const std::vector<QRgb>& colours() const { return m_colours; }
    std::uint8_t indexOf(QRgb colour);
    /// The image, which must be Format_RGB32, in these colours.
    QImage indexed(const QImage& image);

private:
    std::vector<QRgb> m_colours;
    std::unordered_map<QRgb, std::uint8_t> m_nearest;
};

} // namespace kt
