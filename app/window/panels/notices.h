#pragma once

#include "app/window/panels/search_notices.h"

namespace kt {

/// Chooses what the bar above the board says, from the state of the workspace.
class Notices final : public QObject {
    Q_OBJECT

public:
    Notices(const Workspace& workspace, const Actions& actions);

    Notice current() const;
    Notice forStartCounts() const;
    /// Until the document changes, the verdict on its tour is hidden, since it would look like a verdict on the new
    /// text.
    void noteFailedOpening();

signals:
    void changed();

private:
    QString reasonOf(const Impossible& proof) const;
    Notice forEmptyBoard(const QString& invitation) const;
    Notice forBlocking() const;
    Notice forHand() const;
    /// Says how far Finish It for Me had to go back, if it did.
    QString goingBack() const;
    Notice forFinishedGame() const;
    Notice forPuzzle() const;
    Notice forOpenedTour() const;
    Notice forLog(const LogReport& log) const;
    Notice forRefusal(const SolveResult& refusal) const;
    std::optional<Notice> forFailedFinish() const;

    const TourDocument& m_document;
    const RunPlayer& m_player;
    const HintAdvisor& m_advisor;
    const BoardSurvey& m_survey;
    const DepartureFinder& m_departures;
    const Diagnoser& m_diagnoser;
    SearchNotices m_search;
    const Actions& m_actions;
    bool m_openingFailed = false;
};

} // namespace kt
