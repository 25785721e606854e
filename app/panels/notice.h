#pragma once

#include "app/panels/actions.h"
#include "app/playback/workbench.h"

namespace kt {

/// What the user most needs to know now, and what they can do about it.
struct Notice {
    enum class Tone : std::uint8_t { Plain, Good, Warning, Busy };

    QString text;
    Tone tone = Tone::Plain;
    QList<QAction*> actions{};
};

class Notices {
    Q_DECLARE_TR_FUNCTIONS(Notices)

public:
    Notices(const Workbench& bench, const Actions& actions);

    Notice current() const;

private:
    Notice forEmptyBoard(const QString& invitation) const;
    Notice forBlocking() const;
    Notice forHand() const;
    Notice forOpenedTour() const;
    Notice forRefusal(const Solution& refusal) const;
    Notice forSearch() const;
    Notice forFoundTour() const;
    std::optional<Notice> forFailedFinish() const;

    const Session& m_session;
    const Playback& m_playback;
    const Handiwork& m_handiwork;
    const Actions& m_actions;
};

} // namespace kt
