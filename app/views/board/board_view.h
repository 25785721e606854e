#pragma once

#include "app/views/board/board_presenter.h"
#include "app/views/board/zoom_view.h"

namespace kt {

class KnightItem;

/// The board in the window: it paints what the presenter gives it, and turns the mouse and the keyboard into squares.
class BoardView final : public ZoomView {
    Q_OBJECT

public:
    BoardView(const BoardPresenter& presenter, const Settings& settings, QWidget* parent = nullptr);

    /// Puts the keyboard's frame on the square, and brings it close.
    void goTo(Square square);

signals:
    /// A click, or Enter.
    void activated(kt::Square square);
    /// With the tool for blocking, the mouse has gone on from that click to this square.
    /// One of the keys 1 to 8 was pressed in a game by hand.
    void moveChosen(kt::Move move);
    void draggedOver(kt::Square square);
    /// A right click, or the keyboard's menu key. `place` is on the screen.
    void menuRequested(kt::Square square, QPoint place);
    /// The name and state of the square under the mouse or the keyboard's frame; empty if there is none.
    void described(const QString& text);
    /// That square.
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
