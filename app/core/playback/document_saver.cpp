#include "app/core/playback/document_saver.h"

#include "app/core/document/saved_file.h"
#include "app/core/io/output_file.h"

namespace kt {
namespace {

std::optional<RunRecord> recordToSave(const DocumentState& state, const RunPlayer& player)
{
    std::optional<RunRecord> record = player.record();
    const auto* solving = std::get_if<Solving>(&state.content);
    if (!record && solving && solving->asOpened && solving->asOpened->position == player.position())
        record = *solving->asOpened;
    return record;
}

} // namespace

std::function<void(const Monitor&)> writerOf(const TourDocument& document, const RunPlayer& player, const QString& path)
{
    return [state = document.state(), position = player.position(), record = recordToSave(document.state(), player),
            path](const Monitor& monitor) {
        const DocumentJson json(state, position, record);
        writeAtomically(
            path, [&](const Sink& sink) { return json.write(sink, monitor); }, monitor);
    };
}

} // namespace kt
