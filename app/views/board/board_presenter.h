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
    /// Marks that come from features in higher layers, such as the code view and the diagnosis.
    struct Annotations {
        /// The squares that the current line in the code view has tested.
        std::vector<Probe> probes{};
        /// The move at which a written path leaves the chosen strategy. It is marked when that move is the next one.
        std::optional<Departure> departure{};
        /// The first move of a written path after which no tour is possible.
        std::optional<MoveNumber> writtenMistake{};
    };

    /// The objects whose state the board shows.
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

    /// Returns a snapshot for export, with no animation or interactive marks. For a race it holds both boards.
    BoardSnapshot still(bool withScores) const;
    bool showsScores() const;
    BoardSnapshot live() const;

    BoardSize size() const { return m_player.board().size(); }
    Tool tool() const { return m_document.tool(); }
    /// Says whether there is a run for the arrow keys to step through.
    bool isStepping() const { return tool() == Tool::Search && m_player.hasRun(); }
    std::optional<Square> knight() const { return m_player.knight(m_lane); }
    /// Returns the knight's position in board coordinates. During a glide it lies between two squares.
    std::optional<QPointF> knightPlace() const { return m_animator.knightPlace(); }
    /// Returns the square's name and state, for the status bar and for screen readers.
    QString describe(Square square) const;

    /// Sets whether the Why panel is visible. While it is, the board shows scores even if their setting is off.
    void setExplaining(bool explaining);
    void setSpotlight(const std::vector<Square>& squares);
    /// Shows the number of tours from each square in place of the path, until the puzzle, run or position changes.
    void setStartCounts(const std::vector<StartCount>& counts);
    void clearStartCounts();
    bool showsStartCounts() const { return m_startFigures != nullptr; }

signals:
    /// Emitted when the snapshot that live() returns may have changed.
    void changed();

private:
    /// Says whether to hide the search's next move, which would spoil a quiz or the stepping in the code view.
    bool hidesAnswer() const;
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
    std::shared_ptr<const std::vector<CountLabel>> m_startFigures;
};

} // namespace kt
