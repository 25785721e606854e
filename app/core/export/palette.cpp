#include "app/core/export/palette.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace kt {
namespace {

int distance(QRgb one, QRgb other)
{
    const auto squared = [&](int (*part)(QRgb)) { return (part(one) - part(other)) * (part(one) - part(other)); };
    return 3 * squared(qRed) + 4 * squared(qGreen) + 2 * squared(qBlue);
}

} // namespace

Palette::Palette(std::span<const QImage> samples, int size)
{
    std::map<QRgb, double> counts;
    for (const QImage& image : samples) {
        const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()), image.sizeInBytes() / sizeof(QRgb));
        for (auto stretch = pixels.begin(); stretch != pixels.end();) {
            const auto end =
                std::find_if(stretch, pixels.end(), [colour = *stretch](QRgb pixel) { return pixel != colour; });
            counts[*stretch] += static_cast<double>(end - stretch);
            stretch = end;
        }
    }

    struct ColourCandidate {
        QRgb colour;
        double weight;
        int distance;
    };
    std::vector<ColourCandidate> needs;
    needs.reserve(counts.size());
    for (const auto& entry : counts)
        needs.push_back({entry.first, entry.second, 1 << 20});
    while (std::ssize(m_colours) < size) {
        const ColourCandidate worst =
            std::ranges::max(needs, {}, [](const ColourCandidate& need) { return need.weight * need.distance; });
        if (worst.distance == 0)
            break;
        m_colours.push_back(worst.colour);
        for (ColourCandidate& need : needs)
            need.distance = std::min(need.distance, distance(need.colour, worst.colour));
    }
}

std::uint8_t Palette::indexOf(QRgb colour)
{
    const auto known = m_nearest.try_emplace(colour);
    if (known.second) {
        const auto nearest =
            std::ranges::min_element(m_colours, {}, [colour](QRgb other) { return distance(colour, other); });
        known.first->second = static_cast<std::uint8_t>(nearest - m_colours.begin());
    }
    return known.first->second;
}

} // namespace kt
