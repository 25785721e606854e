#pragma once

#include "app/core/document/json_fields.h"
#include "app/features/lessons/lesson.h"

#include <span>

namespace kt {

/// Reads and writes a lesson as JSON. The format is described in docs/file-format.md.
class LessonFile {
    Q_DECLARE_TR_FUNCTIONS(LessonFile)

public:
    static constexpr int version = 1;

    /// Reads a lesson, and runs its searches to check that they reach every step that the lesson shows. Throws
    /// Cancelled, or a Failure that names the file and the place in the lesson.
    static Lesson open(const QByteArray& bytes, const QString& name, const Monitor& monitor = {});
    /// Reads a lesson and checks its limits, without running its searches.
    static Lesson read(const QByteArray& bytes);
    static QByteArray bytesOf(const Lesson& lesson);

    /// Returns the built-in lesson in the user's language, with the squares named in the user's notation.
    static Lesson builtIn();

private:
    static int choice(const JsonField& field, std::span<const char* const> names);
    static LessonStop readStop(JsonFields fields);
    static void readPart(JsonFields fields, Lesson& lesson);
};

} // namespace kt
