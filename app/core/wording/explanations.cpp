#include "app/core/wording/explanations.h"

#include "app/core/wording/condition_text.h"
#include "app/core/wording/language.h"
#include "app/core/wording/words.h"

#include <cmath>

namespace kt {

QString Explanations::of(const NextStep& nextStep, BoardSize size)
{
    if (!nextStep.step || nextStep.step->cause == Step::Cause::SeekingNextTour)
        return {};
    return nextStep.step->advances() ? ofAdvance(nextStep, size) : ofBacktrack(nextStep, size);
}

QString Explanations::ofBacktracking(const std::optional<Step>& last, const std::optional<Step>& next, BoardSize size)
{
    if (last && !last->advances() && last->previous)
        return tr("Backtrack: the knight leaves %1 and goes back to %2.")
            .arg(Words::square(last->square, size), Words::square(*last->previous, size));
    if (next && next->leavesDeadEnd())
        return tr("Dead end: the knight cannot go on from %1.").arg(Words::square(next->square, size));
    return {};
}

QString Explanations::ofAdvance(const NextStep& nextStep, BoardSize size)
{
    const Step::Cause cause = nextStep.step->cause;
    const QString chosen = Words::square(nextStep.step->square, size);
    if (cause == Step::Cause::Start)
        return tr("The knight starts on %1.").arg(chosen);
    if (cause == Step::Cause::WhatIf)
        return tr("A what-if makes the search try %1 now.").arg(chosen);
    if (nextStep.nextClue && nextStep.nextClue->square == nextStep.step->square)
        return ConditionText::rule(*nextStep.nextClue, size);
    if (cause == Step::Cause::OnlyMove) {
        return (nextStep.candidates.size() == 1 ? tr("%1 is the only free square that the knight can move to.")
                                                : tr("%1 is the only move not yet tried."))
            .arg(chosen);
    }
    if (!nextStep.terms.empty())
        return ofRule(nextStep, size);

    const auto open = nextStep.untried();
    const QString rival = Words::square(open[1].square, size);
    if (nextStep.ranking.empty())
        return tr("%1 is the first untried move in the move order.").arg(chosen);
    if (nextStep.ranking[0] == Criterion::FarthestFromCentre) {
        if (cause == Step::Cause::BestScore)
            return tr("Of the untried moves, %1 is the farthest from the centre.").arg(chosen);
        return tr("%1 and %2 are equally far from the centre; %1 comes first in the move order.").arg(chosen, rival);
    }
    if (nextStep.decidingPlace() == 0) {
        return tr("%1 has the fewest onward moves: %2, compared with %3 for %4.")
            .arg(chosen, score(nextStep, open[0], 0), score(nextStep, open[1], 0), rival);
    }
    return ofTie(nextStep, size);
}

/// Lists the square that the search chose, and the untried squares whose first `scores` scores are the same.
QString Explanations::tiedOn(const NextStep& nextStep, int scores, BoardSize size)
{
    const auto open = nextStep.untried();
    std::vector<Square> squares;
    for (const Candidate& candidate : open) {
        if (std::equal(open[0].scores.begin(), open[0].scores.begin() + scores, candidate.scores.begin()))
            squares.push_back(candidate.square);
    }
    return Words::squares(squares, size);
}

QString Explanations::ofRule(const NextStep& nextStep, BoardSize size)
{
    const auto open = nextStep.untried();
    const QString chosen = Words::square(open[0].square, size);
    const auto place = nextStep.decidingPlace();
    if (!place)
        return tr("%1 tie; %2 comes first in the move order.")
            .arg(tiedOn(nextStep, nextStep.scoreCount(), size), chosen);
    const auto finely = [&](const Candidate& candidate) {
        return currentLocale().toString(candidate.scores[*place] + 0.0, 'g', 6);
    };
    const QString lowest = tr("%1 has the lowest %2: %3, compared with %4 for %5.")
                               .arg(chosen, heading(nextStep, *place), finely(open[0]), finely(open[1]),
                                    Words::square(open[1].square, size));
    return Words::sentences(
        place == 0 ? QString() : tr("%1 tie on the first score.").arg(tiedOn(nextStep, *place, size)), lowest);
}

/// Explains how a tie was broken. The two best candidates must have the same number of onward moves.
QString Explanations::ofTie(const NextStep& nextStep, BoardSize size)
{
    const auto open = nextStep.untried();
    const auto count = static_cast<int>(open[0].scores[0]);
    const QString chosen = Words::square(open[0].square, size);
    const auto named = [&](const QString& text) { return text.arg(tiedOn(nextStep, 1, size), chosen); };
    switch (nextStep.ranking[nextStep.decidingPlace().value_or(0)]) {
    case Criterion::FarthestFromCentre:
        return named(tr("%1 each have %n onward move(s); %2 is farthest from the centre.", nullptr, count));
    case Criterion::FewestOnwardOfNeighbours:
        return named(
            tr("%1 each have %n onward move(s); the squares after %2 have the fewest in total.", nullptr, count));
    case Criterion::Random:
        return named(tr("%1 each have %n onward move(s); %2 was chosen at random.", nullptr, count));
    case Criterion::SwitchingOrder:
        return named(tr("%1 each have %n onward move(s); %2 comes first in the current move order.", nullptr, count));
    case Criterion::FewestOnward: break;
    }
    if (nextStep.ranking.size() > 1)
        return tr("%1 tie on both scores; %2 comes first in the move order.")
            .arg(tiedOn(nextStep, nextStep.ranking.size(), size), chosen);
    return named(tr("%1 each have %n onward move(s); %2 comes first in the move order.", nullptr, count));
}

QString Explanations::ofBacktrack(const NextStep& nextStep, BoardSize size)
{
    const Step& step = *nextStep.step;
    const QString here = Words::square(step.square, size);
    const QString problemSquares = Words::squares(nextStep.problemSquares, size);
    QString way =
        step.previous ? tr("backtracking to %1").arg(Words::square(*step.previous, size)) : tr("the search is over");
    if (nextStep.isWalk)
        way = tr("the walk stops");
    switch (step.cause) {
    case Step::Cause::NoFreeSquare: return tr("Dead end at %1: %2.").arg(here, way);
    case Step::Cause::FullButWrongEnd:
        return tr("The board is full, but %1 is not a knight's move from the start: %2.").arg(here, way);
    case Step::Cause::BlockedByClues:
        return tr("From %1 no move is allowed, as move %2 must be on %3: %4.")
            .arg(here, Words::move(nextStep.nextClue->number), Words::square(nextStep.nextClue->square, size), way);
    case Step::Cause::ClueOutOfReach:
        return tr("Pruning finds that %1 is too far away to be move %2: %3.")
            .arg(problemSquares, Words::move(nextStep.nextClue->number), way);
    case Step::Cause::CutOff:
        return tr("Pruning finds that %1 would be cut off from the other free squares: %2.").arg(problemSquares, way);
    case Step::Cause::TooManyEnds:
        if (nextStep.problemSquares.size() == 1)
            return tr("Pruning finds that %1 would have to be next or last, which is impossible: %2.")
                .arg(problemSquares, way);
        return tr("Pruning finds that each of %1 would have to be next or last, which is impossible: %2.")
            .arg(problemSquares, way);
    case Step::Cause::NoWayHome:
        return tr("Pruning finds that no free square leads back to the start, %1: %2.").arg(problemSquares, way);
    default: return tr("Every move from %1 has been tried: %2.").arg(here, way);
    }
}

QString Explanations::heading(const NextStep& nextStep, int place)
{
    if (place >= nextStep.scoreCount())
        return {};
    if (!nextStep.terms.empty())
        return QString::fromStdString(nextStep.terms[place]);
    switch (nextStep.ranking[place]) {
    case Criterion::FewestOnward: return tr("Onward", "column: onward moves");
    case Criterion::FarthestFromCentre: return tr("Distance", "column: distance from the centre");
    case Criterion::FewestOnwardOfNeighbours: return tr("Beyond", "column: onward moves of the squares after it");
    case Criterion::Random:
    case Criterion::SwitchingOrder: break;
    }
    return {};
}

QString Explanations::meaning(const NextStep& nextStep, int place)
{
    if (heading(nextStep, place).isEmpty() || !nextStep.terms.empty())
        return heading(nextStep, place);
    if (nextStep.ranking[place] == Criterion::FewestOnward)
        return tr("onward moves");
    return nextStep.ranking[place] == Criterion::FarthestFromCentre ? tr("distance from the centre")
                                                                    : tr("moves after those");
}

QString Explanations::legend(const NextStep& nextStep)
{
    if (meaning(nextStep, 0).isEmpty())
        return tr("order in which they are tried");
    return meaning(nextStep, 1).isEmpty() ? meaning(nextStep, 0)
                                          : tr("%1; for ties, %2").arg(meaning(nextStep, 0), meaning(nextStep, 1));
}

QString Explanations::score(const NextStep& nextStep, const Candidate& candidate, int place)
{
    if (heading(nextStep, place).isEmpty())
        return {};
    // Adding zero turns -0 into 0.
    if (!nextStep.terms.empty())
        return currentLocale().toString(candidate.scores[place] + 0.0, 'g',
                                        std::abs(candidate.scores[place]) < 100 ? 3 : 4);
    // The score is a squared distance, measured in half squares. Convert it to a plain distance in squares.
    if (nextStep.ranking[place] == Criterion::FarthestFromCentre)
        return currentLocale().toString(std::sqrt(candidate.scores[place]) / 2, 'f', 1);
    return Words::number(qRound64(candidate.scores[place]));
}

QString Explanations::scores(const NextStep& nextStep, const Candidate& candidate)
{
    QStringList all;
    for (int place = 0; !heading(nextStep, place).isEmpty(); ++place)
        all << score(nextStep, candidate, place);
    return all.join(u"; ");
}

} // namespace kt
