#include "app/window/panels/control_keys.h"

#include "app/views/widgets/arrow_keys.h"
#include "app/views/widgets/virtual_list.h"
#include "app/window/panels/timeline_bar.h"

#include <QAbstractButton>
#include <QAbstractSlider>
#include <QAbstractSpinBox>
#include <QComboBox>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTableView>

namespace kt {
namespace {

template <class... Widgets>
bool isAny(const QObject* object)
{
    return (... || qobject_cast<const Widgets*>(object));
}

bool controlNeedsKey(const QObject* control, const QKeyEvent& event)
{
    if (event.key() == Qt::Key_Space)
        return isAny<QAbstractButton, QComboBox, QTableView>(control);
    if (isPageKey(event))
        return isAny<VirtualList, TimelineBar, QPlainTextEdit>(control);
    if (zoomOf(event))
        return isAny<TimelineBar>(control);
    const auto direction = directionOf(event);
    if (!direction || event.modifiers().testFlag(Qt::ControlModifier))
        return false;
    return direction->rows != 0
               ? isAny<QAbstractSpinBox, QComboBox, QAbstractSlider, VirtualList, QPlainTextEdit, QTableView>(control)
               : isAny<QAbstractSlider, QTabBar, QTableView>(control);
}

/// A spin box leaves Space and every Ctrl shortcut but Select All to the window, so they work after a change of size.
bool controlGivesUpKey(const QObject* control, const QKeyEvent& event)
{
    const bool isShortcut = event.modifiers().testFlag(Qt::ControlModifier) && !event.matches(QKeySequence::SelectAll);
    return isAny<QAbstractSpinBox>(control) && (event.key() == Qt::Key_Space || isShortcut);
}

} // namespace

bool ControlKeys::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const auto& key = dynamic_cast<const QKeyEvent&>(*event);
    if (controlNeedsKey(watched, key)) {
        event->accept();
        return true;
    }
    return controlGivesUpKey(watched, key);
}

} // namespace kt
