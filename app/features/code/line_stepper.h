#pragma once

#include "app/core/playback/run_player.h"
#include "app/features/code/line_steps.h"

namespace kt {

/// Tracks the current line of the code listing, and steps through the lines between two steps of the search.
class LineStepper final : public QObject {
    Q_OBJECT

public:
    explicit LineStepper(RunPlayer& player, QObject* parent = nullptr);

    CodeForm form() const { return m_form; }
    void setForm(CodeForm form);
    /// Returns the current line's index among the lines of this step, or nothing unless the user is stepping by line.
    std::optional<std::size_t> index() const { return m_index; }
    void setIndex(std::optional<std::size_t> index);
    /// Returns the current line. Only its stack is filled in, unless a single search with a listing is paused or slow.
    RunningLine current() const;

    bool canStep(RunPlayer::Direction direction) const;
    /// Moves by one line. Beyond the last or the first line of a step, the search takes a step or undoes one.
    void step(RunPlayer::Direction direction);

signals:
    /// Emitted when the line index or the form changes. The result of current() also changes whenever the player moves.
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
