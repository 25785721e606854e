#include "app/features/lessons/svg_recorder.h"

#include "app/core/render/canvas.h"

#include <QPaintEngine>
#include <QPainterPath>

namespace kt {
namespace {

QString svgNumber(double value)
{
    return QString::number(std::round(10 * value) / 10, 'g', 8);
}

QString svgPoint(QPointF point)
{
    return svgNumber(point.x()) + u' ' + svgNumber(point.y());
}

QString svgColour(const QColor& colour)
{
    return colour.name() + (colour.alpha() < 255 ? colour.name(QColor::HexArgb).mid(1, 2) : QString());
}

/// A paint engine that turns each drawing call into one SVG element.
class SvgEngine final : public QPaintEngine {
public:
    explicit SvgEngine(QStringList& elements) : QPaintEngine(AllFeatures), m_elements(elements) {}

    Type type() const override { return SVG; }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override
    {
        useTransform({});
        return true;
    }
    // These two are empty because each shape reads the painter's state itself, and a lesson has no pixmaps.
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*area*/, const QPixmap& /*pixmap*/, const QRectF& /*source*/) override {}

    using QPaintEngine::drawEllipse;
    using QPaintEngine::drawPolygon;

    void drawPath(const QPainterPath& path) override
    {
        QString data;
        for (int index = 0; index < path.elementCount(); ++index) {
            const QPainterPath::Element element = path.elementAt(index);
            // The element's type selects the SVG command: M (move), L (line), C (curve), or a space within a curve.
            data += QStringView(u"MLC ")[element.type] + svgPoint(element);
        }
        addShape(QStringLiteral(R"(path d="%1")").arg(data), true);
    }

    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override
    {
        QString data;
        for (const QPointF point : std::span(points, count))
            data += (data.isEmpty() ? u'M' : u'L') + svgPoint(point);
        addShape(QStringLiteral(R"(path d="%1%2")").arg(data, mode == PolylineMode ? QString() : QStringLiteral("Z")),
                 mode != PolylineMode);
    }

    void drawEllipse(const QRectF& box) override
    {
        addShape(QStringLiteral(R"(circle cx="%1" cy="%2" r="%3")")
                     .arg(svgNumber(box.center().x()), svgNumber(box.center().y()), svgNumber(box.width() / 2)),
                 true);
    }

    void drawTextItem(const QPointF& point, const QTextItem& item) override
    {
        const QFont font = item.font();
        const QString style =
            (font.family() == centredSvgFamily ? QString() : QStringLiteral(R"( text-anchor="start")")) +
            (font.weight() > QFont::Normal ? QString() : QStringLiteral(R"( font-weight="400")"));
        useTransform(painter()->transform());
        m_elements << QStringLiteral(R"(<text x="%1" y="%2" font-size="%3" fill="%4"%5>%6</text>)")
                          .arg(svgNumber(point.x()), svgNumber(point.y()), QString::number(font.pixelSize()),
                               svgColour(painter()->pen().color()), style, item.text().toHtmlEscaped());
    }

private:
    void useTransform(const QTransform& transform)
    {
        if (transform == m_transform)
            return;
        if (!std::exchange(m_transform, transform).isIdentity())
            m_elements << QStringLiteral("</g>");
        if (!transform.isIdentity())
            m_elements << QString::asprintf(R"svg(<g transform="matrix(%g %g %g %g %g %g)">)svg", transform.m11(),
                                            transform.m12(), transform.m21(), transform.m22(), transform.dx(),
                                            transform.dy());
    }

    void addShape(QString shape, bool isFilled)
    {
        const QPen& pen = painter()->pen();
        if (isFilled && painter()->brush() != Qt::NoBrush)
            shape += QStringLiteral(R"( fill="%1")").arg(svgColour(painter()->brush().color()));
        if (pen.style() != Qt::NoPen)
            shape += QStringLiteral(R"( stroke="%1" stroke-width="%2")")
                         .arg(svgColour(pen.color()), svgNumber(pen.widthF()));
        QStringList dashes;
        for (const double length : pen.dashPattern())
            dashes << svgNumber(length * pen.widthF());
        if (!dashes.isEmpty())
            shape += QStringLiteral(R"( stroke-dasharray="%1")").arg(dashes.join(u' '));
        if (pen.style() != Qt::NoPen && pen.capStyle() == Qt::FlatCap)
            shape += QStringLiteral(R"( stroke-linecap="butt")");
        useTransform(painter()->transform());
        m_elements << u'<' + shape + QStringLiteral("/>");
    }

    QStringList& m_elements;
    QTransform m_transform;
};

class SvgDevice final : public QPaintDevice {
public:
    explicit SvgDevice(QStringList& elements) : m_engine(elements) {}

    QPaintEngine* paintEngine() const override { return &m_engine; }

protected:
    int metric(PaintDeviceMetric metric) const override
    {
        // The drawing is unbounded, so any large size will do. Of the other metrics, only the resolution is ever used.
        constexpr int dotsPerInch = 96;
        constexpr int anySize = 100'000;
        if (metric == PdmDevicePixelRatio)
            return 1;
        if (metric == PdmDevicePixelRatioScaled)
            return static_cast<int>(devicePixelRatioFScale());
        return metric == PdmWidth || metric == PdmHeight ? anySize : dotsPerInch;
    }

private:
    mutable SvgEngine m_engine;
};

} // namespace

QStringList recordSvg(const std::function<void(QPainter&)>& draw)
{
    QStringList elements;
    SvgDevice device(elements);
    QPainter painter(&device);
    draw(painter);
    painter.end();
    return elements;
}

} // namespace kt
