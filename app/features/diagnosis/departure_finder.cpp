#include "app/features/diagnosis/departure_finder.h"

#include "app/core/wording/outcomes.h"
#include "app/core/wording/rule_text.h"
#include "app/core/wording/words.h"

namespace kt {

DepartureFinder::DepartureFinder(const TourDocument& document, RunPlayer& player, QObject* parent)
    : QObject(parent), m_document(document), m_player(player)
{
    connect(&player, &RunPlayer::runReplaced, this, &DepartureFinder::dismiss);
    connect(&document, &TourDocument::puzzleChanged, this, &DepartureFinder::restartComparison);
    connect(&document, &TourDocument::strategyChanged, this, &DepartureFinder::restartComparison);
    connect(&m_job, &Job::runningChanged, this, &DepartureFinder::changed);
    connect(&m_job, &Job::failed, this, [this](const QString& message) {
        m_failure = message;
        emit changed();
    });
}

bool DepartureFinder::isPossible() const
{
    const auto checked = m_document.state().checked();
    return checked && checked->path->length() > 1;
}

void DepartureFinder::ask()
{
    m_tour = isPossible() ? m_document.state().checked() : nullptr;
    restartComparison();
}

void DepartureFinder::dismiss()
{
    m_tour.reset();
    restartComparison();
}

void DepartureFinder::restartComparison()
{
    m_comparisons.reset();
    m_failure.clear();
    m_job.cancel();
    Request request = m_document.request();
    request.limits = windowLimits;
    if (m_tour && request.searchRules() && request.methodApplies()) {
        m_job.start(
            [request, path = m_tour->path](const Monitor& monitor) {
                Comparisons comparisons{firstDeparture(request, *path, Ties::EitherWay, monitor)};
                if (std::holds_alternative<NoDeparture>(comparisons.withAnyTies))
                    comparisons.withMoveOrder = firstDeparture(request, *path, Ties::ByMoveOrder, monitor);
                return comparisons;
            },
            this,
            [this](Comparisons comparisons) {
                m_comparisons = std::move(comparisons);
                const auto found = departure();
                m_player.seek(found ? Goal::step(found->move - 1) : Goal::end());
                emit changed();
            });
    }
    emit changed();
}

std::optional<Departure> DepartureFinder::departure() const
{
    if (!m_comparisons)
        return std::nullopt;
    const Conformity strictest = m_comparisons->withMoveOrder.value_or(m_comparisons->withAnyTies);
    const auto* found = std::get_if<Departure>(&strictest);
    return found ? std::optional(*found) : std::nullopt;
}

QString DepartureFinder::answer() const
{
    const Request& request = m_document.request();
    if (m_tour && !request.searchRules())
        return tr("Auto does not rank moves. Choose a heuristic or a rule to compare the tour with.");
    if (m_tour && !request.methodApplies())
        return Outcomes::notApplicable(request);
    if (!m_comparisons)
        return m_failure;
    const auto worded = [&](const Conformity& conformity, Ties ties) {
        return RuleText::conformity(conformity, request, ties, m_tour->reading.tour);
    };
    const auto& strict = m_comparisons->withMoveOrder;
    if (strict && std::holds_alternative<NoDeparture>(*strict))
        return worded(*strict, Ties::ByMoveOrder);
    return Words::sentences(worded(m_comparisons->withAnyTies, Ties::EitherWay),
                            strict ? worded(*strict, Ties::ByMoveOrder) : QString());
}

} // namespace kt
