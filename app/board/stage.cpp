#include "app/board/stage.h"

#include "app/wording/explanations.h"
#include "app/wording/words.h"

#include <QEasingCurve>

namespace kt {
namespace {

constexpr qint64 glideMilliseconds = 200;
constexpr qint64 fadeMilliseconds = 1400;
constexpr std::size_t mostFading = 12;

} // namespace

Stage::Stage(Workbench& bench, QObject* parent) : QObject(parent), m_bench(bench)
{
    m_clock.start();
    m_ticker.setInterval(16);
    m_ticker.setTimerType(Qt::PreciseTimer);
    connect(&m_ticker, &QTimer::timeout, this, &Stage::tick);
    bench.watch(this, &Stage::refresh);
}

void Stage::setExplaining(bool explaining)
{
    m_explaining = explaining;
    emit changed();
}

void Stage::refresh()
{
    const Playback& playback = m_bench.playback();
    const Outlook& outlook = playback.frame().outlook;
    const Moment now{playback.run(), playback.frame().tally.steps(), playback.length(),
                     playback.length() > 0 ? std::optional(playback.path()->squareAt(playback.length())) : std::nullopt,
                     outlook.next != Outlook::Next::AllTried && outlook.next != Outlook::Next::Nothing};
    if (now.run != m_shown.run || now.step < m_shown.step)
        m_fading.clear();
    if (now.step != m_shown.step || now.knight != m_shown.knight)
        animateTo(now);
    m_shown = now;
    emit changed();
}

void Stage::animateTo(const Moment& now)
{
    m_glide.reset();
    const Playback& playback = m_bench.playback();
    if (!m_shown.knight || std::abs(now.step - m_shown.step) != 1)
        return;
    if (playback.isSearch() && now.run == m_shown.run && now.step > m_shown.step && now.length < m_shown.length) {
        m_fading.push_back({{now.knight, *m_shown.knight, m_shown.wasAtDeadEnd}, m_clock.elapsed()});
        if (m_fading.size() > mostFading)
            m_fading.erase(m_fading.begin());
    }
    // A glide ends before the next step, and one too short to see is left out.
    const double interval =
        playback.direction() == Playback::Direction::Paused ? 1000 : 1000 / playback.speed().stepsPerSecond();
    const qint64 duration = std::min(glideMilliseconds, qRound64(0.85 * interval));
    if (now.knight && isKnightMove(*m_shown.knight, *now.knight) && duration >= 35 &&
        !m_bench.preferences->reducedMotion)
        m_glide = {*m_shown.knight, *now.knight, now.length > m_shown.length, m_clock.elapsed(), duration};
    m_ticker.start();
}

void Stage::tick()
{
    const qint64 now = m_clock.elapsed();
    if (m_glide && now >= m_glide->began + m_glide->duration)
        m_glide.reset();
    std::erase_if(m_fading, [now](const Fading& fading) { return now >= fading.began + fadeMilliseconds; });
    if (!m_glide && m_fading.empty())
        m_ticker.stop();
    emit changed();
}

std::optional<QPointF> Stage::knightPlace() const
{
    if (!m_glide)
        return m_shown.knight ? std::optional(Camera::middleOf(*m_shown.knight)) : std::nullopt;
    const double fraction =
        static_cast<double>(m_clock.elapsed() - m_glide->began) / static_cast<double>(m_glide->duration);
    const QLineF way(Camera::middleOf(m_glide->from), Camera::middleOf(m_glide->to));
    return way.pointAt(QEasingCurve(QEasingCurve::InOutCubic).valueForProgress(fraction));
}

BoardSnapshot Stage::still() const
{
    const Session& session = m_bench.session;
    const Playback& playback = session.playback();
    const Document& document = session.document();
    BoardSnapshot snapshot{.board = session.board(),
                           .tour = playback.path(),
                           .length = playback.length(),
                           .ending = session.request().ending};
    if (document.checked())
        snapshot.checked = document.readings[document.readingTaken];
    if (m_bench.preferences->heat)
        snapshot.heat = playback.frame().takeBacks;
    // While paused on a backtrack, the move that was taken back stays in view.
    const auto& last = playback.frame().lastStep;
    if (last && last->kind == Step::Kind::Backtrack && !playback.isMoving()) {
        const auto isTaken = [&](Offset offset) {
            return !snapshot.board.isFree(last->square + offset) || snapshot.tour->numberAt(last->square + offset) != 0;
        };
        const bool justWas =
            !m_fading.empty() && m_fading.back().move.to == last->square && m_fading.back().move.wasDeadEnd;
        snapshot.abandoned.push_back(
            {m_shown.knight, last->square, justWas || std::ranges::all_of(knightOffsets, isTaken)});
    }
    return snapshot;
}

BoardSnapshot Stage::live() const
{
    BoardSnapshot snapshot = still();
    for (const Fading& fading : m_fading) {
        const double age = static_cast<double>(m_clock.elapsed() - fading.began) / fadeMilliseconds;
        snapshot.abandoned.push_back(fading.move);
        snapshot.abandoned.back().opacity =
            m_bench.preferences->reducedMotion ? 1 : std::clamp(1.5 * (1 - age), 0.0, 1.0);
    }
    if (m_glide && snapshot.length > (m_glide->advances ? 1 : 0)) {
        snapshot.knightInFlight = knightPlace();
        snapshot.length -= m_glide->advances ? 1 : 0;
    } else {
        addPrompts(snapshot);
    }
    return snapshot;
}

void Stage::addPrompts(BoardSnapshot& snapshot) const
{
    const Session& session = m_bench.session;
    const Playback& playback = session.playback();
    const Handiwork& handiwork = m_bench.handiwork;
    if (!playback.hasRun())
        snapshot.existence = session.existence();
    if (playback.refusal()) {
        snapshot.trouble = playback.refusal()->impossibility.squares;
        if (std::ranges::count(snapshot.trouble, session.request().start) == 0)
            snapshot.trouble.push_back(session.request().start);
    }
    if (handiwork.advice())
        snapshot.trouble = handiwork.advice()->impossibility.squares;

    if (playback.isSearch() && playback.isFollowable()) {
        addOutlook(snapshot);
    } else if (session.tool() == Tool::Hand && !playback.isMoving()) {
        const auto hint = handiwork.hint();
        for (const Candidate& move : handiwork.legalMoves()) {
            snapshot.badges.push_back({move.square, move.square == hint ? Badge::Kind::Chosen : Badge::Kind::Open,
                                       m_bench.preferences->onwardCounts ? Words::number(move.firstScore) : QString()});
        }
    }
}

void Stage::addOutlook(BoardSnapshot& snapshot) const
{
    const Playback& playback = m_bench.playback();
    const Outlook& outlook = playback.frame().outlook;
    if (outlook.prunes())
        snapshot.trouble = outlook.squares;
    // At the usual speed they would only flicker, unless the user has asked for them.
    const bool isLeisurely = !playback.isMoving() || playback.speed().stepsPerSecond() <= 2;
    if (!m_explaining && !(m_bench.preferences->scores && isLeisurely))
        return;
    const HeuristicEntry& rule = entryOf(m_bench.session.request().strategy.heuristic);
    int place = 0;
    for (const Candidate& candidate : outlook.candidates) {
        ++place;
        Badge badge{candidate.square, candidate.tried ? Badge::Kind::Tried : Badge::Kind::Open};
        if (outlook.advances() && candidate.square == outlook.squares.front())
            badge.kind = Badge::Kind::Chosen;
        badge.score = Explanations::hasScore(rule.first) ? Explanations::score(rule.first, candidate.firstScore)
                                                         : Words::number(place);
        if (Explanations::hasScore(rule.second) && outlook.next != Outlook::Next::WinsOnFirst)
            badge.tieBreak = Explanations::score(rule.second, candidate.secondScore);
        const bool isDrawnAlready = std::ranges::count(snapshot.abandoned, candidate.square, &AbandonedMove::to) > 0;
        if (!candidate.tried || !isDrawnAlready)
            snapshot.badges.push_back(badge);
    }
}

} // namespace kt
