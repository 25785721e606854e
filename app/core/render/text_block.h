#pragma once

#include <QColor>
#include <QFont>
#include <QRectF>

#include <vector>

class QPainter;

namespace kt {

/// Returns a font without hinting, so that its text has the same proportions at any scale and on any device.
QFont scalableFont(int pixelSize, QFont font = {});

/// Wraps one line of text into lines that are at most `width` wide.
QStringList wrapped(const QString& text, const QFont& font, double width);

/// Paragraphs of plain text in any script. They are wrapped and shrunk until they fit, so no text is ever cut off.
class TextBlock {
public:
    struct Paragraph {
        QString text;
        /// A paragraph with a transparent colour is not drawn, but still takes up its space.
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
    /// Lays out the text and returns its height. It also draws the text, unless `painter` is null.
    double layOut(QPainter* painter, QPointF topLeft, Qt::Alignment alignment) const;

    std::vector<Paragraph> m_paragraphs;
    int m_pixelSize;
    double m_width;
    Spacing m_spacing;
    double m_height = 0;
};

} // namespace kt
