#pragma once

#include <QColor>
#include <QPalette>

#include <array>
#include <span>

namespace kt {

/// A colour gradient. It is stored as a table, so that colouring a pixel takes one look-up.
class Ramp {
public:
    static constexpr int steps = 1024;

    Ramp(std::initializer_list<QRgb> stops);

    QRgb operator[](int step) const { return m_colours[step]; }
    QRgb at(double fraction) const;

private:
    std::array<QRgb, steps> m_colours{};
};

/// Selects a Theme. The Print scheme is for paper, and has only greys.
enum class ColourScheme : std::uint8_t { Light, Dark, Print };

/// The colours of one scheme. The `path` and `heat` gradients rise or fall steadily in lightness, so they can be read
/// with any colour blindness, and in greyscale.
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
    /// Strong colours for the light and dark squares when they are counted. They can be told apart across a classroom.
    std::array<QRgb, 2> squareColours;

    static const Theme& of(ColourScheme scheme);
};

/// Returns the theme as a QPalette, for widgets and for drawing code that both widgets and exports use.
QPalette paletteOf(const Theme& theme);

/// Interpolates between two colours. An `amount` of 0 gives `from`, and 1 gives `to`.
QRgb mix(QRgb from, QRgb to, double amount);
/// Returns the text colour, near black or white, that is easier to read on `background`.
QRgb inkOn(QRgb background);

/// The user's choices of how the board is drawn.
struct Look {
    ColourScheme scheme = ColourScheme::Light;
    bool numbers = true;
    bool path = true;
    bool coordinates = true;

    const Theme& theme() const { return Theme::of(scheme); }

    friend bool operator==(const Look&, const Look&) = default;
};

} // namespace kt
