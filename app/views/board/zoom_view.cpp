#include "app/views/board/zoom_view.h"

#include "app/core/render/coordinates.h"

#include <QNativeGestureEvent>
#include <QWheelEvent>

namespace kt {
namespace {

constexpr double maxSide = 240;
constexpr double padding = 12;

} // namespace

ZoomView::ZoomView(const Settings& settings, QWidget* parent) : QGraphicsView(parent), m_settings(settings)
{
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportUpdateMode(FullViewportUpdate);
    setTransformationAnchor(NoAnchor);
    setInteractive(false);
    setAcceptDrops(false);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);

    m_zoom.setDuration(140);
    m_zoom.setEasingCurve(QEasingCurve::OutQuad);
    connect(&m_zoom, &QVariantAnimation::valueChanged, this, [this](const QVariant& logarithm) {
        if (m_zoom.state() == QAbstractAnimation::Running)
            zoomTo(std::exp(logarithm.toDouble()));
    });
    connect(&settings, &Settings::lookChanged, this, &ZoomView::updateTransform);
}

Camera ZoomView::camera() const
{
    const QTransform transform = viewportTransform();
    return {transform.map(QPointF()), {transform.m11(), transform.m22()}};
}

QRectF ZoomView::boardArea() const
{
    QMarginsF margins(padding, padding / 3, padding, padding);
    if (m_settings.coordinates.get()) {
        const QMarginsF labels = coordinateMargins(m_size, font());
        margins.setLeft(labels.left() + padding / 3);
        margins.setBottom(labels.bottom());
    }
    const QRectF area = QRectF(viewport()->rect()).marginsRemoved(margins);
    return {area.topLeft(), area.size().expandedTo({100, 100})};
}

double ZoomView::fittedSide() const
{
    const double side = std::min({boardArea().width() / m_size.columns, boardArea().height() / m_size.rows, maxSide});
    // Rounding down to whole pixels makes all squares equal. Small squares are not rounded, as that wastes much room.
    return side >= 16 ? std::floor(side) : side;
}

void ZoomView::setBoardSize(BoardSize size)
{
    m_size = size;
    fit();
}

void ZoomView::fit()
{
    m_zoom.stop();
    m_side.reset();
    m_anchor.reset();
    updateTransform();
}

void ZoomView::centreAndZoom(QPointF place, double side)
{
    m_anchor.reset();
    m_centre = place;
    m_side = std::min(side, maxSide);
    updateTransform();
}

void ZoomView::closeUp(Square square)
{
    constexpr double readableSide = 76;
    m_zoom.stop();
    const bool isReadable = camera().side() >= (m_size.area() < 1000 ? 30 : readableSide);
    centreAndZoom(Camera::middleOf(square), isReadable ? camera().side() : readableSide);
}

void ZoomView::updateTransform()
{
    if (m_side && *m_side <= fittedSide() * 1.001)
        m_side.reset();
    const QRectF area = boardArea();
    const QSizeF square = Camera::squareFor(m_size, m_side.value_or(fittedSide()));
    const auto held = [](double centre, double inView, int squares) {
        return inView >= squares ? squares / 2.0 : std::clamp(centre, inView / 2, squares - inView / 2);
    };
    m_centre = {held(m_centre.x(), area.width() / square.width(), m_size.columns),
                held(m_centre.y(), area.height() / square.height(), m_size.rows)};

    const QPointF beyond(viewport()->width() / square.width(), viewport()->height() / square.height());
    const QPointF offCentre = QRectF(viewport()->rect()).center() - area.center();
    setTransform(QTransform::fromScale(square.width(), square.height()));
    setSceneRect({-beyond, QPointF(m_size.columns, m_size.rows) + beyond});
    centerOn(m_centre + QPointF(offCentre.x() / square.width(), offCentre.y() / square.height()));
    viewport()->update();
    emit cameraChanged();
}

void ZoomView::zoomBy(double factor, std::optional<QPointF> anchor)
{
    // Zooming should keep the same place of the board under the mouse, but a board smaller than the view stays centred.
    // So the place is remembered, and is put back under the mouse once the board is large enough.
    const QPointF point = anchor.value_or(boardArea().center()) + QPointF(0.5, 0.5);
    if (!m_anchor || m_anchor->point != point)
        m_anchor = Anchor{point, camera().placeAt(point)};
    const double from = m_side.value_or(fittedSide());
    const double aim = m_zoom.state() == QAbstractAnimation::Running ? std::exp(m_zoom.endValue().toDouble()) : from;
    const double to = std::clamp(aim * factor, fittedSide(), maxSide);
    m_zoom.stop();
    if (m_settings.reducedMotion.get()) {
        zoomTo(to);
        return;
    }
    m_zoom.setStartValue(std::log(from));
    m_zoom.setEndValue(std::log(to));
    m_zoom.start();
}

void ZoomView::zoomTo(double side)
{
    if (m_anchor) {
        const Camera aimed{boardArea().center(), Camera::squareFor(m_size, side)};
        m_centre = m_anchor->place - aimed.placeAt(m_anchor->point);
    }
    m_side = side;
    updateTransform();
}

void ZoomView::panBy(QPointF points)
{
    m_anchor.reset();
    m_centre -= QPointF(points.x() / camera().square.width(), points.y() / camera().square.height());
    updateTransform();
}

void ZoomView::keepInView(Square square)
{
    const QRectF area = boardArea();
    const QRectF wanted = camera().rectOf(square);
    panBy({std::max(0.0, area.left() - wanted.left()) + std::min(0.0, area.right() - wanted.right()),
           std::max(0.0, area.top() - wanted.top()) + std::min(0.0, area.bottom() - wanted.bottom())});
}

void ZoomView::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    m_anchor.reset();
    updateTransform();
}

void ZoomView::wheelEvent(QWheelEvent* event)
{
    constexpr double notch = 120;
    if (event->angleDelta().y() != 0)
        zoomBy(std::pow(1.4, event->angleDelta().y() / notch), event->position());
    else
        panBy({event->angleDelta().x() / 2.0, 0});
}

bool ZoomView::viewportEvent(QEvent* event)
{
    const auto* gesture = event->type() == QEvent::NativeGesture ? dynamic_cast<QNativeGestureEvent*>(event) : nullptr;
    if (!gesture || gesture->gestureType() != Qt::ZoomNativeGesture)
        return QGraphicsView::viewportEvent(event);
    zoomBy(1 + gesture->value(), gesture->position());
    return true;
}

void ZoomView::drawForeground(QPainter* painter, const QRectF& /*rect*/)
{
    if (!m_settings.coordinates.get())
        return;
    const Theme& theme = m_settings.colours();
    const QRectF area = boardArea();
    painter->save();
    painter->setWorldTransform({});
    if (!isFitted()) {
        painter->fillRect(QRectF(0, 0, area.left(), viewport()->height()), QColor(theme.page));
        painter->fillRect(QRectF(0, area.bottom(), viewport()->width(), viewport()->height()), QColor(theme.page));
    }
    drawCoordinates(*painter, m_size, camera(), area, font(), theme);
    painter->restore();
}

} // namespace kt
