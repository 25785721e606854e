#pragma once

#include "app/core/playback/run_player.h"
#include "app/core/settings/settings.h"
#include "app/features/code/line_steps.h"

namespace kt {

/// Knows which line of the listing is running, and goes through the lines that lie between two steps of the search.
class LineStepper final : public QObject {
    Q_OBJECT

public:
    LineStepper(RunPlayer& player, const Settings& settings, QObject* parent = nullptr);

    CodeForm form() const { return m_settings.codeIsLoop.get() ? CodeForm::Loop : CodeForm::Recursive; }
    /// Nothing unless there is a search with a listing, and it is slow enough to follow.
    std::optional<LineStep> current() const;
    /// The moves that have been tested since the last step.
    std::vector<Probe> probes() const;

    bool canStep() const;
    /// After the last line before a step, the search takes that step.
    void step();

signals:
    /// It has gone on by a line, or back to the first. current() also follows the player.
    void changed();

private:
    std::vector<LineStep> lines() const;
    void followPlayer();
    void rewind();

    RunPlayer& m_player;
    const Settings& m_settings;
    RunId m_run{};
    StepCount m_step = 0;
    std::size_t m_line = 0;
};

} // namespace kt
