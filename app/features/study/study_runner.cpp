#include "app/features/study/study_runner.h"

#include "app/features/rules/comparison_text.h"

namespace kt {
namespace {

bool haveSameRuns(const CompareRequest& first, const CompareRequest& second)
{
    return first.base == second.base && first.starts == second.starts && first.trialsPerStart == second.trialsPerStart;
}

} // namespace

StudyRunner::StudyRunner(StudyPlan plan, QObject* parent) : QObject(parent), m_plan(std::move(plan))
{
    connect(&m_job, &Job::progressed, this, [this](double fraction) {
        emit progressed((static_cast<double>(m_results.size()) + fraction) / static_cast<double>(m_plan.sizes.size()));
    });
    connect(&m_job, &Job::failed, this, [this](const QString& message) {
        m_failure = message;
        emit changed();
    });
}

void StudyRunner::open(const Request& request)
{
    StudyPlan plan = m_plan;
    plan.adopt(request);
    setPlan(plan);
    if (!std::exchange(m_isOpen, true))
        emit openChanged();
}

void StudyRunner::close()
{
    cancel();
    if (std::exchange(m_isOpen, false))
        emit openChanged();
}

void StudyRunner::editPlan(const StudyPlan& plan)
{
    setPlan(plan);
    emit planEdited();
}

void StudyRunner::setPlan(const StudyPlan& plan)
{
    if (plan != m_plan) {
        m_plan = plan;
        m_results.clear();
        m_job.cancel();
        std::erase_if(m_known, [this](const Comparison& old) {
            return !haveSameRuns(old.request, m_plan.requestFor(old.request.base.puzzle.board.size()));
        });
        emit planChanged();
    }
    resume();
}

void StudyRunner::cancel()
{
    m_job.cancel();
    emit changed();
}

const StrategyResult* StudyRunner::knownResult(const CompareRequest& request, const Strategy& strategy) const
{
    for (const Comparison& known : m_known) {
        const auto result = std::ranges::find(known.results, strategy, &StrategyResult::strategy);
        if (result != known.results.end() && haveSameRuns(known.request, request))
            return &*result;
    }
    return nullptr;
}

void StudyRunner::append(const CompareRequest& request)
{
    Comparison comparison{request};
    for (const Strategy& strategy : request.strategies)
        comparison.results.push_back(*knownResult(request, strategy));
    m_results.push_back(std::move(comparison));
}

void StudyRunner::resume()
{
    m_failure = m_plan.hasTooManyTrials() ? ComparisonText::tooManyTrials(StudyPlan::maxTrialsInAll) : QString();
    while (m_failure.isEmpty() && !isRunning() && !isComplete()) {
        const CompareRequest whole = m_plan.requestFor(m_plan.sizes[m_results.size()]);
        CompareRequest missing = whole;
        std::erase_if(missing.strategies, [&](const Strategy& strategy) { return knownResult(whole, strategy); });
        if (missing.strategies.empty()) {
            append(whole);
            continue;
        }
        m_job.start([missing](const Monitor& monitor) { return compare(missing, monitor); }, this,
                    [this](std::optional<Comparison> comparison) {
                        m_known.push_back(std::move(comparison).value());
                        resume();
                    });
    }
    emit changed();
}

} // namespace kt
