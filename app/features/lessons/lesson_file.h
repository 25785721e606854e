#pragma once

#include "app/features/lessons/lesson.h"

#include <QJsonObject>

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
    [[noreturn]] static void refuseField(const char* key);
    static QJsonValue field(const QJsonObject& fields, const char* key, QJsonValue::Type type, bool isNeeded = false);
    static std::int64_t count(const QJsonValue& value, const char* key);
    static int choice(const QJsonValue& value, std::span<const char* const> names, const char* key);
    static void checkSpelling(const QJsonObject& fields, const QStringList& known);
    static LessonStop readStop(const QJsonObject& fields);
    static void readPart(const QJsonObject& fields, Lesson& lesson);
};

} // namespace kt
