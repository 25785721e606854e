#include "app/core/wording/race_text.h"

#include "app/core/wording/outcomes.h"
#include "app/core/wording/strategy_text.h"
#include "app/core/wording/words.h"

namespace kt {

namespace {

bool isDone(const Frame& lane)
{
    return lane.hasTour || lane.isExhausted;
}

QString noTour(const Request& request, const Frame& frame)
{
    return Outcomes::noTourFrom(request.puzzle, Words::square(frame.start, request.puzzle.board.size()));
}

} // namespace

std::array<QString, 2> RaceText::names(const Request& request)
{
    const std::array both{request.strategy, request.rival.value()};
    return {StrategyText::label(both[0], both), StrategyText::label(both[1], both)};
}

QString RaceText::progress(const Frame& lane)
{
    const QString backtracks = Words::backtracks(lane.tally.backtracks);
    if (lane.isStuck)
        return tr("Stuck after %n square(s)", nullptr, lane.tally.depth());
    if (lane.isExhausted)
        return tr("Tried everything, with %1").arg(backtracks);
    return lane.hasTour ? tr("Done, with %1").arg(backtracks) : tr("%1 so far").arg(backtracks);
}

QString RaceText::resultWithStuckWalk(const Request& request, const Frame& frame)
{
    const std::array lanes{&frame, frame.rival.get()};
    QString text;
    for (std::size_t index = 0; index < lanes.size(); ++index) {
        const QString name = names(request)[index];
        if (lanes[index]->isStuck)
            text = Words::sentences(
                text, tr("%1 is stuck after %n square(s).", nullptr, lanes[index]->tally.depth()).arg(name));
        else if (lanes[index]->hasTour)
            text = Words::sentences(text, tr("%1 wins.").arg(name));
        else if (lanes[index]->isExhausted)
            text = Words::sentences(text, noTour(request, frame));
    }
    return text;
}

QString RaceText::result(const Request& request, const Frame& frame)
{
    if (frame.isStuck || frame.rival->isStuck)
        return resultWithStuckWalk(request, frame);
    if (!isDone(frame) && !isDone(*frame.rival))
        return {};
    const bool firstWins =
        isDone(frame) && (!isDone(*frame.rival) || frame.tally.steps() <= frame.rival->tally.steps());
    const Frame& winner = firstWins ? frame : *frame.rival;
    const Frame& loser = firstWins ? *frame.rival : frame;
    const QString winnersName = names(request)[firstWins ? 0 : 1];
    const QString verdict = winner.isExhausted ? noTour(request, frame) : QString();
    const StepCount lead = loser.tally.steps() - winner.tally.steps();
    if (!isDone(loser))
        return Words::sentences(verdict, tr("%1 has won, in %2; the other is still searching.")
                                             .arg(winnersName, Words::steps(winner.tally.steps())));
    if (lead == 0)
        return Words::sentences(verdict, tr("It is a tie: each takes %1.").arg(Words::steps(winner.tally.steps())));
    return Words::sentences(verdict,
                            tr("%1 wins by %2: %3 compared with %4.")
                                .arg(winnersName, Words::steps(lead), Words::backtracks(winner.tally.backtracks),
                                     Words::number(loser.tally.backtracks)));
}

QString RaceText::divergence(const Request& request, const Frame& frame)
{
    const BoardSize size = request.puzzle.board.size();
    if (!frame.divergence && (frame.isStuck || frame.rival->isStuck))
        return tr("They take the same steps up to the first dead end.");
    if (!frame.divergence && frame.clock() > Divergence::horizon + request.puzzle.board.freeCount())
        return tr("They take the same steps for at least the first million.");
    if (!frame.hasDiverged())
        return frame.isAtEnd ? tr("They take exactly the same steps.") : tr("So far they have taken the same steps.");
    const auto worded = [&](const Step& step) {
        return step.advances() ? Words::square(step.square, size) : tr("a backtrack");
    };
    return tr("The first difference is at move %1: %2 on the left, %3 on the right.")
        .arg(Words::move(frame.divergence->move), worded(frame.divergence->first), worded(frame.divergence->second));
}

} // namespace kt
