#pragma once

#include "app/core/io/latest_job.h"
#include "app/core/settings/settings.h"
#include "app/features/lessons/lesson_document.h"

#include <QWidget>

namespace kt {

/// A widget that shows the slide of one stop, with its answer. The search runs up to that stop in the background.
class SlidePreview final : public QWidget {
    Q_OBJECT

public:
    SlidePreview(const LessonDocument& document, const Settings& settings);

    /// Chooses the stop to show. If `place` is a part, its first stop is shown.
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
