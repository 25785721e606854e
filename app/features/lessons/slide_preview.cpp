#include "app/features/lessons/slide_preview.h"

#include "app/features/lessons/part_run.h"
#include "app/features/lessons/slide_painter.h"

#include <QPainter>

namespace kt {

SlidePreview::SlidePreview(const LessonDocument& document, const Settings& settings)
    : m_document(document), m_settings(settings)
{
    setMinimumSize(320, 180);
    connect(&settings, &Settings::lookChanged, this, &SlidePreview::refresh);
    connect(&m_job, &Job::runningChanged, this, qOverload<>(&QWidget::update));
    connect(&m_job, &Job::failed, this, [this](const QString& message) {
        m_slide = {};
        m_failure = message;
    });
}

void SlidePreview::setPlace(std::optional<LessonPlace> place)
{
    m_place = place;
    refresh();
}

void SlidePreview::refresh()
{
    m_failure.clear();
    update();
    if (!m_place || !isVisible()) {
        m_job.cancel();
        m_slide = {};
        return;
    }
    const auto draw = [lesson = m_document.lesson(), place = LessonPlace{m_place->part, m_place->stop.value_or(0)},
                       scheme = m_settings.look().scheme](const Monitor& monitor) {
        PartRun run(lesson.parts[place.part], monitor);
        const Scene scene = run.sceneAt(lesson.stopAt(place).step, lesson.stopAt(place).display);
        QImage image(1600, 900, QImage::Format_RGB32);
        QPainter painter(&image);
        SlidePainter(lesson, {place, true}, scene, scheme, image.size()).draw(painter);
        painter.end();
        return image;
    };
    m_job.start(draw, this, [this](const QImage& image) {
        m_slide = image;
        update();
    });
}

void SlidePreview::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (!m_place || !m_failure.isEmpty()) {
        const QString hint = tr(
            "The lesson has no stops yet. In the main window, start a search, go to a step, and choose Lesson > Add Stop.");
        painter.setPen(palette().placeholderText().color());
        painter.drawText(rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         m_place ? m_failure : hint);
    } else if (!m_slide.isNull()) {
        QRect area({}, m_slide.size().scaled(size() - QSize(2, 2), Qt::KeepAspectRatio));
        area.moveCenter(rect().center());
        // The previous slide is shown faded while the new one is being drawn.
        painter.setOpacity(isReady() ? 1 : 0.5);
        painter.drawImage(
            area, m_slide.scaled(area.size() * devicePixelRatioF(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        painter.setPen(palette().mid().color());
        painter.drawRect(area.adjusted(0, 0, -1, -1));
    }
}

} // namespace kt
