#include "app/features/code/code_painter.h"

#include "app/core/render/text_block.h"
#include "app/core/render/theme.h"
#include "app/views/widgets/widgets.h"

#include <QPainter>

namespace kt {

QColor markedLineColour(const QPalette& palette)
{
    return mix(palette.base().color().rgb(), palette.link().color().rgb(), 0.25);
}

std::span<const CodeLine> functionWith(const Listing& listing, LineRole role)
{
    const auto line = std::ranges::find_if(listing, [role](const CodeLine& other) {
        return role == LineRole::None ? other.role != LineRole::None : other.role == role;
    });
    const auto isBlank = [](const CodeLine& other) { return other.text.isEmpty(); };
    return {std::find_if(std::reverse_iterator(line), listing.rend(), isBlank).base(),
            std::find_if(line, listing.end(), isBlank)};
}

void drawCode(QPainter& painter, const QRectF& area, const Listing& listing, const LineStep& line,
              const QPalette& palette)
{
    constexpr double lineSpacing = 1.3;
    constexpr double linesOfNotes = 2.6;
    const int largest = painter.font().pixelSize();
    std::span<const CodeLine> lines = functionWith(listing, line.role);
    // If the text would be too small to read, only the lines around the running one are shown.
    const auto room =
        static_cast<std::ptrdiff_t>(std::max(3.0, area.height() / (lineSpacing * 0.6 * largest) - linesOfNotes));
    if (std::ssize(lines) > room) {
        const std::ptrdiff_t running =
            line.role == LineRole::None ? 0 : std::ranges::find(lines, line.role, &CodeLine::role) - lines.begin();
        lines = lines.subspan(std::clamp<std::ptrdiff_t>(running - room / 2, 0, std::ssize(lines) - room), room);
    }
    QFont font = scalableFont(largest, codeFont());
    double widest = 1;
    for (const CodeLine& code : lines)
        widest = std::max(widest, QFontMetricsF(font).horizontalAdvance(code.text + u' '));
    const double toFitHeight = area.height() / (lineSpacing * (static_cast<double>(lines.size()) + linesOfNotes));
    font.setPixelSize(
        std::max(1, static_cast<int>(std::min({1.0 * largest, largest * area.width() / widest, toFitHeight}))));

    QRectF row(area.topLeft(), QSizeF(area.width(), lineSpacing * font.pixelSize()));
    painter.setFont(font);
    painter.setPen(palette.text().color());
    for (const CodeLine& code : lines) {
        if (line.role != LineRole::None && code.role == line.role)
            painter.fillRect(row, markedLineColour(palette));
        painter.drawText(row.adjusted(0.3 * font.pixelSize(), 0, 0, 0), Qt::AlignVCenter | Qt::TextDontClip, code.text);
        row.translate(0, row.height());
    }
    const QRectF notes(row.topLeft() + QPointF(0.3, 0.4) * font.pixelSize(), area.bottomRight());
    TextBlock({{QString(line.variables).replace(QStringLiteral("   "), QStringLiteral(", ")),
                palette.placeholderText().color()},
               {line.note, palette.text().color()}},
              font.pixelSize(), notes.size(), TextBlock::Spacing::Lines)
        .draw(painter, notes.topLeft());
}

} // namespace kt
