#include "app/views/board/board_animator.h"

#include "app/core/render/camera.h"

#include <QEasingCurve>
#include <QLineF>

namespace kt {

BoardAnimator::BoardAnimator(const RunPlayer& player, Lane lane, Clock clock)
    : m_player(player), m_lane(lane), m_clock(std::move(clock))
{
    m_ticker.setInterval(16);
    m_ticker.setTimerType(Qt::PreciseTimer);
    connect(&m_ticker, &QTimer::timeout, this, &BoardAnimator::tick);
    connect(&player, &RunPlayer::runReplaced, this, [this] { m_fading.clear(); });
    connect(&player, &RunPlayer::changed, this, &BoardAnimator::followFrame);
    followFrame();
}

BoardAnimator::Milliseconds BoardAnimator::steadyClock()
{
    return std::chrono::duration_cast<Milliseconds>(std::chrono::steady_clock::now().time_since_epoch());
}

void BoardAnimator::followFrame()
{
    const Moment now{m_player.frame(m_lane).tally.steps(), m_player.length(m_lane), m_player.knight(m_lane)};
    if (now.step < m_shown.step)
        m_fading.clear();
    if (now.step != m_shown.step || now.knight != m_shown.knight)
        animateTo(now);
    m_shown = now;
}

void BoardAnimator::animateTo(const Moment& now)
{
    m_glide.reset();
    if (!m_shown.knight || std::abs(now.step - m_shown.step) != 1)
        return;
    if (const auto& step = m_player.frame(m_lane).lastStep; step && !step->advances() && now.step > m_shown.step) {
        constexpr std::size_t maxFading = 12;
        m_fading.push_back({*step, m_clock()});
        if (m_fading.size() > maxFading)
            m_fading.erase(m_fading.begin());
    }
    // The knight's glide to its new square must end before the next step. A glide too short to see is skipped.
    constexpr Milliseconds minGlide{35};
    const bool isPaused = m_player.direction() == RunPlayer::Direction::Paused;
    const Milliseconds duration =
        isPaused ? maxGlide : std::min(maxGlide, Milliseconds(qRound(850 / m_player.speed().stepsPerSecond())));
    if (now.knight && isKnightMove(*m_shown.knight, *now.knight) && duration >= minGlide && !m_reducedMotion)
        m_glide = {*m_shown.knight, *now.knight, now.length > m_shown.length, m_clock(), duration};
    m_ticker.start();
}

void BoardAnimator::tick()
{
    std::erase_if(m_fading, [now = m_clock()](const Fading& fading) { return now >= fading.began + fadeTime; });
    if (!isGliding() && m_fading.empty())
        m_ticker.stop();
    emit ticked();
}

bool BoardAnimator::isGliding() const
{
    return m_glide && m_clock() < m_glide->began + m_glide->duration;
}

std::optional<QPointF> BoardAnimator::knightPlace() const
{
    if (!isGliding())
        return m_shown.knight ? std::optional(Camera::middleOf(*m_shown.knight)) : std::nullopt;
    const double fraction = Seconds(m_clock() - m_glide->began) / m_glide->duration;
    const QLineF way(Camera::middleOf(m_glide->from), Camera::middleOf(m_glide->to));
    return way.pointAt(QEasingCurve(QEasingCurve::InOutCubic).valueForProgress(fraction));
}

void BoardAnimator::addTo(SnapshotBuilder& builder) const
{
    for (const Fading& fading : m_fading) {
        const double age = Seconds(m_clock() - fading.began) / fadeTime;
        builder.addAbandonedMove(fading.step, m_reducedMotion ? 1 : std::clamp(1.5 * (1 - age), 0.0, 1.0));
    }
    if (isGliding())
        builder.addGlide(knightPlace().value(), m_glide->advances);
}

} // namespace kt
