#include "solver/formats/finding.h"

#include "solver/board/move.h"

#include <algorithm>

namespace kt {
namespace {

/// More boards than this in one text are counted, but not offered.
constexpr std::size_t maxBoards = 10'000;

/// Two findings must explain a text clearly better than one, or a faulty list would be cut up at its faults.
std::int64_t worthOf(const Finding& finding)
{
    constexpr std::int64_t costOfABoard = 16;
    return finding.evidence.score() - costOfABoard * std::ssize(finding.boards);
}

/// False if it has no board.
bool weighBoards(Finding& finding)
{
    std::erase_if(finding.boards, [](const auto& readings) { return readings.empty(); });
    for (const auto& readings : finding.boards) {
        const Evidence evidence = weigh(readings.front().tour);
        finding.evidence.entries += evidence.entries;
        finding.evidence.knightMoves += evidence.knightMoves;
        finding.evidence.faults += evidence.faults;
    }
    return !finding.boards.empty();
}

/// A few knight's moves can be found by chance among the numbers of a faulty grid or of a puzzle.
bool yieldsToCleanGrid(const Finding& finding, const Finding& grid)
{
    const Evidence& found = finding.evidence;
    const bool hasGaps = grid.evidence.entries < grid.boards.front().front().tour.board.freeCount();
    const bool isFaulty = found.faults > 0 || found.knightMoves + std::ssize(finding.boards) < found.entries;
    return !found.isConvincing() &&
           (!found.isMostlyMoves() || 2 * found.entries < grid.evidence.entries || (hasGaps && isFaulty));
}

int repeatedSquares(const WrittenTour& tour)
{
    const BoardSize size = tour.board.size();
    std::vector<int> indices;
    indices.reserve(tour.entries.size());
    for (const WrittenTour::Entry& entry : tour.entries) {
        if (size.contains(entry.square))
            indices.push_back(size.indexOf(entry.square));
    }
    // A bit for each square costs more than sorting when a short list names a huge board.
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

// Earlier findings win ties, so the finders offer the plainest reading first.

void Findings::add(Finding finding)
{
    if (!weighBoards(finding))
        return;
    if (finding.evidence.isConvincing())
        m_convincing.push_back(std::move(finding));
    else if (!m_bestOfTheRest || finding.evidence.score() > m_bestOfTheRest->evidence.score())
        m_bestOfTheRest = std::move(finding);
}

void Findings::addCleanGrid(Finding finding)
{
    const auto sizeOf = [](const Finding& grid) {
        return std::pair(grid.boards.front().front().tour.board.size().area(), grid.evidence.entries);
    };
    if (weighBoards(finding) && (!m_largestCleanGrid || sizeOf(finding) > sizeOf(*m_largestCleanGrid)))
        m_largestCleanGrid = std::move(finding);
}

/// Weighted interval scheduling: the findings that do not overlap and are worth most in total, in the order of the
/// text.
std::vector<Finding> Findings::takeBestCover()
{
    std::vector<Finding>& all = m_convincing;
    const auto endOf = [](const Finding& finding) { return finding.extent.data() + finding.extent.size(); };
    std::ranges::stable_sort(all, {}, endOf);
    const auto countBefore = [&](const Finding& finding) {
        return std::ranges::upper_bound(all, finding.extent.data(), {}, endOf) - all.begin();
    };
    // The best total score for each prefix of the findings.
    std::vector<std::int64_t> worth{0};
    for (const Finding& finding : all)
        worth.push_back(
            std::max(worth.back(), worth[countBefore(finding)] + std::max<std::int64_t>(1, worthOf(finding))));

    std::vector<Finding> chosen;
    for (auto count = std::ssize(all); count > 0;) {
        if (worth[count] == worth[count - 1]) {
            --count;
        } else {
            Finding& finding = all[count - 1];
            count = countBefore(finding);
            chosen.push_back(std::move(finding));
        }
    }
    std::ranges::reverse(chosen);
    return chosen;
}

Findings::Best Findings::takeBest()
{
    Best best;
    std::vector<Finding> chosen = takeBestCover();
    const auto isBeatenBy = [&chosen](const Finding& other) {
        return chosen.empty() || (chosen.size() == 1 && other.evidence.score() > chosen.front().evidence.score());
    };
    if (m_bestOfTheRest && isBeatenBy(*m_bestOfTheRest))
        chosen = {std::move(*m_bestOfTheRest)};
    if (m_largestCleanGrid && (chosen.empty() || yieldsToCleanGrid(chosen.front(), *m_largestCleanGrid))) {
        chosen = {std::move(*m_largestCleanGrid)};
        best.isCleanGrid = true;
    }

    std::vector<std::vector<Reading>> boards;
    for (Finding& finding : chosen) {
        best.entries += finding.evidence.entries;
        std::ranges::move(finding.boards, std::back_inserter(boards));
    }
    for (std::size_t board = 0; board < boards.size(); ++board) {
        for (Reading& reading : boards[board]) {
            reading.boardNumber = static_cast<int>(board) + 1;
            reading.boardCount = static_cast<int>(boards.size());
        }
    }
    // A program that prints its progress ends on the board that matters.
    std::ranges::stable_sort(boards, std::greater(),
                             [](const auto& readings) { return readings.front().tour.entries.size(); });
    boards.resize(std::min(boards.size(), maxBoards));

    for (auto& board : boards)
        std::ranges::move(board, std::back_inserter(best.readings));
    return best;
}

} // namespace kt
