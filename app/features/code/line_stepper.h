#pragma once

#include "app/core/playback/run_player.h"
#include "app/features/code/line_steps.h"

namespace kt {

/// Knows which line of the listing is running, and goes through the lines that lie between two steps of the search.
class LineStepper final : public QObject {
    Q_OBJECT

public:
    explicit LineStepper(RunPlayer& player, QObject* parent = nullptr);

    CodeForm form() const { return m_form; }
    void setForm(CodeForm form);
    /// The index of the line, once the user has stepped by line; otherwise nothing.
    std::optional<std::size_t> index() const { return m_index; }
    void setIndex(std::optional<std::size_t> index);
    /// It has only the stack unless there is a search with a listing, and it is slow enough to follow.
    RunningLine current() const;

    bool canStep(RunPlayer::Direction direction) const;
    /// Past the last line or before the first, the search takes a step or undoes one.
    void step(RunPlayer::Direction direction);

signals:
    /// It has moved to another line. current() also follows the player.
    void changed();

private:
    struct Destination {
        StepCount step;
        std::size_t index;
    };

    void followPlayer();

    RunPlayer& m_player;
    CodeForm m_form = CodeForm::Recursive;
    std::optional<std::size_t> m_index;
    /// The line to show once the player has taken the step that was asked for.
    std::optional<Destination> m_destination;
};

} // namespace kt
