#include "app/cli/assessment.h"

#include "app/core/document/opening.h"
#include "app/core/io/failure.h"
#include "app/core/wording/verdicts.h"
#include "app/core/wording/words.h"

#include <QDir>

namespace kt {

Assessment::Assessment(const QByteArray& bytes, const QString& name, const Arguments& arguments)
    : m_mustBeClosed(arguments.has("closed"))
{
    if (isCallLog(bytes))
        refuseFile(name, tr("It is a call log. Give it to knights-tour diagnose."));
    // The squares of --block depend on the board's size. If no option gives the size, read the text once to find it.
    const bool isSized = arguments.hasBoard();
    if (!isSized)
        m_opened = openText(bytes, name, {});
    if (const auto board = arguments.board(m_opened.state.board().size())) {
        m_opened = openText(bytes, name, {}, board->size(), board->blocked());
        m_askedSize = board->size();
    }
    if (m_opened.state.board().size().area() > maxSquaresToRead)
        refuseFile(name, Verdicts::unreadable({ReadError::Kind::TooManySquares}));
    if (m_opened.readings.empty())
        throw Failure(tr("%1 contains a board, but no tour to check.").arg(QDir::toNativeSeparators(name)));
    m_askedStart = arguments.namedStart(m_askedSize.value_or(checked().path->size()));
    chooseReading(arguments);
    // Squares with no number could be holes or unvisited squares. A faulty program most likely left them unvisited, so
    // `diagnose` assumes that unless --reading says otherwise.
    if (arguments.command() == Command::Diagnose && alternative() &&
        alternative()->reading.gaps == Reading::Gaps::Holes)
        m_isReadingChosen = true;
}

void Assessment::chooseReading(const Arguments& arguments)
{
    const CheckedTours& readings = m_opened.readings;
    m_isReadingChosen = arguments.has("reading");
    m_chosenReading = arguments.number("reading", 1, std::ssize(readings), 1) - 1;
    const auto numberedFrom = [&](MoveNumber first) {
        return std::ranges::find_if(readings, [&](const auto& other) {
            return other->reading.boardNumber == readings.front()->reading.boardNumber &&
                   other->reading.tour.firstNumber == first;
        });
    };
    const auto fromZero = numberedFrom(0);
    if (m_isReadingChosen || fromZero == readings.end() || numberedFrom(1) == readings.end() ||
        (!m_askedStart && !arguments.has("origin")))
        return;
    const bool zeroIsFirst = m_askedStart ? (*fromZero)->reading.tour.entries.front().square == m_askedStart
                                          : arguments.notation().firstMove == 0;
    m_chosenReading = numberedFrom(zeroIsFirst ? 0 : 1) - readings.begin();
    m_isReadingChosen = true;
}

QString Assessment::unmetRequirement() const
{
    const BoardSize size = checked().path->size();
    const std::vector<WrittenTour::Entry>& entries = checked().reading.tour.entries;
    if (m_askedSize && size != m_askedSize)
        return tr("The board is %1, but %2 was asked for.").arg(Words::size(size), Words::size(*m_askedSize));
    if (m_askedStart && !entries.empty() && entries.front().number == checked().labelOf(1) &&
        size.contains(entries.front().square) && entries.front().square != m_askedStart)
        return tr("It starts on %1, but %2 was asked for.")
            .arg(Words::square(entries.front().square, size), Words::square(*m_askedStart, size));
    if (m_mustBeClosed && checked().judgement.verdict == Verdict::Open)
        return tr("The tour is not closed, but a closed tour was asked for.");
    return {};
}

QString Assessment::problem() const
{
    const Judgement& judgement = checked().judgement;
    QString flaw;
    if (alternative())
        flaw = checked().verdictText(alternative());
    else if (judgement.fault)
        flaw = Verdicts::fault(*judgement.fault, checked().path->size());
    else if (!checked().isValid())
        flaw = Verdicts::of(judgement, checked().reading.tour.board);
    return Words::sentences(unmetRequirement(), flaw);
}

QString Assessment::text() const
{
    QString option;
    if (alternative() && alternative()->labelOf(1) != checked().labelOf(1))
        option = tr("To choose one, give --start, or --origin 0 or 1.");
    else if (alternative())
        option = tr("If they are holes, give --reading 2.");
    else if (checked().reading.isSizeAssumed)
        option = tr("If it has another size, give --size.");
    return Words::sentences(unmetRequirement(), checked().verdictText(alternative()), option,
                            alternative() ? QString() : Verdicts::readAs(checked().reading));
}

QStringList Assessment::otherReadings() const
{
    constexpr qsizetype maxNamed = 3;
    QStringList lines;
    for (std::size_t other = 0; other < readingCount() && lines.size() < maxNamed; ++other) {
        if (other != m_chosenReading)
            lines << tr("With --reading %1 it is read as: %2.")
                         .arg(other + 1)
                         .arg(Verdicts::howRead(m_opened.readings[other]->reading));
    }
    if (const auto more = static_cast<int>(std::ssize(m_opened.readings) - 1 - lines.size()); more > 0)
        lines << tr("It has %n more reading(s).", nullptr, more);
    return lines;
}

} // namespace kt
