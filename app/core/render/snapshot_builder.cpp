#include "app/core/render/snapshot_builder.h"

#include "app/core/wording/explanations.h"
#include "app/core/wording/notation.h"
#include "app/core/wording/race_text.h"
#include "app/core/wording/words.h"

namespace kt {
namespace {

ColourWave waveFor(const Tour& tour, Symmetry symmetry)
{
    const auto imageOf = [&](MoveNumber number) {
        return tour.numberAt(turned(tour.squareAt(number), tour.size(), symmetry));
    };
    const double length = tour.length();
    // Rotating a symmetric tour gives the same cycle of squares, either shifted by some moves or in reverse order.
    const bool shifts = imageOf(2) == imageOf(1) % tour.length() + 1;
    return shifts ? ColourWave{1, length / orderOf(symmetry)} : ColourWave{(1 + imageOf(1)) / 2.0, length};
}

} // namespace

SnapshotBuilder::SnapshotBuilder(const Puzzle& puzzle, std::shared_ptr<const Tour> path, const Frame& frame,
                                 std::shared_ptr<const CheckedTour> checked)
    : m_frame(frame), m_snapshot{.board = puzzle.board,
                                 .tour = std::move(path),
                                 .length = frame.tally.depth(),
                                 .tally = frame.tally,
                                 .firstMove = notation().firstMove,
                                 .conditions = puzzle.conditions,
                                 .checked = std::move(checked)}
{
    const CheckedTour* written = m_snapshot.checked.get();
    m_snapshot.isStuck = frame.isStuck || (written && written->judgement.isStuck && frame.isAtEnd);
    const Symmetry symmetry = puzzle.conditions.symmetry;
    const Tour* tour = m_snapshot.tour.get();
    if (symmetry != Symmetry::None && tour && tour->length() == puzzle.board.freeCount() && puzzle.isMetBy(*tour))
        m_snapshot.wave = waveFor(*tour, symmetry);
}

BoardSnapshot SnapshotBuilder::ofPath(const Puzzle& puzzle, const std::shared_ptr<const Tour>& path,
                                      std::shared_ptr<const CheckedTour> checked)
{
    const Frame frame = path ? frameOfPath(puzzle.board, path, path->length()) : Frame();
    return SnapshotBuilder(puzzle, path, frame, std::move(checked)).snapshot();
}

void SnapshotBuilder::addHeat()
{
    m_snapshot.heat = m_frame.backtrackCounts;
}

void SnapshotBuilder::addAbandonedMove(const std::optional<Step>& step, double opacity)
{
    if (step && !step->advances())
        m_snapshot.abandoned.push_back({*step, opacity});
}

void SnapshotBuilder::addDeadEnd()
{
    if (const auto& next = m_frame.nextStep.step; next && next->leavesDeadEnd())
        m_snapshot.deadEnd = next->square;
}

void SnapshotBuilder::addGlide(QPointF place, bool advances)
{
    m_snapshot.knightInFlight = place;
    m_snapshot.length -= advances ? 1 : 0;
}

void SnapshotBuilder::addImpossibleStarts(std::shared_ptr<const ImpossibleStarts> impossibleStarts)
{
    // If no tour exists because some squares have too few neighbours, mark those squares instead of every start.
    if (impossibleStarts && impossibleStarts->proofForAllStarts() &&
        impossibleStarts->proofForAllStarts()->cause == Impossible::Cause::TooFewLinks)
        m_snapshot.shortage = impossibleStarts->proofForAllStarts();
    else
        m_snapshot.impossibleStarts = std::move(impossibleStarts);
}

void SnapshotBuilder::addProof(const Solution& solution)
{
    const auto* proof = std::get_if<Impossible>(&solution);
    if (proof && proof->cause == Impossible::Cause::TooFewLinks) {
        m_snapshot.shortage = *proof;
        m_snapshot.impossibleStarts.reset();
    } else if (proof) {
        for (const Square square : proof->squares)
            addProblemSquare(square);
    }
}

void SnapshotBuilder::addProblemSquare(Square square)
{
    if (std::ranges::count(m_snapshot.problemSquares, square) == 0)
        m_snapshot.problemSquares.push_back(square);
}

void SnapshotBuilder::addPruning()
{
    for (const Square square : m_frame.nextStep.problemSquares)
        addProblemSquare(square);
}

void SnapshotBuilder::addScores(const NextStep& nextStep)
{
    if (!nextStep.candidates.empty())
        m_snapshot.badgeMeaning = Explanations::legend(nextStep);
    int order = 0;
    for (const Candidate& candidate : nextStep.candidates) {
        ++order;
        Badge badge{candidate.square, candidate.tried ? Badge::Kind::Tried : Badge::Kind::Open};
        if (nextStep.advancesTo(candidate.square))
            badge.kind = Badge::Kind::Chosen;
        badge.score = Explanations::score(nextStep, candidate, 0);
        if (badge.score.isEmpty())
            badge.score = Words::number(order);
        if (nextStep.decidingPlace() != 0)
            badge.tieBreak = Explanations::score(nextStep, candidate, 1);
        const bool isDrawnAlready = std::ranges::any_of(
            m_snapshot.abandoned, [&](const AbandonedMove& move) { return move.step.square == candidate.square; });
        if (!candidate.tried || !isDrawnAlready)
            m_snapshot.badges.push_back(badge);
    }
}

void SnapshotBuilder::addCandidates()
{
    for (const Candidate& candidate : m_frame.nextStep.candidates)
        m_snapshot.badges.push_back({candidate.square, candidate.tried ? Badge::Kind::Tried : Badge::Kind::Open});
}

void SnapshotBuilder::addMistake(const Explanation& explanation)
{
    if (const Branch* branch =
            explanation.tour && m_frame.toursFound == 0 ? explanation.branchOf(*m_snapshot.tour) : nullptr)
        m_snapshot.mistake = branch->square;
}

void SnapshotBuilder::addMistake(MoveNumber move)
{
    if (move <= m_snapshot.length)
        m_snapshot.mistake = m_snapshot.tour->squareAt(move);
}

void SnapshotBuilder::addDivergence(const Frame& race, Lane lane)
{
    if (race.hasDiverged())
        m_snapshot.divergence = race.divergence->stepOf(lane).square;
}

void SnapshotBuilder::addRival(const Request& request, BoardSnapshot rival)
{
    m_snapshot.race = std::make_shared<RaceSnapshot>(
        RaceSnapshot{std::move(rival),
                     RaceText::names(request),
                     {RaceText::progress(m_frame), RaceText::progress(*m_frame.rival)},
                     Words::sentences(RaceText::divergence(request, m_frame), RaceText::result(request, m_frame))});
}

void SnapshotBuilder::addLegalMoves(std::span<const LegalMove> moves, std::optional<Square> hint, bool withCounts)
{
    if (withCounts)
        m_snapshot.badgeMeaning = Explanations::legend({.ranking = {Criterion::FewestOnward}});
    for (const LegalMove& move : moves) {
        m_snapshot.badges.push_back({move.square, move.square == hint ? Badge::Kind::Chosen : Badge::Kind::Open,
                                     withCounts ? Words::number(move.onward) : QString()});
    }
}

} // namespace kt
