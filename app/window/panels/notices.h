#pragma once

#include "app/window/panels/search_notices.h"

namespace kt {

/// Chooses the message and the buttons for the bar above the board, according to what is on the board.
class Notices final : public QObject {
    Q_OBJECT

public:
    Notices(const Workspace& workspace, const Actions& actions);

    Notice current() const;
    Notice forStartCounts() const;
    /// Records that a text could not be opened. The message that judges the previous tour is then hidden until that
    /// tour is replaced, because the user would think that the message is about the new text.
    void noteFailedOpening();

signals:
    void changed();

private:
    QString reasonOf(const Impossible& proof) const;
    Notice forEmptyBoard(const QString& invitation) const;
    Notice forBlocking() const;
    Notice forHand() const;
    /// Returns a sentence on how many of the user's moves the app took back to finish the tour. It is empty if none.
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
