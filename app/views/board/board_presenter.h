#pragma once

#include "app/core/document/board_survey.h"
#include "app/core/playback/hint_advisor.h"
#include "app/core/playback/search_forecast.h"
#include "app/core/settings/settings.h"
#include "app/views/board/board_animator.h"
#include "solver/analysis/departure.h"
#include "solver/count/count.h"

namespace kt {

/// Decides what the board in the window shows at any moment, so that the view only has to paint it.
class BoardPresenter final : public QObject {
    Q_OBJECT

public:
    BoardPresenter(const TourDocument& document, const RunPlayer& player, const HintAdvisor& advisor,
                   const BoardSurvey& survey, const SearchForecast& forecast, const Settings& settings,
                   Lane lane = Lane::First, QObject* parent = nullptr);

    /// As it stands, without what is only passing or only a prompt: for pictures. Of a race it holds both boards.
    BoardSnapshot still(bool withScores) const;
    bool showsScores() const;
    BoardSnapshot live() const;

    BoardSize size() const { return m_player.board().size(); }
    Tool tool() const { return m_document.tool(); }
    /// Whether there is a run for the arrow keys to step through.
    bool isStepping() const { return tool() == Tool::Search && m_player.hasRun(); }
    std::optional<Square> knight() const { return m_player.knight(m_lane); }
    /// In squares, and between two of them during a glide.
    std::optional<QPointF> knightPlace() const { return m_animator.knightPlace(); }
    /// The square's name and state.
    QString describe(Square square) const;

    /// The scores show while their panel does, whatever the setting.
    void setExplaining(bool explaining);
    /// The candidates show, but not which is chosen, nor anything that would tell.
    void setHidesChoice(bool hides);
    void setProbes(const std::vector<Probe>& probes);
    void setSpotlight(const std::vector<Square>& squares);
    /// It shows while the path stands just before that move.
    void setDeparture(const std::optional<Departure>& departure);
    /// The first move of a written path that no tour can follow.
    void setWrittenMistake(std::optional<MoveNumber> move);
    /// They show whenever the board is empty, until it or its end changes.
    void setStartCounts(const std::vector<StartCount>& counts);
    void clearStartCounts();
    bool showsStartCounts() const;

signals:
    /// live() is no longer what it was.
    void changed();
    void startCountsChanged();

private:
    bool showsReason() const;
    SnapshotBuilder stillBuilder(Lane lane, bool withScores) const;
    void addPrompts(SnapshotBuilder& builder) const;

    const TourDocument& m_document;
    const RunPlayer& m_player;
    const HintAdvisor& m_advisor;
    const BoardSurvey& m_survey;
    const SearchForecast& m_forecast;
    const Settings& m_settings;
    Lane m_lane;
    BoardAnimator m_animator;
    bool m_explaining = false;
    bool m_hidesChoice = false;
    std::vector<Probe> m_probes;
    std::vector<Square> m_spotlight;
    std::optional<Departure> m_departure;
    std::optional<MoveNumber> m_writtenMistake;
    std::vector<StartCount> m_startCounts;
    std::shared_ptr<const std::vector<SquareFigure>> m_startFigures;
    /// The puzzle that they were counted for.
    Puzzle m_counted;
};

} // namespace kt
