#include "solver/formats/call_log_reader.h"

#include <charconv>
#include <utility>

namespace kt {
namespace {

constexpr std::string_view callMarker = "KT";

std::string_view withoutLeadingBlanks(std::string_view text)
{
    return text.substr(std::min(text.size(), text.find_first_not_of(" \t")));
}

/// Removes one or more blanks and then a number from the start of `text`. Returns the number, if both were there.
std::optional<int> takeNumberFrom(std::string_view& text)
{
    // No board has a larger coordinate or move number, and arithmetic on a larger number could overflow.
    constexpr int limit = 1'000'000'000;
    const std::string_view digits = withoutLeadingBlanks(text);
    int number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (digits.size() == text.size() || error != std::errc() || number > limit || number < -limit)
        return std::nullopt;
    text.remove_prefix(end - text.data());
    return number;
}

} // namespace

std::vector<LoggedCall> CallLogReader::read(std::string_view piece)
{
    constexpr std::size_t maxLineLength = 1 << 16;
    constexpr std::size_t maxCallLength = 100;
    m_unfinishedLine += piece;
    std::size_t end = m_unfinishedLine.find_last_of("\r\n") + 1;
    // To limit memory on a very long line, scan most of it at once, and keep only the end that may begin a call.
    if (m_unfinishedLine.size() - end > maxLineLength)
        end = std::min(m_unfinishedLine.find(callMarker, m_unfinishedLine.size() - maxCallLength),
                       m_unfinishedLine.size() - 1);
    std::vector<LoggedCall> calls = scan(std::string_view(m_unfinishedLine).substr(0, end));
    m_unfinishedLine.erase(0, end);
    return calls;
}

std::vector<LoggedCall> CallLogReader::finish(BoardSize size)
{
    const bool endsInDigit =
        !m_unfinishedLine.empty() && m_unfinishedLine.back() >= '0' && m_unfinishedLine.back() <= '9';
    std::vector<LoggedCall> calls = scan(std::exchange(m_unfinishedLine, {}));
    // If the log was cut off inside its last number, the column may have lost a digit. Drop the call if one more digit
    // would still give a possible column. A move can lead up to two columns past the edge.
    const int column = calls.empty() ? 0 : calls.back().square.column;
    if (endsInDigit && column > 0 && column <= (size.columns + 2) / 10)
        calls.pop_back();
    return calls;
}

std::vector<LoggedCall> CallLogReader::scan(std::string_view text)
{
    std::vector<LoggedCall> calls;
    for (std::size_t at = 0; (at = text.find(callMarker, at)) != std::string_view::npos; at += callMarker.size()) {
        std::string_view rest = text.substr(at + callMarker.size());
        const auto number = takeNumberFrom(rest);
        const auto row = takeNumberFrom(rest);
        const auto column = takeNumberFrom(rest);
        rest = withoutLeadingBlanks(rest);
        const bool endsLine =
            rest.empty() || rest.front() == '\r' || rest.front() == '\n' || rest.starts_with(callMarker);
        // A "KT" with too few numbers is a damaged call. But before the first call, a "KT" with fewer than two numbers
        // is ignored, because it may be part of a title.
        const bool isDamaged = !column && (row || (m_hasCalls && (number || endsLine)));
        m_hasCalls = m_hasCalls || column.has_value();
        if (isDamaged && !m_damagedLine)
            m_damagedLine = m_linesRead + std::ranges::count(text.substr(0, at), '\n') + 1;
        if (number && row && column && !m_damagedLine)
            calls.push_back({*number, {*row, *column}});
    }
    m_linesRead += std::ranges::count(text, '\n');
    return calls;
}

} // namespace kt
