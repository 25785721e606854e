#include "app/core/wording/outcomes.h"

#include "app/core/wording/condition_text.h"
#include "app/core/wording/words.h"

namespace kt {

QString Outcomes::key(Outcome outcome)
{
    switch (outcome) {
    case Outcome::Tour: return QStringLiteral("tour");
    case Outcome::Impossible: return QStringLiteral("impossible");
    case Outcome::GaveUp: break;
    }
    return QStringLiteral("gave-up");
}

QString Outcomes::kindOfTour(const Puzzle& puzzle)
{
    const bool isClosed = puzzle.ending == Ending::Closed;
    if (puzzle.conditions.any())
        return isClosed ? tr("closed tour that meets the conditions") : tr("tour that meets the conditions");
    return isClosed ? tr("closed tour") : tr("tour");
}

QString Outcomes::noTourFrom(const Puzzle& puzzle, const QString& square)
{
    //: %1 is a kind of tour, such as "closed tour".
    return tr("No %1 starts from %2.").arg(kindOfTour(puzzle), square);
}

QString Outcomes::found(const Puzzle& puzzle, const Tour& tour)
{
    const BoardSize size = puzzle.board.size();
    const QString text = (tour.endsBesideStart() ? tr("A closed tour of the %1 board, from %2 to %3.")
                                                 : tr("An open tour of the %1 board, from %2 to %3."))
                             .arg(Words::size(size), Words::square(tour.squareAt(1), size),
                                  Words::square(tour.squareAt(tour.length()), size));
    const bool isSymmetric = puzzle.conditions.symmetry != Symmetry::None && puzzle.isMetBy(tour);
    return Words::sentences(text, isSymmetric ? ConditionText::symmetry(puzzle.conditions.symmetry) : QString());
}

QString Outcomes::claim(const Puzzle& puzzle)
{
    const Conditions& conditions = puzzle.conditions;
    const auto named = [&](Square square) { return Words::square(square, puzzle.board.size()); };
    const bool isClosed = puzzle.ending == Ending::Closed;
    const bool hasOwnStart = puzzle.start && conditions.clueOn(*puzzle.start) != 1;
    // A puzzle with several conditions gets a general sentence, because the other sentences name only one each.
    if (conditions.clues.empty() ? conditions.end && isClosed : conditions.end || isClosed || hasOwnStart) {
        return hasOwnStart ? tr("From %2, a %1 is impossible.").arg(kindOfTour(puzzle), named(*puzzle.start))
                           : tr("A %1 is impossible.").arg(kindOfTour(puzzle));
    }
    if (!conditions.clues.empty())
        return tr("A tour that fits these clues is impossible.");
    if (conditions.end)
        return tr("A tour from %1 to %2 is impossible.").arg(named(puzzle.start.value()), named(*conditions.end));
    if (conditions.symmetry != Symmetry::None)
        return tr("A tour of this board with that symmetry is impossible.");
    return isClosed ? tr("A closed tour of this board is impossible.")
                    : tr("A tour from %1 is impossible.").arg(named(puzzle.start.value()));
}

QString Outcomes::impossible(const Puzzle& puzzle, const Impossible& proof)
{
    return Words::sentences(claim(puzzle), reason(proof, puzzle.board.size()));
}

QString Outcomes::briefReason(const Impossible& proof, BoardSize size)
{
    return proof.cause == Impossible::Cause::TooFewLinks
               ? shortage(tr("A tour needs %2 moves into or out of %1, but the neighbours (%3) allow only %4."), proof,
                          size)
               : reason(proof, size);
}

QString Outcomes::legend(const Impossible& proof)
{
    return proof.cause == Impossible::Cause::TooFewLinks
               ? tr("Discs mark the squares with too few ways in and out, and rings mark their neighbours.")
               : QString();
}

QString Outcomes::shortage(const QString& text, const Impossible& proof, BoardSize size)
{
    const auto named = [&](const std::vector<Square>& squares) {
        constexpr int maxToName = 6;
        const auto count = static_cast<int>(squares.size());
        return count > 0 && count <= maxToName ? Words::squares(squares, size)
                                               : tr("%1 square(s)", nullptr, count).arg(Words::number(count));
    };
    return text.arg(named(proof.squares), Words::number(proof.linksNeeded), named(proof.neighbours),
                    Words::number(proof.linksOffered));
}

QString Outcomes::reason(const Impossible& proof, BoardSize size)
{
    using Cause = Impossible::Cause;
    const auto named = [&](std::size_t index) { return Words::square(proof.squares[index], size); };
    const auto withCounts = [&](const QString& text) {
        return text.arg(Words::number(proof.majorityColour), Words::number(proof.rarerColour));
    };
    const auto withMoves = [&](const QString& text) {
        return text.arg(Words::move(proof.numbers[0]), named(0), Words::move(proof.numbers[1]), named(1));
    };
    switch (proof.cause) {
    case Cause::Unreachable: return tr("The knight cannot reach %2 from %1 by any route.").arg(named(0), named(1));
    case Cause::SingleSquare: return tr("With only one square there is no move to close it.");
    case Cause::UnevenColours:
        return withCounts(
            tr("Every move changes colour, but the colours have %1 and %2 squares, so they cannot alternate."));
    case Cause::UnevenColoursForClosed:
        return withCounts(tr(
            "Every move changes colour, so a closed tour needs the same number of squares of each, but the colours have %1 and %2."));
    case Cause::StartOnRarerColour:
        return withCounts(tr(
            "Every move changes colour, and the colours have %1 and %2 squares, so a tour must start on the colour that has more."));
    case Cause::FourWideInnerStart:
    case Cause::FourWideInnerEnd:
        return tr(
            "On a board four squares wide, the outer lines hold half the squares and lead only to the inner lines. As colours alternate too, a tour must start and end on an outer line.");
    case Cause::FourWideClosed:
        return tr(
            "On a board four squares wide, a closed tour would alternate between outer and inner lines as well as between colours, so it would miss half the squares.");
    case Cause::TooManyDeadEnds:
        return tr("%1 each have only one way in, and they cannot all be an end of the tour.")
            .arg(Words::squares(proof.squares, size));
    case Cause::DeadEndInClosed:
        return tr("%1 has only one neighbour, but a closed tour needs a way in and a way out.").arg(named(0));
    case Cause::DeadEndColour:
        return tr("%1 has only one way in, so it must come last, but it is the wrong colour to be last.").arg(named(0));
    case Cause::NoWayHome: return tr("No free square is left from which to return to %1.").arg(named(0));
    case Cause::WrongColours:
        return withMoves(
            tr("Every move changes colour, so with move %1 on %2, move %3 cannot be on the colour of %4."));
    case Cause::TooFarApart: return withMoves(tr("From move %1 on %2, the knight cannot get to %4 by move %3."));
    case Cause::EndNotBesideStart:
        return tr("It must be closed, and %1 is not a knight's move from the start.").arg(named(0));
    case Cause::TurnConflictsWithColours:
        return (proof.numbers[0] % 2 == 0
                    ? tr("The rotation would shift the tour along itself by a multiple of %1 moves, which keeps the colours; but the rotation swaps them.")
                    : tr("The rotation would shift the tour along itself by an odd multiple of %1 moves, which swaps the colours; but the rotation keeps them."))
            .arg(Words::number(proof.numbers[0]));
    case Cause::TurnKeepsCentre:
        return tr("The rotation would shift every square along the tour, but it leaves %1 where it is.").arg(named(0));
    case Cause::ClueMissed: return ConditionText::rule({proof.numbers[0], proof.squares[0]}, size);
    case Cause::TooFewLinks:
        //: %1 and %3 are each a list of squares, or a number of them such as "12 squares".
        return shortage(
            tr("A tour enters and leaves every square except its two ends. So it needs %2 moves into or out of %1, but their neighbours (%3) allow only %4."),
            proof, size);
    case Cause::EveryCaseRuledOut: return tr("The solver checked every possibility, and none works.");
    case Cause::KnownBySearch:
        return tr("This is one of the few small cases where exhaustive search shows that every path gets stuck.");
    case Cause::TriedEverything: break;
    }
    return tr("The search tried every path, and none works.");
}

QString Outcomes::gaveUp(const Limits& limits, StopCause cause)
{
    switch (cause) {
    case StopCause::StepLimit:
        return tr("The search gave up at the limit of %1; a tour may still exist.").arg(Words::steps(limits.steps));
    case StopCause::TimeLimit:
        return tr("The search gave up at the limit of %1; a tour may still exist.").arg(Words::duration(limits.time));
    case StopCause::Cancelled:
    case StopCause::DeadEnd: break;
    }
    return tr("It was stopped before a tour was complete; a tour may still exist.");
}

QString Outcomes::stuck(const Board& board, const Tour& walk)
{
    const QString end = Words::square(walk.squareAt(walk.length()), board.size());
    if (walk.length() == board.freeCount())
        return tr("The walk visits every square, but it ends on %1, so the tour is not closed.").arg(end);
    return tr("The walk is stuck on %1, after %2 of %3 squares.")
        .arg(end, Words::number(walk.length()), Words::number(board.freeCount()));
}

QString Outcomes::of(const Request& request, const Solution& solution)
{
    if (const auto tour = tourOf(solution))
        return found(request.puzzle, *tour);
    if (const auto* proof = std::get_if<Impossible>(&solution))
        return impossible(request.puzzle, *proof);
    if (const auto walk = stuckWalkOf(solution))
        return stuck(request.puzzle.board, *walk);
    return gaveUp(request.limits, std::get<GaveUp>(solution).cause);
}

QString Outcomes::notApplicable(const Request& request)
{
    const Method& method = request.strategy.method;
    if (request.puzzle.conditions.symmetry != Symmetry::None)
        return tr("%1 cannot look for a symmetric tour; only auto can.").arg(Words::key(method));
    return tr("%1 must start in the top left corner, and works only on square boards.").arg(Words::label(method));
}

} // namespace kt
