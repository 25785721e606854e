#include "app/features/diagnosis/log_text.h"

#include "app/core/wording/cost_text.h"
#include "app/core/wording/move_text.h"
#include "app/core/wording/outcomes.h"
#include "app/core/wording/words.h"
#include "app/features/diagnosis/diagnosis_text.h"

namespace kt {

QString LogText::whereToPrint()
{
    return tr(
        "Add this line as the first line of your recursive function, or of your main loop. Use your own names for the move number, the row and the column.");
}

QString LogText::named(Square square) const
{
    return QStringLiteral("(%1,%2)").arg(square.row + m_report.origin).arg(square.column + m_report.origin);
}

QString LogText::fault(const BrokenRule& broken) const
{
    const QString from = named(broken.from);
    const QString square = named(broken.square);
    switch (broken.rule) {
    case LogRule::NotAKnightsMove:
        return tr("The program went from %1 to %2, which is not a knight's move.").arg(from, square);
    case LogRule::OffTheBoard:
        return tr("The program went on from %1, which is not a square of the %2 board.")
            .arg(square, Words::size(m_report.board.size()));
    case LogRule::SquareInUse:
        return tr("The program moved to %1, which is already on its path, and went on from there.").arg(square);
    case LogRule::SkipsAFreeSquare:
        return tr("The program went back from %1 without trying %2, which is free.").arg(from, square);
    case LogRule::TriesASquareTwice:
        return tr("The program tried the move from %1 to %2 a second time.").arg(from, square);
    case LogRule::NumberJumps: return tr("The move number jumped, at %1.").arg(square);
    case LogRule::GoesOnAfterATour: break;
    }
    return tr("The program filled the board at %1, and kept searching.").arg(from);
}

QString LogText::ending() const
{
    switch (m_report.end) {
    case LogEnd::Tour: return tr("The search ends in a tour.");
    case LogEnd::OneSquareShort: return tr("The search ends one move before a tour.");
    case LogEnd::OpenTour: return tr("The search ends on a full board, but the tour is not closed.");
    case LogEnd::FirstDeadEnd: return tr("The log ends at the first dead end, %1.").arg(named(m_report.path.back()));
    case LogEnd::TriedEverything: return tr("The search has tried every move.");
    case LogEnd::Unfinished: break;
    }
    return m_report.isAtLimit ? tr("That is the limit, so the rest of the log was not checked.")
                              : tr("The log ends before the search does.");
}

QString LogText::doubt() const
{
    if (LogReport::mayLackBeginning(m_report.firstNumber))
        return tr("The log begins at number %1. If its first lines are missing, make a new one, since what follows may be wrong.")
            .arg(m_report.firstNumber);
    if (m_report.suggestsSmallerBoard)
        return tr("Check that your board is %1: the log never reaches its last row or column.")
            .arg(Words::size(m_report.board.size()));
    return {};
}

QString LogText::whatHappened() const
{
    if (const auto& broken = m_report.broken)
        return Words::sentences(doubt(), (m_report.isTrace ? tr("Step %1: %2") : tr("Call %1: %2"))
                                             .arg(Words::number(broken->call), fault(*broken)));
    const int plural = Words::pluralOf(m_report.calls);
    const QString checked = m_report.isTrace ? tr("No rule is broken in %1 step(s).", nullptr, plural)
                                             : tr("No rule is broken in %1 call(s).", nullptr, plural);
    const QString damage = m_report.damagedLine ? tr("Line %1 is cut short or malformed, so the check ends there.")
                                                      .arg(Words::number(*m_report.damagedLine))
                                                : QString();
    return Words::sentences(checked.arg(Words::number(m_report.calls)), damage.isEmpty() ? ending() : damage);
}

QString LogText::explanation(const LogCause& cause) const
{
    const QString move = cause.missingMove ? MoveText::offset(offsetOf(*cause.missingMove)) : QString();
    switch (cause.kind) {
    case LogCause::Kind::NeverUnmarks:
        return tr("A square stays marked after the knight has left it. Mark it as free again when you go back.");
    case LogCause::Kind::NoVisitedTest:
        return tr(
            "Nothing tests whether a square has been visited. Mark each square, and test that mark before each move.");
    case LogCause::Kind::StartNotMarked:
        return tr("The start square looks free. Mark it before the search, and not with the value that means free.");
    case LogCause::Kind::WrongMove:
        if (isKnightMove({}, Square{} + cause.wrongOffset.value()))
            return Words::sentences(
                tr("Your move arrays have the move %1 (rows, columns) twice. Check the minus signs.")
                    .arg(MoveText::offset(*cause.wrongOffset)),
                move.isEmpty() ? QString() : tr("One of the two should be %1.").arg(move));
        return Words::sentences(tr("Your move arrays have a wrong entry, %1 (rows, columns).")
                                    .arg(MoveText::offset(cause.wrongOffset.value())),
                                move.isEmpty() ? QString() : tr("It should be %1.").arg(move));
    case LogCause::Kind::MissesAMove:
        return Words::sentences(move.isEmpty() ? tr("One move is never tried.")
                                               : tr("The move %1 (rows, columns) is never tried.").arg(move),
                                tr("Check that the arrays hold all eight moves, and that the loop tries all eight."));
    case LogCause::Kind::SkipsAnEdge:
        return tr("The program never enters %1. Check the comparisons in your bounds check, and the size of the board.")
            .arg(DiagnosisText::edges(cause.skippedEdges));
    case LogCause::Kind::NegativeIndex:
        return tr("A negative row or column is accepted. Test that both are at least %1.").arg(m_report.origin);
    case LogCause::Kind::GoalNeverMet:
        return tr(
            "Unless the program counts tours or wants a closed one, check its goal test: it may be off by one, or its result may not be returned.");
    case LogCause::Kind::NeverBacktracks:
        return tr(
            "If the log was not cut there, the program never backtracks. Look for a return or an else inside the loop over the moves, or a loop variable or a list that all calls share.");
    case LogCause::Kind::None: break;
    }
    return {};
}

QStringList LogText::usualCauses(LogRule rule)
{
    const QString shared = tr(
        "All calls share one loop variable, one next square or one list of moves, or the loop changes its own row and column.");
    const QString number = tr("The printed number is not the depth: it must go down again after a backtrack.");
    switch (rule) {
    case LogRule::NotAKnightsMove: return {shared, tr("The move arrays have wrong entries."), number};
    case LogRule::OffTheBoard:
        return {tr("The bounds check is missing or wrong."), tr("The program's board has another size.")};
    case LogRule::SquareInUse:
        return {tr("A square is unmarked too early, or the wrong square is unmarked."),
                tr("The test for a visited square looks at the wrong square.")};
    case LogRule::SkipsAFreeSquare:
        return {tr("A return, a break or an else ends the loop over the moves too early."),
                tr("The wrong square is unmarked, or none is."),
                shared,
                tr("A loop with its own stack does not begin again with the first move on each new square."),
                tr("All rows of the board are the same list, as after [[0] * n] * n in Python."),
                tr("Some of the eight moves are missing.")};
    case LogRule::TriesASquareTwice:
        return {tr("After a backtrack, the loop does not go on with the next move."), shared};
    case LogRule::NumberJumps:
        return {tr("The move number is increased twice, or is not decreased after a backtrack."),
                tr("The print line is not the first line of the function.")};
    case LogRule::GoesOnAfterATour: break;
    }
    return {tr("The goal test is off by one, or its result is not returned.")};
}

QStringList LogText::advice() const
{
    QStringList paragraphs;
    if (m_report.causes.size() > 1)
        paragraphs << tr("Each of these would explain the whole log:");
    for (const LogCause& cause : m_report.causes)
        paragraphs << explanation(cause);
    if (m_report.partialCause)
        paragraphs << Words::sentences(tr("There may be several bugs. This one explains more of the log:"),
                                       explanation(*m_report.partialCause));
    if (m_report.broken && m_report.causes.empty()) {
        paragraphs << tr("The log does not show the cause for certain. The usual causes, most likely first:");
        for (const QString& cause : usualCauses(m_report.broken->rule))
            paragraphs << QStringLiteral("• ") + cause;
    }
    if (m_report.broken)
        return paragraphs;
    if (m_report.end == LogEnd::OneSquareShort)
        paragraphs << tr(
            "That is right if the program places the last square without a call. Otherwise its goal test is off by one.");
    else if (std::ssize(m_report.path) == m_report.board.freeCount() - 1)
        paragraphs << tr(
            "The log ends with one square still empty. If the program stopped here by itself, its goal test may be off by one.");
    if (m_report.end == LogEnd::OpenTour)
        paragraphs << tr(
            "For a closed tour, accept a full board only if its last square is a knight's move from the first.");
    if (m_report.end == LogEnd::Unfinished && m_report.tally.backtracks == 0 && !m_report.damagedLine)
        paragraphs << tr(
            "If the program stopped here by itself, look for a return or an else inside the loop over the moves, a goal test that is met too early, or an index that is out of range.");
    return paragraphs;
}

QStringList LogText::forecast(const LogOutlook& outlook)
{
    // A simple program needs several seconds for this many backtracks.
    constexpr double manyBacktracks = 1e7;
    if (!outlook.cost)
        return {};
    QStringList paragraphs{tr("With that order, a correct program needs %1.").arg(CostText::backtracks(*outlook.cost))};
    if (outlook.lastCall)
        paragraphs.back() = Words::sentences(paragraphs.back(),
                                             tr("It finishes at about call %1.").arg(Words::number(*outlook.lastCall)));
    if (outlook.hasTour == true && (outlook.cost->backtracks >= manyBacktracks || outlook.cost->isLowerBound)) {
        paragraphs << Words::sentences(
            tr("So your program may be correct, and only slow. Try another start or another move order."),
            outlook.program->rule == known_rules::warnsdorff
                ? QString()
                : tr("Warnsdorff's rule helps most: first try the square with the fewest onward moves."));
    }
    return paragraphs;
}

QStringList LogText::outlook(const LogOutlook& outlook) const
{
    QStringList paragraphs;
    if (outlook.mayBePruning)
        paragraphs << tr(
            "If your program prunes, that would explain the skipped square: no tour is possible after that move.");
    if (outlook.hasTour == false)
        paragraphs << tr("No %1 starts from %2, so a correct program finds none.")
                          .arg(Outcomes::kindOfTour({.board = {}, .ending = m_report.ending}),
                               named(m_report.steps.front().square));
    if (outlook.program) {
        paragraphs << Words::sentences(tr("A correct program takes the same steps."),
                                       DiagnosisText::ranking(*outlook.program),
                                       DiagnosisText::order(outlook.program->moveOrder.value()));
        paragraphs << forecast(outlook);
    }
    return paragraphs;
}

} // namespace kt
