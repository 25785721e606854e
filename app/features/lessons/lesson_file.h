#pragma once

#include "app/core/document/json_fields.h"
#include "app/features/lessons/lesson.h"

#include <span>

namespace kt {

/// A lesson as JSON: docs/file-format.md.
class LessonFile {
    Q_DECLARE_TR_FUNCTIONS(LessonFile)

public:
    static constexpr int version = 1;

    /// Reads it, and plays it through to be sure that it can be given. Throws Cancelled, or a Failure that names the
    /// file, the part and the stop.
    static Lesson open(const QByteArray& bytes, const QString& name, const Monitor& monitor = {});
    /// Only reads it.
    static Lesson read(const QByteArray& bytes);
    static QByteArray bytesOf(const Lesson& lesson);

    /// In the user's language, and with the user's names of squares.
    static Lesson builtIn();

private:
    static int choice(const JsonField& field, std::span<const char* const> names);
    static LessonStop readStop(JsonFields fields);
    static void readPart(JsonFields fields, Lesson& lesson);
};

} // namespace kt
