#pragma once

#include "app/core/document/document_state.h"
#include "app/core/document/json_fields.h"
#include "solver/formats/tour_writer.h"

#include <QByteArray>
#include <QJsonObject>
#include <QString>

namespace kt {

/// The JSON that `solve` prints and the window saves: docs/file-format.md.
inline constexpr int savedFileVersion = 3;

/// The longest list of squares that the tour reader accepts is saved in under 300 MB.
inline constexpr std::size_t maxSavedBytes = std::size_t{512} << 20U;

/// The values of "showing".
namespace showing {
inline constexpr QLatin1String board("board");
inline constexpr QLatin1String search("search");
inline constexpr QLatin1String hopelessSearch("hopeless-search");
inline constexpr QLatin1String tour("tour");
inline constexpr QLatin1String hand("hand");
} // namespace showing

/// What a file or a text turned out to hold.
struct OpenedDocument {
    DocumentState state;
    RunPosition position{};
    /// Every tour in it that can be judged, even if `state` is a search that will find that tour again.
    CheckedTours readings{};
    bool isSavedFile = false;
};

/// A file that is ready to be written, on any thread. It keeps hold of a path only if the file will contain it.
class DocumentJson {
public:
    /// Only the request.
    explicit DocumentJson(const Request& request);
    /// As `solve` prints it.
    DocumentJson(const Request& request, const SolveResult& result);
    /// Without a `record`, which a search lacks while it is on its way to `position`, its figures and path are left
    /// out.
    DocumentJson(const DocumentState& state, RunPosition position, const std::optional<RunRecord>& record);

    /// False if the sink failed or the monitor stopped it.
    bool write(const Sink& sink, const Monitor& monitor = {}) const;

private:
    void addRequest(const Request& request);
    void addConditions(const Puzzle& puzzle);
    void addOutcome(const Solution& solution, const QString& reason);
    void addFigures(const SolveResult& result);

    void add(std::string_view key, const std::string& json);
    void addNumber(std::string_view key, std::int64_t value);
    void addFlag(std::string_view key, bool value);
    void addText(std::string_view key, const QString& value);

    /// The short fields. QJsonDocument would sort the keys and hold the whole grid in memory.
    std::string m_head;
    Board m_board;
    // The long fields, of which at most one is set, are spelled out only as they are written.
    std::shared_ptr<const Tour> m_grid;
    std::shared_ptr<const Tour> m_moves;
    std::shared_ptr<const CheckedTour> m_written;
};

/// Whether this text claims to be such a file. Other JSON, like a bare grid, is for the tour reader.
bool isSavedFile(const QByteArray& bytes);

/// If these are the first bytes of a file whose grid is too large to read: a short file with the same request.
std::optional<QByteArray> withoutHugeGrid(const QByteArray& bytes);

/// Throws Failure, naming the field that is wrong.
OpenedDocument readSavedFile(const QByteArray& bytes);

// A lesson is another kind of JSON file, in which each part has the request fields of a saved file.

inline constexpr QLatin1String lessonFormat("knights-tour-lesson");
bool isLessonFile(const QByteArray& bytes);
/// Throws Failure.
QJsonObject jsonObjectIn(const QString& text);
/// Reads the "run" of a part: a request, or a whole saved file. Throws Failure, also for an unknown field.
Request requestIn(const JsonField& run);
QJsonObject fieldsOfRequest(const Request& request);

} // namespace kt
