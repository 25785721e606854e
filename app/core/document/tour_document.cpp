#include "app/core/document/tour_document.h"

namespace kt {

TourDocument::TourDocument(const Request& request, const Choices& choices)
    : m_state{.request = request, .choices = choices}
{
}

MoveNumber TourDocument::shownLength() const
{
    const auto path = m_state.path();
    return path ? static_cast<MoveNumber>(std::min<StepCount>(position().step, path->length())) : 0;
}

QString TourDocument::filePath() const
{
    const auto known = m_pathOfDocument.find(m_state.id);
    return known == m_pathOfDocument.end() ? QString() : known->second;
}

bool TourDocument::hasUnsavedWork() const
{
    const bool hasWork = board().hasBlocked() || !puzzle().fixedMoves().empty() || m_state.holds<HandMadePath>() ||
                         !m_state.whatIfs().empty();
    if (m_recovered.contains(m_state.id))
        return hasWork || !filePath().isEmpty();
    if (filePath().isEmpty())
        return hasWork && m_state.revision != Revision::Untouched;
    // If another document has since been saved to the same file, none of this document's work counts as saved.
    const FileContents& contents = m_contentsOfPath.at(filePath());
    return contents.id == m_state.id ? contents.revision != m_state.revision : hasWork;
}

void TourDocument::markSaved(const DocumentState& saved, const QString& path)
{
    m_recovered.erase(saved.id);
    m_pathOfDocument[saved.id] = path;
    m_contentsOfPath[path] = {saved.id, saved.revision};
    emit fileStatusChanged();
}

void TourDocument::markRecovered(const QString& path)
{
    m_history.clear();
    m_recovered.insert(m_state.id);
    m_pathOfDocument[m_state.id] = path;
    emit fileStatusChanged();
}

void TourDocument::applyChanges(std::vector<DocumentChange>& changes, std::optional<RunPosition>& position)
{
    const DocumentState before = m_state;
    for (DocumentChange& change : changes)
        change.swapWith(m_state);
    std::ranges::reverse(changes);

    if (position) {
        m_lastPosition = std::exchange(*position, this->position());
        emit runChanged(m_lastPosition);
    }
    if (board() != before.board())
        emit boardChanged();
    if (puzzle() != before.request.puzzle)
        emit puzzleChanged();
    if (request().strategy != before.request.strategy || request().rival != before.request.rival)
        emit strategyChanged();
    if (tool() != before.tool)
        emit toolChanged();
    emit fileStatusChanged();
    emit changed();
}

} // namespace kt
