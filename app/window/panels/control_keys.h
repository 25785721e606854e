#pragma once

#include <QObject>

namespace kt {

/// Space and the arrows are the window's shortcuts, but a control that has the focus needs them to be usable at all.
/// As an event filter, this gives each control the keys that it needs.
class ControlKeys final : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace kt
