#include "app/features/code/code_painter.h"

#include "app/core/render/text_block.h"
#include "app/core/render/theme.h"
#include "app/views/widgets/widgets.h"

#include <QPainter>

namespace kt {
namespace {

/// Wraps lines that are wider than `width`. The extra rows are indented further, and are highlighted with their line.
Listing wrappedCode(std::span<const CodeLine> lines, const QFont& font, double width)
{
    const QFontMetricsF metrics(font);
    Listing rows;
    for (const CodeLine& line : lines) {
        if (metrics.horizontalAdvance(line.text) <= width) {
            rows.push_back(line);
            continue;
        }
        QString indent(line.text.size() - line.text.trimmed().size(), u' ');
        const QString hanging = indent + QStringLiteral("    ");
        for (const QString& part : wrapped(line.text.trimmed(), font, width - metrics.horizontalAdvance(hanging)))
            rows.push_back({std::exchange(indent, hanging) + part, line.role});
    }
    return rows;
}

} // namespace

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
              const QPalette& palette, int minPixelSize)
{
    constexpr double lineSpacing = 1.3;
    constexpr double linesOfNotes = 2.6;
    const int largest = painter.font().pixelSize();
    const std::span<const CodeLine> function = functionWith(listing, line.role);
    QFont font = scalableFont(largest, codeFont());
    double widest = 1;
    for (const CodeLine& code : function)
        widest = std::max(widest, QFontMetricsF(font).horizontalAdvance(code.text + u' '));
    const double toFitHeight = area.height() / (lineSpacing * (static_cast<double>(function.size()) + linesOfNotes));
    font.setPixelSize(
        std::clamp(static_cast<int>(std::min(largest * area.width() / widest, toFitHeight)), minPixelSize, largest));
    const double indent = 0.3 * font.pixelSize();
    Listing rows = wrappedCode(function, font, area.width() - indent);

    const TextBlock notes({{QString(line.variables).replace(QStringLiteral("   "), QStringLiteral(", ")),
                            palette.placeholderText().color()},
                           {line.note, palette.text().color()}},
                          font.pixelSize(), {area.width() - indent, area.height()}, TextBlock::Spacing::Lines);
    QRectF row(area.topLeft(), QSizeF(area.width(), lineSpacing * font.pixelSize()));
    const auto room = std::clamp<std::ptrdiff_t>(
        static_cast<int>((area.height() - notes.height() - indent) / row.height()), 1, std::ssize(rows));
    const std::ptrdiff_t running =
        line.role == LineRole::None ? 0 : std::ranges::find(rows, line.role, &CodeLine::role) - rows.begin();
    const auto first = std::clamp<std::ptrdiff_t>(running - room / 2, 0, std::ssize(rows) - room);
    const std::span shown = std::span(rows).subspan(first, room);
    // An ellipsis replaces the first or last row if lines are left out there, provided that four or more rows fit.
    const CodeLine ellipsis{QStringLiteral("  …"), LineRole::None};
    if (room > 3 && first > 0)
        shown.front() = ellipsis;
    if (room > 3 && first + room < std::ssize(rows))
        shown.back() = ellipsis;
    painter.setFont(font);
    painter.setPen(palette.text().color());
    for (const CodeLine& code : shown) {
        if (line.role != LineRole::None && code.role == line.role)
            painter.fillRect(row, markedLineColour(palette));
        painter.drawText(row.adjusted(indent, 0, 0, 0), Qt::AlignVCenter | Qt::TextDontClip, code.text);
        row.translate(0, row.height());
    }
    notes.draw(painter, row.topLeft() + QPointF(indent, indent));
}

} // namespace kt
