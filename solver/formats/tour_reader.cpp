#include "solver/formats/tour_reader.h"

#include "solver/formats/grid_finder.h"
#include "solver/formats/list_finder.h"

#include <algorithm>

namespace kt {
namespace {

/// Says whether most numbers missing from a grid appear elsewhere in the text. If so, only part of the grid was read.
bool missingNumbersAppearElsewhere(const WrittenTour& tour, const TokenText& text)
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

/// Says whether a possible board is certain enough to report; a misread text would wrongly be called an invalid tour.
/// It must mostly make knight's moves, or be a whole rectangle, or cover nearly all of the text.
bool isWorthReporting(const Finding& finding, const TokenText& text)
{
    const Reading& reading = finding.boards.front().front();
    const Evidence& evidence = finding.evidence;
    const bool isGrid = reading.layout == Reading::Layout::Grid;
    const auto words = std::ranges::count_if(text.tokens, &Token::isProse);
    if (finding.isRectangle && (evidence.entries == 0 || (words == 0 && finding.extent.size() == text.tokens.size())))
        return true;
    // Reject a doubtful list if the text has many single letters. They may be unread coordinates, as in (a,3).
    if (!isGrid && !evidence.isConvincing() && !evidence.isFlawless() &&
        std::ranges::count(text.tokens, Token::Kind::Placeholder, &Token::kind) > evidence.entries)
        return false;
    // Reject a grid whose missing numbers appear elsewhere in the text, since only part of it was read. A puzzle is the
    // exception: it gives only a few numbers, and the others may appear by chance in its labels and titles.
    const bool mayBePuzzle =
        finding.isRectangle && !evidence.isConvincing() && reading.tour.entries.back().number <= finding.size().area();
    if (isGrid && !mayBePuzzle && finding.boards.size() == 1 && evidence.faults > 0 &&
        missingNumbersAppearElsewhere(reading.tour, text))
        return false;
    // Reject unrelated tables of numbers. Even from a very faulty program, a grid has its first number only once, and a
    // list makes only knight's moves.
    if (2 * evidence.faults > evidence.entries &&
        (isGrid ? evidence.entries > 1 && reading.tour.entries[1].number == reading.tour.firstNumber
                : evidence.knightMoves + 1 < evidence.entries))
        return false;
    if (evidence.isMostlyMoves() || finding.isRectangle)
        return true;
    const auto said = std::ranges::count_if(text.tokens, &Token::isNumber) + words;
    return !isGrid && (evidence.entries >= said || (evidence.entries >= 9 && 2 * evidence.faults <= evidence.entries));
}

using BoardReadings = std::vector<Reading>;

/// A program numbers all its boards alike. So if one board clearly counts from 0, or from 1, the others do too.
void keepOneNumbering(std::vector<BoardReadings>& boards)
{
    const auto numbering = [](const Reading& reading) { return reading.tour.firstNumber; };
    const auto hasOneNumbering = [&](const BoardReadings& board) {
        return std::ranges::adjacent_find(board, std::not_equal_to(), numbering) == board.end();
    };
    const auto settled = std::ranges::find_if(boards, [&](const BoardReadings& board) {
        return board.front().gaps == Reading::Gaps::Unvisited && hasOneNumbering(board);
    });
    if (settled == boards.end())
        return;
    for (const MoveNumber first = numbering(settled->front()); BoardReadings & board : boards) {
        if (!hasOneNumbering(board))
            std::erase_if(board, [&](const Reading& reading) { return numbering(reading) != first; });
    }
}

/// Returns every interpretation of every board, the most likely first. Boards of the wanted size come first, then
/// fuller boards, and then later ones, because a program that prints its progress ends with the board that matters.
std::vector<Reading> inOrderOfLikelihood(std::vector<Finding> findings, std::optional<BoardSize> wantedSize)
{
    constexpr std::size_t maxBoards = 10'000;
    std::vector<BoardReadings> boards;
    for (Finding& finding : findings)
        std::ranges::move(finding.boards, std::back_inserter(boards));
    keepOneNumbering(boards);
    for (int number = 1; BoardReadings & board : boards) {
        for (Reading& reading : board) {
            reading.boardNumber = number;
            reading.boardCount = static_cast<int>(boards.size());
            reading.isSizeAssumed = reading.isSizeAssumed && reading.tour.board.size() != wantedSize;
        }
        ++number;
    }
    std::ranges::sort(boards, std::greater(), [&](const BoardReadings& board) {
        const WrittenTour& tour = board.front().tour;
        return std::tuple(tour.board.size() == wantedSize, tour.entries.size(), board.front().boardNumber);
    });
    std::vector<Reading> readings;
    for (BoardReadings& board : std::span(boards).first(std::min(boards.size(), maxBoards)))
        std::ranges::move(board, std::back_inserter(readings));
    return readings;
}

} // namespace

std::variant<std::vector<Reading>, ReadError> readTours(const PlainText& plain, std::optional<BoardSize> size)
{
    const auto text = tokenise(plain);
    if (!text)
        return ReadError{ReadError::Kind::TooManySquares};

    FindingCollector findings(size);
    findNames(*text, findings);
    forEachRowGroup(*text, [&](RowGroup rows) {
        if (findGrids(rows, findings))
            return;
        if (const std::vector<Row> filled = withoutBlankEnds(rows); !filled.empty())
            findNumberLists(filled, findings);
    });
    std::vector<Finding> best = findings.takeBest();
    const auto fullest = std::ranges::max_element(best, {}, [](const Finding& each) { return each.evidence.entries; });
    // If the text had a board that was too large to read, a much smaller board found in it is only a fragment of that.
    const auto isFragment = [&] {
        return findings.sawTooLarge() && 16 * std::ssize(best) * fullest->evidence.entries < std::ssize(text->tokens);
    };
    if (best.empty() || isFragment() || !isWorthReporting(*fullest, *text))
        return ReadError{findings.sawTooLarge() ? ReadError::Kind::TooManySquares : ReadError::Kind::NoTour};
    return inOrderOfLikelihood(std::move(best), size);
}

} // namespace kt
