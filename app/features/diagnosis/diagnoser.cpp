#include "app/features/diagnosis/diagnoser.h"

#include "app/features/diagnosis/diagnosis_text.h"

namespace kt {
namespace {

/// Says whether a user's program may have printed this. It is false for a puzzle, or a valid tour that this app saved.
bool mayBeOutput(const CheckedTour& checked)
{
    return !(checked.reading.layout == Reading::Layout::SavedFile && checked.isValid()) && !checked.asPuzzle();
}

} // namespace

Diagnoser::Diagnoser(const TourDocument& document, BoardEditor& editor, RunPlayer& player, const Settings& settings,
                     QObject* parent)
    : QObject(parent), m_document(document), m_editor(editor), m_player(player), m_settings(settings)
{
    connect(&document, &TourDocument::changed, this, &Diagnoser::followDocument);
    connect(&m_job, &Job::failed, this, [this](const QString& message) {
        m_failure = message;
        emit changed();
    });
}

void Diagnoser::followDocument()
{
    auto checked = m_document.state().checked();
    // Skip the diagnosis if this is not a program's output, or if the user must first choose how it is to be read.
    if (checked && (!mayBeOutput(*checked) || std::get<WrittenPath>(m_document.state().content).alternative()))
        checked.reset();
    const bool isWatching =
        m_document.state().holds<Solving>() && std::ranges::count(m_watched, m_document.puzzle()) > 0;
    if (!isWatching && (checked != m_output || (checked && m_ending != m_document.puzzle().ending))) {
        m_output = std::move(checked);
        start();
    }
    emit changed();
}

void Diagnoser::start()
{
    m_ending = m_document.puzzle().ending;
    m_watched.clear();
    m_result.reset();
    m_failure.clear();
    m_chosen = 0;
    m_job.cancel();
    if (!m_output)
        return;
    const auto examine = [output = m_output, ending = m_ending](const Monitor& monitor) {
        const WrittenTour& tour = output->reading.tour;
        const Budget budget(windowLimits, monitor);
        Result result{diagnose(output->asOutput(ending), budget)};
        if (const auto& closest = result.diagnosis.closest) {
            const Request request = requestOf(closest->program, tour.board, result.diagnosis.start.value());
            const Conformity conformity = firstDeparture(request, *output->path, Ties::ByMoveOrder, budget.asMonitor());
            if (const auto* departure = std::get_if<Departure>(&conformity))
                result.departure = *departure;
        }
        return result;
    };
    m_job.start(examine, this, [this](Result result) {
        m_result = std::move(result);
        emit changed();
    });
}

void Diagnoser::cancel()
{
    if (!m_job.isRunning())
        return;
    m_job.cancel();
    m_result = Result{Diagnosis{Diagnosis::Completeness::GaveUp}};
    emit changed();
}

void Diagnoser::choose(std::size_t fit)
{
    m_chosen = fit;
    emit changed();
}

const Fit* Diagnoser::chosenFit() const
{
    return diagnosis() && m_chosen < diagnosis()->fits.size() ? &diagnosis()->fits[m_chosen] : nullptr;
}

std::optional<MoveNumber> Diagnoser::firstMistake() const
{
    return m_result && showsOutput() && !m_output->judgement.fault ? diagnosis()->firstMistake : std::nullopt;
}

std::optional<Departure> Diagnoser::departure() const
{
    return showsOutput() && hasDifference() ? m_result->departure : std::nullopt;
}

bool Diagnoser::hasDifference() const
{
    return diagnosis() && DiagnosisText(*m_output, *diagnosis()).isClosestWorthNaming() &&
           diagnosis()->closest->difference->written;
}

Request Diagnoser::searchOf(const ProgramModel& program) const
{
    return requestOf(program, m_output->reading.tour.board, diagnosis()->start.value());
}

bool Diagnoser::canWatchFixed() const
{
    return chosenFit() && diagnosis()->sharedFaults().any();
}

void Diagnoser::load(Request request, RunPosition position, const std::function<void()>& then)
{
    // The app normally skips a search if it proves that no tour exists. The user's program does not, so search anyway.
    const bool isHopeless = Existence(request.puzzle.board, {}).against(request.puzzle).has_value();
    const Solving solving{isHopeless ? Proofs::Ignore : Proofs::Quick, {}, std::exchange(request.whatIfs, {})};
    m_watched.push_back(request.puzzle);
    m_editor.replace(ReplaceDocument::Source::Diagnosis, {{request, solving}, position}, then);
}

void Diagnoser::watch()
{
    load(searchOf(chosenFit()->program), {1}, [this, stop = chosenFit()->stepsBeforeBug] {
        if (!m_settings.startsPaused.get() && stop != 1)
            m_player.playUpTo(stop.value_or(Goal::end().value));
    });
}

void Diagnoser::watchFixed()
{
    const std::vector<Square>& path = m_output->judgement.legalPath;
    const Continuation fixed = continuationOf(*chosenFit(), m_output->reading.tour.board,
                                              path.empty() ? std::vector{diagnosis()->start.value()} : path);
    load(fixed.request, {fixed.sharedSteps}, [this] {
        if (!m_settings.startsPaused.get())
            m_player.play();
    });
}

void Diagnoser::goToDifference()
{
    m_player.seek(Goal::step(diagnosis()->closest->difference->step - 1));
}

} // namespace kt
