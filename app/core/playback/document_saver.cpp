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

void saveDocument(TourDocument& document, RunPlayer& player, WriteQueue& writes, const QString& path,
                  const std::function<void()>& saved)
{
    player.hold();
    const DocumentState state = document.state();
    const DocumentJson json(state, player.position(), recordToSave(state, player));
    writes.enqueue(
        [json, path](const Monitor& monitor) {
            writeAtomically(
                path, [&](const Sink& sink) { return json.write(sink, monitor); }, monitor);
        },
        [&document, state, path, saved] {
            document.markSaved(state, path);
            saved();
        });
}

} // namespace kt
