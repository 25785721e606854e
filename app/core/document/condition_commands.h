#pragma once

#include "app/core/document/commands.h"

namespace kt {

/// The base class of the commands that change a tour's end square, clues (fixed move numbers) or symmetry. A search
/// restarts, and a hand-made path is cut back to the part that meets the new conditions.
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

/// Asks for a symmetric tour. Such a tour is closed and only the Auto method can find one, so both are selected too.
class SetSymmetry final : public SetConditions {
public:
    SetSymmetry(TourDocument& document, Symmetry symmetry);
};

class ClearConditions final : public SetConditions {
public:
    explicit ClearConditions(TourDocument& document);
};

/// Solves the puzzle with the Auto method. If the board shows a grid with missing numbers, the tour must match it.
class ShowAnswer final : public DocumentCommand {
public:
    explicit ShowAnswer(TourDocument& document);
};

} // namespace kt
