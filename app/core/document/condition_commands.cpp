#include "app/core/document/condition_commands.h"

namespace kt {
namespace {

template <class Value>
Conditions with(const TourDocument& document, Value Conditions::*condition, const Value& value)
{
    Conditions conditions = document.puzzle().conditions;
    conditions.*condition = value;
    return conditions;
}

/// Returns how many squares at the start of the path agree with all the clues and with the required end.
MoveNumber lengthAllowed(const Puzzle& puzzle, const Tour& path)
{
    MoveNumber allowed = path.length();
    for (const Clue& clue : puzzle.fixedMoves()) {
        const MoveNumber visited = path.numberAt(clue.square);
        if (visited != clue.number)
            allowed = std::min({allowed, clue.number - 1, visited > 0 ? visited - 1 : allowed});
    }
    return allowed;
}

} // namespace

SetConditions::SetConditions(TourDocument& document, const char* name, const Conditions& conditions)
    : DocumentCommand(document, name)
{
    Puzzle after = document.puzzle();
    after.conditions = conditions;
    if (after.fixedMoves() != document.puzzle().fixedMoves())
        markAsEdited();
    change().conditions = conditions;
    const MoveNumber kept = before().holds<HandMadePath>() ? lengthAllowed(after, *before().path()) : 0;
    if (kept > 0) {
        editPath({kept, {}}, std::min(kept, document.shownLength()));
        return;
    }
    const std::optional<Square> start = after.startingWhereAllowed().start;
    change().start = start;
    show(EmptyBoard());
    // Restart the search if its start is the same as before, is left to the solver, or is fixed by a clue for move 1.
    if (!start || start == after.start || conditions.clueOn(*start) == 1)
        restartIfSolving();
}

SetEnd::SetEnd(TourDocument& document, std::optional<Square> end)
    : SetConditions(document, QT_TRANSLATE_NOOP("DocumentCommand", "Change the End"),
                    with(document, &Conditions::end, end))
{
}

SetClue::SetClue(TourDocument& document, Square square, std::optional<MoveNumber> number)
    : SetConditions(document, QT_TRANSLATE_NOOP("DocumentCommand", "Change a Clue"),
                    appliedTo(document.puzzle().conditions, square, number))
{
}

Conditions SetClue::appliedTo(Conditions conditions, Square square, std::optional<MoveNumber> number)
{
    std::erase_if(conditions.clues, [square](const Clue& clue) { return clue.square == square; });
    if (number)
        conditions.clues.push_back({*number, square});
    std::ranges::sort(conditions.clues);
    return conditions;
}

SetSymmetry::SetSymmetry(TourDocument& document, Symmetry symmetry)
    : SetConditions(document, QT_TRANSLATE_NOOP("DocumentCommand", "Change the Symmetry"),
                    with(document, &Conditions::symmetry, symmetry))
{
    if (symmetry == Symmetry::None)
        return;
    change().ending = Ending::Closed;
    change().strategy = before().request.strategy;
    change().strategy->method = Constructing();
}

ClearConditions::ClearConditions(TourDocument& document)
    : SetConditions(document, QT_TRANSLATE_NOOP("DocumentCommand", "Clear the Conditions"), {})
{
}

ShowAnswer::ShowAnswer(TourDocument& document)
    : DocumentCommand(document, QT_TRANSLATE_NOOP("DocumentCommand", "Show the Answer"))
{
    const auto checked = before().checked();
    Puzzle puzzle = checked ? checked->asPuzzle().value() : document.puzzle().withoutStart().startingWhereAllowed();
    puzzle.ending = document.puzzle().ending;
    adopt(puzzle);
    change().strategy = before().request.strategy;
    change().strategy->method = Constructing();
    change().tool = Tool::Search;
    show(Solving(), {1});
}

} // namespace kt
