#include "app/core/render/theme.h"

#include <algorithm>
#include <cmath>

namespace kt {

Ramp::Ramp(std::initializer_list<QRgb> stops)
{
    const std::span<const QRgb> colours(stops);
    for (int step = 0; step < steps; ++step) {
        const double place = static_cast<double>(step) / (steps - 1) * static_cast<double>(colours.size() - 1);
        const std::size_t stop = std::min(static_cast<std::size_t>(place), colours.size() - 2);
        m_colours[step] = mix(colours[stop], colours[stop + 1], place - static_cast<double>(stop));
    }
}

QRgb Ramp::at(double fraction) const
{
    return m_colours[static_cast<int>(std::clamp(fraction, 0.0, 1.0) * (steps - 1))];
}

const Theme& Theme::of(ColourScheme scheme)
{
    static const Theme light{
        .page = 0xFFFBFAF7,
        .lightSquare = 0xFFF3EEE3,
        .darkSquare = 0xFFE3DBCA,
        .blocked = 0xFF8F897D,
        .ink = 0xFF23262E,
        .faintInk = 0xFF736E64,
        .accent = 0xFF2D5FB0,
        .warning = 0xFFCC3D1A,
        .knight = 0xFF262A35,
        .knightOutline = 0xFFFFFFFF,
        .path = {0xFF3D2B80, 0xFF2F59A5, 0xFF17839A, 0xFF2BA36F, 0xFF86B93A, 0xFFE0B21B},
        .heat = {0xFFFDE3B0, 0xFFFAB368, 0xFFEE7543, 0xFFC23A3F, 0xFF7A1741},
        .squareColours = {0xFFFFE9A8, 0xFF3563AE},
    };
    static const Theme dark{
        .page = 0xFF15181E,
        .lightSquare = 0xFF2D333F,
        .darkSquare = 0xFF232832,
        .blocked = 0xFF0B0D11,
        .ink = 0xFFE8EAEF,
        .faintInk = 0xFF969EAD,
        .accent = 0xFF74A9FA,
        .warning = 0xFFFF7E5C,
        .knight = 0xFFF5F1E6,
        .knightOutline = 0xFF12141A,
        .path = {0xFF8670E8, 0xFF5B95F0, 0xFF33BACF, 0xFF4FD29A, 0xFFA9E060, 0xFFFBE15A},
        .heat = {0xFF4A2540, 0xFF8C2C47, 0xFFCF4B3C, 0xFFF28F3E, 0xFFFCD982},
        .squareColours = {0xFFE8C468, 0xFF23427A},
    };
    static const Theme print{
        .page = 0xFFFFFFFF,
        .lightSquare = 0xFFFAFAFA,
        .darkSquare = 0xFFDEDEDE,
        .blocked = 0xFF606060,
        .ink = 0xFF000000,
        .faintInk = 0xFF505050,
        .accent = 0xFF303030,
        .warning = 0xFF000000,
        .knight = 0xFF000000,
        .knightOutline = 0xFFFFFFFF,
        .path = {0xFF202020, 0xFF686868},
        .heat = {0xFFE8E8E8, 0xFF707070},
        .squareColours = {0xFFFFFFFF, 0xFF808080},
    };
    if (scheme == ColourScheme::Print)
        return print;
    return scheme == ColourScheme::Dark ? dark : light;
}

QPalette paletteOf(const Theme& theme)
{
    const bool isDark = qGray(theme.page) < qGray(theme.ink);
    const auto inked = [&](double amount) { return QColor(mix(theme.page, theme.ink, amount)); };
    const QColor window = inked(0.04);
    const QColor base = isDark ? QColor(theme.page) : QColor(Qt::white);
    const QColor button = isDark ? inked(0.13) : QColor(Qt::white);

    QPalette palette(button, window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.ink);
        palette.setColor(QPalette::Disabled, role, inked(0.35));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::AlternateBase, inked(isDark ? 0.035 : 0.012));
    palette.setColor(QPalette::PlaceholderText, theme.faintInk);
    palette.setColor(QPalette::Midlight, inked(0.15));
    palette.setColor(QPalette::Mid, inked(0.33));
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::BrightText, theme.warning);
    palette.setColor(QPalette::Link, theme.accent);
    palette.setColor(QPalette::HighlightedText, inkOn(theme.accent));
    return palette;
}

QRgb mix(QRgb from, QRgb to, double amount)
{
    const auto channel = [&](int (*part)(QRgb)) { return qRound(std::lerp(part(from), part(to), amount)); };
    return qRgb(channel(qRed), channel(qGreen), channel(qBlue));
}

QRgb inkOn(QRgb background)
{
    // Squaring approximates the sRGB gamma curve. At the threshold, the dark and the white ink have equal contrast.
    const auto light = [](int channel) { return channel * channel; };
    const int luminance = 21 * light(qRed(background)) + 72 * light(qGreen(background)) + 7 * light(qBlue(background));
    return luminance > 25 * 255 * 255 ? 0xFF12141A : 0xFFFFFFFF;
}

} // namespace kt
