#pragma once

#include "app/core/playback/next_tour_finder.h"
#include "app/core/playback/search_forecast.h"
#include "app/core/playback/what_if_editor.h"
#include "app/features/lessons/quiz.h"
#include "app/window/panels/actions.h"
#include "app/window/panels/notice.h"

namespace kt {

/// The notice while a search, or a tour that Auto built, is on the board.
class SearchNotices final : public QObject {
    Q_OBJECT

public:
    SearchNotices(const TourDocument& document, const RunPlayer& player, const SearchForecast& forecast,
                  const WhatIfEditor& whatIfs, const Quiz& quiz, const NextTourFinder& nextTours,
                  const Actions& actions, QObject* parent);

    /// The player must have a path.
    Notice current() const;

signals:
    /// Something other than the document or the player has changed.
    void changed();

private:
    Notice forQuiz() const;
    Notice forRace() const;
    Notice forWhatIf() const;
    Notice forSearch() const;
    Notice forStuckWalk() const;
    Notice forFoundTour() const;
    Notice forMistake(const Branch& mistake) const;
    QString forecast() const;
    QString nextStepText() const;

    const TourDocument& m_document;
    const RunPlayer& m_player;
    const SearchForecast& m_forecast;
    const WhatIfEditor& m_whatIfs;
    const Quiz& m_quiz;
    const NextTourFinder& m_nextTours;
    const Actions& m_actions;
};

} // namespace kt
