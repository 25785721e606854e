#include "solver/count/transition.h"

namespace kt {
namespace {

struct LinkEnd {
    const SweepStep::Vertex* vertex;
    /// The number of tour moves at the vertex before the step: 1 if it already ends a path, and otherwise 0.
    int links;

    Pattern earlier() const { return links == 1 ? vertex->earlierBefore : vertex->earlierAfter; }
};

void setPlaces(Transition& transition)
{
    constexpr Pattern inWord = inSlot(PatternSet::slotsInWord, 1) - 1;
    transition.bitsAfter = PatternSet::bitsWhere(
        [&](Pattern pattern) { return ((pattern ^ transition.after) & transition.changed & inWord) == 0; });
    for (int slot = 0; transition.changed >= inSlot(slot, 1); ++slot) {
        const auto linksIn = [slot](Pattern pattern) { return static_cast<int>(pattern / inSlot(slot, 1) % 4); };
        const int gain = linksIn(transition.after) - linksIn(transition.before);
        if (slot < PatternSet::slotsInWord)
            transition.bitsBack += gain * static_cast<int>(powerOfThree(slot));
        else
            transition.wordsBack += gain * static_cast<std::ptrdiff_t>(powerOfThree(slot - PatternSet::slotsInWord));
    }
}

Transition transitionFor(const SweepStep& step, std::vector<LinkEnd> ends)
{
    const int slot = step.finished.slot;
    Transition transition{inSlot(slot, 3), inSlot(slot, 2 - static_cast<int>(ends.size()))};
    for (const LinkEnd& end : ends) {
        transition.changed |= inSlot(end.vertex->slot, 3);
        transition.before |= inSlot(end.vertex->slot, end.links);
        transition.after |= inSlot(end.vertex->slot, end.links + 1);
    }
    setPlaces(transition);
    if (ends.empty())
        return transition;
    if (ends.size() == 1)
        ends.push_back({&step.finished, 1});
    // Put the vertex that already ends a path first. If both or neither do, put the one earlier in the list first.
    if (ends[0].links == ends[1].links ? ends[0].earlier() > ends[1].earlier() : ends[1].links == 1)
        std::swap(ends[0], ends[1]);
    transition.kind =
        std::array{Rewiring::Kind::Insert, Rewiring::Kind::Move, Rewiring::Kind::Join}[ends[0].links + ends[1].links];
    transition.earlier = {ends[0].earlier(), ends[1].earlier()};
    return transition;
}

} // namespace

std::vector<Transition> transitionsOf(const SweepStep& step)
{
    std::vector<Transition> transitions;
    const auto add = [&](const std::vector<LinkEnd>& ends) {
        const auto isForced = [](const LinkEnd& end) { return end.vertex->mustBeLinked; };
        if (std::ranges::any_of(ends, isForced) ==
            std::ranges::any_of(step.neighbours, &SweepStep::Vertex::mustBeLinked))
            transitions.push_back(transitionFor(step, ends));
    };
    std::vector<LinkEnd> choices;
    for (const SweepStep::Vertex& neighbour : step.neighbours) {
        for (int links = 0; links < (neighbour.isNew ? 1 : 2); ++links)
            choices.push_back({&neighbour, links});
    }
    add({});
    for (auto first = choices.begin(); first != choices.end(); ++first) {
        add({*first});
        for (auto second = choices.begin(); second->vertex != first->vertex; ++second)
            add({*first, *second});
    }
    return transitions;
}

} // namespace kt
