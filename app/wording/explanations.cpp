#include "app/wording/explanations.h"

#include "app/wording/words.h"

#include <QLocale>

#include <cmath>

namespace kt {

using Next = Outlook::Next;

QString Explanations::of(const Outlook& outlook, Heuristic heuristic, const Tour& path)
{
    if (outlook.next == Next::Nothing)
        return {};
    return outlook.advances() ? ofAdvance(outlook, entryOf(heuristic), path.size()) : ofRetreat(outlook, path);
}

QString Explanations::ofAdvance(const Outlook& outlook, const HeuristicEntry& rule, BoardSize size)
{
    const QString chosen = Words::square(outlook.squares[0], size);
    if (outlook.next == Next::Start)
        return tr("The knight starts on %1.").arg(chosen);
    if (outlook.next == Next::OnlyMove) {
        return (outlook.candidates.size() == 1 ? tr("%1 is the only free square in reach.")
                                               : tr("%1 is the only move not yet tried."))
            .arg(chosen);
    }
    const QString rival = Words::square(outlook.squares[1], size);
    if (rule.first == Criterion::None)
        return tr("%1 is the first untried move in the move order.").arg(chosen);
    if (rule.first == Criterion::FarthestFromCentre) {
        if (outlook.next == Next::WinsOnFirst)
            return tr("Of the untried moves, %1 is the farthest from the centre.").arg(chosen);
        return tr("%1 and %2 are equally far from the centre; %1 comes first in the move order.").arg(chosen, rival);
    }
    const auto best = std::ranges::find(outlook.candidates, outlook.squares[0], &Candidate::square);
    if (outlook.next == Next::WinsOnFirst) {
        return tr("%1 has the fewest onward moves: %2, against %3 for %4.")
            .arg(chosen, Words::number(best[0].firstScore), Words::number(best[1].firstScore), rival);
    }
    return ofTie(outlook, rule, best->firstScore, size);
}

QString Explanations::ofTie(const Outlook& outlook, const HeuristicEntry& rule, std::int64_t onward, BoardSize size)
{
    const auto count = static_cast<int>(onward);
    const auto named = [&](const QString& text) {
        return text.arg(Words::square(outlook.squares[0], size), Words::square(outlook.squares[1], size));
    };
    switch (outlook.next == Next::WinsOnSecond ? rule.second : Criterion::None) {
    case Criterion::FarthestFromCentre:
        return named(tr("%1 and %2 both have %n onward move(s); %1 is farther from the centre.", nullptr, count));
    case Criterion::FewestOnwardOfNeighbours:
        return named(
            tr("%1 and %2 both have %n onward move(s); the squares after %1 have fewer in all.", nullptr, count));
    case Criterion::Lot: return named(tr("%1 and %2 both have %n onward move(s); the lot fell on %1.", nullptr, count));
    case Criterion::SwitchingOrder:
        return named(
            tr("%1 and %2 both have %n onward move(s); %1 comes first in the order now in force.", nullptr, count));
    case Criterion::None:
    case Criterion::FewestOnward: break;
    }
    if (rule.second != Criterion::None)
        return named(tr("%1 and %2 tie on both scores; %1 comes first in the move order."));
    return named(tr("%1 and %2 both have %n onward move(s); %1 comes first in the move order.", nullptr, count));
}

QString Explanations::ofRetreat(const Outlook& outlook, const Tour& path)
{
    const BoardSize size = path.size();
    const QString here = Words::square(path.squareAt(path.length()), size);
    const QString trouble = Words::squares(outlook.squares, size);
    const QString way = path.length() > 1
                            ? tr("backing up to %1").arg(Words::square(path.squareAt(path.length() - 1), size))
                            : tr("the search is over");
    switch (outlook.next) {
    case Next::DeadEnd: return tr("Dead end at %1: %2.").arg(here, way);
    case Next::FullButOpen:
        return tr("The board is full, but %1 is not a knight's move from the start: %2.").arg(here, way);
    case Next::CutOff:
        return tr("Pruning sees that %1 would be cut off from the other free squares: %2.").arg(trouble, way);
    case Next::TooManyEnds:
        return tr("Pruning sees that the tour would have to end on %1, which cannot be: %2.").arg(trouble, way);
    case Next::NoWayHome: return tr("Pruning sees that no free square leads home to %1: %2.").arg(trouble, way);
    default: return tr("Every move from %1 has been tried: %2.").arg(here, way);
    }
}

bool Explanations::hasScore(Criterion criterion)
{
    return !heading(criterion).isEmpty();
}

QString Explanations::heading(Criterion criterion)
{
    switch (criterion) {
    case Criterion::FewestOnward: return tr("Onward", "column: onward moves");
    case Criterion::FarthestFromCentre: return tr("Distance", "column: distance from the centre");
    case Criterion::FewestOnwardOfNeighbours: return tr("Beyond", "column: onward moves of the squares after it");
    case Criterion::None:
    case Criterion::Lot:
    case Criterion::SwitchingOrder: break;
    }
    return {};
}

QString Explanations::score(Criterion criterion, std::int64_t value)
{
    // The search compares squared distances in half squares; people expect squares.
    if (criterion == Criterion::FarthestFromCentre)
        return QLocale().toString(std::sqrt(static_cast<double>(value)) / 2, 'f', 1);
    return Words::number(value);
}

} // namespace kt
