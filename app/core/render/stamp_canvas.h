#pragma once

#include "app/core/render/canvas.h"

#include <QImage>

#include <vector>

namespace kt {

/// A fast Canvas that writes directly to an image. QPainter needs half a second for a screen of small antialiased
/// lines. With their ends rounded to whole pixels, only a few of the lines differ in shape. So each shape is rasterised
/// once, as a "stamp", and then copied in any colour.
class StampCanvas final : public Canvas {
public:
    /// The image must be 32 bits deep and, if it has alpha, premultiplied.
    explicit StampCanvas(QImage& image);

    void fill(const QRectF& rect, QRgb colour) override;
    void stroke(QPointF from, QPointF to, double width, QRgb colour) override;
    void number(QPointF centre, MoveNumber value, int fontSize, QRgb colour) override;

private:
    /// A rasterised shape: horizontal runs of solid pixels (`spans`), and pixels that are blended singly (`fringe`).
    struct Stamp {
        struct Span {
            QPoint start;
            int length;
        };
        struct Fringe {
            QPoint place;
            int offset;
            std::uint32_t coverage;
        };

        QRect bounds;
        std::vector<Span> spans;
        std::vector<Fringe> fringe;
    };
    struct Line {
        QPoint reach;
        double width;
        Stamp stamp;
    };

    void addPixel(Stamp& stamp, QPoint place, int coverage) const;
    const Stamp& lineStamp(QPoint reach, double width);
    void makeDigits(int fontSize);
    void press(const Stamp& stamp, QPoint at, QRgb colour);

    QRgb* m_pixels;
    QRect m_rect;
    int m_stride;
    std::vector<Line> m_lines;
    /// A cache of indices into m_lines. Its key is a hash of a line's `reach`, the vector from its start to its end.
    std::array<std::uint16_t, 1024> m_recentLines{};
    int m_fontSize = 0;
    double m_digitWidth = 0;
    std::array<Stamp, 10> m_digits;
};

} // namespace kt
