#pragma once

#include "app/core/document/board_editor.h"
#include "app/core/playback/search_forecast.h"
#include "app/core/playback/what_if_editor.h"
#include "app/core/settings/settings.h"
#include "app/features/code/line_stepper.h"
#include "app/features/lessons/slide_painter.h"
#include "app/views/board/board_animator.h"

namespace kt {

/// Holds the state of a lesson that is being presented. It has its own puzzle and runs its own searches, so the user's
/// board and settings stay as they were.
class Presentation final : public QObject {
    Q_OBJECT

public:
    enum class Phase : std::uint8_t {
        Contents,
        AtStop,
        /// The search is playing on to the step of the next slide. The text of the previous slide is still shown.
        Travelling,
        /// The user has left the planned lesson to explore the search, by clicking or stepping.
        Detour,
        End,
    };

    /// The lesson must have at least one stop.
    Presentation(Lesson lesson, const Settings& settings, QObject* parent = nullptr);

    const Lesson& lesson() const { return m_lesson; }
    Phase phase() const { return m_phase; }
    bool showsSlide() const { return m_phase != Phase::Contents && m_phase != Phase::End; }
    /// Returns the current slide. On the contents page, it returns the slide that next() will show.
    Slide slide() const { return m_slides[m_slide]; }
    Scene scene() const;
    /// Describes the cost or failure of a search that the user started from a slide. It is empty for the lesson's own.
    QString detourNote() const;
    RunPlayer& player() { return m_player; }

    /// next() and previous() change the slide. If the user has been exploring, both return to the current slide.
    void next();
    void previous();
    void showContents();
    void goTo(LessonPlace place);

    // The next four functions each begin a detour, in which the user leaves the planned lesson to explore the search.
    void step(RunPlayer::Direction direction);
    void stepByLine(RunPlayer::Direction direction);
    /// Makes the search try this square next, if it is shown as a possible move. Otherwise starts a new search there.
    void activate(Square square);
    void toggle(const TreeNode& branch);
    /// Pauses or resumes the search while the user is exploring away from the planned lesson.
    void togglePlaying();

signals:
    void changed();

private:
    const LessonStop& stop() const { return m_lesson.stopAt(slide().place); }
    void show(std::size_t index);
    void travel();
    void arriveIfThere();
    void beginDetour();
    void enter(Phase phase);

    Lesson m_lesson;
    std::vector<Slide> m_slides;
    const Settings& m_settings;
    TourDocument m_document;
    RunPlayer m_player{m_document};
    BoardEditor m_editor{m_document};
    SearchForecast m_forecast{m_player};
    WhatIfEditor m_whatIfs{m_document, m_player};
    LineStepper m_stepper{m_player};
    BoardAnimator m_animator{m_player};

    Phase m_phase = Phase::Contents;
    std::size_t m_slide = 0;
    /// The index of the lesson's part whose search is loaded. It is unset once the user has started a different search.
    std::optional<std::size_t> m_loadedPart;
};

} // namespace kt
