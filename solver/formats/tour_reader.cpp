#include "solver/formats/tour_reader.h"

#include "solver/formats/grid_finder.h"
#include "solver/formats/list_finder.h"

#include <algorithm>

namespace kt {
namespace {

/// Whether the numbers that a grid lacks mostly stand elsewhere in the text, so that it is only a part of what was
/// written.
bool lacksWhatIsWritten(const WrittenTour& tour, const TokenText& text)
{
    std::vector<bool> isLacking(std::min<std::size_t>(tour.entries.back().number, text.tokens.size()) + 1, true);
    isLacking[0] = false;
    for (const WrittenTour::Entry& entry : tour.entries) {
        if (entry.number < std::ssize(isLacking))
            isLacking[entry.number] = false;
    }
    const auto lacking = std::count(isLacking.begin(), isLacking.end(), true);
    for (const Token& token : text.tokens) {
        if (token.isNumber() && token.value < std::ssize(isLacking))
            isLacking[token.value] = false;
    }
    const auto found = lacking - std::count(isLacking.begin(), isLacking.end(), true);
    return found >= 3 && 2 * found > lacking;
}

/// To call a tour invalid is a claim about its writer, so a reading must make knight's moves, or be a clean grid, or be
/// nearly all that the text says.
bool explains(const Findings::Best& best, const TokenText& text)
{
    const Reading& reading = best.readings.front();
    const Evidence evidence = weigh(reading.tour);
    const bool isGrid = reading.layout == Reading::Layout::Grid;
    // A puzzle lacks most numbers, and its labels and titles may have them.
    const bool mayBePuzzle = best.isCleanGrid && reading.tour.entries.back().number <= reading.tour.board.size().area();
    if (isGrid && !mayBePuzzle && reading.boardCount == 1 && evidence.faults > 0 &&
        lacksWhatIsWritten(reading.tour, text))
        return false;
    // Even a program that mostly repeats itself has one start, or makes only knight's moves. A table of results does
    // not.
    if (2 * evidence.faults > evidence.entries &&
        (isGrid ? evidence.entries > 1 && reading.tour.entries[1].number == reading.tour.firstNumber
                : evidence.knightMoves + 1 < evidence.entries))
        return false;
    if (evidence.isMostlyMoves() || best.isCleanGrid)
        return true;
    const auto said =
        std::ranges::count_if(text.tokens, [](const Token& token) { return token.isProse() || token.isNumber(); });
    if (isGrid)
        return 4 * evidence.knightMoves >= evidence.entries + 8 || (evidence.entries == 1 && said == 1);
    return evidence.entries >= said || (evidence.entries >= 9 && 2 * evidence.faults <= evidence.entries);
}

} // namespace

std::variant<std::vector<Reading>, ReadError> readTours(const PlainText& plain, std::optional<BoardSize> size)
{
    const auto text = tokenise(plain);
    if (!text)
        return ReadError{ReadError::Kind::TooManySquares};

    Findings findings(size);
    findNames(*text, findings);
    forEachRowGroup(*text, [&](RowGroup rows) {
        if (findGrids(rows, findings))
            return;
        if (const std::vector<Row> filled = withoutBlankEnds(rows); !filled.empty())
            findNumberLists(filled, findings);
    });
    Findings::Best best = findings.takeBest();
    std::vector<Reading>& readings = best.readings;
    // If something was too large to read, whatever else was found is only a fragment of it.
    const bool isFragment = findings.sawTooLarge() && 16 * best.entries < std::ssize(text->tokens);
    if (readings.empty() || isFragment || !explains(best, *text))
        return ReadError{findings.sawTooLarge() ? ReadError::Kind::TooManySquares : ReadError::Kind::NoTour};
    std::erase_if(readings, [&](const Reading& reading) { return size && reading.tour.board.size() != *size; });
    if (readings.empty())
        return ReadError{ReadError::Kind::WrongSize};
    return std::move(readings);
}

} // namespace kt
