#include "app/features/lessons/lesson_file.h"

#include "app/core/document/opening.h"
#include "app/core/io/decoding.h"
#include "app/core/io/failure.h"
#include "app/core/wording/language.h"
#include "app/core/wording/verdicts.h"
#include "app/core/wording/words.h"
#include "app/features/lessons/part_run.h"
#include "solver/board/notation.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace kt {

namespace {

constexpr std::array codeFormNames{"recursive", "loop"};
static_assert(static_cast<int>(CodeForm::Loop) == 1);
constexpr std::array codeLanguageNames{"pseudocode", "c++"};
static_assert(static_cast<int>(CodeLanguage::Cpp) == 1);

QJsonObject fieldsOfStop(const LessonStop& stop)
{
    const StopDisplay& display = stop.display;
    QJsonObject fields{{QStringLiteral("step"), qint64{stop.step}}, {QStringLiteral("text"), stop.text}};
    if (!stop.answer.isEmpty())
        fields.insert(u"answer", stop.answer);
    QJsonArray items;
    for (const StopDisplay::Item item : display.items)
        items << QLatin1String(StopDisplay::itemNames[static_cast<int>(item)]);
    if (!items.isEmpty())
        fields.insert(u"show", items);
    if (display.form != StopDisplay().form)
        fields.insert(u"code_form", QLatin1String(codeFormNames[static_cast<int>(display.form)]));
    if (display.language != StopDisplay().language)
        fields.insert(u"code_language", QLatin1String(codeLanguageNames[static_cast<int>(display.language)]));
    if (display.line)
        fields.insert(u"line", static_cast<qint64>(*display.line));
    QJsonArray branches;
    for (const StepCount arrival : display.openBranches)
        branches << qint64{arrival};
    if (!branches.isEmpty())
        fields.insert(u"open_branches", branches);
    return fields;
}

/// Rewrites chess names such as e4, which the built-in lesson uses, in the user's notation.
void renameSquares(QString& text, BoardSize size)
{
    static const QRegularExpression chessName(QStringLiteral(R"(\b[a-h][1-8]\b)"));
    QRegularExpressionMatch match;
    for (qsizetype at = text.size(); at > 0 && (at = text.lastIndexOf(chessName, at - 1, &match)) >= 0;)
        text.replace(at, match.capturedLength(),
                     Words::square(parseSquare(match.captured().toStdString(), size).value(), size));
}

} // namespace

int LessonFile::choice(const JsonField& field, std::span<const char* const> names)
{
    const QStringList known(names.begin(), names.end());
    const qsizetype place = known.indexOf(field.value.toString());
    if (place < 0) {
        throw Failure(
            tr(R"(Its "%1" field cannot have "%2": expected one of %3.)")
                .arg(field.key, Words::plain(field.value.toVariant().toString().left(40)), known.join(u", ")));
    }
    return static_cast<int>(place);
}

LessonStop LessonFile::readStop(JsonFields fields)
{
    const JsonField step = fields["step"];
    const JsonField text = fields["text"];
    const JsonField answer = fields["answer"];
    const JsonField show = fields["show"];
    const JsonField form = fields["code_form"];
    const JsonField language = fields["code_language"];
    const JsonField line = fields["line"];
    const JsonField branches = fields["open_branches"];
    fields.refuseUnknown();

    LessonStop stop{step.whole(0, INT64_MAX), text.required().text(), answer.text()};
    StopDisplay& display = stop.display;
    for (const auto& item : show.array())
        display.items.insert(static_cast<StopDisplay::Item>(choice(show.inner(item), StopDisplay::itemNames)));
    if (form.exists())
        display.form = static_cast<CodeForm>(choice(form, codeFormNames));
    if (language.exists())
        display.language = static_cast<CodeLanguage>(choice(language, codeLanguageNames));
    if (line.exists())
        display.line = line.whole(0, INT64_MAX);
    for (const auto& arrival : branches.array())
        display.openBranches.insert(branches.inner(arrival).whole(0, INT64_MAX));
    return stop;
}

void LessonFile::readPart(JsonFields fields, Lesson& lesson)
{
    LessonPlace place{lesson.parts.size()};
    LessonPart& part = lesson.parts.emplace_back();
    try {
        part.title = fields["title"].text();
        const JsonField run = fields["run"];
        const JsonField stops = fields["stops"];
        fields.refuseUnknown();
        part.request = requestIn(run);
        for (const auto& stop : stops.required().array()) {
            place.stop = part.stops.size();
            part.stops.push_back(readStop(JsonFields(stop.toObject())));
        }
    } catch (const Failure& failure) {
        lesson.refuseAt(place, failure.message());
    }
}

Lesson LessonFile::read(const QByteArray& bytes)
{
    const DecodedText decoded = decodeText(bytes);
    if (decoded.text.contains(QChar::Null))
        throw Failure(Verdicts::unreadable({ReadError::Kind::Binary}));
    if (decoded.hasInvalidBytes)
        throw Failure(tr("It is not in UTF-8, so some of its letters cannot be read. Save it as UTF-8."));
    JsonFields fields(jsonObjectIn(decoded.text));
    if (fields["format"].value != lessonFormat)
        throw Failure(tr(R"(It is not a lesson: its "format" field must be "%1".)").arg(lessonFormat));
    const JsonField fileVersion = fields["version"];
    if (fileVersion.value.toInteger() > version) {
        throw Failure(
            tr("It was saved by a newer version of Knight's Tour (format %1; this one reads up to %2). Update the program to open it.")
                .arg(fileVersion.value.toInteger())
                .arg(version));
    }
    Lesson lesson{fields["title"].text()};
    const JsonField parts = fields["parts"];
    fields.refuseUnknown();
    if (fileVersion.value.toInteger() < 1)
        fileVersion.refuse();
    // The limits are checked before the first part and after each one, so that reading an oversized file stops early.
    lesson.checkLimits();
    for (const auto& part : parts.required().array()) {
        readPart(JsonFields(part.toObject()), lesson);
        lesson.checkLimits();
    }
    return lesson;
}

Lesson LessonFile::open(const QByteArray& bytes, const QString& name, const Monitor& monitor)
{
    try {
        Lesson lesson = read(bytes);
        playThrough(lesson, monitor, [&](LessonPlace place, PartRun& run) { run.goTo(lesson.stopAt(place).step); });
        return lesson;
    } catch (const Failure& failure) {
        refuseFile(name, failure.message());
    }
}

QByteArray LessonFile::bytesOf(const Lesson& lesson)
{
    QJsonArray parts;
    for (const LessonPart& part : lesson.parts) {
        QJsonArray stops;
        for (const LessonStop& stop : part.stops)
            stops << fieldsOfStop(stop);
        parts << QJsonObject{{QStringLiteral("title"), part.title},
                             {QStringLiteral("run"), fieldsOfRequest(part.request)},
                             {QStringLiteral("stops"), stops}};
    }
    return QJsonDocument(QJsonObject{{QStringLiteral("format"), lessonFormat},
                                     {QStringLiteral("version"), version},
                                     {QStringLiteral("title"), lesson.title},
                                     {QStringLiteral("parts"), parts}})
        .toJson();
}

Lesson LessonFile::builtIn()
{
    QFile file(QStringLiteral(":/lessons/backtracking_%1.json").arg(codeOf(currentLanguage())));
    Lesson lesson = read(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
    for (LessonPart& part : lesson.parts) {
        for (LessonStop& stop : part.stops) {
            for (QString* text : {&stop.text, &stop.answer})
                renameSquares(*text, part.request.puzzle.board.size());
        }
    }
    return lesson;
}

} // namespace kt
