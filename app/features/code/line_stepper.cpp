#include "app/features/code/line_stepper.h"

namespace kt {

LineStepper::LineStepper(RunPlayer& player, const Settings& settings, QObject* parent)
    : QObject(parent), m_player(player), m_settings(settings)
{
    connect(&player, &RunPlayer::frameChanged, this, &LineStepper::followPlayer);
    connect(&settings.codeIsLoop, &SettingBase::changed, this, &LineStepper::rewind);
    connect(&settings.usesLessonLayout, &SettingBase::changed, this, &LineStepper::rewind);
}

void LineStepper::followPlayer()
{
    if (m_run == m_player.run() && m_step == m_player.frame().tally.steps())
        return;
    m_run = m_player.run();
    m_step = m_player.frame().tally.steps();
    rewind();
}

void LineStepper::rewind()
{
    if (std::exchange(m_line, 0) != 0)
        emit changed();
}

std::vector<LineStep> LineStepper::lines() const
{
    if (!m_player.isLoneSearch() || !hasListing(m_player.request()) || !m_player.isFollowable())
        return {};
    return LineSteps::after(m_player.frame(), *m_player.path(), m_player.request(), form());
}

std::optional<LineStep> LineStepper::current() const
{
    const std::vector<LineStep> all = lines();
    return m_line < all.size() ? std::optional(all[m_line]) : std::nullopt;
}

std::vector<Probe> LineStepper::probes() const
{
    const std::vector<LineStep> all = m_line > 0 ? lines() : std::vector<LineStep>();
    std::vector<Probe> probes;
    for (std::size_t index = 0; index <= m_line && index < all.size(); ++index) {
        if (all[index].probe)
            probes.push_back(*all[index].probe);
    }
    return probes;
}

bool LineStepper::canStep() const
{
    return m_player.isLoneSearch() && hasListing(m_player.request()) &&
           (!m_player.frame().isAtEnd || m_line + 1 < lines().size());
}

void LineStepper::step()
{
    if (m_player.isMoving()) {
        m_player.pause();
    } else if (m_line + 1 < lines().size()) {
        ++m_line;
        emit changed();
    } else {
        // Not step(), or key presses that outrun the worker would each skip all the lines of a step.
        m_player.seek(Goal::step(m_step + 1));
    }
}

} // namespace kt
