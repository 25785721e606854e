#pragma once

#include <QProxyStyle>

namespace kt {

/// Fusion, the one style that follows a palette on every platform, with outlines that still show when the palette is
/// dark.
class Style final : public QProxyStyle {
    Q_OBJECT

public:
    Style() : QProxyStyle(QStringLiteral("fusion")) {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;
};

} // namespace kt
