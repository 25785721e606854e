#include "app/views/board/board_presenter.h"

#include "app/core/wording/count_text.h"
#include "app/core/wording/notation.h"
#include "app/core/wording/words.h"

namespace kt {

BoardPresenter::BoardPresenter(const TourDocument& document, const RunPlayer& player, const HintAdvisor& advisor,
                               const BoardSurvey& survey, const SearchForecast& forecast, const Settings& settings,
                               Lane lane, QObject* parent)
    : QObject(parent), m_document(document), m_player(player), m_advisor(advisor), m_survey(survey),
      m_forecast(forecast), m_settings(settings), m_lane(lane), m_animator(player, lane)
{
    connect(&document, &TourDocument::puzzleChanged, this, &BoardPresenter::changed);
    connect(&document, &TourDocument::toolChanged, this, &BoardPresenter::changed);
    connect(&player, &RunPlayer::frameChanged, this, &BoardPresenter::changed);
    connect(&player, &RunPlayer::stateChanged, this, &BoardPresenter::changed);
    connect(&advisor, &HintAdvisor::changed, this, &BoardPresenter::changed);
    connect(&survey, &BoardSurvey::changed, this, &BoardPresenter::changed);
    connect(&forecast, &SearchForecast::changed, this, &BoardPresenter::changed);
    connect(&m_animator, &BoardAnimator::ticked, this, &BoardPresenter::changed);
    for (const Setting<bool>* overlay : {&settings.scores, &settings.heat, &settings.onwardCounts})
        connect(overlay, &SettingBase::changed, this, &BoardPresenter::changed);

    const auto followMotion = [this] { m_animator.setReducedMotion(m_settings.reducedMotion.get()); };
    connect(&settings.reducedMotion, &SettingBase::changed, this, followMotion);
    followMotion();
}

void BoardPresenter::setExplaining(bool explaining)
{
    m_explaining = explaining;
    emit changed();
}

void BoardPresenter::setHidesChoice(bool hides)
{
    m_hidesChoice = hides;
    emit changed();
}

void BoardPresenter::setProbes(const std::vector<Probe>& probes)
{
    m_probes = probes;
    emit changed();
}

void BoardPresenter::setSpotlight(const std::vector<Square>& squares)
{
    m_spotlight = squares;
    emit changed();
}

void BoardPresenter::setDeparture(const std::optional<Departure>& departure)
{
    m_departure = departure;
    emit changed();
}

void BoardPresenter::setWrittenMistake(std::optional<MoveNumber> move)
{
    m_writtenMistake = move;
    emit changed();
}

void BoardPresenter::setStartCounts(const std::vector<StartCount>& counts)
{
    const TourCount maximum = std::ranges::max(counts, {}, &StartCount::count).count + 1;
    const auto figures = std::make_shared<std::vector<SquareFigure>>();
    for (const StartCount& start : counts)
        figures->push_back({start.square, CountText::brief(start.count), mpq_class(start.count, maximum).get_d()});
    m_startCounts = counts;
    m_startFigures = figures;
    m_counted = m_document.puzzle();
    emit changed();
    emit startCountsChanged();
}

void BoardPresenter::clearStartCounts()
{
    m_startFigures.reset();
    emit changed();
    emit startCountsChanged();
}

bool BoardPresenter::showsStartCounts() const
{
    return m_startFigures && m_document.state().holds<EmptyBoard>() && m_document.board() == m_counted.board &&
           m_document.puzzle().conditions.end == m_counted.conditions.end;
}

bool BoardPresenter::showsReason() const
{
    return m_forecast.reason() && !m_hidesChoice && m_probes.empty();
}

/// At the default speed the scores would only flicker, unless the user has asked for them.
bool BoardPresenter::showsScores() const
{
    return m_player.isSearch() && m_player.isFollowable() && !m_hidesChoice && m_probes.empty() &&
           (m_explaining || (m_settings.scores.get() && m_player.isSlowEnoughToRead()));
}

SnapshotBuilder BoardPresenter::stillBuilder(Lane lane, bool withScores) const
{
    SnapshotBuilder builder(m_document.puzzle(), m_player.path(lane), m_player.frame(lane),
                            m_document.state().checked());
    builder.addDivergence(m_player.frame(), lane);
    if (showsStartCounts())
        builder.addStartCounts(m_startFigures);
    if (m_settings.heat.get())
        builder.addHeat();
    if (m_forecast.explanation())
        builder.addMistake(*m_forecast.explanation());
    if (m_writtenMistake && m_document.state().checked())
        builder.addMistake(*m_writtenMistake);
    if (m_player.isFollowable() && !m_hidesChoice) {
        builder.addDeadEnd();
        builder.addPruning();
    }
    // While paused on a backtrack, the move that was taken back stays in view.
    if (!m_player.isMoving())
        builder.addTakenBack(m_player.frame(lane).lastStep);
    if (withScores)
        builder.addScores();
    if (m_departure && m_departure->move == m_player.length() + 1) {
        builder.addScores(m_departure->nextStep);
        builder.addProblemSquares(m_departure->taken);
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
    m_animator.addTo(builder);
    if (!builder.snapshot().knightInFlight)
        addPrompts(builder);
    builder.addSpotlight(m_spotlight);
    return builder.snapshot();
}

void BoardPresenter::addPrompts(SnapshotBuilder& builder) const
{
    // Clues rule out nearly every start, and the marks would make a puzzle's empty squares look blocked.
    if (!m_player.hasRun() && !showsStartCounts() && m_document.puzzle().conditions.clues.empty())
        builder.addImpossibleStarts(m_survey.impossibleStarts());
    if (const SolveResult* refusal = m_player.refusal()) {
        builder.addProof(refusal->solution);
        if (const auto start = m_document.puzzle().start)
            builder.addProblemSquares(*start);
    }
    if (const Impossible* proof = m_advisor.shownProof())
        builder.addProof(*proof);
    if (const auto mistake = m_advisor.firstMistake())
        builder.addMistake(*mistake);

    if (showsReason())
        builder.addProof(*m_forecast.reason());
    if (showsScores()) {
        builder.addScores();
    } else if (m_player.isSearch() && !m_player.isMoving()) {
        builder.addProbes(m_probes);
        if (m_hidesChoice)
            builder.addCandidates();
    } else if (tool() == Tool::Hand && !m_player.isMoving()) {
        builder.addLegalMoves(m_advisor.legalMoves(), m_advisor.hint(), m_settings.onwardCounts.get());
    }
}

QString BoardPresenter::describe(Square square) const
{
    const QString name = Words::square(square, size());
    QStringList parts{notation().usesChessNames(size())
                          ? tr("%1 (row %2, column %3)").arg(name).arg(square.row + 1).arg(square.column + 1)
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
        parts << tr("no tour starts here");
    if (const auto start = std::ranges::find(m_startCounts, square, &StartCount::square);
        showsStartCounts() && start != m_startCounts.end()) {
        constexpr qsizetype maxLengthInFull = 40;
        const QString inFull = CountText::inFull(start->count);
        parts << tr("tours from here: %1")
                     .arg(inFull.size() <= maxLengthInFull ? inFull : CountText::brief(start->count));
    }
    const auto& backtrackCounts = m_player.frame(m_lane).backtrackCounts;
    if (const auto entry = std::ranges::find(backtrackCounts, square, &TakeBack::square);
        entry != backtrackCounts.end())
        parts
            << tr("%1 backtrack(s) from here", nullptr, Words::pluralOf(entry->count)).arg(Words::number(entry->count));
    return parts.join(QStringLiteral(" · "));
}

} // namespace kt
