#pragma once

#include "app/core/document/board_survey.h"
#include "app/core/playback/hand_game.h"
#include "app/core/playback/hint_advisor.h"
#include "app/features/diagnosis/departure_finder.h"
#include "app/features/diagnosis/diagnoser.h"
#include "app/window/panels/actions.h"
#include "app/window/panels/search_notices.h"

namespace kt {

/// Chooses the notice.
class Notices final : public QObject {
    Q_OBJECT

public:
    Notices(const TourDocument& document, const RunPlayer& player, const HintAdvisor& advisor, const HandGame& game,
            const BoardSurvey& survey, const DepartureFinder& departures, const Diagnoser& diagnoser,
            const SearchNotices& search, const Actions& actions, QObject* parent);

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
    Notice forFinishedGame() const;
    Notice forPuzzle() const;
    Notice forOpenedTour() const;
    Notice forRefusal(const SolveResult& refusal) const;
    std::optional<Notice> forFailedFinish() const;

    const TourDocument& m_document;
    const RunPlayer& m_player;
    const HintAdvisor& m_advisor;
    const HandGame& m_game;
    const BoardSurvey& m_survey;
    const DepartureFinder& m_departures;
    const Diagnoser& m_diagnoser;
    const SearchNotices& m_search;
    const Actions& m_actions;
    bool m_openingFailed = false;
};

} // namespace kt
