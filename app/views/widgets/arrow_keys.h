#pragma once

#include "solver/board/square.h"

#include <QKeyEvent>

namespace kt {

/// These helpers recognise keys that several views use. This one returns an arrow key's direction, or nothing.
inline std::optional<Offset> directionOf(const QKeyEvent& event)
{
    switch (event.key()) {
    case Qt::Key_Left: return Offset{0, -1};
    case Qt::Key_Right: return Offset{0, 1};
    case Qt::Key_Up: return Offset{-1, 0};
    case Qt::Key_Down: return Offset{1, 0};
    default: return std::nullopt;
    }
}

/// Returns 1 for a key that zooms in, -1 for a key that zooms out, and nothing for any other key.
inline std::optional<int> zoomOf(const QKeyEvent& event)
{
    if (event.key() == Qt::Key_Plus || event.key() == Qt::Key_Equal)
        return 1;
    return event.key() == Qt::Key_Minus ? std::optional(-1) : std::nullopt;
}

inline bool isPageKey(const QKeyEvent& event)
{
    return event.key() == Qt::Key_PageUp || event.key() == Qt::Key_PageDown;
}

inline bool isEnter(const QKeyEvent& event)
{
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

} // namespace kt
