#include "app/window/workspace/style.h"

#include <QPainter>
#include <QStyleOption>

namespace kt {
namespace {

void outlineIfDark(const QStyleOption& option, QPainter& painter)
{
    if (option.palette.window().color().lightness() >= option.palette.text().color().lightness())
        return;
    painter.save();
    painter.setPen(
        option.palette.color(option.state.testFlag(QStyle::State_HasFocus) ? QPalette::Highlight : QPalette::Mid));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(option.rect.adjusted(0, 0, -1, -1));
    painter.restore();
}

} // namespace

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget, QStyleHintReturn* result) const
{
    // Turn off icons on dialog buttons, and the light shadow under disabled text, which blurs it on a dark background.
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText)
        return 0;
    return QProxyStyle::styleHint(hint, option, widget, result);
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const
{
    QProxyStyle::drawPrimitive(element, option, painter, widget);
    if (element == PE_IndicatorCheckBox || element == PE_FrameLineEdit || element == PE_Frame ||
        element == PE_PanelMenu)
        outlineIfDark(*option, *painter);
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                               const QWidget* widget) const
{
    QProxyStyle::drawComplexControl(control, option, painter, widget);
    if (control == CC_SpinBox)
        outlineIfDark(*option, *painter);
}

} // namespace kt
