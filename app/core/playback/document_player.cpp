#include "app/core/playback/document_player.h"

#include "app/core/document/request_check.h"

namespace kt {

void playDocument(TourDocument& document, RunPlayer& player)
{
    const auto load = [&document, &player](RunPosition position) {
        const DocumentState& state = document.state();
        Request request = state.runRequest();
        request.limits = windowLimits;
        const auto* solving = std::get_if<Solving>(&state.content);
        if (solving && !problemWith(request))
            player.load({request, solving->proofs}, position);
        else if (state.path())
            player.load({.request = request, .path = state.path()}, position);
        else
            player.clear(request);
    };
    load(document.position());
    QObject::connect(&document, &TourDocument::runChanged, &player, load);
    document.setPositionSource([&player] { return player.position(); });
}

} // namespace kt
