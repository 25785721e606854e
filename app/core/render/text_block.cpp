#include "app/core/render/text_block.h"

#include "app/core/wording/words.h"

#include <QPainter>
#include <QTextLayout>

namespace kt {

QFont scalableFont(int pixelSize, QFont font)
{
    font.setPixelSize(std::max(1, pixelSize));
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

QStringList wrapped(const QString& text, const QFont& font, double width)
{
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    QTextLayout layout(text, font);
    layout.setTextOption(option);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid() && !text.isEmpty(); line = layout.createLine()) {
        line.setLineWidth(width);
        lines << text.mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
    return lines;
}

TextBlock::TextBlock(std::vector<Paragraph> paragraphs, int maxPixelSize, QSizeF room, Spacing spacing)
    : m_paragraphs(std::move(paragraphs)), m_pixelSize(maxPixelSize), m_width(room.width()), m_spacing(spacing)
{
    for (Paragraph& paragraph : m_paragraphs)
        paragraph.text = Words::plainLines(paragraph.text);
    std::erase_if(m_paragraphs, [](const Paragraph& paragraph) { return paragraph.text.isEmpty(); });
    while ((m_height = layOut(nullptr, {}, {})) > room.height() && m_pixelSize > 1)
        m_pixelSize = m_pixelSize * 19 / 20;
}

void TextBlock::draw(QPainter& painter, QPointF topLeft, Qt::Alignment alignment) const
{
    layOut(&painter, topLeft, alignment);
}

double TextBlock::layOut(QPainter* painter, QPointF topLeft, Qt::Alignment alignment) const
{
    const double gap = m_spacing == Spacing::Paragraphs ? 0.5 * m_pixelSize : 0;
    double y = -gap;
    for (const Paragraph& paragraph : m_paragraphs) {
        QFont font = scalableFont(m_pixelSize);
        font.setWeight(paragraph.weight);
        y += gap;
        // Each line of the source text is laid out separately, so that it has its own writing direction.
        for (const QString& typed : paragraph.text.split(u'\n')) {
            QTextOption option(typed.isRightToLeft() && alignment == Qt::AlignLeft ? Qt::AlignRight | Qt::AlignAbsolute
                                                                                   : alignment);
            option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
            option.setTextDirection(typed.isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight);
            QTextLayout layout(typed, font);
            layout.setTextOption(option);
            // When an indented line wraps, the rest of it is indented too.
            const QString spaces = typed.left(typed.indexOf(typed.trimmed()));
            const double hanging = std::min(m_width / 2, QFontMetricsF(font).horizontalAdvance(spaces));
            layout.beginLayout();
            for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
                const double indent = line.lineNumber() > 0 ? hanging : 0;
                line.setLineWidth(m_width - indent);
                line.setPosition({typed.isRightToLeft() ? 0 : indent, y});
                y += std::max(line.height(), 1.25 * m_pixelSize);
            }
            layout.endLayout();
            if (painter && paragraph.colour.alpha() > 0) {
                painter->setPen(paragraph.colour);
                layout.draw(painter, topLeft);
            }
        }
    }
    return std::max(0.0, y);
}

} // namespace kt
