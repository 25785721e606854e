#pragma once

#include <QImage>

#include <span>
#include <unordered_map>
#include <vector>

namespace kt {

/// The colours of a GIF, chosen from sample frames. There is no dithering, which would shimmer and compress badly.
class Palette {
public:
    /// The commonest colours are kept exactly; then come those that the palette so far serves worst.
    Palette(std::span<const QImage> samples, int size);

    const std::vector<QRgb>& colours() const { return m_colours; }
    std::uint8_t indexOf(QRgb colour);

private:
    std::vector<QRgb> m_colours;
    std::unordered_map<QRgb, std::uint8_t> m_nearest;
};

} // namespace kt
