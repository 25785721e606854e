#pragma once

#include "app/core/io/latest_job.h"
#include "app/core/settings/settings.h"
#include "app/features/lessons/lesson_document.h"

#include <QWidget>

namespace kt {

/// A widget that previews one slide of a lesson, with its answer. The slide's search runs in the background.
class SlidePreview final : public QWidget {
    Q_OBJECT

public:
    SlidePreview(const LessonDocument& document, const Settings& settings);

    /// Chooses the slide to show. If `place` is a whole part of the lesson, the part's first slide is shown.
    void setPlace(std::optional<LessonPlace> place);
    bool isReady() const { return !m_job.isRunning(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void refresh();

    const LessonDocument& m_document;
    const Settings& m_settings;
    std::optional<LessonPlace> m_place;
    QImage m_slide;
    QString m_failure;
    LatestJob m_job;
};

} // namespace kt
