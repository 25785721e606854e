#include "app/features/diagnosis/diagnosis_text.h"

#include "app/core/wording/cost_text.h"
#include "app/core/wording/language.h"
#include "app/core/wording/move_text.h"
#include "app/core/wording/outcomes.h"
#include "app/core/wording/words.h"
#include "solver/analysis/finisher.h"

namespace kt {

QString DiagnosisText::named(Square square) const
{
    const BoardSize size = m_output.path->size();
    return size.contains(square) ? Words::square(square, size) : tr("a square off the board");
}

bool DiagnosisText::lacksClosing() const
{
    return m_diagnosis.ending == Ending::Closed && m_output.judgement.verdict == Verdict::Open;
}

bool DiagnosisText::needsCallLog() const
{
    return !m_output.isValid() && !m_diagnosis.sharedFaults().any();
}

QString DiagnosisText::firstMistake() const
{
    const auto move = m_diagnosis.firstMistake;
    // Say nothing if the output has an illegal move, since that matters more than a legal move that no tour can follow.
    if (!move || m_output.judgement.fault)
        return {};
    return CostText::firstMistake({.board = {}, .ending = m_diagnosis.ending}, *move,
                                  QString::number(m_output.labelOf(*move)), named(m_output.path->squareAt(*move)));
}

QString DiagnosisText::order(const MoveOrder& order)
{
    return tr("A move order that fits is %1, which is %2 (rows down, columns right).")
        .arg(QString::fromStdString(order.toString()), MoveText::offsets(order));
}

QString DiagnosisText::edges(std::span<const BoardEdge> edges)
{
    const std::array names{tr("the top row"), tr("the left column"), tr("the bottom row"), tr("the right column")};
    static_assert(boardEdges[1] == BoardEdge::Left && static_cast<std::size_t>(BoardEdge::Right) == 3);
    QStringList skipped;
    for (const BoardEdge edge : edges)
        skipped << names[static_cast<int>(edge)];
    return currentLocale().createSeparatedList(skipped);
}

QString DiagnosisText::printsThis(const ProgramModel& program)
{
    switch (program.bug) {
    case Bug::NeverBacktracks: return tr("This may come from a program that never backtracks.");
    case Bug::NeverUnmarks:
        return tr("This may come from a program that does not erase its numbers when it backtracks.");
    case Bug::SkipsAnEdge: return tr("This may come from a program that skips %1.").arg(edges(program.skippedEdges));
    case Bug::MissesAMove:
        return tr("This may come from a program that never tries the move %1 (rows down, columns right).")
            .arg(MoveText::offset(offsetOf(program.missedMove.value())));
    case Bug::None: break;
    }
    return program.isClosed ? tr("This may come from a program that backtracks until its tour is closed.")
                            : tr("This may come from a program that backtracks.");
}

QString DiagnosisText::possibleStarts() const
{
    const PossibleStarts& starts = m_diagnosis.possibleStarts.value();
    const QString kind = Outcomes::kindOfTour({.board = {}, .ending = m_diagnosis.ending});
    if (starts.count == 0)
        return tr("That is the right answer: this board has no %1.").arg(kind);
    if (starts.count == m_output.reading.tour.board.freeCount())
        return tr("But a %1 starts from every square of this board.").arg(kind);
    return tr("A %1 starts from %2 of its squares, such as %3. From the others, no tour is the right answer.")
        .arg(kind, Words::number(starts.count), named(starts.first.value()));
}

QString DiagnosisText::headline(std::size_t fit) const
{
    if (m_diagnosis.possibleStarts)
        return possibleStarts();
    if (m_diagnosis.needsNoBacktrack)
        return tr("This tour can be found with no backtrack, so it does not show whether the program can backtrack.");
    if (fit < m_diagnosis.fits.size()) {
        const ProgramModel& program = m_diagnosis.fits[fit].program;
        return Words::sentences(printsThis(program),
                                program.moveOrder ? QString() : tr("It does not break ties in a fixed order."));
    }
    switch (m_diagnosis.completeness) {
    case Diagnosis::Completeness::TooLarge:
        return tr("No program was tried, because diagnosis is limited to boards of %1 squares.")
            .arg(Words::number(Finisher::maxSquares));
    case Diagnosis::Completeness::GaveUp: return tr("The search for a program that prints this gave up.");
    case Diagnosis::Completeness::Complete: break;
    }
    if (m_diagnosis.symptoms.hasOnlyStart) {
        return Words::sentences(
            tr("Only the start has a number, as after a search that found no tour."),
            m_diagnosis.firstMistake
                ? tr("From this start that is the right answer.")
                : tr("But a tour does start here. The usual causes are a goal test that is off by one, and a missing move."));
    }
    return tr("None of the programs that were tried prints exactly this.");
}

QString DiagnosisText::ranking(const ProgramModel& program)
{
    const std::array<QString, known_rules::all.size()> sentences{
        tr("It takes the first free square in its move order."),
        tr("It prefers the square with the fewest onward moves (Warnsdorff's rule)."),
        tr("It prefers the square with the fewest moves on the empty board, visited or not."),
        tr("It prefers the square with the most onward moves."),
        tr("It prefers the square that is farthest from the centre."),
        tr("It prefers the square with the fewest onward moves, and then the one farthest from the centre."),
        tr("It prefers the square with the fewest onward moves, and then the one with the fewest moves after those.")};
    static_assert(known_rules::all[2] == known_rules::countsVisited && known_rules::all[4] == "-centre" &&
                  known_rules::all[6] == "onward, lookahead");
    const QString& text = sentences[known_rules::indexOf(program.rule)];
    if (!program.moveOrder)
        return Words::sentences(text, tr("It breaks ties at random, or by a rule that was not tried."));
    return Words::sentences(text,
                            program.hasCounter ? tr("It numbers the squares with a running counter.") : QString());
}

QString DiagnosisText::label(const ProgramModel& program)
{
    QString text =
        program.rule == known_rules::unranked ? tr("First free move") : Words::label(methodForFormula(program.rule));
    if (program.isClosed)
        text = tr("%1, closed").arg(text);
    if (!program.moveOrder)
        text = tr("%1, any ties").arg(text);
    switch (program.bug) {
    case Bug::NeverBacktracks: return tr("%1, no backtracking").arg(text);
    case Bug::NeverUnmarks: return tr("%1, never erases").arg(text);
    case Bug::SkipsAnEdge: return tr("%1, skips %2").arg(text, edges(program.skippedEdges));
    case Bug::MissesAMove: return tr("%1, misses %2").arg(text, MoveText::offset(offsetOf(program.missedMove.value())));
    case Bug::None: break;
    }
    return text;
}

QString DiagnosisText::advice() const
{
    const ProgramFaults faults = m_diagnosis.sharedFaults();
    QString text;
    const auto add = [&](bool applies, const QString& sentence) {
        text = Words::sentences(text, applies ? sentence : QString());
    };
    add(faults.countsVisited, tr("If you meant Warnsdorff's rule, count only unvisited squares as onward moves."));
    add(faults.comparesWrongly,
        tr("If you meant Warnsdorff's rule, reverse the comparison: choose the fewest onward moves."));
    add(faults.skipsTopOrLeft, tr("In the bounds check, allow the first row and column: write >= 0, not > 0."));
    add(faults.skipsBottomOrRight, tr("In the bounds check, allow the last row and column: write < N, not < N - 1."));
    add(faults.missesAMove, tr("Check that the arrays hold all eight moves, and that the loop tries all eight."));
    add(faults.neverUnmarks, tr("When no move from a square works, mark that square as free again before going back."));
    add(faults.keepsCounting, tr("Decrease the counter there too."));
    add(faults.neverBacktracks,
        tr("Add backtracking: at a dead end, erase the last number, go back one square and try its next move."));
    if (const auto start = m_diagnosis.nextTestStart; start && !lacksClosing())
        add(true, tr("As the next test, start on %1. From there, that program has to backtrack.").arg(named(*start)));
    return text;
}

QString DiagnosisText::action(const std::optional<TraceStep>& step) const
{
    return step ? tr("go to %1").arg(named(step->square)) : tr("stop");
}

/// The most similar program is shown to the user only if it agrees with more than half of the output.
bool DiagnosisText::isClosestWorthNaming() const
{
    return m_diagnosis.closest && !m_diagnosis.symptoms.hasOnlyStart &&
           2 * (m_diagnosis.closest->difference->step - 1) > m_output.judgement.visited;
}

QString DiagnosisText::closest() const
{
    if (!isClosestWorthNaming())
        return {};
    const ProgramModel& program = m_diagnosis.closest->program;
    const OutputMismatch& difference = m_diagnosis.closest->difference.value();
    const QString text = Words::sentences(tr("The closest program is \"%1\".").arg(label(program)), ranking(program));
    if (!difference.written && m_output.judgement.fault)
        return Words::sentences(text,
                                tr("It agrees with the first %n square(s). The rest is invalid, and was not compared.",
                                   nullptr, m_output.path->length()));
    const QString place =
        tr("The first difference is at move %1.").arg(m_output.labelOf(static_cast<MoveNumber>(difference.step)));
    //: %1 and %2 are each "stop" or "go to e4".
    const QString steps =
        tr("Your output: %1. That program: %2.").arg(action(difference.written), action(difference.expected));
    return Words::sentences(text, place, steps);
}

QString DiagnosisText::wrongStart(Square asked) const
{
    const Square start = m_diagnosis.start.value();
    QString text = tr("It starts on %1, not on %2.").arg(named(start), named(asked));
    // A program may swap rows and columns and also count from 0 where the user counts from 1, which adds one to both.
    const bool isSwappedFromZero = asked.row != asked.column && start == transposed(asked) + Offset{1, 1};
    if (start == transposed(asked) || isSwappedFromZero)
        return Words::sentences(text, tr("The usual cause is that rows and columns are swapped."));
    if (start - asked == Offset{1, 1} || asked - start == Offset{1, 1})
        return Words::sentences(text, tr("The usual cause is counting from 1 in one place and from 0 in another."));
    if (start == Square{m_output.path->size().rows - 1 - asked.row, asked.column})
        return Words::sentences(
            text, tr("The usual cause is counting rows from the bottom in one place and from the top in another."));
    return text;
}

QString DiagnosisText::hints(std::optional<Square> askedStart) const
{
    const Symptoms& symptoms = m_diagnosis.symptoms;
    QString text;
    if (askedStart && m_output.path->size().contains(*askedStart) && m_diagnosis.start &&
        askedStart != m_diagnosis.start)
        text = wrongStart(*askedStart);
    if (lacksClosing())
        text = Words::sentences(
            text,
            tr("For a closed tour, accept a full board only if its last square is a knight's move from the first."));
    if (symptoms.lastSquareLeft) {
        text = Words::sentences(
            text,
            tr("Exactly one square is left, %1, and the knight can reach it. The usual cause is a goal test that is off by one.")
                .arg(named(*symptoms.lastSquareLeft)));
    }
    if (symptoms.sharedIllegalJump && m_diagnosis.fits.empty()) {
        text = Words::sentences(
            text,
            tr("Every illegal jump is %1 (rows down, columns right). The usual cause is a wrong entry in the dx or dy array.")
                .arg(MoveText::offset(*symptoms.sharedIllegalJump)));
        if (symptoms.unusedMoves.size() == 1)
            text =
                Words::sentences(text, tr("The move %1 is never made.").arg(MoveText::offsets(symptoms.unusedMoves)));
    }
    return text;
}

QString DiagnosisText::report(std::optional<Square> askedStart) const
{
    QStringList lines{hints(askedStart), Words::sentences(headline(), closest())};
    if (const std::vector<Fit>& fits = m_diagnosis.fits; !fits.empty()) {
        const ProgramModel& program = fits.front().program;
        const QString name =
            m_diagnosis.needsNoBacktrack ? tr("One program that fits is \"%1\".").arg(label(program)) : QString();
        lines.back() = Words::sentences(lines.back(), name, ranking(program));
        if (program.moveOrder)
            lines << order(*program.moveOrder);
        lines << advice();
        if (fits.size() > 1)
            lines << tr("%n other program(s) can print this too; --format json lists them.", nullptr,
                        static_cast<int>(fits.size()) - 1);
    }
    lines.removeAll(QString());
    return lines.join(u'\n');
}

} // namespace kt
