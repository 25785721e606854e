#pragma once

#include "app/core/document/commands.h"

namespace kt {

/// A search that is in progress starts again, and a path made by hand stays as far as the new conditions let it.
class SetConditions : public DocumentCommand {
protected:
    SetConditions(TourDocument& document, const char* name, const Conditions& conditions);
};

class SetEnd final : public SetConditions {
public:
    SetEnd(TourDocument& document, std::optional<Square> end);
};

/// Without a number, the square's clue is taken away.
class SetClue final : public SetConditions {
public:
    SetClue(TourDocument& document, Square square, std::optional<MoveNumber> number);

    static Conditions appliedTo(Conditions conditions, Square square, std::optional<MoveNumber> number);
};

/// A symmetric tour is closed, and only Auto finds one, so it asks for those too.
class SetSymmetry final : public SetConditions {
public:
    SetSymmetry(TourDocument& document, Symmetry symmetry);
};

class ClearConditions final : public SetConditions {
public:
    explicit ClearConditions(TourDocument& document);
};

/// Has Auto solve the puzzle on the board. The numbers of a written grid become its clues.
class ShowAnswer final : public DocumentCommand {
public:
    explicit ShowAnswer(TourDocument& document);
};

} // namespace kt
