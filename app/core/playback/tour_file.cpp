#include "app/core/playback/tour_file.h"

#include "app/core/document/lesson_guard.h"
#include "app/core/document/saved_file.h"

namespace kt {
namespace {

std::optional<RunRecord> recordToSave(const DocumentState& state, const RunPlayer& player)
{
    std::optional<RunRecord> record = player.record();
    const auto* solving = std::get_if<Solving>(&state.content);
    if (!record && solving && solving->recordFromFile && solving->recordFromFile->position == player.position())
        record = *solving->recordFromFile;
    return record;
}

} // namespace

TourFile::TourFile(TourDocument& document, const RunPlayer& player) : m_document(document), m_player(player)
{
    connect(&document, &TourDocument::fileStatusChanged, this, &Savable::fileStatusChanged);
}

QString TourFile::baseNameFor(BoardSize size)
{
    return QStringLiteral("knights-tour-%1x%2").arg(size.rows).arg(size.columns);
}

QString TourFile::suggestedFileName() const
{
    return baseNameFor(m_document.board().size()) + QStringLiteral(".json");
}

QString TourFile::unsavedWorkQuestion() const
{
    return tr(
        "This would discard moves, blocked squares, clues or what-ifs that have not been saved. Save them first?");
}

Savable::Save TourFile::prepareSave(const QString& path)
{
    DocumentState state = m_document.state();
    // If the board shows the logged search of a user's program, only the board is saved, and not the search.
    const bool isLog = state.holds<LoggedSearch>();
    if (isLog)
        state.content = EmptyBoard();
    const auto write = [state, position = isLog ? RunPosition() : m_player.position(),
                        record = isLog ? std::nullopt : recordToSave(state, m_player), path](const Monitor& monitor) {
        const DocumentJson json(state, position, record);
        writeUnlessLesson(
            path, [&](const Sink& sink) { return json.write(sink, monitor); }, monitor);
    };
    return {write, [this, state, path] { m_document.markSaved(state, path); }};
}

} // namespace kt
