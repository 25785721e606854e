#include "solver/board/notation.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace kt {
namespace {

constexpr int alphabet = 26;

void appendColumnName(std::string& text, int column)
{
    const auto start = static_cast<std::ptrdiff_t>(text.size());
    for (int rest = column + 1; rest > 0; rest = (rest - 1) / alphabet)
        text += static_cast<char>('a' + (rest - 1) % alphabet);
    std::reverse(text.begin() + start, text.end());
}

std::string_view trimmed(std::string_view text)
{
    const auto first = text.find_first_not_of(' ');
    return first == std::string_view::npos ? std::string_view()
                                           : text.substr(first, text.find_last_not_of(' ') - first + 1);
}

std::optional<int> parseWhole(std::string_view text)
{
    text = trimmed(text);
    int value = 0;
    const auto result = std::from_chars(text.data(), text.data() + text.size(), value);
    if (result.ec != std::errc() || result.ptr != text.data() + text.size() || value < 0)
        return std::nullopt;
    return value;
}

} // namespace

std::string columnName(int column)
{
    std::string name;
    appendColumnName(name, column);
    return name;
}

std::optional<int> parseColumn(std::string_view letters)
{
    int number = 0;
    for (const char letter : letters) {
        const int place = letter >= 'a' ? letter - 'a' : letter - 'A';
        number = number * alphabet + place + 1;
        if (place < 0 || place >= alphabet || number > BoardSize::maxSide)
            return std::nullopt;
    }
    return letters.empty() ? std::nullopt : std::optional(number - 1);
}

void appendSquareName(std::string& text, Square square, BoardSize size)
{
    appendColumnName(text, square.column);
    std::array<char, 12> digits{};
    text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), size.rows - square.row).ptr);
}

std::string squareName(Square square, BoardSize size)
{
    std::string name;
    appendSquareName(name, square, size);
    return name;
}

std::optional<Square> parseSquare(std::string_view text, BoardSize size)
{
    text = trimmed(text);
    if (const auto comma = text.find(','); comma != std::string_view::npos) {
        const auto row = parseWhole(text.substr(0, comma));
        const auto column = parseWhole(text.substr(comma + 1));
        return row && column ? std::optional(Square{*row - 1, *column - 1}) : std::nullopt;
    }
    const auto digits = std::min(text.find_first_of("0123456789"), text.size());
    const auto column = parseColumn(text.substr(0, digits));
    const auto rank = parseWhole(text.substr(digits));
    return column && rank ? std::optional(Square{size.rows - *rank, *column}) : std::nullopt;
}

std::optional<BoardSize> parseSize(std::string_view text)
{
    auto rows = parseWhole(text);
    auto columns = rows;
    for (const std::string_view times : {"x", "X", "*", "\xC3\x97"}) {
        if (const auto at = text.find(times); at != std::string_view::npos) {
            rows = parseWhole(text.substr(0, at));
            columns = parseWhole(text.substr(at + times.size()));
        }
    }
    if (!rows || !columns || !isValidSide(*rows) || !isValidSide(*columns))
        return std::nullopt;
    return BoardSize{*rows, *columns};
}

} // namespace kt
