#include "app/core/render/stamp_canvas.h"

#include "app/core/render/detail.h"

#include <charconv>

namespace kt {
namespace {

constexpr int fullCoverage = 256;

/// Blends two colours. Masking out every other byte gives each channel 16 bits, so one multiplication scales two.
QRgb blend(QRgb under, QRgb over, std::uint32_t coverage)
{
    constexpr std::uint32_t evenBytes = 0x00FF00FF;
    const std::uint32_t rest = fullCoverage - coverage;
    const std::uint32_t even = ((over & evenBytes) * coverage + (under & evenBytes) * rest) >> 8U;
    const std::uint32_t odd = (over >> 8U & evenBytes) * coverage + (under >> 8U & evenBytes) * rest;
    return (even & evenBytes) | (odd & ~evenBytes);
}

/// Rounds to the nearest pixel. Unlike qRound(), it rounds halves up on both sides of zero. A large picture is drawn in
/// strips with different origins, and a point must round to the same pixel in each of them.
QPoint snapped(QPointF point)
{
    constexpr int positive = 1 << 20;
    return {static_cast<int>(point.x() + (positive + 0.5)) - positive,
            static_cast<int>(point.y() + (positive + 0.5)) - positive};
}

} // namespace

StampCanvas::StampCanvas(QImage& image)
    : m_pixels(reinterpret_cast<QRgb*>(image.bits())), m_rect(image.rect()),
      m_stride(static_cast<int>(image.bytesPerLine() / sizeof(QRgb)))
{
}

void StampCanvas::fill(const QRectF& rect, QRgb colour)
{
    const QRect area = QRect(snapped(rect.topLeft()), snapped(rect.bottomRight()) - QPoint(1, 1)) & m_rect;
    for (int y = area.top(); y <= area.bottom(); ++y)
        std::fill_n(m_pixels + std::ptrdiff_t{y} * m_stride + area.left(), area.width(), colour);
}

void StampCanvas::stroke(QPointF from, QPointF to, double width, QRgb colour)
{
    const QPoint start = snapped(from);
    press(lineStamp(snapped(to) - start, width), start, colour);
}

void StampCanvas::number(QPointF centre, MoveNumber value, int fontSize, QRgb colour)
{
    if (fontSize != m_fontSize)
        makeDigits(fontSize);
    std::array<char, 12> text{};
    const std::string_view digits(text.data(), std::to_chars(text.data(), text.data() + text.size(), value).ptr);
    QPointF at = snapped(centre) - QPointF(m_digitWidth * static_cast<double>(digits.size()) / 2, 0);
    for (const char digit : digits) {
        press(m_digits[digit - '0'], snapped(at), colour);
        at.rx() += m_digitWidth;
    }
}

void StampCanvas::addPixel(Stamp& stamp, QPoint place, int coverage) const
{
    if (coverage <= 0)
        return;
    // Only a large shape stores its solid pixels as horizontal runs (spans). In a small one, single pixels are faster.
    constexpr int narrowestForSpans = 40;
    if (coverage < fullCoverage || stamp.bounds.width() + stamp.bounds.height() < 2 * narrowestForSpans)
        stamp.fringe.push_back(
            {place, place.y() * m_stride + place.x(), static_cast<std::uint32_t>(std::min(coverage, fullCoverage))});
    else if (!stamp.spans.empty() && stamp.spans.back().start + QPoint(stamp.spans.back().length, 0) == place)
        ++stamp.spans.back().length;
    else
        stamp.spans.push_back({place, 1});
}

const StampCanvas::Stamp& StampCanvas::lineStamp(QPoint reach, double width)
{
    const auto matches = [&](const Line& line) { return line.reach == reach && line.width == width; };
    std::uint16_t& recent = m_recentLines[static_cast<unsigned>(reach.x() * 37 + reach.y()) % m_recentLines.size()];
    if (recent >= m_lines.size() || !matches(m_lines[recent]))
        recent = static_cast<std::uint16_t>(std::ranges::find_if(m_lines, matches) - m_lines.begin());
    if (recent < m_lines.size())
        return m_lines[recent].stamp;

    const double radius = width / 2;
    const int margin = static_cast<int>(radius) + 2;
    const QPointF along(reach);
    const double squaredLength = std::max(1.0, QPointF::dotProduct(along, along));
    Stamp stamp{
        QRect(QPoint(std::min(0, reach.x()), std::min(0, reach.y())), QSize(std::abs(reach.x()), std::abs(reach.y())))
            .adjusted(-margin, -margin, margin, margin),
        {},
        {}};
    for (int y = stamp.bounds.top(); y <= stamp.bounds.bottom(); ++y) {
        for (int x = stamp.bounds.left(); x <= stamp.bounds.right(); ++x) {
            const QPointF pixel(x + 0.5, y + 0.5);
            const QPointF away =
                pixel - along * std::clamp(QPointF::dotProduct(pixel, along) / squaredLength, 0.0, 1.0);
            const double inside = radius + 0.5 - std::sqrt(QPointF::dotProduct(away, away));
            addPixel(stamp, {x, y}, static_cast<int>(inside * fullCoverage));
            // Skip the next pixels of the row if this one is so far from the line that they must be outside it too.
            x += static_cast<int>(std::max(0.0, -inside - 1));
        }
    }
    m_lines.push_back({reach, width, std::move(stamp)});
    return m_lines.back().stamp;
}

void StampCanvas::makeDigits(int fontSize)
{
    const QFont font = numberFont(fontSize);
    const QFontMetricsF metrics(font);
    m_fontSize = fontSize;
    m_digitWidth = std::round(metrics.horizontalAdvance(u'0'));
    const QPoint anchor(1, fontSize);
    QImage glyph(fontSize + 2, 2 * fontSize, QImage::Format_ARGB32_Premultiplied);
    for (int digit = 0; digit < std::ssize(m_digits); ++digit) {
        glyph.fill(Qt::transparent);
        {
            QPainter painter(&glyph);
            drawCentredText(painter, anchor + QPointF(m_digitWidth / 2, 0), QString::number(digit), font, Qt::black);
        }
        m_digits[digit] = {glyph.rect().translated(-anchor), {}, {}};
        for (int y = 0; y < glyph.height(); ++y) {
            const auto* line = reinterpret_cast<const QRgb*>(glyph.constScanLine(y));
            for (int x = 0; x < glyph.width(); ++x)
                addPixel(m_digits[digit], QPoint(x, y) - anchor, qAlpha(line[x]) * fullCoverage / 255);
        }
    }
}

void StampCanvas::press(const Stamp& stamp, QPoint at, QRgb colour)
{
    const QRect bounds = stamp.bounds.translated(at);
    if (bounds.right() < 0 || bounds.bottom() < 0 || bounds.left() > m_rect.right() || bounds.top() > m_rect.bottom())
        return;
    // The compiler must assume that storing a pixel can change any int member, and would reload the members for every
    // pixel. Local copies can stay in registers.
    QRgb* const pixels = m_pixels;
    const std::ptrdiff_t stride = m_stride;
    const int width = m_rect.width();
    const int height = m_rect.height();
    for (const Stamp::Span& span : stamp.spans) {
        const QPoint start = at + span.start;
        const int left = std::max(start.x(), 0);
        if (const int length = std::min(start.x() + span.length, width) - left;
            length > 0 && start.y() >= 0 && start.y() < height)
            std::fill_n(pixels + start.y() * stride + left, length, colour);
    }
    const std::ptrdiff_t origin = at.y() * stride + at.x();
    const bool isInside = bounds.left() >= 0 && bounds.top() >= 0 && bounds.right() < width && bounds.bottom() < height;
    for (const Stamp::Fringe& dot : stamp.fringe) {
        const QPoint place = at + dot.place;
        if (isInside || (place.x() >= 0 && place.y() >= 0 && place.x() < width && place.y() < height))
            pixels[origin + dot.offset] = blend(pixels[origin + dot.offset], colour, dot.coverage);
    }
}

} // namespace kt
