#pragma once

#include "app/core/document/board_survey.h"
#include "app/core/playback/hint_advisor.h"
#include "app/core/playback/quiz.h"
#include "app/core/playback/search_forecast.h"
#include "app/core/settings/settings.h"
#include "app/views/board/board_animator.h"
#include "solver/count/count.h"
#include "solver/diagnosis/departure.h"

namespace kt {

/// Decides what the board in the window shows at any moment, so that the view only has to paint it.
class BoardPresenter final : public QObject {
    Q_OBJECT

public:
    /// Marks that belong to features which the board does not know.
    struct Annotations {
        /// The squares that the running line of the code has tested.
        std::vector<Probe> probes{};
        /// It shows while the path stands just before that move.
        std::optional<Departure> departure{};
        /// The first move of a written path that no tour can follow.
        std::optional<MoveNumber> writtenMistake{};
    };

    /// The parts whose state the board shows.
    struct Sources {
        const TourDocument& document;
        const RunPlayer& player;
        const HintAdvisor& advisor;
        const BoardSurvey& survey;
        const SearchForecast& forecast;
        const Quiz& quiz;
        const Settings& settings;
        std::function<Annotations()> annotations;
    };

    explicit BoardPresenter(const Sources& sources, Lane lane = Lane::First, QObject* parent = nullptr);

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
    void setSpotlight(const std::vector<Square>& squares);
    /// The counts cover the path until the puzzle, the run or its position changes.
    void setStartCounts(const std::vector<StartCount>& counts);
    void clearStartCounts();
    bool showsStartCounts() const { return m_startFigures != nullptr; }

signals:
    /// live() is no longer what it was.
    void changed();

private:
    /// A quiz or a running line of code must not be given away by marks that show the search's choice.
    bool hidesChoice() const;
    SnapshotBuilder stillBuilder(Lane lane, bool withScores) const;
    void addPrompts(SnapshotBuilder& builder) const;

    const TourDocument& m_document;
    const RunPlayer& m_player;
    const HintAdvisor& m_advisor;
    const BoardSurvey& m_survey;
    const SearchForecast& m_forecast;
    const Quiz& m_quiz;
    const Settings& m_settings;
    std::function<Annotations()> m_annotations;
    Lane m_lane;
    BoardAnimator m_animator;
    bool m_explaining = false;
    std::vector<Square> m_spotlight;
    std::vector<StartCount> m_startCounts;
    std::shared_ptr<const std::vector<SquareFigure>> m_startFigures;
};

} // namespace kt
