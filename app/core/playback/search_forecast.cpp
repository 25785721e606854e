#include "app/core/playback/search_forecast.h"

namespace kt {

SearchForecast::SearchForecast(const RunPlayer& player, QObject* parent) : QObject(parent), m_player(player)
{
    connect(&player, &RunPlayer::runReplaced, this, &SearchForecast::reset);
    connect(&player, &RunPlayer::searchStarted, this, &SearchForecast::start);
}

ExplainResult SearchForecast::compute(Request request, const Monitor& monitor)
{
    request.limits = {.time = Seconds(10)};
    ExplainResult result = explain(request, monitor);
    if (auto* explanation = std::get_if<Explanation>(&result);
        explanation && request.puzzle.board.size().area() <= maxSquaresForReasons)
        addReasons(*explanation, Budget({.time = Seconds(0.2)}, monitor));
    return result;
}

void SearchForecast::setWanted(bool wanted)
{
    m_isWanted = wanted;
    reset();
    start();
    emit changed();
}

void SearchForecast::reset()
{
    m_result.reset();
    m_job.cancel();
}

void SearchForecast::start()
{
    if (!m_isWanted || !m_player.isSingleSearch())
        return;
    if (m_player.board().size().area() > maxSquares) {
        m_result = TooLargeToTell();
        return;
    }
    m_job.start([request = m_player.request()](const Monitor& monitor) { return compute(request, monitor); }, this,
                [this](ExplainResult result) {
                    m_result = std::move(result);
                    emit changed();
                });
}

const Branch* SearchForecast::firstMistake() const
{
    const Explanation* known = explanation();
    return known && known->tour && !known->branches.empty() ? &known->branches.front() : nullptr;
}

const Branch* SearchForecast::currentMistake() const
{
    return firstMistake() && m_player.frame().toursFound == 0 ? explanation()->branchOf(*m_player.path()) : nullptr;
}

const Impossible* SearchForecast::reason() const
{
    // `mistake` is a move that no tour can follow. The proof of that refers to the squares that were free just after
    // that move, so it is returned only while the knight stands there.
    const Branch* mistake = currentMistake();
    return mistake && mistake->reason && mistake->move == m_player.length() && !m_player.isMoving() ? &*mistake->reason
                                                                                                    : nullptr;
}

std::optional<StepCount> SearchForecast::stepAfterMistake() const
{
    const Branch* mistake = currentMistake();
    return mistake ? explanation()->stepLeaving(*mistake) : std::nullopt;
}

std::shared_ptr<SearchTree> SearchForecast::markedTree() const
{
    if (!m_player.frame().tree)
        return nullptr;
    auto tree = std::make_shared<SearchTree>(*m_player.frame().tree);
    if (explanation())
        markMistakes(*tree, *explanation());
    return tree;
}

std::optional<Seconds> SearchForecast::timeLeft() const
{
    const Frame& frame = m_player.frame();
    if (!explanation() || explanation()->total.isLowerBound || frame.toursFound > 0 || m_player.isWalk())
        return std::nullopt;
    const auto taken = static_cast<double>(frame.tally.steps());
    const double steps = 2 * explanation()->total.backtracks + (explanation()->tour ? m_player.board().freeCount() : 0);
    // The total may be an estimate, which the search may already have passed.
    if (steps <= taken)
        return std::nullopt;
    if (!m_player.isAtFullSpeed())
        return Seconds((steps - taken) / m_player.speed().stepsPerSecond());
    // The solver's own speed is known only once it has worked for a while.
    return frame.solverTime < Seconds(0.1) ? std::nullopt : std::optional(frame.solverTime * (steps - taken) / taken);
}

} // namespace kt
