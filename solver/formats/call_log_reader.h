#pragma once

#include "solver/diagnosis/call_log.h"

#include <string>

namespace kt {

/// Reads a call log: finds each `KT NUMBER ROW COLUMN` in a text that arrives in pieces, and ignores everything else.
///
/// The log ends at the first incomplete call. If that line were only skipped, the next call would look like a bug.
class CallLogReader {
public:
    /// Takes the next piece of the text, and returns the calls on the lines that it completes.
    std::vector<LoggedCall> read(std::string_view piece);
    /// Ends the text. If its last line has no line break, returns the calls on that line.
    std::vector<LoggedCall> finish(BoardSize size);

    /// Says whether the text has a complete "KT" line, which makes it a call log even if an earlier line is malformed.
    bool hasCalls() const { return m_hasCalls; }
    std::optional<std::int64_t> damagedLine() const { return m_damagedLine; }

private:
    std::vector<LoggedCall> scan(std::string_view text);

    std::string m_unfinishedLine;
    std::int64_t m_linesRead = 0;
    bool m_hasCalls = false;
    std::optional<std::int64_t> m_damagedLine;
};

} // namespace kt
