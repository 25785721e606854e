#include "app/features/diagnosis/log_input.h"

#include "app/core/io/failure.h"
#include "app/core/wording/words.h"

namespace kt {

LogReport LogInput::checkText(const QByteArray& bytes, const Puzzle& puzzle, const Monitor& monitor)
{
    constexpr std::int64_t maxCalls = 1'000'000;
    constexpr qsizetype pieceSize = 1 << 16;
    // A call gives at most two steps, an advance and its backtrack, so this limit keeps every step.
    LogInput input([&] {
        return LogChecker::Options{puzzle.board, puzzle.ending, std::nullopt, maxCalls, 2 * maxCalls};
    });
    for (qsizetype at = 0; at < bytes.size() && !input.isDone(); at += pieceSize) {
        if (monitor.shouldStop())
            throw Cancelled();
        input.add(bytes.mid(at, pieceSize));
    }
    input.finish();
    return input.report();
}

OpenedDocument LogInput::documentOf(LogReport report, const Request& settings)
{
    const Puzzle puzzle{report.board, report.steps.empty() ? Square{} : report.steps.front().square, report.ending};
    const RunPosition end{std::ssize(report.steps)};
    return {{{puzzle, settings.strategy}, LoggedSearch{std::make_shared<LogReport>(std::move(report))}}, end};
}

void LogInput::add(QByteArrayView piece)
{
    if (!m_decoder.isValid())
        m_decoder = QStringDecoder(QStringConverter::encodingForData(piece).value_or(QStringConverter::Utf8));
    const std::vector<LoggedCall> calls = m_reader.read(QString(m_decoder(piece)).toStdString());
    startChecking();
    if (m_checker)
        m_checker->check(calls);
}

void LogInput::finish()
{
    // If the check ended early, the rest of the log was never read. The last line may then be incomplete, so ignore it.
    if (isDone())
        return;
    const std::vector<LoggedCall> calls = m_reader.finish(m_size);
    startChecking();
    if (m_checker)
        m_checker->check(calls);
}

void LogInput::startChecking()
{
    if (m_checker || !m_reader.hasCalls())
        return;
    const LogChecker::Options options = m_options();
    m_size = options.board.size();
    if (m_size.area() > LogChecker::maxSquares)
        throw Failure(tr("A call log is limited to boards of %1 squares.").arg(Words::number(LogChecker::maxSquares)));
    m_checker.emplace(options);
}

LogReport LogInput::report() const
{
    LogReport report = m_checker.value().report();
    report.damagedLine = m_reader.damagedLine();
    if (report.lacksBeginning)
        throw Failure(tr(
            "The numbers in the log fall below its first one. The log must begin with the first call, and the number must grow with each move."));
    if (report.calls == 0)
        throw Failure(tr("The first call in the log is cut short. Each line must be KT NUMBER ROW COLUMN."));
    return report;
}

} // namespace kt
