#include "app/core/document/document_change.h"

namespace kt {
namespace {

template <class Value>
void swapIfSet(std::optional<Value>& wanted, Value& present)
{
    if (wanted)
        std::swap(*wanted, present);
}

/// Applies the edit and turns it into its inverse. It edits a copy, as another thread may be reading the old path.
void swapPath(PathEdit& edit, HandMadePath& handMade)
{
    const std::shared_ptr<Trail> edited = handMade.path->clone();
    edited->apply(edit);
    edit = pathAfter(*handMade.path, edit.kept);
    handMade.path = edited;
}

} // namespace

void DocumentChange::swapWith(DocumentState& state)
{
    Puzzle& puzzle = state.request.puzzle;
    swapIfSet(board, puzzle.board);
    if (!toggled.empty())
        puzzle.board = puzzle.board.withToggled(toggled);
    swapIfSet(start, puzzle.start);
    swapIfSet(ending, puzzle.ending);
    swapIfSet(conditions, puzzle.conditions);
    swapIfSet(strategy, state.request.strategy);
    swapIfSet(rival, state.request.rival);
    swapIfSet(content, state.content);
    if (pathEdit)
        swapPath(*pathEdit, std::get<HandMadePath>(state.content));
    swapIfSet(tool, state.tool);
    swapIfSet(isAutoForcedBySize, state.isAutoForcedBySize);
    swapIfSet(id, state.id);
    swapIfSet(revision, state.revision);
    swapIfSet(game, state.game);
    swapIfSet(choices, state.choices);
}

} // namespace kt
