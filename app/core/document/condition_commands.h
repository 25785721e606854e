#pragma once

#include "app/core/document/commands.h"

namespace kt {

/// The base class of the commands that change the end, the clues or the symmetry. A search restarts, and a hand-made
/// path is cut back to the part that meets the new conditions.
class SetConditions : public DocumentCommand {
protected:
    SetConditions(TourDocument& document, const char* name, const Conditions& conditions);
};

class SetEnd final : public SetConditions {
public:
    SetEnd(TourDocument& document, std::optional<Square> end);
};

/// Sets the move number that a square must have. If `number` is empty, the square's clue is removed.
class SetClue final : public SetConditions {
public:
    SetClue(TourDocument& document, Square square, std::optional<MoveNumber> number);

    static Conditions appliedTo(Conditions conditions, Square square, std::optional<MoveNumber> number);
};

/// Sets the symmetry. A symmetric tour is closed and only Auto finds one, so this also selects Closed and Auto.
class SetSymmetry final : public SetConditions {
public:
    SetSymmetry(TourDocument& document, Symmetry symmetry);
};

class ClearConditions final : public SetConditions {
public:
    explicit ClearConditions(TourDocument& document);
};

/// Solves the puzzle on the board with Auto. The numbers of a written grid become the puzzle's clues.
class ShowAnswer final : public DocumentCommand {
public:
    explicit ShowAnswer(TourDocument& document);
};

} // namespace kt
