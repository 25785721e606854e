#include "app/core/wording/rule_text.h"

#include "app/core/wording/explanations.h"
#include "app/core/wording/words.h"

namespace kt {

QString RuleText::error(const RuleError& error)
{
    using Kind = RuleError::Kind;
    const QString token = QString::fromStdString(error.token);
    const auto at = [&](const QString& text) {
        return text.arg(Words::plain(token), Words::number(error.position + 1));
    };
    switch (error.kind) {
    case Kind::Empty: return tr("A rule needs a formula, such as onward.");
    case Kind::TooLong: return tr("A rule is limited to %1 characters.").arg(Rule::maxFormulaLength);
    case Kind::TooManyTerms: return tr("A rule is limited to %1 formulas.").arg(Rule::maxTerms);
    case Kind::UnknownName: return at(tr("Unknown name \"%1\" at position %2."));
    case Kind::Assignment:
        return at(tr("A rule cannot assign. To compare, write == instead of the %1 at position %2."));
    case Kind::Remainder: return at(tr("The operator %1 at position %2 is not supported: write mod(a, b)."));
    case Kind::Unfinished: return tr("The formula is incomplete.");
    case Kind::UnclosedBracket: return tr("A bracket is not closed.");
    case Kind::WrongArguments: return at(tr("%1, at position %2, has the wrong number of arguments."));
    case Kind::Unexpected: break;
    }
    return at(tr("Unexpected \"%1\" at position %2."));
}

QString RuleText::badScore(Square square, BoardSize size)
{
    return tr("The rule gives %1 a score that is not a number, as 0/0 or sqrt(-1) would be.")
        .arg(Words::square(square, size));
}

QString RuleText::meaning(Quantity quantity)
{
    switch (quantity) {
    case Quantity::Onward: return tr("free squares a knight's move from it");
    case Quantity::Lookahead: return tr("the sum of onward over those squares");
    case Quantity::Access: return tr("its moves on the empty board");
    case Quantity::Centre: return tr("its distance from the centre");
    case Quantity::Corner: return tr("its distance from the nearest corner");
    case Quantity::Start: return tr("its distance from the start");
    case Quantity::EdgeDistance: return tr("squares between it and the nearest edge");
    case Quantity::Row: return tr("its row, from 1 at the top");
    case Quantity::Column: return tr("its column, from 1 at the left");
    case Quantity::Rows: return tr("the number of rows");
    case Quantity::Columns: return tr("the number of columns");
    case Quantity::Move: return tr("the move number that it would get");
    case Quantity::Random: break;
    }
    return tr("a seeded random number from 0 up to 1");
}

QString RuleText::syntax()
{
    return tr("The square with the lowest score is tried first. To break ties, add a comma and another formula. You can use %1")
        .arg(QStringLiteral("+ - * / ^ < == && || ?: abs sqrt min max mod floor ceil round exp log sin cos atan2"));
}

std::string RuleText::cleanName(const QString& name)
{
    QString kept = Words::plain(name).left(Rule::maxNameLength).trimmed();
    if (!kept.isEmpty() && kept.back().isHighSurrogate())
        kept.chop(1);
    return kept.toStdString();
}

QString RuleText::conformity(const Conformity& conformity, const Request& request, Ties ties, const WrittenTour& tour)
{
    if (const auto* found = std::get_if<Departure>(&conformity))
        return departure(*found, request, tour.firstNumber);
    if (std::holds_alternative<GaveUp>(conformity))
        return tr("The search for a move that %1 would not have made gave up.")
            .arg(Words::label(request.strategy.method));
    if (const MoveNumber judged = std::get<NoDeparture>(conformity).judged; judged < std::ssize(tour.entries)) {
        return tr("Only the first %n square(s) could be compared, because the path is invalid or cannot be finished after that. Up to there it agrees with %1.",
                  nullptr, judged)
            .arg(Words::label(request.strategy.method));
    }
    if (ties == Ties::EitherWay)
        return tr("%1 could have made every move, if ties may be broken in any way.")
            .arg(Words::label(request.strategy.method));
    return tr("%1 would have made every move, with this move order.").arg(Words::label(request.strategy.method));
}

QString RuleText::departure(const Departure& departure, const Request& request, MoveNumber firstNumber)
{
    const auto named = [&](Square square) {
        const QString name = Words::square(square, request.puzzle.board.size());
        const QString scores = Explanations::scores(departure.nextStep, departure.candidateOn(square));
        return scores.isEmpty() ? name : tr("%1 (score %2)").arg(name, scores);
    };
    const QString text =
        (request.isWalk()
             ? tr("Move %1 goes to %2, but %3 would have taken %4.")
             : tr("Move %1 goes to %2, but %3 would have taken %4, from which a tour can still be finished."))
            .arg(Words::number(departure.move - 1 + firstNumber), named(departure.taken),
                 Words::label(request.strategy.method), named(departure.preferred));
    return Words::sentences(text, departure.isTie() ? tr("Only the move order decides that.") : QString());
}

} // namespace kt
