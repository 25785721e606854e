#include "app/features/diagnosis/diagnoser.h"

namespace kt {
namespace {

/// A tour that this program saved, or a puzzle's clues, are not the output of a user's program.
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
    connect(&m_job, &Job::failed, this, &Diagnoser::cancel);
}

void Diagnoser::followDocument()
{
    auto checked = m_document.state().checked();
    if (checked && !mayBeOutput(*checked))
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
    m_findings.reset();
    m_chosen = 0;
    m_job.cancel();
    if (!m_output)
        return;
    const auto examine = [output = m_output, ending = m_ending](const Monitor& monitor) {
        const WrittenTour& tour = output->reading.tour;
        const Budget budget(windowLimits, monitor);
        Findings findings{diagnose(tour, output->judgement, ending, budget)};
        if (const auto& closest = findings.diagnosis.closest; closest && tour.trace.empty()) {
            const Request request = requestOf(closest->program, tour.board, findings.diagnosis.start.value());
            const Conformity conformity = firstDeparture(request, *output->path, Ties::ByMoveOrder, budget.asMonitor());
            if (const auto* departure = std::get_if<Departure>(&conformity))
                findings.departure = *departure;
        }
        return findings;
    };
    m_job.start(examine, this, [this](Findings findings) {
        m_findings = std::move(findings);
        emit changed();
    });
}

void Diagnoser::cancel()
{
    if (!m_output || m_findings)
        return;
    m_job.cancel();
    m_findings = Findings{Diagnosis{Diagnosis::Extent::GaveUp}};
    emit changed();
}

void Diagnoser::choose(std::size_t fit)
{
    m_chosen = fit;
    emit changed();
}

const Fit* Diagnoser::chosenFit() const
{
    return diagnosis() ? diagnosis()->likelyProgram(m_chosen) : nullptr;
}

std::optional<MoveNumber> Diagnoser::firstMistake() const
{
    return m_findings && showsOutput() && !m_output->judgement.fault ? diagnosis()->firstMistake : std::nullopt;
}

std::optional<Departure> Diagnoser::departure() const
{
    return m_findings && showsOutput() ? m_findings->departure : std::nullopt;
}

bool Diagnoser::hasDifference() const
{
    return diagnosis() && diagnosis()->closest && diagnosis()->closest->difference->written;
}

void Diagnoser::load(const ProgramModel& program, RunPosition position, const std::function<void()>& then)
{
    const Request request = requestOf(program, m_output->reading.tour.board, diagnosis()->start.value());
    m_watched.push_back(request.puzzle);
    // A trace shows a search that went on whether or not there is a tour.
    const Existence existence(request.puzzle.board, {});
    const Proofs proofs = position.step > 1 && existence.against(request.puzzle) ? Proofs::Ignore : Proofs::Quick;
    m_editor.replace(ReplaceDocument::Source::Diagnosis, {{request, Solving{proofs}}, position}, then);
}

void Diagnoser::watch()
{
    load(chosenFit()->program, {1}, [this, stop = chosenFit()->stepsBeforeBug] {
        if (!m_settings.startsPaused.get() && stop != 1)
            m_player.playUpTo(stop.value_or(Goal::end().value));
    });
}

void Diagnoser::watchFixed()
{
    load(corrected(chosenFit()->program), {1}, [this] {
        if (!m_settings.startsPaused.get())
            m_player.play();
    });
}

/// A path is on the board with all its moves. A trace's steps are not, so the closest program takes them again.
void Diagnoser::goToDifference()
{
    const ProgramMatch& closest = diagnosis()->closest.value();
    const StepCount before = closest.difference->step - 1;
    if (m_output->reading.tour.trace.empty())
        m_player.seek(Goal::step(before));
    else
        load(closest.program, {before}, [] {});
}

} // namespace kt
