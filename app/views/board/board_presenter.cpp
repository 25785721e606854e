#include "app/views/board/board_presenter.h"

#include "app/core/wording/count_text.h"
#include "app/core/wording/notation.h"
#include "app/core/wording/outcomes.h"
#include "app/core/wording/words.h"
#include "app/views/widgets/refresher.h"

namespace kt {

BoardPresenter::BoardPresenter(const Sources& sources, Lane lane, QObject* parent)
    : QObject(parent), m_document(sources.document), m_player(sources.player), m_advisor(sources.advisor),
      m_survey(sources.survey), m_forecast(sources.forecast), m_quiz(sources.quiz), m_settings(sources.settings),
      m_annotations(sources.annotations), m_lane(lane), m_animator(m_player, lane)
{
    connect(&m_player, &RunPlayer::runReplaced, this, [this] {
        m_spotlight.clear();
        m_startFigures.reset();
    });
    connect(&m_player, &RunPlayer::positionChanged, this, [this] { m_startFigures.reset(); });
    connect(&m_document, &TourDocument::puzzleChanged, this, [this] { m_startFigures.reset(); });
    refreshOnChange(this, &BoardPresenter::changed, m_player, m_advisor, m_survey, m_forecast, m_quiz,
                    m_settings.scores, m_settings.heat, m_settings.onwardCounts);
    connect(&m_animator, &BoardAnimator::ticked, this, &BoardPresenter::changed);

    const auto followMotion = [this] { m_animator.setReducedMotion(m_settings.reducedMotion.get()); };
    connect(&m_settings.reducedMotion, &SettingBase::changed, this, followMotion);
    followMotion();
}

void BoardPresenter::setExplaining(bool explaining)
{
    m_explaining = explaining;
    emit changed();
}

void BoardPresenter::setSpotlight(const std::vector<Square>& squares)
{
    m_spotlight = squares;
    emit changed();
}

void BoardPresenter::setStartCounts(const std::vector<StartCount>& counts)
{
    const TourCount maximum = std::ranges::max(counts, {}, &StartCount::count).count + 1;
    const auto figures = std::make_shared<std::vector<CountLabel>>();
    for (const StartCount& start : counts)
        figures->push_back({start.square, CountText::brief(start.count), mpq_class(start.count, maximum).get_d()});
    m_startCounts = counts;
    m_startFigures = figures;
    emit changed();
}

void BoardPresenter::clearStartCounts()
{
    m_startFigures.reset();
    emit changed();
}

bool BoardPresenter::hidesAnswer() const
{
    return m_quiz.isOn() || !m_annotations().probes.empty();
}

/// Says whether to show the heuristic's score on each possible next square. Scores flicker if the search plays fast.
bool BoardPresenter::showsScores() const
{
    return m_player.isSearch() && m_player.isFollowable() && !hidesAnswer() &&
           (m_explaining || (m_settings.scores.get() && m_player.isSlowEnoughToRead()));
}

SnapshotBuilder BoardPresenter::stillBuilder(Lane lane, bool withScores) const
{
    if (showsStartCounts()) {
        static const Frame emptyFrame;
        SnapshotBuilder counts(m_document.puzzle(), nullptr, emptyFrame, nullptr);
        counts.addStartCounts(m_startFigures);
        return counts;
    }
    const Annotations annotations = m_annotations();
    SnapshotBuilder builder(m_document.puzzle(), m_player.path(lane), m_player.frame(lane),
                            m_document.state().checked());
    builder.addDivergence(m_player.frame(), lane);
    if (m_settings.heat.get())
        builder.addHeat();
    if (m_forecast.explanation())
        builder.addMistake(*m_forecast.explanation());
    if (annotations.writtenMistake)
        builder.addMistake(*annotations.writtenMistake);
    if (m_player.isFollowable() && !m_quiz.isOn()) {
        builder.addDeadEnd();
        builder.addPruning();
    }
    // If the search is paused just after taking a move back, that move is still drawn.
    if (!m_player.isMoving())
        builder.addAbandonedMove(m_player.frame(lane).lastStep);
    if (withScores)
        builder.addScores();
    if (const auto& departure = annotations.departure; departure && departure->move == m_player.length() + 1) {
        builder.addScores(departure->nextStep);
        builder.addProblemSquare(departure->taken);
    }
    return builder;
}

BoardSnapshot BoardPresenter::still(bool withScores) const
{
    SnapshotBuilder builder = stillBuilder(Lane::First, withScores);
    if (m_player.isRace())
        builder.addRival(m_player.request(), stillBuilder(Lane::Rival, withScores).snapshot());
    return builder.snapshot();
}

BoardSnapshot BoardPresenter::live() const
{
    SnapshotBuilder builder = stillBuilder(m_lane, false);
    if (showsStartCounts())
        return builder.snapshot();
    m_animator.addTo(builder);
    if (!builder.snapshot().knightInFlight)
        addPrompts(builder);
    builder.addSpotlight(m_spotlight);
    return builder.snapshot();
}

void BoardPresenter::addPrompts(SnapshotBuilder& builder) const
{
    // Mark squares where no tour can start. Skip this if move numbers are given, as nearly all would be marked.
    if (!m_player.hasRun() && m_document.puzzle().conditions.clues.empty())
        builder.addImpossibleStarts(m_survey.impossibleStarts());
    if (const SolveResult* refusal = m_player.refusal()) {
        builder.addProof(refusal->solution);
        if (const auto start = m_document.puzzle().start)
            builder.addProblemSquare(*start);
    }
    if (const Impossible* proof = m_advisor.shownProof())
        builder.addProof(*proof);
    if (const auto mistake = m_advisor.firstMistake())
        builder.addMistake(*mistake);

    if (m_forecast.reason() && !hidesAnswer())
        builder.addProof(*m_forecast.reason());
    if (showsScores()) {
        builder.addScores();
    } else if (m_player.isSearch() && !m_player.isMoving()) {
        builder.addProbes(m_annotations().probes);
        if (m_quiz.isOn())
            builder.addCandidates();
    } else if (tool() == Tool::Hand && !m_player.isMoving()) {
        builder.addLegalMoves(m_advisor.legalMoves(), m_advisor.hint(), m_settings.onwardCounts.get());
    }
}

QString BoardPresenter::describe(Square square) const
{
    const QString name = Words::square(square, size());
    QStringList parts{
        notation().usesChessNames(size())
            ? tr("%1 (row %2 from the top, column %3)").arg(name).arg(square.row + 1).arg(square.column + 1)
            : name};
    const auto path = m_player.path(m_lane);
    const auto impossibleStarts = m_survey.impossibleStarts();
    const MoveNumber number = path && size().contains(square) ? path->numberAt(square) : 0;
    if (!m_player.board().isFree(square))
        parts << tr("blocked");
    else if (number > 0 && number <= m_player.length(m_lane))
        parts << tr("move %1").arg(Words::number(number - 1 + m_document.state().firstNumber()));
    else if (const auto clue = m_document.puzzle().conditions.clueOn(square))
        parts << tr("must be move %1").arg(Words::number(*clue));
    else if (m_document.puzzle().conditions.end == square)
        parts << tr("must be the end");
    else if (!m_player.hasRun() && impossibleStarts && impossibleStarts->contains(square))
        parts << tr("no %1 starts here").arg(Outcomes::kindOfTour(m_document.puzzle()));
    if (const auto start = std::ranges::find(m_startCounts, square, &StartCount::square);
        showsStartCounts() && start != m_startCounts.end()) {
        constexpr qsizetype maxLengthInFull = 40;
        const QString inFull = CountText::inFull(start->count);
        parts << tr("tours from here: %1")
                     .arg(inFull.size() <= maxLengthInFull ? inFull : CountText::brief(start->count));
    }
    const auto& backtrackCounts = m_player.frame(m_lane).backtrackCounts;
    if (const auto entry = std::ranges::find(backtrackCounts, square, &SquareBacktracks::square);
        entry != backtrackCounts.end())
        parts
            << tr("%1 backtrack(s) from here", nullptr, Words::pluralOf(entry->count)).arg(Words::number(entry->count));
    return parts.join(QStringLiteral(" · "));
}

} // namespace kt
