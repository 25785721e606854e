#pragma once

#include "solver/board/square.h"

#include <QKeyEvent>

namespace kt {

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

inline bool isEnter(const QKeyEvent& event)
{
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

} // namespace kt
