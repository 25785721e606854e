#include "app/core/wording/condition_text.h"

#include "app/core/wording/notation.h"
#include "app/core/wording/words.h"

namespace kt {

QString ConditionText::conflict(const Conflict& conflict, const Puzzle& puzzle)
{
    using Kind = Conflict::Kind;
    const BoardSize size = puzzle.board.size();
    const QString first = Words::square(conflict.first.square, size);
    const QString second = Words::square(conflict.second.square, size);
    const auto plainly = [](MoveNumber move) { return QString::number(move - 1 + notation().firstMove); };
    const QString number = plainly(conflict.first.number);
    const auto tooLarge = [&](const QString& text, int limit) {
        return text.arg(Words::number(limit), Words::number(size.area()));
    };
    switch (conflict.kind) {
    case Kind::TooLargeForClues:
        return tooLarge(tr("Clues are limited to boards of %1 squares, and this one has %2."),
                        Conditions::maxSquaresWithClues);
    case Kind::TooLargeForSymmetry:
        return tooLarge(tr("Symmetry is limited to boards of %1 squares, and this one has %2."),
                        Conditions::maxSquaresWithSymmetry);
    case Kind::NotSymmetric:
        if (!canTurn(size, puzzle.conditions.symmetry))
            return tr("A quarter turn needs a square board, and this one is %1.").arg(Words::size(size));
        return tr("The board does not have that symmetry: the rotation moves %1, which is blocked, to %2, which is not.")
            .arg(first, second);
    case Kind::StartOnHole: return tr("The tour cannot start on %1, which is blocked.").arg(first);
    case Kind::EndOnHole: return tr("The tour cannot end on %1, which is blocked.").arg(first);
    case Kind::EndOnStart: return tr("The tour cannot end on %1, where it starts.").arg(first);
    case Kind::ClueOnHole: return tr("Move %1 cannot be on %2, which is blocked.").arg(number, first);
    case Kind::NumberOutOfRange:
        return tr("%1 cannot be move %2: the moves on this board are %4 to %3.")
            .arg(first, number, plainly(puzzle.board.freeCount()), plainly(1));
    case Kind::NumberTwice: return tr("Move %1 cannot be on both %2 and %3.").arg(number, first, second);
    case Kind::SquareTwice: break;
    }
    return tr("%1 cannot be both move %2 and move %3.").arg(first, number, plainly(conflict.second.number));
}

QString ConditionText::rule(const Clue& clue, BoardSize size)
{
    return tr("Move %1 must be on %2.").arg(Words::move(clue.number), Words::square(clue.square, size));
}

QString ConditionText::solutions(SolutionCount count)
{
    switch (count) {
    case SolutionCount::One: return tr("It is the only tour that fits the clues.");
    case SolutionCount::Many: return tr("Other tours fit the clues too.");
    case SolutionCount::Unknown: return tr("The search for a second tour that fits the clues gave up.");
    case SolutionCount::None: break;
    }
    return {};
}

QString ConditionText::key(SolutionCount count)
{
    constexpr std::array keys{"none", "one", "many", "unknown"};
    static_assert(keys.size() == static_cast<std::size_t>(SolutionCount::Unknown) + 1);
    return QLatin1String(keys[static_cast<int>(count)]);
}

QString ConditionText::symmetry(Symmetry symmetry)
{
    switch (symmetry) {
    case Symmetry::HalfTurn: return tr("It is symmetric: a half turn leaves it unchanged.");
    case Symmetry::QuarterTurn: return tr("It is symmetric: a quarter turn leaves it unchanged.");
    case Symmetry::None: break;
    }
    return {};
}

} // namespace kt
