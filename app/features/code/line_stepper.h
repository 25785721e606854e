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
    /// Returns the current line of code, with the search's stack. Only the stack is filled in if the search has no
    /// listing, is racing against another search, or is playing too fast to follow.
    RunningLine current() const;

    bool canStep(RunPlayer::Direction direction) const;
    /// Moves by one line. Beyond the last or the first line of a step, the search takes a step or undoes one.
    void step(RunPlayer::Direction direction);

signals:
    /// Emitted when the line index or the code's form (recursion or loop) changes. The current line also changes at
    /// each step of the search, which this signal may not report.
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
    /// The line of code to show once the search, which runs in the background, has reached the requested step.
    std::optional<Destination> m_destination;
};

} // namespace kt
