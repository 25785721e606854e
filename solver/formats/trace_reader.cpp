#include "solver/formats/trace_reader.h"

#include <algorithm>
#include <sstream>

namespace kt {
namespace {

/// Reads "+ ROW COLUMN" or "- ROW COLUMN" from a line. A prompt, such as "Size:", may come before it on the same line.
std::optional<TraceStep> traceStepIn(std::u32string_view line, std::istringstream& words)
{
    constexpr std::size_t longestLine = 40;
    if (const std::size_t prompt = line.find_last_of(U":?>="); prompt != std::u32string_view::npos)
        line.remove_prefix(prompt + 1);
    line.remove_prefix(std::min(line.size(), line.find_first_not_of(U" \t")));
    if (line.size() > longestLine || (!line.starts_with(U"+ ") && !line.starts_with(U"- ")))
        return std::nullopt;
    std::string ascii(line.size() - 1, ' ');
    std::ranges::transform(line.substr(1), ascii.begin(), toAscii);
    words.clear();
    words.str(ascii);
    std::int16_t row = 0;
    std::int16_t column = 0;
    if (char more = 0; !(words >> row >> column) || words >> more)
        return std::nullopt;
    return TraceStep{{row, column}, line.front() == U'+'};
}

/// Returns the likely sizes of a trace's board: the smallest that holds all steps, and then the smallest square one.
std::vector<BoardSize> sizesOfTrace(const std::vector<TraceStep>& steps)
{
    BoardSize spanned{1, 1};
    for (const TraceStep& step : steps)
        spanned = {std::max(spanned.rows, step.square.row + 1), std::max(spanned.columns, step.square.column + 1)};
    const int side = std::max(spanned.rows, spanned.columns);
    if (spanned.rows == spanned.columns || !isReadableSize(side, side))
        return {spanned};
    return {spanned, {side, side}};
}

std::variant<std::vector<Reading>, ReadError> readingsOfTrace(std::vector<TraceStep> steps,
                                                              std::optional<BoardSize> size)
{
    const bool hasZero = std::ranges::any_of(
        steps, [](const TraceStep& step) { return step.square.row == 0 || step.square.column == 0; });
    const int origin = hasZero ? 0 : 1;
    std::vector<WrittenTour::Entry> path;
    for (TraceStep& step : steps) {
        step.square = step.square - Offset{origin, origin};
        if (step.advances)
            path.push_back({static_cast<MoveNumber>(path.size()) + 1, step.square});
        else
            path.pop_back();
    }
    std::vector<Reading> readings;
    for (const BoardSize board : size ? std::vector{*size} : sizesOfTrace(steps)) {
        if (!isReadableSize(board.rows, board.columns))
            return ReadError{ReadError::Kind::TooManySquares};
        readings.push_back({.tour = {.board = Board(board), .entries = path, .trace = steps},
                            .layout = Reading::Layout::Trace,
                            .origin = origin,
                            .isSizeAssumed = !size});
    }
    return readings;
}

} // namespace

std::variant<std::vector<Reading>, ReadError> readTrace(const PlainText& text, std::optional<BoardSize> size)
{
    std::vector<TraceStep> steps;
    std::vector<Square> path;
    std::optional<ReadError> error;
    std::istringstream words;
    words.imbue(std::locale::classic());
    int lineNumber = 0;
    for (std::u32string_view rest = text; !rest.empty();) {
        std::u32string_view line = rest.substr(0, rest.find(U'\n'));
        rest.remove_prefix(std::min(rest.size(), line.size() + 1));
        ++lineNumber;
        const auto step = traceStepIn(line, words);
        if (!step)
            continue;
        if (std::ssize(steps) == maxTraceSteps)
            return ReadError{ReadError::Kind::TooManySteps};
        steps.push_back(*step);
        if (step->advances)
            path.push_back(step->square);
        else if (!path.empty() && path.back() == step->square)
            path.pop_back();
        else if (!error)
            error = {ReadError::Kind::WrongBacktrack, lineNumber};
    }
    // Require two "+" lines. Otherwise a list of squares with a dash before each would be read as backtracks.
    if (std::ranges::count_if(steps, &TraceStep::advances) < 2)
        return std::vector<Reading>();
    if (error)
        return *error;
    return readingsOfTrace(std::move(steps), size);
}

} // namespace kt
