#pragma once

#include "app/core/document/board_editor.h"

#include <QMenu>

namespace kt {

/// A square's context menu: where the tour starts and ends, the square's number, and whether it is blocked.
class SquareMenu final : public QMenu {
    Q_OBJECT

public:
    /// It deletes itself when it closes.
    SquareMenu(Square square, const DocumentState& state, BoardEditor& editor, QWidget* window);
};

} // namespace kt
