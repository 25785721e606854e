#pragma once

#include "app/views/board/board_presenter.h"
#include "app/views/board/zoom_view.h"

namespace kt {

class KnightItem;

/// The widget that shows the board. It turns mouse and key events into signals about squares.
class BoardView final : public ZoomView {
    Q_OBJECT

public:
    BoardView(const BoardPresenter& presenter, const Settings& settings, QWidget* parent = nullptr);

    /// Moves the keyboard cursor to the square, and zooms in on it.
    void goTo(Square square);

signals:
    /// Emitted when the user clicks a square or presses Enter on it.
    void activated(kt::Square square);
    /// Emitted when a user who is moving the knight by hand chooses one of its eight moves with the keys 1 to 8.
    void moveChosen(kt::Move move);
    /// Emitted for each square that the mouse is dragged over while the user is blocking or freeing squares.
    void draggedOver(kt::Square square);
    /// Emitted on a right click or the Menu key. `place` is in global screen coordinates.
    void menuRequested(kt::Square square, QPoint place);
    /// Carries a description of the square under the mouse or the keyboard cursor, or an empty string.
    void described(const QString& text);
    /// Carries the square under the mouse or the keyboard cursor, if there is one.
    void pointedAt(std::optional<kt::Square> square);

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    enum class Drag : std::uint8_t { None, Undecided, Panning, Blocking };

    void refresh();
    void showPointedAt();
    void requestMenuByKeyboard();
    std::optional<Square> squareUnder(QPointF point) const;
    bool ownsKey(const QKeyEvent& event) const;

    const BoardPresenter& m_presenter;
    KnightItem* m_knight;
    std::optional<QPointF> m_mouse;
    Drag m_drag = Drag::None;
    QPointF m_dragPoint;
    QPointF m_pressPoint;
    Square m_keyboardSquare;
    bool m_showsKeyboardSquare = false;
    std::optional<QPointF> m_followed;
};

} // namespace kt
