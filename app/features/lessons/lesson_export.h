#pragma once

#include "app/core/render/theme.h"
#include "app/features/lessons/lesson.h"

namespace kt {

/// Writes a lesson in one of the forms in which it is handed out, on any thread.
struct LessonExport {
    enum class Form : std::uint8_t { Slides, Handout, WebPage, File };

    Lesson lesson;
    Form form;
    QString path;
    /// A handout has its own.
    ColourScheme scheme = ColourScheme::Light;

    static QString extensionOf(Form form);
    /// The file appears whole or not at all. Throws Failure or Cancelled.
    void write(const Monitor& monitor = {}) const;

    Q_DECLARE_TR_FUNCTIONS(LessonExport)
};

} // namespace kt
