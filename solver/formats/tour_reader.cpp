#include "solver/formats/tour_reader.h"

#include "solver/formats/grid_finder.h"
#include "solver/formats/list_finder.h"
#include "solver/formats/plain_text.h"

#include <algorithm>

namespace kt {
namespace {

/// A sentence that mentions a number or a square is not a tour, so without a knight's move the text must be little
/// else.
bool isStray(const Reading& reading, const TokenText& text)
{
    const Evidence evidence = weigh(reading.tour);
    if (evidence.isMostlyMoves())
        return false;
    const auto said =
        std::ranges::count_if(text.tokens, [](const Token& token) { return token.isProse() || token.isNumber(); });
    const BoardSize size = reading.tour.board.size();
    const bool isOneLine = std::min(size.rows, size.columns) == 1 && evidence.entries > 1;
    return isOneLine || (evidence.entries < 9 && evidence.entries < said) || 2 * evidence.faults > evidence.entries + 1;
}

} // namespace

std::variant<std::vector<Reading>, ReadError> readTours(std::string_view bytes, std::optional<BoardSize> size)
{
    const auto plain = toPlainText(bytes);
    if (const auto* error = std::get_if<ReadError>(&plain))
        return *error;
    const auto text = tokenise(std::get<std::string>(plain));
    if (!text)
        return ReadError{ReadError::Kind::TooManySquares};

    Findings findings;
    findNames(*text, size, findings);
    forEachRowGroup(*text, [&](RowGroup rows) {
        findGrids(rows, size, findings);
        findNumberLists(rows, size, findings);
    });
    std::vector<Reading> readings = findings.takeBest();
    // Beside something too large to read, whatever else was found is a scrap of it.
    const auto isScrap = [&] {
        return findings.sawTooLarge() && 16 * readings.front().tour.entries.size() < text->tokens.size();
    };
    if (readings.empty() || isStray(readings.front(), *text) || isScrap())
        return ReadError{findings.sawTooLarge() ? ReadError::Kind::TooManySquares : ReadError::Kind::NoTour};
    std::erase_if(readings, [&](const Reading& reading) { return size && reading.tour.board.size() != *size; });
    if (readings.empty())
        return ReadError{ReadError::Kind::WrongSize};
    return readings;
}

} // namespace kt
