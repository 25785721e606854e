#pragma once

#include "app/core/render/theme.h"
#include "app/features/lessons/lesson.h"

namespace kt {

/// A job that writes a lesson as slides, a handout, a web page or a lesson file. It may run on any thread.
struct LessonExport {
    enum class Form : std::uint8_t { Slides, Handout, WebPage, File };

    Lesson lesson;
    Form form;
    QString path;
    /// The colours of the slides or the web page. A handout always uses ColourScheme::Print.
    ColourScheme scheme = ColourScheme::Light;

    static QString extensionOf(Form form);
    /// Writes the file atomically. Throws Failure or Cancelled.
    void write(const Monitor& monitor = {}) const;

    Q_DECLARE_TR_FUNCTIONS(LessonExport)
};

} // namespace kt
