#pragma once

#include <QProxyStyle>

namespace kt {

/// The application's widget style. It is based on Qt's Fusion style, the only one that uses the palette's colours on
/// every platform. It adds outlines that stay visible with a dark palette.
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
