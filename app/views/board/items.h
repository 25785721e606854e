#pragma once

#include "app/core/render/camera.h"
#include "app/views/board/board_presenter.h"

#include <QGraphicsItem>

namespace kt {

/// The scene's unit is one square. An item covers it all and paints in device pixels through the renderer.
class LayerItem : public QGraphicsItem {
public:
    LayerItem(const BoardPresenter& presenter, const Settings& settings);

    QRectF boundingRect() const final;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) final;

private:
    /// `area` is what is exposed.
    virtual void paintLayer(QPainter& painter, const BoardSnapshot& snapshot, const Look& look, const Camera& camera,
                            const QRect& area) = 0;

    const BoardPresenter& m_presenter;
    const Settings& m_settings;
};

/// The squares, the path and the numbers: one item, whatever the size of the board.
class BoardItem final : public LayerItem {
public:
    using LayerItem::LayerItem;

private:
    void paintLayer(QPainter& painter, const BoardSnapshot& snapshot, const Look& look, const Camera& camera,
                    const QRect& area) override;

    QImage m_buffer;
};

/// The knight, and the marks of the mouse and the keyboard.
class KnightItem final : public LayerItem {
public:
    using LayerItem::LayerItem;

    /// With `showsStartHint`, a faint knight shows where a click would start.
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
