#include "app/playback/workbench.h"

namespace kt {

Workbench::Workbench(Shade systemShade) : preferences(systemShade)
{
    session.open({preferences->request});
    const auto follow = [this] {
        session.setStartsPaused(preferences->startsPaused);
        playback().setSpeed(preferences->speed);
    };
    follow();
    QObject::connect(&preferences, &Preferences::changed, &session, follow);
    QObject::connect(&session, &Session::changed, &preferences, [this] {
        const Request& request = session.request();
        preferences.set(&Choices::request, {Board(request.board.size()), {}, request.ending, request.strategy});
    });
}

} // namespace kt
