#include "app/core/wording/explanations.h"

#include "app/core/wording/condition_text.h"
#include "app/core/wording/language.h"
#include "app/core/wording/words.h"

#include <cmath>

namespace kt {

QString Explanations::of(const Outlook& outlook, BoardSize size)
{
    if (!outlook.next || outlook.next->cause == Step::Cause::SeekingNextTour)
        return {};
    return outlook.next->advances() ? ofAdvance(outlook, size) : ofBacktrack(outlook, size);
}

QString Explanations::ofAdvance(const Outlook& outlook, BoardSize size)
{
    const Step::Cause cause = outlook.next->cause;
    const QString chosen = Words::square(outlook.next->square, size);
    if (cause == Step::Cause::Start)
        return tr("The knight starts on %1.").arg(chosen);
    if (cause == Step::Cause::WhatIf)
        return tr("A what-if makes the search try %1 now.").arg(chosen);
    if (outlook.nextClue && outlook.nextClue->square == outlook.next->square)
        return ConditionText::rule(*outlook.nextClue, size);
    if (cause == Step::Cause::OnlyMove) {
        return (outlook.candidates.size() == 1 ? tr("%1 is the only free square that the knight can move to.")
                                               : tr("%1 is the only move not yet tried."))
            .arg(chosen);
    }
    if (!outlook.terms.empty())
        return ofRule(outlook, size);

    const auto open = outlook.untried();
    const QString rival = Words::square(open[1].square, size);
    if (outlook.ranking.empty())
        return tr("%1 is the first untried move in the move order.").arg(chosen);
    if (outlook.ranking[0] == Criterion::FarthestFromCentre) {
        if (cause == Step::Cause::BestScore)
            return tr("Of the untried moves, %1 is the farthest from the centre.").arg(chosen);
        return tr("%1 and %2 are equally far from the centre; %1 comes first in the move order.").arg(chosen, rival);
    }
    if (outlook.decidingPlace() == 0) {
        return tr("%1 has the fewest onward moves: %2, compared with %3 for %4.")
            .arg(chosen, score(outlook, open[0], 0), score(outlook, open[1], 0), rival);
    }
    return ofTie(outlook, size);
}

/// Those that tie with the chosen square on the first so many scores, itself included.
QString Explanations::tiedOn(const Outlook& outlook, int scores, BoardSize size)
{
    const auto open = outlook.untried();
    std::vector<Square> squares;
    for (const Candidate& candidate : open) {
        if (std::equal(open[0].scores.begin(), open[0].scores.begin() + scores, candidate.scores.begin()))
            squares.push_back(candidate.square);
    }
    return Words::squares(squares, size);
}

QString Explanations::ofRule(const Outlook& outlook, BoardSize size)
{
    const auto open = outlook.untried();
    const QString chosen = Words::square(open[0].square, size);
    const auto place = outlook.decidingPlace();
    if (!place)
        return tr("%1 tie; %2 comes first in the move order.").arg(tiedOn(outlook, outlook.scoreCount(), size), chosen);
    const auto finely = [&](const Candidate& candidate) {
        return currentLocale().toString(candidate.scores[*place] + 0.0, 'g', 6);
    };
    const QString lowest = tr("%1 has the lowest %2: %3, compared with %4 for %5.")
                               .arg(chosen, heading(outlook, *place), finely(open[0]), finely(open[1]),
                                    Words::square(open[1].square, size));
    return Words::sentences(place == 0 ? QString() : tr("%1 tie on the first score.").arg(tiedOn(outlook, *place, size)), lowest);
}

/// The best two have equally few onward moves.
QString Explanations::ofTie(const Outlook& outlook, BoardSize size)
{
    const auto open = outlook.untried();
    const auto count = static_cast<int>(open[0].scores[0]);
    const QString chosen = Words::square(open[0].square, size);
    const auto named = [&](const QString& text) { return text.arg(tiedOn(outlook, 1, size), chosen); };
    switch (outlook.ranking[outlook.decidingPlace().value_or(0)]) {
    case Criterion::FarthestFromCentre:
        return named(tr("%1 each have %n onward move(s); %2 is farthest from the centre.", nullptr, count));
    case Criterion::FewestOnwardOfNeighbours:
        return named(
            tr("%1 each have %n onward move(s); the squares after %2 have the fewest in total.", nullptr, count));
    case Criterion::Lot: return named(tr("%1 each have %n onward move(s); %2 was chosen at random.", nullptr, count));
    case Criterion::SwitchingOrder:
        return named(tr("%1 each have %n onward move(s); %2 comes first in the current move order.", nullptr, count));
    case Criterion::FewestOnward: break;
    }
    if (outlook.ranking.size() > 1)
        return tr("%1 tie on both scores; %2 comes first in the move order.")
            .arg(tiedOn(outlook, outlook.ranking.size(), size), chosen);
    return named(tr("%1 each have %n onward move(s); %2 comes first in the move order.", nullptr, count));
}

QString Explanations::ofBacktrack(const Outlook& outlook, BoardSize size)
{
    const Step& step = *outlook.next;
    const QString here = Words::square(step.square, size);
    const QString trouble = Words::squares(outlook.trouble, size);
    QString way =
        step.previous ? tr("backtracking to %1").arg(Words::square(*step.previous, size)) : tr("the search is over");
    if (outlook.isWalk)
        way = tr("the walk stops");
    switch (step.cause) {
    case Step::Cause::NoFreeSquare: return tr("Dead end at %1: %2.").arg(here, way);
    case Step::Cause::FullButOpen:
        return tr("The board is full, but %1 is not a knight's move from the start: %2.").arg(here, way);
    case Step::Cause::HeldByClues:
        return tr("From %1 no move is allowed, as move %2 must be on %3: %4.")
            .arg(here, Words::number(outlook.nextClue->number), Words::square(outlook.nextClue->square, size), way);
    case Step::Cause::ClueOutOfReach:
        return tr("Pruning finds that %1 is too far away to be move %2: %3.")
            .arg(trouble, Words::number(outlook.nextClue->number), way);
    case Step::Cause::CutOff:
        return tr("Pruning finds that %1 would be cut off from the other free squares: %2.").arg(trouble, way);
    case Step::Cause::TooManyEnds:
        if (outlook.trouble.size() == 1)
            return tr("Pruning finds that %1 would have to be next or last, which is impossible: %2.").arg(trouble, way);
        return tr("Pruning finds that each of %1 would have to be next or last, which is impossible: %2.")
            .arg(trouble, way);
    case Step::Cause::NoWayHome: return tr("Pruning finds that no free square leads back to the start, %1: %2.").arg(trouble, way);
    default: return tr("Every move from %1 has been tried: %2.").arg(here, way);
    }
}

QString Explanations::heading(const Outlook& outlook, int place)
{
    if (place >= outlook.scoreCount())
        return {};
    if (!outlook.terms.empty())
        return QString::fromStdString(outlook.terms[place]);
    switch (outlook.ranking[place]) {
    case Criterion::FewestOnward: return tr("Onward", "column: onward moves");
    case Criterion::FarthestFromCentre: return tr("Distance", "column: distance from the centre");
    case Criterion::FewestOnwardOfNeighbours: return tr("Beyond", "column: onward moves of the squares after it");
    case Criterion::Lot:
    case Criterion::SwitchingOrder: break;
    }
    return {};
}

QString Explanations::meaning(const Outlook& outlook, int place)
{
    if (heading(outlook, place).isEmpty() || !outlook.terms.empty())
        return heading(outlook, place);
    if (outlook.ranking[place] == Criterion::FewestOnward)
        return tr("onward moves");
    return outlook.ranking[place] == Criterion::FarthestFromCentre ? tr("distance from the centre")
                                                                   : tr("moves after those");
}

QString Explanations::legend(const Outlook& outlook)
{
    if (meaning(outlook, 0).isEmpty())
        return tr("order in which they are tried");
    return meaning(outlook, 1).isEmpty() ? meaning(outlook, 0)
                                         : tr("%1; for ties, %2").arg(meaning(outlook, 0), meaning(outlook, 1));
}

QString Explanations::score(const Outlook& outlook, const Candidate& candidate, int place)
{
    if (heading(outlook, place).isEmpty())
        return {};
    // Adding zero turns -0 into 0.
    if (!outlook.terms.empty())
        return currentLocale().toString(candidate.scores[place] + 0.0, 'g',
                                        std::abs(candidate.scores[place]) < 100 ? 3 : 4);
    // The search compares squared distances in half squares; people expect squares.
    if (outlook.ranking[place] == Criterion::FarthestFromCentre)
        return currentLocale().toString(std::sqrt(candidate.scores[place]) / 2, 'f', 1);
    return Words::number(qRound64(candidate.scores[place]));
}

QString Explanations::scores(const Outlook& outlook, const Candidate& candidate)
{
    QStringList all;
    for (int place = 0; !heading(outlook, place).isEmpty(); ++place)
        all << score(outlook, candidate, place);
    return all.join(u"; ");
}

} // namespace kt
