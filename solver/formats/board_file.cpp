#include "solver/formats/board_file.h"

#include "solver/formats/grid_reader.h"
#include "solver/starts.h"

#include <algorithm>
#include <map>

namespace kt {
namespace {

using Text = std::u32string_view;

bool isAmong(Text symbol, Text characters)
{
    return symbol.size() == 1 && characters.find(symbol[0]) != Text::npos;
}

/// A drawing as a rectangle of symbols. An empty string in `cells` stands for a space.
struct Sketch {
    BoardSize size;
    std::vector<Text> cells{};
    std::map<Text, int> counts{};
    bool hasSpaces = false;
};

bool isEvenlySpaced(TokenSpan glyphs)
{
    return std::ranges::adjacent_find(glyphs, [&](const Token& one, const Token& next) {
               return one.width > 1 || next.column - one.column != glyphs[1].column - glyphs[0].column;
           }) == glyphs.end();
}

/// Reads the text as a drawing. The symbols of the result point into `text`, which must outlive it.
std::variant<Sketch, ReadError> sketchOf(const PlainText& text, Vocabulary vocabulary, ShortRows shortRows)
{
    auto result = readSingleGrid(text, vocabulary, shortRows);
    if (const auto* error = std::get_if<ReadError>(&result))
        return *error;
    auto& grid = std::get<CellGrid>(result);
    if (shortRows == ShortRows::Refuse && grid.hasBlanks())
        grid = grid.withoutEmptyRowsAndColumns();
    // A single line with unevenly spaced symbols is probably several rows joined together, so it is refused.
    if (grid.size.rows == 1 && !isEvenlySpaced(grid.cells))
        return ReadError{ReadError::Kind::NoGrid};
    Sketch sketch{grid.size};
    const auto isLone = [](const auto& entry) { return entry.second == 1; };
    for (int index = 0; index < grid.size.area(); ++index) {
        const Text symbol = sketch.cells.emplace_back(grid.cells[index].symbolIn(text));
        if (symbol.empty())
            sketch.hasSpaces = true;
        else
            ++sketch.counts[symbol];
        if (sketch.counts.size() > 3 || (sketch.counts.size() == 3 && std::ranges::none_of(sketch.counts, isLone)))
            return ReadError{ReadError::Kind::UnknownCharacter, grid.lines[grid.size.squareAt(index).row]};
    }
    return sketch;
}

/// Says whether a drawing of a board can be used as it was read. If it has only one symbol (not the dot) and no empty
/// cells, then spaces must be its second symbol. It must then be read again, with spaces counted as squares.
bool isWholeDrawing(const std::variant<Sketch, ReadError>& drawn, int minColumns)
{
    const auto* sketch = std::get_if<Sketch>(&drawn);
    return sketch && sketch->size.columns >= minColumns &&
           (sketch->counts.size() > 1 || sketch->counts.contains(U".") || sketch->hasSpaces);
}

std::variant<Sketch, ReadError> bestSketchOf(const PlainText& text)
{
    if (auto drawn = sketchOf(text, Vocabulary::CharacterGlyphs, ShortRows::Refuse); isWholeDrawing(drawn, 1))
        return drawn;
    // Next, try each word as one square. Three columns are required, since almost any line is one or two words.
    if (auto drawn = sketchOf(text, Vocabulary::WordGlyphs, ShortRows::Refuse); isWholeDrawing(drawn, 3))
        return drawn;
    return sketchOf(text, Vocabulary::CharacterGlyphs, ShortRows::Pad);
}

/// Returns the symbol that marks the start, or an empty string, and removes that symbol from `sketch.counts`.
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

/// Puts the more likely of two boards first; they differ in which symbol means a free square. With . and either # or *,
/// the dot is free. Otherwise prefer the board that has a tour, and then the one with more free squares.
void putLikelierFirst(std::vector<BoardMask>& masks)
{
    const auto isDotsAmongWalls = [&](int dots) {
        return masks[dots].freeSymbol == U"." && isAmong(masks[1 - dots].freeSymbol, U"#*");
    };
    const auto hasTour = [](const Board& board) {
        const bool isLargeEnough = board.freeCount() >= 8 && 4 * board.freeCount() >= board.size().area();
        return isLargeEnough &&
               randomStart({.board = board, .start = std::nullopt}, Seed{1}, Budget({.time = Seconds(1)}, {}));
    };
    if (isDotsAmongWalls(1) || (!isDotsAmongWalls(0) && masks[1].board.freeCount() > masks[0].board.freeCount()))
        std::swap(masks[0], masks[1]);
    if (isDotsAmongWalls(0) || hasTour(masks[0].board))
        return;
    if (hasTour(masks[1].board))
        std::swap(masks[0], masks[1]);
    else
        masks[0].isGuess = true;
}

} // namespace

std::variant<std::vector<BoardMask>, ReadError> readBoard(const PlainText& text)
{
    auto drawn = bestSketchOf(text);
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
    if (masks.size() == 2)
        putLikelierFirst(masks);
    return masks;
}

} // namespace kt
