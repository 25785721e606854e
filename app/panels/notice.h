#pragma once

#include "app/editing/board_survey.h"
#include "app/editing/hint_advisor.h"
#include "app/editing/search_forecast.h"
#include "app/panels/actions.h"

namespace kt {

/// What the user most needs to know now, and what they can do about it.
struct Notice {
    enum class Tone : std::uint8_t { Plain, Good, Warning, Busy };

    QString text;
    Tone tone = Tone::Plain;
    QList<QAction*> actions{};
    /// From 0 to 1, if it is busy and knows how far it is.
    std::optional<double> progress{};
};

/// Chooses the notice.
class Notices final : public QObject {
    Q_OBJECT

public:
    Notices(const TourDocument& document, const RunPlayer& player, const HintAdvisor& advisor,
            const BoardSurvey& survey, const SearchForecast& forecast, const Actions& actions, QObject* parent);

    Notice current() const;

signals:
    void changed();

private:
    static QString legendOf(const Impossible& proof);
    QString reasonOf(const Impossible& proof) const;
    Notice forEmptyBoard(const QString& invitation) const;
    Notice forBlocking() const;
    Notice forHand() const;
    Notice forOpenedTour() const;
    Notice forRefusal(const SolveResult& refusal) const;
    Notice forSearch() const;
    Notice forMistake(const Branch& mistake) const;
    QString forecast() const;
    Notice forFoundTour() const;
    std::optional<Notice> forFailedFinish() const;

    const TourDocument& m_document;
    const RunPlayer& m_player;
    const HintAdvisor& m_advisor;
    const BoardSurvey& m_survey;
    const SearchForecast& m_forecast;
    const Actions& m_actions;
};

} // namespace kt
