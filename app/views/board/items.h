#pragma once

#include "app/core/render/camera.h"
#include "app/views/board/board_presenter.h"

#include <QGraphicsItem>

namespace kt {

/// A graphics item that covers the whole scene and paints one layer of the board in device pixels. One unit of the
/// scene is one square.
class LayerItem : public QGraphicsItem {
public:
    LayerItem(const BoardPresenter& presenter, const Settings& settings);

    QRectF boundingRect() const final;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) final;

private:
    /// Paints this item's part of the picture. `area` is the rectangle that needs repainting, in device pixels.
    virtual void paintLayer(QPainter& painter, const BoardSnapshot& snapshot, const Look& look, const Camera& camera,
                            const QRect& area) = 0;

    const BoardPresenter& m_presenter;
    const Settings& m_settings;
};

/// The layer with the squares, the path and the numbers. It is one item, whatever the size of the board.
class BoardItem final : public LayerItem {
public:
    using LayerItem::LayerItem;

private:
    void paintLayer(QPainter& painter, const BoardSnapshot& snapshot, const Look& look, const Camera& camera,
                    const QRect& area) override;

    QImage m_buffer;
};

/// The layer with the knight, the outline of the square under the mouse, and the keyboard cursor.
class KnightItem final : public LayerItem {
public:
    using LayerItem::LayerItem;

    /// Sets the square under the mouse. With `showsStartHint`, a faint knight is drawn there if a tour may start there.
    void setHover(std::optional<Square> square, bool showsStartHint);
    void setKeyboardSquare(std::optional<Square> square);

private:
    void paintLayer(QPainter& painter, const BoardSnapshot& snapshot, const Look& look, const Camera& camera,
                    const QRect& area) override;

    std::optional<Square> m_hover;
    bool m_showsStartHint = false;
    std::optional<Square> m_keyboardSquare;
};

} // namespace kt
