#pragma once

#include "app/core/document/saved_file.h"
#include "solver/diagnosis/log_checker.h"
#include "solver/formats/call_log_reader.h"

#include <QCoreApplication>
#include <QStringDecoder>

namespace kt {

/// Decodes, parses and checks a call log (a line for each call in a user's search) that arrives in pieces of bytes.
class LogInput {
    Q_DECLARE_TR_FUNCTIONS(LogInput)

public:
    /// `options` supplies the checker's settings. It is called only if the text is a call log, and may throw Failure.
    explicit LogInput(std::function<LogChecker::Options()> options) : m_options(std::move(options)) {}

    /// Checks a complete log in one call. The report keeps every step, so that the window can replay them.
    static LogReport checkText(const QByteArray& bytes, const Puzzle& puzzle, const Monitor& monitor);
    /// Returns a document that shows the logged search at its last step. Its strategy is copied from `settings`.
    static OpenedDocument documentOf(LogReport report, const Request& settings);

    void add(QByteArrayView piece);
    /// Ends the input, and checks the last line if it has no line break.
    void finish();

    bool isLog() const { return m_checker.has_value(); }
    bool isDone() const { return isLog() && (m_checker->isDone() || m_reader.damagedLine()); }
    bool isConclusive() const { return isLog() && m_checker->isConclusive(); }
    /// Returns the result of the check. Throws Failure if the log has no complete call, or lacks its beginning.
    LogReport report() const;

private:
    void startChecking();

    std::function<LogChecker::Options()> m_options;
    QStringDecoder m_decoder;
    CallLogReader m_reader;
    std::optional<LogChecker> m_checker;
    BoardSize m_size;
};

} // namespace kt
