#pragma once

#include <QColor>
#include <QPalette>

#include <array>
#include <span>

namespace kt {

/// A gradient, tabulated so that colouring a pixel is one look-up.
class Ramp {
public:
    static constexpr int steps = 1024;

    Ramp(std::initializer_list<QRgb> stops);

    QRgb operator[](int step) const { return m_colours[step]; }
    QRgb at(double fraction) const;

private:
    std::array<QRgb, steps> m_colours{};
};

/// Print is for paper, and has only greys.
enum class ColourScheme : std::uint8_t { Light, Dark, Print };

/// Both ramps rise or fall steadily in lightness, so they read the same with any colour blindness, and in grey.
struct Theme {
    QRgb page;
    QRgb lightSquare;
    QRgb darkSquare;
    QRgb blocked;
    QRgb ink;
    QRgb faintInk;
    QRgb accent;
    QRgb warning;
    QRgb knight;
    QRgb knightOutline;
    Ramp path;
    Ramp heat;
    /// For the light and the dark squares where their colours are the point, so that the back row can tell them apart.
    std::array<QRgb, 2> squareColours;

    static const Theme& of(ColourScheme scheme);
};

/// For widgets, and for painters that also serve widgets.
QPalette paletteOf(const Theme& theme);

/// `amount` of the way from one colour to the other.
QRgb mix(QRgb from, QRgb to, double amount);
/// Near black or white, whichever reads better on the colour.
QRgb inkOn(QRgb background);

/// What the user chose to see.
struct Look {
    ColourScheme scheme = ColourScheme::Light;
    bool numbers = true;
    bool path = true;
    bool coordinates = true;

    const Theme& theme() const { return Theme::of(scheme); }

    friend bool operator==(const Look&, const Look&) = default;
};

} // namespace kt
