#include "solver/diagnosis/symptoms.h"

#include "solver/board/move.h"

namespace kt {
namespace {

void addIllegalJumps(Symptoms& symptoms, std::span<const WrittenTour::Entry> entries)
{
    std::vector<Offset> unused(knightOffsets.begin(), knightOffsets.end());
    std::vector<Offset> illegal;
    for (std::size_t index = 1; index < entries.size(); ++index) {
        // If a move number is missing or repeated, it is not known which jumps were made.
        if (entries[index].number - 1 != entries[index - 1].number)
            return;
        const Offset jump = entries[index].square - entries[index - 1].square;
        std::erase(unused, jump);
        if (!isKnightMove(entries[index - 1].square, entries[index].square))
            illegal.push_back(jump);
    }
    if (illegal.empty() || std::ranges::count(illegal, illegal.front()) != std::ssize(illegal))
        return;
    // A long jump that occurs only once is unlikely to be a mistyped move.
    if (illegal.size() > 1 || squaredLength(illegal.front()) <= squaredLength({2, 2})) {
        symptoms.sharedIllegalJump = illegal.front();
        symptoms.unusedMoves = unused;
    }
}

} // namespace

Symptoms symptomsOf(const WrittenTour& tour, const Judgement& judgement)
{
    Symptoms symptoms;
    addIllegalJumps(symptoms, tour.entries);
    if (judgement.verdict == Verdict::Partial && judgement.visited > 0 && !judgement.isStuck &&
        judgement.visited == tour.board.freeCount() - 1)
        symptoms.lastSquareLeft = tour.board.withBlocked(judgement.legalPath).firstFree();
    symptoms.hasOnlyStart = judgement.verdict == Verdict::Partial && judgement.visited == 1 && tour.trace.empty();
    return symptoms;
}

} // namespace kt
