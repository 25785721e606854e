#include "app/core/playback/quiz.h"

#include "app/core/wording/explanations.h"
#include "app/core/wording/words.h"

namespace kt {

Quiz::Quiz(RunPlayer& player, QObject* parent) : QObject(parent), m_player(player)
{
    connect(&player, &RunPlayer::runReplaced, this, [this] { m_isOn = false; });
}

void Quiz::setOn(bool on)
{
    m_isOn = on && isPossible();
    m_asked = m_right = 0;
    m_lastAnswer.reset();
    if (isOn())
        m_player.pause();
    emit changed();
}

bool Quiz::isAsking() const
{
    return isOn() && !m_player.isMoving() && m_player.length() > 0 && !m_player.frame().isAtEnd;
}

void Quiz::answer(Square square)
{
    if (!isAsking() || !m_player.isSettled())
        return;
    const NextStep& nextStep = m_player.frame().nextStep;
    const Step step = nextStep.step.value();
    const bool isRight = square == step.square || (!step.advances() && square == step.previous);
    ++m_asked;
    m_right += isRight ? 1 : 0;
    m_lastAnswer = {m_player.frame().tally.steps() + 1, nextStep, square, isRight};
    m_player.step(RunPlayer::Direction::Forwards);
}

QString Quiz::question() const
{
    return Words::sentences(
        score(), tr("Where does the search go next? Click the square, or click the knight if it has to backtrack."));
}

QString Quiz::verdict() const
{
    if (!m_lastAnswer || m_lastAnswer->step != m_player.frame().tally.steps())
        return {};
    const BoardSize size = m_player.board().size();
    return Words::sentences(m_lastAnswer->isRight ? tr("Right.")
                                                  : tr("Not %1.").arg(Words::square(m_lastAnswer->square, size)),
                            tr("Last step: %1").arg(Explanations::of(m_lastAnswer->nextStep, size)));
}

QString Quiz::score() const
{
    return m_asked == 0 ? QString()
                        : tr("You have %1 of %2 right.").arg(Words::number(m_right), Words::number(m_asked));
}

} // namespace kt
