#include "solver/formats/finding.h"

#include "solver/board/move.h"
#include "solver/formats/read_error.h"

#include <algorithm>

namespace kt {
namespace {

/// More boards than this in one text are not offered.
constexpr std::size_t mostBoards = 24;
/// A second board needs this many knight's moves to count as one, and not as stray numbers.
constexpr int fewestMovesForAnother = 5;

int repeatedSquares(const WrittenTour& tour)
{
    // A bit for each square costs more than sorting when a short list names a vast board.
    const BoardSize size = tour.board.size();
    std::vector<int> indices;
    for (const WrittenTour::Entry& entry : tour.entries) {
        if (size.contains(entry.square))
            indices.push_back(size.indexOf(entry.square));
    }
    if (size.area() > 256 * std::ssize(indices)) {
        std::ranges::sort(indices);
        return static_cast<int>(indices.end() - std::unique(indices.begin(), indices.end()));
    }
    std::vector<bool> seen(size.area());
    int repeats = 0;
    for (const int index : indices) {
        repeats += seen[index] ? 1 : 0;
        seen[index] = true;
    }
    return repeats;
}

} // namespace

Evidence weigh(const WrittenTour& tour)
{
    Evidence evidence{static_cast<int>(tour.entries.size()), 0, repeatedSquares(tour)};
    const WrittenTour::Entry* previous = nullptr;
    for (const WrittenTour::Entry& entry : tour.entries) {
        if (entry.number != (previous ? previous->number + 1 : tour.firstNumber))
            ++evidence.faults;
        else if (previous && isKnightMove(previous->square, entry.square))
            ++evidence.knightMoves;
        previous = &entry;
    }
    return evidence;
}

bool admits(Findings& findings, std::int64_t rows, std::int64_t columns)
{
    const bool fits = isValidSide(rows) && isValidSide(columns) && rows * columns <= mostSquaresToRead;
    if (!fits && rows > 1 && columns > 1)
        findings.noteTooLarge();
    return fits;
}

void Findings::add(Finding finding)
{
    std::erase_if(finding.boards, [](const auto& readings) { return readings.empty(); });
    if (finding.boards.empty())
        return;
    for (const auto& readings : finding.boards) {
        const Evidence evidence = weigh(readings.front().tour);
        finding.evidence.entries += evidence.entries;
        finding.evidence.knightMoves += evidence.knightMoves;
        finding.evidence.faults += evidence.faults;
    }
    // Earlier findings win ties, so the finders offer the plainest reading first.
    const auto place = std::ranges::upper_bound(m_findings, finding.evidence.score(), std::greater(),
                                                [](const Finding& other) { return other.evidence.score(); });
    m_findings.insert(place, std::move(finding));
    if (m_findings.size() > 4 * mostBoards)
        m_findings.pop_back();
}

std::vector<Reading> Findings::takeBest()
{
    std::vector<Finding> chosen;
    for (Finding& finding : m_findings) {
        const bool overlaps = std::ranges::any_of(chosen, [&](const Finding& other) {
            return finding.firstLine <= other.lastLine && other.firstLine <= finding.lastLine;
        });
        const bool isConvincing =
            finding.evidence.isMostlyMoves() && finding.evidence.knightMoves >= fewestMovesForAnother;
        if (chosen.empty() || (!overlaps && isConvincing))
            chosen.push_back(std::move(finding));
    }
    std::ranges::sort(chosen, {}, &Finding::firstLine);

    std::vector<std::vector<Reading>> boards;
    for (Finding& finding : chosen)
        std::move(finding.boards.begin(), finding.boards.end(), std::back_inserter(boards));
    for (std::size_t board = 0; board < boards.size(); ++board) {
        for (Reading& reading : boards[board]) {
            reading.boardNumber = static_cast<int>(board) + 1;
            reading.boardCount = static_cast<int>(boards.size());
        }
    }
    // A program that prints its progress ends on the board that matters.
    std::ranges::stable_sort(boards, std::greater(),
                             [](const auto& readings) { return readings.front().tour.entries.size(); });
    boards.resize(std::min(boards.size(), mostBoards));

    std::vector<Reading> readings;
    for (auto& board : boards)
        std::move(board.begin(), board.end(), std::back_inserter(readings));
    return readings;
}

} // namespace kt
