#include "solver/formats/clue_file.h"

#include "solver/formats/plain_text.h"
#include "solver/formats/rows.h"

#include <algorithm>
#include <charconv>

namespace kt {
namespace {

constexpr MoveNumber unknown = -1;
constexpr MoveNumber hole = -2;
constexpr MoveNumber strayLetter = -3;
constexpr MoveNumber strayWord = -4;

struct ClueRow {
    int line = 0;
    std::vector<MoveNumber> cells{};

    /// How many cells could not be read, as in a title.
    std::ptrdiff_t words() const
    {
        return std::ranges::count(cells, strayLetter) + std::ranges::count(cells, strayWord);
    }
};

bool consistsOf(std::string_view text, std::string_view characters)
{
    return text.find_first_not_of(characters) == std::string_view::npos;
}

std::string_view without(std::string_view text, std::string_view around)
{
    text.remove_prefix(std::min(text.find_first_not_of(around), text.size()));
    return text.substr(0, text.find_last_not_of(around) + 1);
}

MoveNumber valueOf(std::string_view cell)
{
    if (!cell.empty() && consistsOf(cell, "#"))
        return hole;
    if (consistsOf(cell, "_.-?*xX") || cell == "-1" || cell == "null" || cell == "None" || cell == "N/A")
        return unknown;
    MoveNumber number = 0;
    const auto [rest, error] = std::from_chars(cell.data(), cell.data() + cell.size(), number);
    // Spreadsheets and numerical programs write 12 as 12.0.
    const std::string_view fraction = cell.substr(rest - cell.data());
    const bool isWhole = fraction.empty() || (fraction.front() == '.' && consistsOf(fraction.substr(1), "0"));
    if (error == std::errc() && number >= 0 && isWhole)
        return number;
    return cell.size() == 1 ? strayLetter : strayWord;
}

ClueRow clueRowOf(std::string_view text, int line)
{
    // A row in brackets or in a frame loses them, and the comma that parts it from the next.
    if (text.find_first_of("[]{}|") != std::string_view::npos)
        text = without(without(text, " \t,;"), "[]{}|");
    const std::size_t first = text.find_first_of(",;|");
    const char space = text.find('\t') != std::string_view::npos ? '\t' : ' ';
    const char separator = first != std::string_view::npos ? text[first] : space;
    ClueRow row{line};
    for (std::size_t from = 0; from <= text.size() && std::ssize(row.cells) <= Conditions::mostSquaresWithClues;) {
        const std::size_t to = std::min(text.find(separator, from), text.size());
        const std::string_view cell = without(text.substr(from, to - from), " \t\"'");
        from = to + 1;
        if (cell.empty() && separator == ' ')
            continue;
        row.cells.push_back(valueOf(cell));
    }
    return row;
}

bool isTableRule(std::string_view line)
{
    return consistsOf(line, "+-=|: \t") &&
           (line.find("---") != std::string_view::npos || line.find_first_of("+=:") != std::string_view::npos);
}

std::vector<ClueRow> clueRowsOf(std::string text)
{
    // Nested lists may be written on one line.
    for (std::size_t at = 0; (at = text.find_first_of("]}", at)) != std::string::npos;)
        text[at] = '\r';
    std::vector<ClueRow> rows;
    std::vector<std::size_t> rowsAboveRules;
    int line = 1;
    for (std::size_t from = 0; from < text.size() && std::ssize(rows) <= 2 * Conditions::mostSquaresWithClues;) {
        const std::size_t to = text.find_first_of("\r\n", from);
        const std::string_view part = std::string_view(text).substr(from, to - from);
        const bool followsBracket = from > 0 && text[from - 1] == '\r';
        if (isTableRule(part))
            rowsAboveRules.push_back(rows.size());
        else if (!consistsOf(part, followsBracket ? " \t,;" : " [{"))
            rows.push_back(clueRowOf(part, line));
        line += text[to] == '\n' ? 1 : 0;
        from = to + 1;
    }
    // A Markdown table has one rule, under a heading that may be left empty.
    if (rowsAboveRules.size() == 1 && rowsAboveRules[0] > 0) {
        const auto heading = rows.begin() + static_cast<std::ptrdiff_t>(rowsAboveRules[0] - 1);
        if (text.find('|') != std::string::npos &&
            std::ranges::count(heading->cells, unknown) == std::ssize(heading->cells))
            rows.erase(heading);
    }
    return rows;
}

/// How many labels these cells hold, if they are all letters or count up or down. Corners may be empty.
std::size_t labelsIn(std::vector<MoveNumber> cells)
{
    std::erase(cells, unknown);
    const bool areLabels = std::ranges::count(cells, strayLetter) == std::ssize(cells) || countsLikeLabels(cells);
    return areLabels && cells.size() >= 3 ? cells.size() : 0;
}

/// Labels must run along a whole side. They cannot then be clues, since a knight never stays in its row or column.
std::vector<ClueRow> withoutLabels(const std::vector<ClueRow>& rows)
{
    const std::size_t above = labelsIn(rows.front().cells);
    const std::size_t below = rows.size() > 1 ? labelsIn(rows.back().cells) : 0;
    std::vector<ClueRow> inner(rows.begin() + (above > 0 ? 1 : 0), rows.end() - (below > 0 ? 1 : 0));
    if (inner.empty())
        return rows;
    for (const bool isLeft : {true, false}) {
        const auto sideOf = [isLeft](const ClueRow& row) { return isLeft ? row.cells.begin() : row.cells.end() - 1; };
        std::vector<MoveNumber> side(inner.size());
        std::ranges::transform(inner, side.begin(),
                               [&](const ClueRow& row) { return row.cells.size() > 1 ? *sideOf(row) : unknown; });
        if (labelsIn(side) == inner.size()) {
            for (ClueRow& row : inner)
                row.cells.erase(sideOf(row));
        }
    }
    const auto spansTheGrid = [&](std::size_t labels) { return labels == 0 || labels == inner.front().cells.size(); };
    return spansTheGrid(above) && spansTheGrid(below) ? inner : rows;
}

} // namespace

std::variant<ClueGrid, ReadError> readClues(std::string_view bytes, MoveNumber firstNumber)
{
    auto text = toPlainText(bytes);
    if (const auto* error = std::get_if<ReadError>(&text))
        return *error;
    std::vector<ClueRow> rows = clueRowsOf(std::get<std::string>(std::move(text)));

    // A heading or a footnote is half words or more, or is one or two numbers, such as the size, beside wider rows.
    const auto widthOf = [](const ClueRow& row) {
        return 2 * row.words() < std::ssize(row.cells) ? row.cells.size() : 0;
    };
    const std::size_t widest = rows.empty() ? 0 : widthOf(std::ranges::max(rows, {}, widthOf));
    const auto isGrid = [&](const ClueRow& row) {
        return widthOf(row) > 0 && (widthOf(row) == widest || (widthOf(row) > 2 && row.words() == 0));
    };
    rows.erase(rows.begin(), std::ranges::find_if(rows, isGrid));
    rows.erase(std::find_if(rows.rbegin(), rows.rend(), isGrid).base(), rows.end());
    if (rows.empty())
        return ReadError{ReadError::Kind::NoClueGrid};
    rows = withoutLabels(rows);

    const BoardSize size{static_cast<int>(rows.size()), static_cast<int>(rows.front().cells.size())};
    std::vector<Square> holes;
    std::vector<Clue> clues;
    for (int row = 0; row < size.rows; ++row) {
        if (rows[row].words() > 0)
            return ReadError{ReadError::Kind::UnknownClue, rows[row].line};
        if (std::ssize(rows[row].cells) != size.columns)
            return ReadError{ReadError::Kind::UnevenRow, rows[row].line};
        for (int column = 0; column < size.columns; ++column) {
            if (const MoveNumber cell = rows[row].cells[column]; cell == hole)
                holes.push_back({row, column});
            else if (cell >= firstNumber)
                clues.push_back({std::min(cell - firstNumber, INT32_MAX - 1) + 1, {row, column}});
        }
    }
    if (size.area() > Conditions::mostSquaresWithClues)
        return ReadError{ReadError::Kind::TooManyClueSquares};
    if (std::ssize(holes) == size.area())
        return ReadError{ReadError::Kind::NoFreeSquare};
    std::ranges::sort(clues);
    return ClueGrid{Board(size, std::move(holes)), std::move(clues)};
}

} // namespace kt
