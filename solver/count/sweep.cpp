#include "solver/count/sweep.h"

#include "solver/count/count_array.h"
#include "solver/count/layer.h"
#include "solver/count/transition.h"
#include "solver/support/bit_instructions.h"
#include "solver/support/parallel.h"

#include <mutex>
#include <numeric>
#include <utility>

namespace kt {
namespace {

/// Tables that map the index of each way to pair up path ends to the index of its mirror image. They are built lazily.
class MirrorRanks {
public:
    explicit MirrorRanks(const Rewirer& rewirer) : m_rewirer(rewirer) {}

    const std::uint32_t* of(Pattern pattern, const FrontierMirror& mirror)
    {
        const int ends = std::popcount(pattern & looseEndBits);
        const int onAxis = std::popcount(pattern & mirror.onAxis);
        // A reflection reverses the order of the path ends, except on its axis. That matters only for two ends or more.
        const int below = onAxis < 2 ? 0 : ends - onAxis - std::popcount(pattern & mirror.above);
        Table& table = m_tables[(ends / 2 * maxLooseEnds + (onAxis < 2 ? 0 : onAxis)) * maxLooseEnds + below];
        if (!table.isMade.load(std::memory_order_acquire))
            make(table, ends, below, onAxis);
        return table.ranks.data();
    }

private:
    struct Table {
        std::atomic<bool> isMade = false;
        std::vector<std::uint32_t> ranks;
    };

    [[gnu::noinline]] void make(Table& table, int ends, int below, int onAxis)
    {
        const std::lock_guard lock(m_mutex);
        if (table.isMade)
            return;
        std::vector<int> order(ends);
        std::iota(order.rbegin(), order.rend(), 0);
        std::reverse(order.begin() + below, order.begin() + below + onAxis);
        table.ranks = m_rewirer.ranksAfter(order);
        table.isMade = true;
    }

    const Rewirer& m_rewirer;
    std::mutex m_mutex;
    std::vector<Table> m_tables{std::size_t{maxLooseEnds / 2} * maxLooseEnds * maxLooseEnds};
};

/// Wraps a function that adds counts, so that a count meant for state `to` is added to that state's mirror image.
template <class Adder>
struct MirrorAdder {
    Adder add;
    const std::uint32_t* ranks;
    std::size_t firstState;

    void operator()(std::size_t from, std::size_t to) { add(from, firstState + ranks[to]); }
};

class Sweep {
public:
    Sweep(SweepPlan plan, const Monitor& monitor)
        : m_plan(std::move(plan)), m_monitor(monitor), m_reader(m_plan.slotCount),
          m_source(PatternSet::ofEmptyPattern(m_plan.slotCount), m_reader), m_target(m_source)
    {
        m_sourceCounts.reset(1, sizeof(CountArray::Narrow));
        *m_sourceCounts.cells<CountArray::Narrow>() = 1;
        for (const SweepPlan::Stage& stage : m_plan.stages)
            m_totalWork += workOf(stage);
    }

    std::optional<mpz_class> run()
    {
        for (SweepPlan::Stage& stage : m_plan.stages) {
            prepare(stage);
            // If a sum overflows, the step is repeated with more bytes for each count.
            while (!fillTarget() && widen()) {
            }
            if (m_monitor.shouldStop())
                return std::nullopt;
            std::swap(m_source, m_target);
            std::swap(m_sourceCounts, m_targetCounts);
            m_workDone += workOf(stage);
            m_monitor.report(m_workDone / m_totalWork);
        }
        return m_source.stateCount() == 0 ? 0 : m_sourceCounts.at(0);
    }

private:
    /// Estimates the work of one step, for the progress report. Counts with more bits take longer to add.
    double workOf(const SweepPlan::Stage& stage) const
    {
        constexpr double bitsThatDoubleTheTime = 512;
        return static_cast<double>(stage.stateCount) * (1 + stage.step.maxBits / bitsThatDoubleTheTime) +
               static_cast<double>(m_source.patterns().size());
    }

    void prepare(SweepPlan::Stage& stage)
    {
        m_stage = &stage;
        m_transitions = transitionsOf(stage.step);
        m_mirror.reset();
        if (stage.step.mirror)
            m_mirror.emplace(*stage.step.mirror, stage.patterns.size());
        m_patterns = std::exchange(stage.patterns, {});
        m_target = Layer(m_mirror ? m_mirror->canonicalPatterns(m_patterns) : m_patterns, m_reader);
    }

    bool widen()
    {
        m_targetCounts.reset(m_source.stateCount(), CountArray::widerThan(m_sourceCounts.width()));
        std::swap(m_sourceCounts, m_targetCounts);
        return m_sourceCounts.copyFrom(m_targetCounts, m_monitor);
    }

    /// Computes the counts after the current step from those before it. Returns false if a count has overflowed.
    bool fillTarget()
    {
        using Narrow = CountArray::Narrow;
        const std::size_t width = m_sourceCounts.width();
        m_targetCounts.reset(m_target.stateCount(), width);
        if (width == sizeof(Narrow))
            return fillTarget(WordAdder<Narrow>{m_sourceCounts.cells<Narrow>(), m_targetCounts.cells<Narrow>()});
        const auto* source = m_sourceCounts.cells<mp_limb_t>();
        auto* target = m_targetCounts.cells<mp_limb_t>();
        if (width == sizeof(mp_limb_t))
            return fillTarget(WordAdder<mp_limb_t>{source, target});
        return fillTarget(LimbAdder{source, target, static_cast<mp_size_t>(width / sizeof(mp_limb_t))});
    }

