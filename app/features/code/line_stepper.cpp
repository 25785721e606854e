#include "app/features/code/line_stepper.h"

namespace kt {

LineStepper::LineStepper(RunPlayer& player, QObject* parent) : QObject(parent), m_player(player)
{
    connect(&player, &RunPlayer::runReplaced, this, [this] {
        m_index.reset();
        m_destination.reset();
    });
    connect(&player, &RunPlayer::positionChanged, this, &LineStepper::followPlayer);
}

void LineStepper::setForm(CodeForm form)
{
    if (std::exchange(m_form, form) == form)
        return;
    m_index.reset();
    emit changed();
}

void LineStepper::setIndex(std::optional<std::size_t> index)
{
    if (std::exchange(m_index, index) != index)
        emit changed();
}

void LineStepper::followPlayer()
{
    const auto destination = std::exchange(m_destination, std::nullopt);
    setIndex(destination && destination->step == m_player.frame().clock() ? std::optional(destination->index)
                                                                          : std::nullopt);
}

RunningLine LineStepper::current() const
{
    if (!m_player.isSingleSearch() || !hasListing(m_player.request()) || !m_player.isFollowable())
        return {.stack = m_player.frame().stack};
    return LineSteps::at(m_index, m_player.frame(), *m_player.path(), m_player.request(), m_form);
}

bool LineStepper::canStep(RunPlayer::Direction direction) const
{
    if (!m_player.isSingleSearch() || !hasListing(m_player.request()))
        return false;
    if (direction == RunPlayer::Direction::Backwards)
        return m_player.frame().clock() > 0;
    return !m_player.frame().isAtEnd || current().index + 1 < current().count;
}

void LineStepper::step(RunPlayer::Direction direction)
{
    const bool isForwards = direction == RunPlayer::Direction::Forwards;
    const RunningLine running = current();
    if (m_player.isMoving()) {
        m_player.pause();
    } else if (isForwards ? running.index + 1 < running.count : running.index > 0) {
        setIndex(running.index + static_cast<int>(direction));
    } else if (canStep(direction)) {
        m_destination = {m_player.frame().clock() + static_cast<int>(direction), isForwards ? 0 : SIZE_MAX};
        // This seeks to a fixed step instead of calling RunPlayer::step(). Otherwise, key presses that come before the
        // search thread has answered would each add a whole step, and so skip all the lines of that step.
        m_player.seek(Goal::step(m_destination->step));
    }
}

} // namespace kt
