#pragma once

#include <QColor>
#include <QFont>
#include <QRectF>

#include <vector>

class QPainter;

namespace kt {

/// A font whose text has the same proportions at any scale and on any device.
QFont scalableFont(int pixelSize, QFont font = {});

/// One line of text, broken into lines that are at most this wide.
QStringList wrapped(const QString& text, const QFont& font, double width);

/// Paragraphs of plain text in any script, wrapped, and made smaller until they fit. So nothing is ever cut off.
class TextBlock {
public:
    struct Paragraph {
        QString text;
        /// A transparent paragraph is not drawn, but keeps its room.
        QColor colour;
        QFont::Weight weight = QFont::Normal;
    };
    enum class Spacing : std::uint8_t { Paragraphs, Lines };

    /// Empty paragraphs are left out.
    TextBlock(std::vector<Paragraph> paragraphs, int maxPixelSize, QSizeF room, Spacing spacing = Spacing::Paragraphs);

    double height() const { return m_height; }
    int pixelSize() const { return m_pixelSize; }
    void draw(QPainter& painter, QPointF topLeft, Qt::Alignment alignment = Qt::AlignLeft) const;

private:
    /// Returns the height. Without a painter it only measures.
    double layOut(QPainter* painter, QPointF topLeft, Qt::Alignment alignment) const;

    std::vector<Paragraph> m_paragraphs;
    int m_pixelSize;
    double m_width;
    Spacing m_spacing;
    double m_height = 0;
};

} // namespace kt
