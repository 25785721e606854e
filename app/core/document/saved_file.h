#pragma once

#include "app/core/document/document_state.h"
#include "app/core/document/json_fields.h"
#include "solver/formats/tour_writer.h"

#include <QByteArray>
#include <QJsonObject>
#include <QString>

namespace kt {

/// The newest version of the JSON format that `solve` prints and the window saves. See docs/file-format.md.
inline constexpr int savedFileVersion = 3;

/// The size limit for a saved file. The longest list of squares that the tour reader accepts needs under 300 MB.
inline constexpr std::size_t maxSavedBytes = std::size_t{512} << 20U;

/// The values of a saved file's "showing" field, which says what was on the board.
namespace showing {
inline constexpr QLatin1String board("board");
inline constexpr QLatin1String search("search");
inline constexpr QLatin1String hopelessSearch("hopeless-search");
inline constexpr QLatin1String tour("tour");
inline constexpr QLatin1String hand("hand");
} // namespace showing

/// The result of opening a file or a pasted text.
struct OpenedDocument {
    DocumentState state;
    RunPosition position{};
    /// The tours found in the text, with their verdicts. They are kept even if `state` shows a search instead.
    CheckedTours readings{};
    bool isSavedFile = false;
};

/// The JSON of a saved file, which can be written on any thread. It holds the path only if the file will contain it.
class DocumentJson {
public:
    /// Makes a file that holds only the request.
    explicit DocumentJson(const Request& request);
    /// Makes the file that `solve` prints, which holds the request and its result.
    DocumentJson(const Request& request, const SolveResult& result);
    /// Makes the file that the window saves. `record` is the search's path and statistics at `position`. If the search
    /// has not reached that position yet, `record` is empty and the file leaves them out.
    DocumentJson(const DocumentState& state, RunPosition position, const std::optional<RunRecord>& record);

    /// Writes the JSON to the sink. Returns false if the sink failed or the monitor asked to stop.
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

    /// The JSON text of the short fields. QJsonDocument is not used: it sorts keys and holds the whole grid in memory.
    std::string m_head;
    Board m_board;
    // The path, as a grid, as moves, or as the user wrote it. At most one is set. It becomes text only while writing.
    std::shared_ptr<const Tour> m_grid;
    std::shared_ptr<const Tour> m_moves;
    std::shared_ptr<const CheckedTour> m_written;
};

/// Says whether the text claims to be a saved file. Other JSON, such as a bare grid, is left to the tour reader.
bool isSavedFile(const QByteArray& bytes);

/// If `bytes` begin a saved file whose grid is too large to read, returns that file with an empty grid.
std::optional<QByteArray> withoutHugeGrid(const QByteArray& bytes);

/// Parses a saved file. Throws a Failure that names the field that is wrong.
OpenedDocument readSavedFile(const QByteArray& bytes);

// A lesson is a teacher's list of searches to show. Its JSON describes each search with the fields of a saved file.

inline constexpr QLatin1String lessonFormat("knights-tour-lesson");
bool isLessonFile(const QByteArray& bytes);
/// Parses the JSON object in the text, ignoring anything around it. Throws Failure if the JSON is damaged.
QJsonObject jsonObjectIn(const QString& text);
/// Reads the puzzle and strategy of one search in a teacher's lesson file. A bad or unknown field throws Failure.
Request requestIn(const JsonField& run);
QJsonObject fieldsOfRequest(const Request& request);

} // namespace kt
