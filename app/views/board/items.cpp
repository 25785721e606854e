#include "app/views/board/items.h"

#include "app/core/render/knight.h"
#include "app/core/render/renderer.h"

#include <QPainter>
#include <QStyleOptionGraphicsItem>

namespace kt {

LayerItem::LayerItem(const BoardPresenter& presenter, const Settings& settings)
    : m_presenter(presenter), m_settings(settings)
{
    setFlag(ItemUsesExtendedStyleOption);
}

QRectF LayerItem::boundingRect() const
{
    // The rectangle is larger than any view, so that the item also paints the background around the board.
    constexpr double reach = 50 * BoardSize::maxSide;
    return {-reach, -reach, 2 * reach, 2 * reach};
}

void LayerItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* /*widget*/)
{
    const double ratio = painter->device()->devicePixelRatioF();
    const QTransform toPixels = painter->worldTransform() * QTransform::fromScale(ratio, ratio);
    const Camera camera{toPixels.map(QPointF()), {toPixels.m11(), toPixels.m22()}, ratio};
    const QRectF device(0, 0, painter->device()->width() * ratio, painter->device()->height() * ratio);
    const QRect area = (toPixels.mapRect(option->exposedRect) & device).toAlignedRect();
    if (area.isEmpty())
        return;
    painter->save();
    painter->setWorldTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
    paintLayer(*painter, m_presenter.live(), m_settings.look(), camera, area);
    painter->restore();
}

void BoardItem::paintLayer(QPainter& painter, const BoardSnapshot& snapshot, const Look& look, const Camera& camera,
                           const QRect& area)
{
    if (m_buffer.size() != area.size())
        m_buffer = QImage(area.size(), QImage::Format_RGB32);
    rasteriseBoard(m_buffer, snapshot, look, {camera.origin - area.topLeft(), camera.square, camera.pixelRatio},
                   look.theme().page);
    painter.drawImage(area.topLeft(), m_buffer);
}

void KnightItem::setHover(std::optional<Square> square, bool showsStartHint)
{
    if (square != m_hover || showsStartHint != m_showsStartHint)
        update();
    m_hover = square;
    m_showsStartHint = showsStartHint;
}

void KnightItem::setKeyboardSquare(std::optional<Square> square)
{
    if (square != m_keyboardSquare)
        update();
    m_keyboardSquare = square;
}

void KnightItem::paintLayer(QPainter& painter, const BoardSnapshot& snapshot, const Look& look, const Camera& camera,
                            const QRect& /*area*/)
{
    const Theme& theme = look.theme();
    const auto frame = [&](Square square, double points, const QColor& colour) {
        const double width = points * camera.pixelRatio;
        painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(
            camera.markOf(Camera::middleOf(square), 12).adjusted(width / 2, width / 2, -width / 2, -width / 2));
    };
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_hover && camera.sideInPoints() >= 12) {
        frame(*m_hover, 1.5, mix(theme.darkSquare, theme.accent, 0.7));
        if (m_showsStartHint && snapshot.board.isFree(*m_hover) && snapshot.impossibleStarts &&
            !snapshot.impossibleStarts->contains(*m_hover)) {
            const QRectF box = camera.rectOf(*m_hover);
            drawKnightPiece(painter, {box.topLeft() + QPointF(0.1, 0.09) * box.width(), box.size() * 0.8},
                            mix(theme.lightSquare, theme.knight, 0.35), theme.lightSquare);
        }
    }
    if (m_keyboardSquare)
        frame(*m_keyboardSquare, 3, theme.accent);
    drawKnight(painter, snapshot, look, camera);
}

} // namespace kt
