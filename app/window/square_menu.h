#pragma once

#include "app/core/document/board_editor.h"

#include <QMenu>

namespace kt {

/// The context menu of a square. It sets the tour's start or end, gives the square a clue, or blocks or frees it.
class SquareMenu final : public QMenu {
    Q_OBJECT

public:
    /// The menu deletes itself when it closes.
    SquareMenu(Square square, const DocumentState& state, BoardEditor& editor, QWidget* window);
};

} // namespace kt
