#pragma once

#include "app/core/document/board_editor.h"

#include <QMenu>

namespace kt {

/// A square's context menu. It can make the square the start or the end, fix its move number, or block or free it.
class SquareMenu final : public QMenu {
    Q_OBJECT

public:
    /// The menu deletes itself when it closes.
    SquareMenu(Square square, const DocumentState& state, BoardEditor& editor, QWidget* window);
};

} // namespace kt
