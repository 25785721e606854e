#include "app/features/lessons/lesson_file.h"

#include "app/core/document/opening.h"
#include "app/core/io/decoding.h"
#include "app/core/io/failure.h"
#include "app/core/wording/language.h"
#include "app/core/wording/words.h"
#include "app/features/lessons/part_run.h"
#include "solver/board/notation.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <numeric>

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

/// The Levenshtein distance.
qsizetype editsBetween(const QString& one, const QString& other)
{
    std::vector<qsizetype> row(other.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : one) {
        qsizetype diagonal = row[0]++;
        for (qsizetype index = 1; index <= other.size(); ++index) {
            const qsizetype replaced = diagonal + (letter == other[index - 1] ? 0 : 1);
            diagonal = std::exchange(row[index], std::min({replaced, row[index] + 1, row[index - 1] + 1}));
        }
    }
    return row.back();
}

/// The built-in lesson is written with chess names.
void renameSquares(QString& text, BoardSize size)
{
    static const QRegularExpression chessName(QStringLiteral(R"(\b[a-h][1-8]\b)"));
    QRegularExpressionMatch match;
    for (qsizetype at = text.size(); at > 0 && (at = text.lastIndexOf(chessName, at - 1, &match)) >= 0;)
        text.replace(at, match.capturedLength(),
                     Words::square(parseSquare(match.captured().toStdString(), size).value(), size));
}

} // namespace

void LessonFile::refuseField(const char* key)
{
    throw Failure(tr("Its \"%1\" field is missing or has a value that is not allowed.").arg(QLatin1String(key)));
}

/// A field that is null counts as missing.
QJsonValue LessonFile::field(const QJsonObject& fields, const char* key, QJsonValue::Type type, bool isNeeded)
{
    QJsonValue value = fields.value(QLatin1String(key));
    if (value.type() != type && (isNeeded || !(value.isUndefined() || value.isNull())))
        refuseField(key);
    return value;
}

std::int64_t LessonFile::count(const QJsonValue& value, const char* key)
{
    if (value.toInteger(-1) < 0)
        refuseField(key);
    return value.toInteger();
}

int LessonFile::choice(const QJsonValue& value, std::span<const char* const> names, const char* key)
{
    const QStringList known(names.begin(), names.end());
    const qsizetype place = known.indexOf(value.toString());
    if (place < 0) {
        throw Failure(
            tr(R"(Its "%1" field cannot have "%2": expected one of %3.)")
                .arg(QLatin1String(key), Words::plain(value.toVariant().toString().left(40)), known.join(u", ")));
    }
    return static_cast<int>(place);
}

/// Unknown fields are ignored, but a typing mistake must not silently drop an answer or change the search.
void LessonFile::checkSpelling(const QJsonObject& fields, const QStringList& known)
{
    for (const QString& key : fields.keys()) {
        for (const QString& meant : known) {
            if (!known.contains(key) && !fields.contains(meant) &&
                editsBetween(key.left(20).toLower(), meant) <= meant.size() / 3)
                throw Failure(tr(R"(It has an unknown field, "%1". Did you mean "%2"?)").arg(Words::plain(key), meant));
        }
    }
}

LessonStop LessonFile::readStop(const QJsonObject& fields)
{
    checkSpelling(fields, {"step", "text", "answer", "show", "code_form", "code_language", "line", "open_branches"});
    LessonStop stop{count(fields[u"step"], "step"), field(fields, "text", QJsonValue::String, true).toString(),
                    field(fields, "answer", QJsonValue::String).toString()};
    StopDisplay& display = stop.display;
    for (const auto& item : field(fields, "show", QJsonValue::Array).toArray())
        display.items.insert(static_cast<StopDisplay::Item>(choice(item, StopDisplay::itemNames, "show")));
    if (fields.contains(u"code_form"))
        display.form = static_cast<CodeForm>(choice(fields[u"code_form"], codeFormNames, "code_form"));
    if (fields.contains(u"code_language"))
        display.language =
            static_cast<CodeLanguage>(choice(fields[u"code_language"], codeLanguageNames, "code_language"));
    if (fields.contains(u"line"))
        display.line = count(fields[u"line"], "line");
    for (const auto& arrival : field(fields, "open_branches", QJsonValue::Array).toArray())
        display.openBranches.insert(count(arrival, "open_branches"));
    return stop;
}

void LessonFile::readPart(const QJsonObject& fields, Lesson& lesson)
{
    LessonPlace place{lesson.parts.size()};
    LessonPart& part = lesson.parts.emplace_back();
    try {
        part.title = field(fields, "title", QJsonValue::String).toString();
        checkSpelling(fields, {"title", "run", "stops"});
        const QJsonObject run = field(fields, "run", QJsonValue::Object, true).toObject();
        checkSpelling(run, {"rows", "columns", "start", "blocked", "require_closed", "heuristic", "rule", "move_order",
                            "prune", "no_backtrack", "seed"});
        part.request = requestWithFields(run);
        for (const auto& stop : field(fields, "stops", QJsonValue::Array, true).toArray()) {
            place.stop = part.stops.size();
            part.stops.push_back(readStop(stop.toObject()));
        }
    } catch (const Failure& failure) {
        lesson.refuseAt(place, failure.message());
    }
}

Lesson LessonFile::read(const QByteArray& bytes)
{
    const QJsonObject fields = jsonObjectIn(bytes);
    if (fields[u"format"] != lessonFormat)
        throw Failure(tr(R"(It is not a lesson: its "format" field must be "%1".)").arg(lessonFormat));
    if (decodeText(bytes).contains(QChar::ReplacementCharacter) && !bytes.contains("\uFFFD"))
        throw Failure(tr("It is not in UTF-8, so some of its letters cannot be read. Save it as UTF-8."));
    const std::int64_t fileVersion = count(fields[u"version"], "version");
    if (fileVersion == 0)
        refuseField("version");
    if (fileVersion > version) {
        throw Failure(
            tr("It was saved by a newer version of Knight's Tour (format %1; this one reads up to %2). Update the program to open it.")
                .arg(fileVersion)
                .arg(version));
    }
    Lesson lesson{field(fields, "title", QJsonValue::String).toString()};
    // After each part, so that reading stops at the first limit that is passed.
    lesson.checkLimits();
    for (const auto& part : field(fields, "parts", QJsonValue::Array, true).toArray()) {
        readPart(part.toObject(), lesson);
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
