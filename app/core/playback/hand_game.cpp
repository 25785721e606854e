#include "app/core/playback/hand_game.h"

namespace kt {

HandGame::HandGame(const TourDocument& document, const RunPlayer& player, const HintAdvisor& advisor, QObject* parent)
    : QObject(parent), m_document(document)
{
    connect(&document, &TourDocument::changed, this, &HandGame::followDocument);
    connect(&advisor, &HintAdvisor::hintAsked, this, [this] {
        if (m_score)
            ++m_score->hints;
    });
    connect(&advisor, &HintAdvisor::finished, this, [this, &player] {
        if (m_score)
            m_score->finishedFrom = player.length();
    });
}

void HandGame::followDocument()
{
    const DocumentState& state = m_document.state();
    const auto previous = std::exchange(m_path, state.holds<HandMadePath>() ? state.path() : nullptr);
    const MoveNumber length = m_path ? m_path->length() : 0;
    const MoveNumber before = previous ? previous->length() : 0;
    if (std::exchange(m_id, state.id) != state.id || length == 0)
        m_score.reset();
    else if (before == 0 && length == 1)
        m_score = Score();
    // Each move that is taken back counts, whether by Undo or by stepping back and moving elsewhere.
    if (!m_score || !previous || previous == m_path)
        return;
    MoveNumber kept = 0;
    while (kept < std::min(length, before) && m_path->squareAt(kept + 1) == previous->squareAt(kept + 1))
        ++kept;
    // Undoing the program's own moves does not count as an undo by the user.
    if (kept < before && !std::exchange(m_score->finishedFrom, std::nullopt))
        m_score->undos += before - kept;
}

} // namespace kt
