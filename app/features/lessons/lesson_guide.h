#pragma once

#include "app/core/document/board_editor.h"
#include "app/core/playback/run_player.h"
#include "app/core/settings/settings.h"
#include "app/features/lessons/lessons.h"

namespace kt {

/// Takes the player through a lesson. It keeps no place of its own: the stop is the last that the player has reached,
/// so stepping, scrubbing and undoing all just work. It is silent while the board holds anything else.
class LessonGuide final : public QObject {
    Q_OBJECT

public:
    LessonGuide(const TourDocument& document, BoardEditor& editor, RunPlayer& player, Settings& settings,
                QObject* parent = nullptr);

    /// `index` is into Lessons::all().
    void open(std::size_t index);

    /// Empty unless a lesson is on the board.
    QString text() const;
    bool hasNextStop() const { return isActive() && stopIndex() + 1 < lesson().stops.size(); }
    bool hasNextLesson() const { return isActive() && !hasNextStop() && m_index + 1 < m_lessons.size(); }
    /// Plays to the next stop, or opens the next lesson.
    void goOn();

signals:
    void changed();

private:
    const Lesson& lesson() const { return m_lessons[m_index]; }
    bool isActive() const;
    std::size_t stopIndex() const;
    void followPlayer();

    const TourDocument& m_document;
    BoardEditor& m_editor;
    RunPlayer& m_player;
    Settings& m_settings;
    std::vector<Lesson> m_lessons;
    std::size_t m_index = 0;
    /// That of the document which the lesson was opened as.
    std::optional<DocumentId> m_id;
    std::optional<std::size_t> m_shownStop;
    bool m_setsSpeed = false;
};

} // namespace kt
