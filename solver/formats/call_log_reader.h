#pragma once

#include "solver/diagnosis/call_log.h"

#include <string>

namespace kt {

/// Finds each `KT NUMBER ROW COLUMN` in a text that arrives in pieces, and ignores everything else.
///
/// If a damaged line were only left out, the next call would look like a fault. So the log ends at that line.
class CallLogReader {
public:
    /// Returns the calls that the piece completes.
    std::vector<LoggedCall> read(std::string_view piece);
    /// Returns the calls in a last line that has no line break.
    std::vector<LoggedCall> finish(BoardSize size);

    /// Whether the text is a call log, even if its first line is damaged.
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
