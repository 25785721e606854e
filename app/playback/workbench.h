#pragma once

#include "app/playback/handiwork.h"
#include "app/playback/preferences.h"

namespace kt {

/// All the state behind the window. It outlives the widgets, which are made again when the language changes.
struct Workbench {
    explicit Workbench(Shade systemShade);

    Playback& playback() { return session.playback(); }

    /// Calls `refresh` now, and whenever any of the state changes.
    template <class Receiver>
    void watch(Receiver* receiver, void (Receiver::*refresh)())
    {
        QObject::connect(&preferences, &Preferences::changed, receiver, refresh);
        QObject::connect(&session, &Session::changed, receiver, refresh);
        QObject::connect(&playback(), &Playback::changed, receiver, refresh);
        QObject::connect(&handiwork, &Handiwork::changed, receiver, refresh);
        (receiver->*refresh)();
    }

    Preferences preferences;
    Session session;
    Handiwork handiwork{session};
};

} // namespace kt
