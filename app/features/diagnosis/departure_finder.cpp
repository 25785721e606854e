#include "app/features/diagnosis/departure_finder.h"

#include "app/core/wording/outcomes.h"
#include "app/core/wording/rule_text.h"
#include "app/core/wording/words.h"

namespace kt {

DepartureFinder::DepartureFinder(const TourDocument& document, RunPlayer& player, QObject* parent)
    : QObject(parent), m_document(document), m_player(player)
{
    connect(&player, &RunPlayer::runReplaced, this, &DepartureFinder::dismiss);
    connect(&document, &TourDocument::puzzleChanged, this, &DepartureFinder::reconsider);
    connect(&document, &TourDocument::strategyChanged, this, &DepartureFinder::reconsider);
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
    reconsider();
}

void DepartureFinder::dismiss()
{
    m_tour.reset();
    reconsider();
}

void DepartureFinder::reconsider()
{
    m_findings.reset();
    m_failure.clear();
    m_job.cancel();
    Request request = m_document.request();
    request.limits = windowLimits;
    if (m_tour && request.searchRules() && request.methodApplies()) {
        m_job.start(
            [request, path = m_tour->path](const Monitor& monitor) {
                Findings findings{firstDeparture(request, *path, Ties::EitherWay, monitor)};
                if (std::holds_alternative<NoDeparture>(findings.withAnyTies))
                    findings.withMoveOrder = firstDeparture(request, *path, Ties::ByMoveOrder, monitor);
                return findings;
            },
            this,
            [this](Findings findings) {
                m_findings = std::move(findings);
                const auto found = departure();
                m_player.seek(found ? Goal::step(found->move - 1) : Goal::end());
                emit changed();
            });
    }
    emit changed();
}

std::optional<Departure> DepartureFinder::departure() const
{
    if (!m_findings)
        return std::nullopt;
    const Conformity strictest = m_findings->withMoveOrder.value_or(m_findings->withAnyTies);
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
    if (!m_findings)
        return m_failure;
    const auto worded = [&](const Conformity& conformity, Ties ties) {
        return RuleText::conformity(conformity, request, ties, m_tour->reading.tour);
    };
    const auto& strict = m_findings->withMoveOrder;
    if (strict && std::holds_alternative<NoDeparture>(*strict))
        return worded(*strict, Ties::ByMoveOrder);
    return Words::sentences(worded(m_findings->withAnyTies, Ties::EitherWay),
                            strict ? worded(*strict, Ties::ByMoveOrder) : QString());
}

} // namespace kt