    /// Computes the new counts in parallel. Each thread writes its own range, so no lock is needed. A count that is
    /// stored with its mirror image may belong to another thread's range, so such counts are added in a second round.
    template <class Adder>
    bool fillTarget(Adder adder)
    {
        // Each share of the work must be large enough to be worth a thread, and small enough to allow a quick cancel.
        // Work is measured in bytes of counts, plus a fixed overhead for each state.
        constexpr std::size_t bytesPerShare = 1 << 20;
        constexpr std::size_t overheadPerState = 32;
        const std::size_t words = m_patterns.size();
        const std::size_t shares =
            std::min(words, 1 + m_target.stateCount() * (m_targetCounts.width() + overheadPerState) / bytesPerShare);
        std::atomic<bool> hasOverflowed = false;
        for (int round = 0; round < (m_mirror ? 2 : 1); ++round) {
            forEachInParallel(shares, [&](std::size_t share) {
                if (hasOverflowed || m_monitor.shouldStop())
                    return;
                const std::size_t first = words * share / shares;
                const std::size_t last = words * (share + 1) / shares;
                withBitInstructions([&] {
                    if (round == 0 ? gather(first, last, adder) : gatherFolded(first, last, adder))
                        hasOverflowed = true;
                });
            });
        }
        return !hasOverflowed;
    }

    // The next two functions add up the new counts for words `first` to `last` - 1 of the set. True means overflow.

    template <class Adder>
    bool gather(std::size_t first, std::size_t last, Adder adder)
    {
        for (std::size_t word = first; word < last; ++word) {
            if (m_target.patterns()[word] == 0)
                continue;
            m_targetCounts.zero(m_target.firstStateOf(word), m_target.firstStateOf(word + 1));
            forEachArrival(word, m_target.patterns()[word],
                           [&](PatternPlace place, const Rewiring& rewiring, std::size_t from) {
                               adder = m_rewirer.apply(rewiring, from, m_target.firstStateOf(place), adder);
                           });
        }
        return adder.hasOverflowed;
    }

    template <class Adder>
    bool gatherFolded(std::size_t first, std::size_t last, Adder adder)
    {
        for (std::size_t word = first; word < last; ++word) {
            const PatternSet::Word folded = m_patterns[word] & ~m_target.patterns()[word];
            if (folded == 0)
                continue;
            forEachArrival(word, folded, [&](PatternPlace place, const Rewiring& rewiring, std::size_t from) {
                const Pattern pattern = m_reader.ofWord(word) | PatternReader::ofBit(place.bit);
                const MirrorAdder<Adder> toImage{adder, m_mirrorRanks.of(pattern, *m_stage->step.mirror),
                                                 m_target.firstStateOf(m_mirror->imageOf(place))};
                adder = m_rewirer.apply(rewiring, from, 0, toImage).add;
            });
        }
        return adder.hasOverflowed;
    }

    /// A pattern gives each square's number of tour moves so far, and `bits` selects some patterns in one `word` of a
    /// bit set. For every way in which adding the next square's moves can produce one of them, this calls `visit` with
    /// the pattern's position, the change to the path ends, and the array index where the old pattern's counts begin.
    template <class Visit>
    void forEachArrival(std::size_t word, PatternSet::Word bits, Visit visit) const
    {
        constexpr Pattern outsideWord = ~(inSlot(PatternSet::slotsInWord, 1) - 1);
        const Pattern ofWord = m_reader.ofWord(word);
        for (const Transition& transition : m_transitions) {
            if (((ofWord ^ transition.after) & transition.changed & outsideWord) != 0)
                continue;
            const std::size_t sourceWord = word - transition.wordsBack;
            const PatternSet::Word sources = std::rotl(m_source.patterns()[sourceWord], transition.bitsBack);
            for (PatternSet::Word rest = bits & transition.bitsAfter & sources; rest != 0; rest &= rest - 1) {
                const int bit = std::countr_zero(rest);
                Rewiring rewiring = transition.rewiringTo(ofWord | PatternReader::ofBit(bit));
                // Joining the last two path ends closes the tour's cycle, and after that no new path may begin.
                if (rewiring.kind == Rewiring::Kind::Join && rewiring.ends == 2)
                    rewiring = {};
                else if (rewiring.kind == Rewiring::Kind::Insert && rewiring.ends == 0 &&
                         m_stage != m_plan.stages.data())
                    continue;
                visit({word, bit}, rewiring, m_source.firstStateOf({sourceWord, bit - transition.bitsBack}));
            }
        }
    }

    SweepPlan m_plan;
    const Monitor& m_monitor;
    PatternReader m_reader;
    Rewirer m_rewirer;
    MirrorRanks m_mirrorRanks{m_rewirer};
    double m_totalWork = 0;
    double m_workDone = 0;

    const SweepPlan::Stage* m_stage = nullptr;
    std::vector<Transition> m_transitions;
    std::optional<PatternMirror> m_mirror;
    /// All the patterns after the step. m_target has only one pattern of each mirror pair, but this set has both.
    PatternSet m_patterns;
    Layer m_source;
    Layer m_target;
    CountArray m_sourceCounts;
    CountArray m_targetCounts;
};

} // namespace

std::optional<mpz_class> countCycles(SweepPlan plan, const Monitor& monitor)
{
    return Sweep(std::move(plan), monitor).run();
}

} // namespace kt
