#pragma once

#include <QObject>

namespace kt {

/// An event filter that lets the focused control receive the keys that it needs. Without it, the window's shortcuts
/// would take Space and the arrow keys, and controls could not be used from the keyboard.
class ControlKeys final : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace kt
