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
    /// Extra marks for the board. They come from the code view and from the diagnosis of a user's program.
    struct Annotations {
        /// The moves that the search's code, which the user steps through line by line, has just tested.
        std::vector<Probe> probes{};
        /// The first move of a pasted or opened path that the search being compared with it would not have made.
        std::optional<Departure> departure{};
        /// The first move of a pasted or opened path after which no tour is possible.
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

    /// Returns what an exported picture shows: the board (or both, if two searches race) without animation or hints.
    BoardSnapshot still(bool withScores) const;
    bool showsScores() const;
    BoardSnapshot live() const;

    BoardSize size() const { return m_player.board().size(); }
    Tool tool() const { return m_document.tool(); }
    /// Says whether the arrow keys step through a search or a path, instead of moving the cursor between squares.
    bool isStepping() const { return tool() == Tool::Search && m_player.hasRun(); }
    std::optional<Square> knight() const { return m_player.knight(m_lane); }
    /// Returns the knight's position, where one unit is one square. A moving knight may be between two squares.
    std::optional<QPointF> knightPlace() const { return m_animator.knightPlace(); }
    /// Returns the square's name and state, for the status bar and for screen readers.
    QString describe(Square square) const;

    /// Sets whether the panel that explains each step is visible. If so, move scores are shown even if switched off.
    void setExplaining(bool explaining);
    void setSpotlight(const std::vector<Square>& squares);
    /// Writes on each square how many tours start there. The path is hidden until the puzzle, search or step changes.
    void setStartCounts(const std::vector<StartCount>& counts);
    void clearStartCounts();
    bool showsStartCounts() const { return m_startFigures != nullptr; }

signals:
    /// Emitted when what the board shows may have changed, so that the view must repaint.
    void changed();

private:
    /// Says whether to hide the search's next move, because the user is in a quiz or is stepping through the code.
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
