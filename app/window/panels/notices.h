#pragma once

#include "app/window/panels/search_notices.h"

namespace kt {

/// Chooses the Notice that the bar above the board shows, based on the state of the workspace.
class Notices final : public QObject {
    Q_OBJECT

public:
    Notices(const Workspace& workspace, const Actions& actions);

    Notice current() const;
    Notice forStartCounts() const;
    /// Records that a text could not be opened. The verdict on the tour that is still on the board is then hidden until
    /// the run is replaced, because it would look like a verdict on the new text.
    void noteFailedOpening();

signals:
    void changed();

private:
    QString reasonOf(const Impossible& proof) const;
    Notice forEmptyBoard(const QString& invitation) const;
    Notice forBlocking() const;
    Notice forHand() const;
    /// Returns a sentence on how many moves Finish It for Me had to take back, or an empty string if it took none.
    QString movesTakenBackText() const;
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
