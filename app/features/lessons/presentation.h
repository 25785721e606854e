#pragma once

#include "app/core/document/board_editor.h"
#include "app/core/playback/search_forecast.h"
#include "app/core/playback/what_if_editor.h"
#include "app/core/settings/settings.h"
#include "app/features/code/line_stepper.h"
#include "app/features/lessons/slide_painter.h"
#include "app/views/board/board_animator.h"

namespace kt {

/// Takes an audience through a lesson. It has a document and a player of its own, so the user's board and settings stay
/// as they were.
class Presentation final : public QObject {
    Q_OBJECT

public:
    enum class Phase : std::uint8_t {
        Contents,
        AtStop,
        /// The search is playing on to the next stop. The slide is still the last one.
        Travelling,
        /// The user has left the stop, by clicking or stepping.
        Detour,
        End,
    };

    /// The lesson must have a stop.
    Presentation(Lesson lesson, const Settings& settings, QObject* parent = nullptr);

    const Lesson& lesson() const { return m_lesson; }
    Phase phase() const { return m_phase; }
    bool showsSlide() const { return m_phase != Phase::Contents && m_phase != Phase::End; }
    /// On the contents, the slide that will be next.
    Slide slide() const { return m_slides[m_slide]; }
    Scene scene() const;
    /// What the search of a detour costs, if it is not the lesson's own.
    QString detourNote() const;
    RunPlayer& player() { return m_player; }

    /// In a detour, both of these return to the stop.
    void next();
    void previous();
    void showContents();
    void goTo(LessonPlace place);

    // Each of these is a detour.
    void step(RunPlayer::Direction direction);
    void stepByLine(RunPlayer::Direction direction);
    /// A what-if if the square has a diamond, and otherwise a new start.
    void activate(Square square);
    void toggle(const TreeNode& branch);
    /// Pauses or resumes the search of a detour.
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
    /// The part whose search the document holds, unless a detour has replaced it.
    std::optional<std::size_t> m_loadedPart;
};

} // namespace kt
