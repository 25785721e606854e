#include "app/core/wording/verdicts.h"

#include "app/core/wording/condition_text.h"
#include "app/core/wording/language.h"
#include "app/core/wording/words.h"

namespace kt {

QString Verdicts::key(Verdict verdict)
{
    switch (verdict) {
    case Verdict::Open: return QStringLiteral("open");
    case Verdict::Closed: return QStringLiteral("closed");
    case Verdict::Partial: return QStringLiteral("partial");
    case Verdict::Invalid: break;
    }
    return QStringLiteral("invalid");
}

QString Verdicts::of(const Judgement& judgement, const Board& board)
{
    if (judgement.fault)
        return Words::sentences(tr("This tour is invalid."), fault(*judgement.fault, board.size()));
    if (judgement.visited == 0)
        return tr("The board is empty, as after a search that found no tour of %1.").arg(Words::size(board.size()));
    if (judgement.verdict == Verdict::Partial) {
        return tr("A partial tour: every move is legal, but it visits %1 of the %2 squares.")
            .arg(Words::number(judgement.visited), Words::number(board.freeCount()));
    }
    return (judgement.verdict == Verdict::Closed
                ? tr("A valid closed tour of %1 square(s).", nullptr, judgement.visited)
                : tr("A valid open tour of %1 square(s).", nullptr, judgement.visited))
        .arg(Words::number(judgement.visited));
}

QString Verdicts::fault(const Fault& fault, BoardSize size)
{
    // These numbers come from the user's text. They get no thousands separators, so that the user can search for them.
    const QString number = QString::number(fault.number);
    const auto named = [&](std::size_t index) { return Words::square(fault.squares[index], size); };
    switch (fault.kind) {
    case Fault::Kind::IllegalJump:
        return tr("The jump from %1 to %2 (%3 to %4) is not a knight's move.")
            .arg(QString::number(fault.number - 1), number, named(0), named(1));
    case Fault::Kind::RepeatedNumber:
        return tr("The number %1 is repeated, on %2 and %3.").arg(number, named(0), named(1));
    case Fault::Kind::MissingNumber: {
        QStringList repeated;
        for (const MoveNumber each : fault.repeated)
            repeated << QString::number(each);
        return Words::sentences(
            tr("The number %1 is missing.").arg(number),
            repeated.isEmpty() ? QString() : tr("Repeated: %1.").arg(currentLocale().createSeparatedList(repeated)));
    }
    case Fault::Kind::RepeatedSquare:
        return tr("Move %1 repeats %2, which move %3 had visited.")
            .arg(number, named(0), QString::number(fault.otherNumber));
    case Fault::Kind::OffBoard: return tr("Move %1 is off the %2 board.").arg(number, Words::size(size));
    case Fault::Kind::BrokenClue:
        return tr("Move %1 is on %2, but move %3 must be on %4.")
            .arg(number, named(0), QString::number(fault.otherNumber), named(1));
    case Fault::Kind::OnBlockedSquare: break;
    }
    return tr("Move %1 lands on %2, which is blocked.").arg(number, named(0));
}

QString Verdicts::howRead(BoardSize grid, MoveNumber firstNumber)
{
    return tr("%1 grid, numbered from %2").arg(Words::size(grid)).arg(firstNumber);
}

QString Verdicts::layout(const Reading& reading)
{
    const QString size = Words::size(reading.tour.board.size());
    switch (reading.layout) {
    case Reading::Layout::Grid: return howRead(reading.tour.board.size(), reading.tour.firstNumber);
    case Reading::Layout::ChessNames: return tr("chess names on %1").arg(size);
    case Reading::Layout::Pairs: return tr("(row, column) pairs on %1, counted from %2").arg(size).arg(reading.origin);
    case Reading::Layout::SquareIndices:
        return tr("square indices on %1, counted from %2").arg(size).arg(reading.origin);
    case Reading::Layout::Trace:
        return tr("trace on %1, counted from %2, with %3 including %4")
            .arg(size, QString::number(reading.origin), Words::steps(std::ssize(reading.tour.trace)),
                 Words::backtracks(reading.tour.traceTally().backtracks));
    case Reading::Layout::SavedFile: break;
    }
    return reading.tour.firstNumber == 1 ? tr("saved file, %1").arg(size)
                                         : tr("saved file, %1, numbered from 0").arg(size);
}

QString Verdicts::howRead(const Reading& reading)
{
    QString text = layout(reading);
    if (reading.gaps == Reading::Gaps::Holes)
        text = tr("%1, gaps as holes").arg(text);
    if (reading.gaps == Reading::Gaps::Unvisited)
        text = tr("%1, gaps as unvisited squares").arg(text);
    if (reading.boardCount > 1)
        text = tr("board %1 of %2, %3").arg(reading.boardNumber).arg(reading.boardCount).arg(text);
    return text;
}

QString Verdicts::howRead(const BoardMask& mask)
{
    const BoardSize size = mask.board.size();
    const QString text = tr("%1 board, with \"%2\" as a free square")
                             .arg(Words::size(size), Words::plain(QString::fromStdU32String(mask.freeSymbol)).left(20));
    return mask.start ? tr("%1, and its start on %2").arg(text, Words::square(*mask.start, size)) : text;
}

QString Verdicts::ofBoth(const Judgement& first, const Reading& firstReading, const Judgement& second,
                         const Reading& secondReading)
{
    const auto verdictOf = [](const Judgement& judgement, const Reading& reading) {
        if (judgement.verdict == Verdict::Partial)
            return tr("a partial tour of %1 of the %2 squares")
                .arg(Words::number(judgement.visited), Words::number(reading.tour.board.freeCount()));
        if (judgement.verdict == Verdict::Invalid)
            return tr("an invalid tour");
        return judgement.verdict == Verdict::Closed ? tr("a valid closed tour") : tr("a valid open tour");
    };
    const QString text = firstReading.tour.firstNumber != secondReading.tour.firstNumber
                             ? tr("This is %1 if it is numbered from 0, or %2 if the 0 is an unvisited square.")
                             : tr("This is %1 if the gaps are unvisited squares, or %2 if they are holes.");
    return text.arg(verdictOf(first, firstReading), verdictOf(second, secondReading));
}

QString Verdicts::inFull(const Judgement& judgement, const Reading& reading)
{
    QString text = of(judgement, reading.tour.board);
    if (judgement.isStuck)
        text = Words::sentences(
            text,
            tr("The knight is stuck on %1.").arg(Words::square(judgement.legalPath.back(), reading.tour.board.size())));
    if (reading.isSizeAssumed)
        text = Words::sentences(text, tr("The text does not give the size of the board, so %1 is assumed.")
                                          .arg(Words::size(reading.tour.board.size())));
    text = Words::sentences(text, ConditionText::symmetry(judgement.symmetry));
    return Words::sentences(text, judgement.isMagic
                                      ? tr("It is magic: all its rows have the same sum, and so have all its columns.")
                                      : QString());
}

QString Verdicts::readAs(const Reading& reading)
{
    return tr("Read as: %1.").arg(howRead(reading));
}

QString Verdicts::unreadable(const ReadError& error)
{
    using Kind = ReadError::Kind;
    switch (error.kind) {
    case Kind::Empty: return tr("It is empty.");
    case Kind::TooManyBytes: return tr("It is larger than the limit of %1 MiB.").arg(maxBytesToRead >> 20U);
    case Kind::TooManySquares:
        return tr("Its board is larger than the limit for reading: %1 squares, and %2 per side.")
            .arg(Words::number(maxSquaresToRead), Words::number(BoardSize::maxSide));
    case Kind::Binary:
        return tr("It is binary data, or UTF-16 without a byte order mark. If it is text, save it as UTF-8.");
    case Kind::NoTour:
        return tr(
            "It could not be read as a tour. Expected a grid of move numbers with one row per line, chess names such as a1 b3, or pairs such as (0,0) (1,2).");
    case Kind::UnevenRow: return tr("Line %1 is not as long as the rows above it.").arg(error.line);
    case Kind::InvalidByte:
        return tr("Line %1 has a symbol that cannot be read. Save the file as UTF-8.").arg(error.line);
    case Kind::UnknownCharacter:
        return tr("Line %1 has one symbol too many. A board uses two symbols, such as . (free) and # (blocked), and a third may mark the start.")
            .arg(error.line);
    case Kind::NoGrid:
        return tr(
            "No grid was found in it: expected rows of move numbers, with _ for unknown ones and # for blocked squares.");
    case Kind::UnknownClue:
        return tr("Line %1 has something other than move numbers, _ (unknown) and # (blocked).").arg(error.line);
    case Kind::TooManyClueSquares:
        return tr("Clues are limited to boards of %1 squares.").arg(Conditions::maxSquaresWithClues);
    case Kind::UncertainSize: {
        constexpr std::size_t maxNamed = 6;
        QStringList sizes;
        for (const BoardSize size : std::span(error.sizes).first(std::min(error.sizes.size(), maxNamed)))
            sizes << QStringLiteral("%1x%2").arg(size.rows).arg(size.columns);
        return tr("It has empty rows or columns at its edge, so the size of its board is uncertain. Choose one with --size: %1.")
            .arg(sizes.join(u", "));
    }
    case Kind::TooManySteps:
        return tr("A trace is limited to %1 steps. Give only its beginning.").arg(Words::number(maxTraceSteps));
    case Kind::WrongBacktrack:
        return tr("Line %1 backtracks from a square that is not the last one of the path. In a trace, a minus sign marks the square that is removed.")
            .arg(error.line);
    case Kind::NoFreeSquare: break;
    }
    return tr("Every square is blocked.");
}

} // namespace kt
