#include "solver/formats/finding.h"

#include "solver/board/move.h"

#include <algorithm>

namespace kt {
namespace {

/// Scores how much a part of the text looks like tours, minus a fixed cost for each board in it. Without that cost, one
/// list with errors would score better as several short lists, split at each error.
std::int64_t worthOf(const Finding& finding)
{
    constexpr std::int64_t costOfABoard = 16;
    return finding.evidence.score() - costOfABoard * std::ssize(finding.boards);
}

/// Drops the boards that could not be read, and adds up the counts of the others. Returns false if no board is left.
bool weighBoards(Finding& finding)
{
    std::erase_if(finding.boards, [](const auto& readings) { return readings.empty(); });
    for (const auto& readings : finding.boards) {
        const Evidence evidence = evidenceOf(readings.front().tour);
        finding.evidence.entries += evidence.entries;
        finding.evidence.knightMoves += evidence.knightMoves;
        finding.evidence.faults += evidence.faults;
    }
    return !finding.boards.empty();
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
    // When a short list names a huge board, sorting the list is cheaper than allocating a bit for each square.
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

/// Returns the findings (parts of the text that may hold boards) that have the highest total score and do not overlap,
/// in the order of the text. This is weighted interval scheduling, solved by dynamic programming.
std::vector<Finding> bestCoverOf(std::vector<Finding> all)
{
    const auto endOf = [](const Finding& finding) { return finding.extent.data() + finding.extent.size(); };
    std::ranges::stable_sort(all, {}, endOf);
    const auto countBefore = [&](const Finding& finding) {
        return std::ranges::upper_bound(all, finding.extent.data(), {}, endOf) - all.begin();
    };
    // worth[n] is the best total that can be reached with only the first n findings.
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

} // namespace

Evidence evidenceOf(const WrittenTour& tour)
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

// If two interpretations of a text score the same, the one added first wins. Callers therefore add the simplest first.

void FindingCollector::add(Finding finding)
{
    if (!weighBoards(finding))
        return;
    if (finding.evidence.isConvincing())
        m_convincing.push_back(std::move(finding));
    else if (!m_bestOfTheRest || finding.evidence.score() > m_bestOfTheRest->evidence.score())
        m_bestOfTheRest = std::move(finding);
}

void FindingCollector::addIfMostlyLegal(Finding finding)
{
    const Evidence& found = finding.evidence;
    if (weighBoards(finding) && found.isConvincing() && 5 * found.faults <= found.entries &&
        5 * (found.knightMoves + std::ssize(finding.boards)) >= 4 * found.entries)
        m_convincing.push_back(std::move(finding));
}

void FindingCollector::addRectangle(Finding finding)
{
    finding.isRectangle = true;
    if (weighBoards(finding))
        (finding.evidence.isConvincing() ? m_convincing : m_faultyRectangles).push_back(std::move(finding));
}

std::vector<Finding> FindingCollector::takeBest()
{
    const auto best =
        std::ranges::max_element(m_convincing, {}, [](const Finding& each) { return each.evidence.score(); });
    const auto largest = std::ranges::max_element(m_faultyRectangles, {}, [](const Finding& each) {
        return std::pair(each.evidence.entries > 0, each.size().area());
    });
    if (m_convincing.empty() && m_faultyRectangles.empty())
        return m_bestOfTheRest ? std::vector{*m_bestOfTheRest} : std::vector<Finding>();
    if (!m_convincing.empty() && m_bestOfTheRest && m_bestOfTheRest->evidence.score() > best->evidence.score())
        return {*m_bestOfTheRest};
    if (m_convincing.empty() && largest->evidence.entries == 0)
        return {*largest};
    // Keep a grid with few knight's moves only if it has the best board's size. Others are probably unrelated tables.
    const BoardSize size = (m_convincing.empty() ? largest : best)->size();
    for (Finding& rectangle : m_faultyRectangles) {
        if (rectangle.size() == size && rectangle.evidence.entries > 0)
            m_convincing.push_back(std::move(rectangle));
    }
    return bestCoverOf(std::move(m_convincing));
}

} // namespace kt
