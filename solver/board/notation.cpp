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

std::optional<int> parseNonNegative(std::string_view text)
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

std::optional<Square> parseSquare(std::string_view text, BoardSize size, int origin)
{
    text = trimmed(text);
    if (text.starts_with('(') && text.ends_with(')'))
        text = text.substr(1, text.size() - 2);
    if (const auto comma = text.find(','); comma != std::string_view::npos) {
        const auto row = parseNonNegative(text.substr(0, comma));
        const auto column = parseNonNegative(text.substr(comma + 1));
        return row && column ? std::optional(Square{*row - origin, *column - origin}) : std::nullopt;
    }
    const auto digits = std::min(text.find_first_of("0123456789"), text.size());
    const auto column = parseColumn(text.substr(0, digits));
    const auto rank = parseNonNegative(text.substr(digits));
    return column && rank ? std::optional(Square{size.rows - *rank, *column}) : std::nullopt;
}

std::optional<BoardSize> parseSize(std::string_view text)
{
    auto rows = parseNonNegative(text);
    auto columns = rows;
    for (const std::string_view times : {"x", "X", "*", "\xC3\x97"}) {
        if (const auto at = text.find(times); at != std::string_view::npos) {
            rows = parseNonNegative(text.substr(0, at));
            columns = parseNonNegative(text.substr(at + times.size()));
        }
    }
    if (!rows || !columns || !isValidSide(*rows) || !isValidSide(*columns))
        return std::nullopt;
    return BoardSize{*rows, *columns};
}

std::optional<std::vector<BoardSize>> parseSizes(std::string_view text)
{
    std::vector<BoardSize> sizes;
    for (std::size_t from = 0; from <= text.size();) {
        const std::string_view item = text.substr(from, text.find(',', from) - from);
        from += item.size() + 1;
        const std::size_t dash = item.find('-');
        const auto first = parseSize(item.substr(0, dash));
        const auto last = dash == std::string_view::npos ? first : parseSize(item.substr(dash + 1));
        // In a range of sizes, either both sides grow together, or one side stays the same, as in 3x4-3x20.
        const int down = first && last ? last->rows - first->rows : -1;
        const int across = first && last ? last->columns - first->columns : -1;
        if (down < 0 || across < 0 || (down != across && down * across != 0))
            return std::nullopt;
        for (int more = 0; more <= std::max(down, across); ++more) {
            const BoardSize size{first->rows + std::min(more, down), first->columns + std::min(more, across)};
            if (std::ranges::count(sizes, size) == 0)
                sizes.push_back(size);
            if (sizes.size() > maxSizesInList)
                return std::nullopt;
        }
    }
    return sizes;
}

std::string textOfSizes(std::span<const BoardSize> sizes)
{
    std::string text;
    for (auto size = sizes.begin(); size != sizes.end(); ++size) {
        text.append(text.empty() ? "" : ",").append(std::to_string(size->rows));
        if (size->rows != size->columns) {
            text.append("x").append(std::to_string(size->columns));
            continue;
        }
        const auto first = size;
        while (size + 1 != sizes.end() && size[1] == BoardSize{size->rows + 1, size->rows + 1})
            ++size;
        if (size != first)
            text.append("-").append(std::to_string(size->rows));
    }
    return text;
}

} // namespace kt
