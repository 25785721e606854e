#include "app/window/style.h"

#include <QPainter>
#include <QStyleOption>

namespace kt {

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget, QStyleHintReturn* result) const
{
    return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, result);
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const
{
    QProxyStyle::drawPrimitive(element, option, painter, widget);
    const bool isDark = option->palette.window().color().lightness() < option->palette.text().color().lightness();
    if (!isDark || (element != PE_IndicatorCheckBox && element != PE_FrameLineEdit))
        return;
    painter->save();
    painter->setPen(
        option->palette.color(option->state.testFlag(State_HasFocus) ? QPalette::Highlight : QPalette::Mid));
    painter->setBrush(Qt::NoBrush);
    painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
    painter->restore();
}

} // namespace kt
