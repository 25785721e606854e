#include "solver/count/sweep_plan.h"

#include "solver/count/count_array.h"
#include "solver/count/layer.h"
#include "solver/support/bit_instructions.h"

#include <utility>

namespace kt {
namespace {

/// The most squares that the count may track at once. Each step needs a set of 3^n bits, which is 19 MB for n = 17.
constexpr int maxFrontier = 17;
/// The most memory for a plan's bit sets. Planning takes about two seconds per gigabyte, so this keeps a refusal quick.
constexpr std::size_t maxPatternBytes = std::size_t{3} << 29U;

/// Computes the possible patterns (numbers of tour moves at each square) after a step from those before it, or back.
class PatternStepper {
public:
    explicit PatternStepper(int slotCount)
        : m_byLinkCount{PatternSet(slotCount), PatternSet(slotCount), PatternSet(slotCount)}
    {
    }

    const PatternSet& forwards(const PatternSet& before, const SweepStep& step)
    {
        for (int links = 0; links <= 2; ++links) {
            m_byLinkCount[links].clear();
            m_byLinkCount[links].addChanged(before, step.finished.slot, links, 0);
        }
        for (const SweepStep::Vertex& neighbour : step.neighbours) {
            for (int links = 2; links >= 0; --links) {
                if (neighbour.mustBeLinked)
                    m_byLinkCount[links].clear();
                for (int had = 0; links > 0 && had < (neighbour.isNew ? 1 : 2); ++had)
                    m_byLinkCount[links].addChanged(m_byLinkCount[links - 1], neighbour.slot, had, had + 1);
            }
        }
        return m_byLinkCount[2];
    }

    const PatternSet& backwards(const PatternSet& after, const SweepStep& step)
    {
        m_byLinkCount[0].clear();
        m_byLinkCount[1].clear();
        m_byLinkCount[2] = after;
        for (const SweepStep::Vertex& neighbour : step.neighbours) {
            for (int links = 0; links <= 2; ++links) {
                if (neighbour.mustBeLinked)
                    m_byLinkCount[links].clear();
                for (int had = 0; links < 2 && had < (neighbour.isNew ? 1 : 2); ++had)
                    m_byLinkCount[links].addChanged(m_byLinkCount[links + 1], neighbour.slot, had + 1, had);
            }
        }
        m_before = m_byLinkCount[0];
        m_before.clear();
        for (int links = 0; links <= 2; ++links)
            m_before.addChanged(m_byLinkCount[links], step.finished.slot, 0, links);
        return m_before;
    }

private:
    /// Entry i holds the cases in which the vertex that this step finishes has i moves of the tour so far.
    std::array<PatternSet, 3> m_byLinkCount;
    PatternSet m_before;
};

std::size_t stateCountOf(const PatternSet& patterns, const PatternReader& reader)
{
    std::size_t states = 0;
    withBitInstructions([&] {
        for (std::size_t word = 0; word < patterns.size(); ++word)
            states += reader.pairingCountOf(word, patterns[word]);
    });
    return states;
}

/// Returns a lower bound on the number of counts that are stored halfway through the steps. It keeps no set for each
/// step, so a board that is too large can be refused without first filling a gigabyte.
std::size_t statesHalfway(const SweepSteps& sweep, const PatternReader& reader, const Monitor& monitor)
{
    PatternStepper stepper(sweep.slotCount);
    PatternSet reached = PatternSet::ofEmptyPattern(sweep.slotCount);
    PatternSet completed = reached;
    const std::size_t half = sweep.steps.size() / 2;
    for (std::size_t index = 0; index < half && !monitor.shouldStop(); ++index)
        reached = stepper.forwards(reached, sweep.steps[index]);
    for (std::size_t index = sweep.steps.size(); index > half && !monitor.shouldStop(); --index)
        completed = stepper.backwards(completed, sweep.steps[index - 1]);
    // On a symmetric board, two mirrored sets of partial paths share one stored number, so as few as half are stored.
    return monitor.shouldStop() ? 0 : stateCountOf(reached &= completed, reader) / 2;
}

} // namespace

std::variant<SweepPlan, TooLargeToCount, CountStopped> planSweep(const CountGraph& graph, std::size_t maxBytes,
                                                                 const Monitor& monitor)
{
    const auto order = bestOrder(graph, maxFrontier);
    if (!order)
        return TooLargeToCount();
    SweepSteps sweep = stepsOf(graph, *order);
    const std::size_t count = sweep.steps.size();
    // The memory covers a set of patterns for each step, a few working sets, some tables and a margin.
    const std::size_t setBytes = PatternSet::wordCount(sweep.slotCount) * sizeof(PatternSet::Word);
    const std::size_t spareBytes = 16 * setBytes + count * 512 + (std::size_t{32} << 20U);
    SweepPlan plan{.slotCount = sweep.slotCount, .bytes = count * setBytes + spareBytes};
    if (plan.bytes > std::min(maxBytes, maxPatternBytes))
        return TooLargeToCount();
    const PatternReader reader(plan.slotCount);
    if (plan.bytes > maxPatternBytes / 2 &&
        statesHalfway(sweep, reader, monitor) * CountArray::widthFor(sweep.steps[count / 2 - 1].maxBits) > maxBytes)
        return TooLargeToCount();
    for (SweepStep& step : sweep.steps)
        plan.stages.push_back({std::move(step)});

    // The first pass goes backwards from the last step, and finds the patterns that the later steps can complete.
    PatternStepper stepper(plan.slotCount);
    const PatternSet empty = PatternSet::ofEmptyPattern(plan.slotCount);
    plan.stages.back().patterns = empty;
    for (std::size_t index = count - 1; index > 0; --index) {
        if (monitor.shouldStop())
            return CountStopped();
        plan.stages[index - 1].patterns = stepper.backwards(plan.stages[index].patterns, plan.stages[index].step);
    }

    // The second pass goes forwards, and keeps only the patterns that the earlier steps can also produce.
    PatternSet reached = empty;
    PatternSet counted = empty;
    std::size_t statesBefore = 1;
    for (std::size_t index = 0; index < count; ++index) {
        if (monitor.shouldStop())
            return CountStopped();
        SweepPlan::Stage& stage = plan.stages[index];
        // A symmetric step stores counts for only one pattern of each mirror pair, and `counted` holds these patterns.
        // `reached` keeps both patterns of each pair, because the next symmetric step needs them all.
        const bool wasFolded = index > 0 && plan.stages[index - 1].step.mirror;
        stage.patterns &= stepper.forwards(reached, stage.step);
        reached = stage.patterns;
        if (wasFolded && !stage.step.mirror)
            stage.patterns &= stepper.forwards(counted, stage.step);
        counted = stage.step.mirror ? PatternMirror(*stage.step.mirror, reached.size()).canonicalPatterns(reached)
                                    : stage.patterns;
        stage.stateCount = stateCountOf(counted, reader);

        const std::size_t countBytes = (std::exchange(statesBefore, stage.stateCount) + stage.stateCount) *
                                       CountArray::widthFor(stage.step.maxBits);
        plan.bytes = std::max(plan.bytes, countBytes + (count - index) * setBytes + spareBytes);
        if (plan.bytes > maxBytes)
            return TooLargeToCount();
    }
    return plan;
}

} // namespace kt
