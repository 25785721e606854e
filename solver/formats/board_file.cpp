#include "solver/formats/board_file.h"

#include "solver/formats/plain_text.h"
#include "solver/proof/existence.h"

#include <map>
#include <numeric>
#include <set>
#include <utility>

namespace kt {
namespace {

using Text = std::u32string_view;

constexpr Text maskSeparators = U" \t,;\"'|[]{}()";

constexpr Text fieldEnds = U",;\t|";

struct MaskLine {
    int number = 0;
    Text text;
};

bool isAmong(Text symbol, Text characters)
{
    return symbol.size() == 1 && characters.find(symbol[0]) != Text::npos;
}

/// Visits a line's symbols, which are its characters or its words, with their places in it. A word's place is its
/// field, as in CSV.
template <class Visit>
void forEachSymbol(Text line, bool areWords, Visit visit)
{
    std::size_t field = 0;
    for (std::size_t at = 0; at < line.size();) {
        if (maskSeparators.find(line[at]) != Text::npos) {
            field += fieldEnds.find(line[at++]) != Text::npos ? 1 : 0;
            continue;
        }
        const Text symbol = line.substr(at, areWords ? line.find_first_of(maskSeparators, at) - at : 1);
        visit(symbol, areWords ? field : at);
        at += symbol.size();
    }
}

/// A title, a footnote or the fence of a block of code.
bool isRemark(const MaskLine& line, const MaskLine& middle)
{
    constexpr std::size_t enoughToTell = 200;
    const Text usual = middle.text.substr(0, enoughToTell);
    std::set<char32_t> strange;
    for (const char32_t character : line.text.substr(0, enoughToTell)) {
        if (maskSeparators.find(character) == Text::npos && usual.find(character) == Text::npos)
            strange.insert(character);
    }
    return strange.size() > 3 || strange.contains(U'`');
}

/// Whether it is "5 6", "5x6" or "5", and there are that many rows to come.
bool isSizeLine(Text line, std::size_t rows)
{
    if (line.size() > 16 || line.find_first_not_of(U"0123456789 \t\n,xX×*") != Text::npos)
        return false;
    std::vector<std::size_t> sides;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const auto isDigit = [&](std::size_t place) { return line[place] >= U'0' && line[place] <= U'9'; };
        if (isDigit(at) && (at == 0 || !isDigit(at - 1)))
            sides.push_back(0);
        if (isDigit(at))
            sides.back() = 10 * sides.back() + (line[at] - U'0');
    }
    return rows > 1 && sides.size() <= 2 && std::ranges::count(sides, rows) > 0;
}

/// Rows in brackets may share a line.
std::vector<MaskLine> maskLinesOf(Text text)
{
    std::vector<MaskLine> lines;
    int number = 1;
    for (std::size_t at = 0, end = 0;
         (end = text.find_first_of(U"\n]}", at)) != Text::npos && std::ssize(lines) <= BoardSize::maxSide + 1;
         at = end + 1) {
        if (const Text line = text.substr(at, end - at); line.find_first_not_of(maskSeparators) != Text::npos)
            lines.push_back({number, line});
        number += text[end] == U'\n' ? 1 : 0;
    }
    if (lines.size() > 3) {
        const auto isRow = [middle = lines[lines.size() / 2]](const MaskLine& line) { return !isRemark(line, middle); };
        const std::vector<MaskLine> rows(std::ranges::find_if(lines, isRow),
                                         std::find_if(lines.rbegin(), lines.rend(), isRow).base());
        if (rows.size() >= 3)
            lines = rows;
    }
    // The two sides may have a line each.
    if (lines.size() > 4 &&
        isSizeLine({lines[0].text.data(), lines[1].text.data() + lines[1].text.size()}, lines.size() - 2) &&
        lines[1].text.size() < lines[2].text.size() / 2)
        lines.erase(lines.begin(), lines.begin() + 2);
    else if (!lines.empty() && isSizeLine(lines.front().text, lines.size() - 1))
        lines.erase(lines.begin());
    return lines;
}

/// A rectangle of symbols. An empty one is a space.
struct Sketch {
    BoardSize size{0, 0};
    std::vector<Text> cells{};
    std::map<Text, int> counts{};
    bool hasSpaces = false;
};

/// With `isAligned` a symbol's place in its line gives its column, and spaces fill the rest. Otherwise all rows must
/// have equally many.
std::variant<Sketch, ReadError> sketchOf(const std::vector<MaskLine>& lines, bool areWords, bool isAligned)
{
    using Kind = ReadError::Kind;
    Sketch sketch;
    std::size_t leftmost = Text::npos;
    std::size_t rightmost = 0;
    std::size_t pitch = 0;
    std::optional<std::size_t> firstPlace;
    std::size_t columns = 0;
    for (const MaskLine& line : lines) {
        std::size_t count = 0;
        forEachSymbol(line.text, areWords, [&](Text symbol, std::size_t at) {
            if (sketch.counts.size() <= 3)
                ++sketch.counts[symbol];
            firstPlace = firstPlace.value_or(at);
            pitch = std::gcd(pitch, std::max(at, *firstPlace) - std::min(at, *firstPlace));
            leftmost = std::min(leftmost, at);
            rightmost = std::max(rightmost, at);
            ++count;
        });
        const auto isLone = [](const auto& entry) { return entry.second == 1; };
        if (sketch.counts.size() > 3 || (sketch.counts.size() == 3 && std::ranges::none_of(sketch.counts, isLone)))
            return ReadError{Kind::UnknownCharacter, line.number};
        if (!isAligned && std::exchange(columns, count) != count && &line != lines.data())
            return ReadError{Kind::UnevenRow, line.number};
    }
    pitch = std::max<std::size_t>(pitch, 1);
    columns = isAligned ? (rightmost - leftmost) / pitch + 1 : columns;
    if (!isValidSide(std::ssize(lines)) || !isValidSide(static_cast<std::int64_t>(columns)) ||
        lines.size() * columns > mostSquaresToRead)
        return ReadError{Kind::TooManySquares};

    sketch.size = {static_cast<int>(lines.size()), static_cast<int>(columns)};
    sketch.cells.resize(sketch.size.area());
    for (std::size_t row = 0; row < lines.size(); ++row) {
        std::size_t next = 0;
        forEachSymbol(lines[row].text, areWords, [&](Text symbol, std::size_t at) {
            sketch.cells[row * columns + (isAligned ? (at - leftmost) / pitch : next++)] = symbol;
        });
    }
    sketch.hasSpaces = std::ranges::any_of(sketch.cells, &Text::empty);
    return sketch;
}

/// Even rows of characters, or else of words, or else fields or characters that line up. With only one symbol, spaces
/// are the other.
std::variant<Sketch, ReadError> bestSketchOf(const std::vector<MaskLine>& lines)
{
    for (const bool areWords : {false, true}) {
        auto even = sketchOf(lines, areWords, false);
        const auto* sketch = std::get_if<Sketch>(&even);
        // Each row as one word is no drawing.
        if (sketch && (sketch->counts.size() > 1 || sketch->counts.contains(U".")) &&
            (!areWords || sketch->size.columns > 2))
            return even;
    }
    const auto hasFields = [](const MaskLine& line) { return line.text.find_first_of(fieldEnds) != Text::npos; };
    return sketchOf(lines, std::ranges::all_of(lines, hasFields), true);
}

/// Takes the start's symbol out of the counts.
Text takeStartSymbol(Sketch& sketch)
{
    Text start;
    for (const auto& [symbol, count] : sketch.counts) {
        const bool isHoleLike = isAmong(symbol, U"#xX*.-0");
        const bool mayBeStart =
            sketch.counts.size() == 3 || isAmong(symbol, U"SsKkNn♘♞") || (sketch.hasSpaces && !isHoleLike);
        if (count == 1 && sketch.counts.size() > 1 && mayBeStart && (start.empty() || !isHoleLike))
            start = symbol;
    }
    sketch.counts.erase(start);
    return start;
}

BoardMask maskOf(const Sketch& sketch, Text free, Text start)
{
    std::vector<Square> holes;
    std::optional<Square> startSquare;
    for (int index = 0; index < sketch.size.area(); ++index) {
        if (!start.empty() && sketch.cells[index] == start)
            startSquare = sketch.size.squareAt(index);
        else if (sketch.cells[index] != free)
            holes.push_back(sketch.size.squareAt(index));
    }
    return {Board(sketch.size, std::move(holes)), std::u32string(free), startSquare};
}

/// The commoner symbol is free, unless only the other draws a fair part of the board that might have a tour.
bool isLikelier(const BoardMask& mask, const BoardMask& other)
{
    if ((mask.freeSymbol == U"." && other.freeSymbol == U"#") || (mask.freeSymbol == U"#" && other.freeSymbol == U"."))
        return mask.freeSymbol == U".";
    const auto merit = [](const BoardMask& each) {
        const Board& board = each.board;
        const bool isFair = board.freeCount() >= 8 && 4 * board.freeCount() >= board.size().area();
        return std::pair(isFair && !Existence(board).against({.board = board, .start = std::nullopt}),
                         board.freeCount());
    };
    return merit(mask) > merit(other);
}

} // namespace

std::variant<std::vector<BoardMask>, ReadError> readBoard(std::string_view bytes)
{
    const auto text = toCharacters(bytes);
    if (const auto* error = std::get_if<ReadError>(&text))
        return *error;
    const std::vector<MaskLine> lines = maskLinesOf(std::get<std::u32string>(text));
    if (lines.empty())
        return ReadError{ReadError::Kind::Empty};
    auto drawn = bestSketchOf(lines);
    if (const auto* error = std::get_if<ReadError>(&drawn))
        return *error;

    auto& sketch = std::get<Sketch>(drawn);
    const Text start = takeStartSymbol(sketch);

    std::vector<BoardMask> masks;
    for (const auto& entry : sketch.counts)
        masks.push_back(maskOf(sketch, entry.first, start));
    std::erase_if(masks, [](const BoardMask& mask) { return mask.board.freeCount() == 0; });
    if (masks.empty() || (masks.size() == 1 && masks[0].freeSymbol == U"#" && !sketch.hasSpaces && start.empty()))
        return ReadError{ReadError::Kind::NoFreeSquare};
    if (masks.size() == 2 && isLikelier(masks[1], masks[0]))
        std::swap(masks[0], masks[1]);
    return masks;
}

} // namespace kt
